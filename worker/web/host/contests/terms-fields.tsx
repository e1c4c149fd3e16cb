// The fields that more than one of a host's forms has.

import type { JSX } from "preact";
import * as v from "valibot";
import { MAX_TITLE_LENGTH } from "../../../../shared/api/contests.ts";
import type { GroupList } from "../../../../shared/api/groups.ts";
import { localTime } from "../../../../shared/base/calendar.ts";
import { type Choice, Field, Select, type Values } from "../../ui/fields.tsx";

export type Groups = GroupList["groups"];

/** Checked here, because the server's message names a field of its API. */
export function checked<Request>(schema: v.GenericSchema<unknown, Request>, request: object): Request {
  const { success, output, issues } = v.safeParse(schema, request);
  if (!success) throw new Error(issues[0].message);
  return output;
}

export function TitleField({ title }: { title?: string }): JSX.Element {
  return (
    <Field title="Title">
      <input
        name="title"
        defaultValue={title}
        maxlength={MAX_TITLE_LENGTH}
        dir="auto"
        placeholder="Such as 7b, week 3"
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

/** Draws nothing for a host who has no group. */
export function GroupField({ groups, initial }: { groups: Groups; initial?: string }): JSX.Element | null {
  const choices = groups.map(({ code, title }): Choice => [code, title]);
  if (choices.length === 0) return null;
  return (
    <Select title="Set it for" name="group" choices={[["", "Anyone with the link"], ...choices]} initial={initial} />
  );
}

/** `dueIn` reads them, and `dueValues` fills them. */
export function DueFields({ values, isRequired }: { values: Values; isRequired?: boolean }): JSX.Element {
  return (
    <div class="stack due-fields">
      <div class="fields">
        <Field title={isRequired ? "Due date" : "Due date, if any"}>
          <input name="dueDay" type="date" required={isRequired} max="2999-12-31" defaultValue={values.dueDay} />
        </Field>
        <Field title="At what time">
          <input name="dueTime" type="time" defaultValue={values.dueTime} />
        </Field>
      </div>
      <p class="faint">It closes then, by your clock. With no time, it closes at the end of that day.</p>
    </div>
  );
}

export function dueIn({ dueDay, dueTime }: Values): string | undefined {
  if (!dueDay && dueTime) throw new Error("Choose a day for that time, or clear the time.");
  if (!dueDay) return undefined;
  const due = new Date(`${dueDay}T${dueTime ?? "23:59:59"}`);
  if (!(due.getTime() > Date.now())) throw new Error("That time has passed. Choose a later one.");
  return due.toISOString();
}

/** A date that has passed is not offered again. */
export function dueValues(due: string | undefined): Values {
  if (!due || Date.parse(due) <= Date.now()) return {};
  const [dueDay, dueTime] = localTime(due).split(" ");
  return { dueDay, dueTime: dueTime === "23:59" ? undefined : dueTime };
}
