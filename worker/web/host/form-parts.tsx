// Small forms and fields that several of a host's pages have.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { NAME_ORDERS, type NameOrder, tidyName } from "../../../shared/api/names.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useTask } from "../ui/effects.ts";
import { Field, NAME_INPUT, nameProblem, Problem, Select, submitting, type Values } from "../ui/fields.tsx";
import { stored } from "../ui/storage.ts";

interface FormDialogProps {
  title: string;
  verb: string;
  /** The dialog closes once this has succeeded. */
  onSend(values: Values): Promise<unknown>;
  onClose(): void;
  /** A second button, which sends no values. */
  withNothing?: string;
  children: ComponentChildren;
}

export function FormDialog({ title, verb, onSend, onClose, withNothing, children }: FormDialogProps): JSX.Element {
  const { problem, run } = useTask();
  const send = (values: Values): Promise<void> => run(() => onSend(values).then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submitting(send)}>
        {children}
        <Problem text={problem} />
        <button type="submit" class="primary">
          {verb}
        </button>
        {withNothing && (
          <button type="button" onClick={() => send({})}>
            {withNothing}
          </button>
        )}
      </form>
    </Dialog>
  );
}

export function RenameForm({ name, onRename }: { name: string; onRename(values: Values): void }): JSX.Element {
  return (
    <form class="rename" onSubmit={submitting(onRename)}>
      <Field title="Name">
        <input {...NAME_INPUT} name="name" defaultValue={name} aria-describedby="problem" />
      </Field>
      <button type="submit">Rename</button>
    </form>
  );
}

/** The name that was typed in a `RenameForm`. Throws what is wrong with it. */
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
