// Small forms that a contest's page and a group's both have.
import type { ComponentChildren, JSX } from "preact";
import { tidyName } from "../../../shared/api/names.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useTask } from "../ui/effects.ts";
import { Field, NAME_INPUT, nameProblem, Problem, submitting, type Values } from "../ui/fields.tsx";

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
