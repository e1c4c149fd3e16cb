// Small forms and fields that several of a host's pages have.
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { MAX_TITLE_LENGTH } from "../../../shared/api/contests.ts";
import { NAME_ORDERS, type NameOrder, tidyName } from "../../../shared/api/names.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useTask } from "../ui/effects.ts";
import { Field, NAME_INPUT, nameProblem, Problem, Select, submitting, type Values } from "../ui/fields.tsx";
import { stored } from "../ui/storage.ts";
import { Button } from "./parts.tsx";

/** Checked here, because the server's message names a field of its API. */
export function checked<Request>(schema: v.GenericSchema<unknown, Request>, request: object): Request {
  const { success, output, issues } = v.safeParse(schema, request);
  if (!success) throw new Error(issues[0].message);
  return output;
}

type InputProps = ComponentProps<"input">;

export function InputField({ title, ...input }: InputProps & { title: string }): JSX.Element {
  return (
    <Field title={title}>
      <input dir="auto" autocomplete="off" {...input} />
    </Field>
  );
}

export function TitleField(input: InputProps): JSX.Element {
  return <InputField name="title" maxlength={MAX_TITLE_LENGTH} {...input} title="Title" />;
}

export function NumberField(input: {
  title: string;
  name: string;
  max: number;
  defaultValue: string | number;
}): JSX.Element {
  return <InputField required min={1} {...input} type="number" />;
}

/** The end of a form: what went wrong, and the button that sends it. */
export function Submit({ verb, problem }: { verb: string; problem: string }): JSX.Element {
  return (
    <>
      <Problem text={problem} />
      <button type="submit" class="primary">
        {verb}
      </button>
    </>
  );
}

interface FormDialogProps {
  title: string;
  verb?: string;
  /** The dialog closes once this has succeeded. */
  onSend(values: Values): Promise<unknown>;
  onClose(): void;
  /** A second button, which sends no values. */
  withNothing?: string;
  children: ComponentChildren;
}

export function FormDialog({
  title,
  verb = "Save",
  onSend,
  onClose,
  withNothing,
  children,
}: FormDialogProps): JSX.Element {
  const { problem, run } = useTask();
  const send = (values: Values): Promise<void> => run(() => onSend(values).then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submitting(send)}>
        {children}
        <Submit verb={verb} problem={problem} />
        {withNothing && <Button onClick={() => send({})}>{withNothing}</Button>}
      </form>
    </Dialog>
  );
}

export function RenameForm({ name, onRename }: { name: string; onRename(values: Values): void }): JSX.Element {
  return (
    <form class="rename" onSubmit={submitting(onRename)}>
      <InputField title="Name" {...NAME_INPUT} name="name" defaultValue={name} aria-describedby="problem" />
      <button type="submit">Rename</button>
    </form>
  );
}

/** The name that was typed in a form. Throws what is wrong with it. */
export function newNameIn({ name = "" }: Values): string {
  const problem = nameProblem(tidyName(name));
  if (problem) throw new Error(problem);
  return tidyName(name);
}

interface TickProps {
  name?: string;
  isTicked: boolean;
  onTick(isTicked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ name, isTicked, onTick, children }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        autocomplete="off"
        checked={isTicked}
        onInput={({ currentTarget }) => onTick(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

const nameOrder = stored<NameOrder>("name-order", v.picklist(NAME_ORDERS), "first");

/** How this browser sorts names, and the field that changes that. */
export function useNameOrder(): [NameOrder, JSX.Element] {
  const [order, setOrder] = useState(nameOrder.get);
  const choose = (value: string): void => {
    nameOrder.set(value === "last" ? value : "first");
    setOrder(nameOrder.get());
  };
  const choices = Object.entries({ first: "First name", last: "Last name" });
  return [order, <Select key="order" title="Sort by" name="sort" choices={choices} chosen={order} onChoose={choose} />];
}
