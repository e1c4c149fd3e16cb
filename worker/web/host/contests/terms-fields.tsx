// The fields that more than one of a host's forms has.

import type { JSX } from "preact";
import * as v from "valibot";
import { MAX_TITLE_LENGTH } from "../../../../shared/api/contests.ts";
import type { GroupList } from "../../../../shared/api/groups.ts";
import { localTime } from "../../../../shared/base/calendar.ts";
import { Field, type Values } from "../../ui/fields.tsx";

export type Groups = GroupList["groups"];

/** Checked here, because the server's message names a field of its API. */
export function checked<Request>(schema: v.GenericSchema<unknown, Request>, request: object): Request {
  const { success, output, issues } = v.safeParse(schema, request);
  if (!success) throw new Error(issues[0].message);
  return output;
}

export function TitleField({ title, usual = "Such as 7b, week 3" }: { title?: string; usual?: string }): JSX.Element {
  return (
    <Field title="Title">
      <input
        name="title"
        defaultValue={title}
        maxlength={MAX_TITLE_LENGTH}
        dir="auto"
        placeholder={usual}
        autocomplete="off"
      />
    </Field>
  );
}

export function NumberField({
  title,
  name,
  most,
  initial,
}: {
  title: string;
  name: string;
  most: number;
  initial: string | number;
}): JSX.Element {
  return (
    <Field title={title}>
      <input name={name} type="number" required min={1} max={most} defaultValue={initial} />
    </Field>
  );
}

const TIMES = {
  opens: { day: "Opens on", time: "Opens at", usual: "00:00:00" },
  due: { day: "Due date", time: "Due at", usual: "23:59:59" },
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
  return (
    <div class="stack time-fields">
      <div class="fields">
        <Field title={`${TIMES[name].day}${isRequired ? "" : name === "due" ? ", if any" : ", if later"}`}>
          <input name={day} type="date" required={isRequired} max="2999-12-31" defaultValue={values[day]} />
        </Field>
        <Field title={TIMES[name].time}>
          <input name={time} type="time" defaultValue={values[time]} />
        </Field>
      </div>
      <p class="faint">
        {name === "due"
          ? "With no time, it closes at the end of that day."
          : "Until then nobody sees it, and it is in no total."}
      </p>
    </div>
  );
}

export function timeIn(values: Values, name: TimeName): string | undefined {
  const [day, time] = [values[`${name}Day`], values[`${name}Time`]];
  if (!day && time) throw new Error("Choose a day for that time, or clear the time.");
  if (!day) return undefined;
  const instant = new Date(`${day}T${time ?? TIMES[name].usual}`);
  if (name === "due" && !(instant.getTime() > Date.now())) throw new Error("That time has passed. Choose a later one.");
  return instant.toISOString();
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
