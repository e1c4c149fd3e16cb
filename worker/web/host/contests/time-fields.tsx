// The fields for when a contest opens and when it is due.

import type { JSX } from "preact";
import { localTime } from "../../../../shared/base/calendar.ts";
import type { Values } from "../../ui/fields.tsx";
import { InputField } from "../form-parts.tsx";

const TIMES = {
  opens: {
    day: "Opens on",
    optionalDay: "Opens on, if later",
    time: "Opens at",
    usual: "00:00:00",
    hint: "Until then nobody sees it, and it is in no total.",
  },
  due: {
    day: "Due date",
    optionalDay: "Due date, if any",
    time: "Due at",
    usual: "23:59:59",
    hint: "With no time, it closes at the end of that day.",
  },
};
export type TimeName = keyof typeof TIMES;

interface TimeProps {
  name: TimeName;
  values: Values;
  isRequired?: boolean;
}

/** A day and a time by the host's own clock. `timeIn` reads them, and `timeValues` fills them. */
export function TimeFields({ name, values, isRequired }: TimeProps): JSX.Element {
  const [day, time] = [`${name}Day`, `${name}Time`];
  const words = TIMES[name];
  const title = isRequired ? words.day : words.optionalDay;
  return (
    <div class="fields">
      <InputField
        title={title}
        name={day}
        type="date"
        required={isRequired}
        max="2999-12-31"
        defaultValue={values[day]}
      />
      <InputField title={words.time} name={time} type="time" defaultValue={values[time]} />
      <p class="faint">{words.hint}</p>
    </div>
  );
}

export function timeIn(values: Values, name: TimeName, mustBeAhead = name === "due"): string | undefined {
  const [day, time] = [values[`${name}Day`], values[`${name}Time`]];
  if (!day && time) throw new Error("Choose a day for that time, or clear the time.");
  if (!day) return undefined;
  const instant = new Date(`${day}T${time ?? TIMES[name].usual}`).toISOString();
  if (mustBeAhead && !isAhead(instant)) throw new Error("That time has passed. Choose a later one.");
  return instant;
}

export function checkOrder({ opens, due }: { opens?: string; due?: string }): void {
  if (opens && due && Date.parse(opens) >= Date.parse(due)) throw new Error("It must open before it is due.");
}

export function isAhead(instant: string | undefined): instant is string {
  return !!instant && Date.parse(instant) > Date.now();
}

/** A time that has passed is not offered again. */
export function timeValues(instant: string | undefined, name: TimeName): Values {
  if (!isAhead(instant)) return {};
  const [day, time = ""] = localTime(instant).split(" ");
  return { [`${name}Day`]: day, [`${name}Time`]: TIMES[name].usual.startsWith(time) ? undefined : time };
}
