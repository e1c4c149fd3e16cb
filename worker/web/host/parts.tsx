// What the pages of a host and of the operator are made of.

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/dialog.tsx";
import { takeFocus } from "../ui/effects.ts";
import { Link } from "../ui/navigation.tsx";
import { TableHead } from "../ui/table-head.tsx";

/** A button that does not send its form. */
export function Button(props: ComponentProps<"button">): JSX.Element {
  return <button type="button" {...props} />;
}

interface PanelProps {
  title: string;
  /** What stands beside the title. */
  tools?: ComponentChildren;
  /** The first panel of a screen takes the focus. */
  isFirst?: boolean;
  id?: string;
  children: ComponentChildren;
}

export function Panel({ title, tools, isFirst, id, children }: PanelProps): JSX.Element {
  return (
    <section id={id} class="card panel stack" tabindex={-1} ref={isFirst ? takeFocus : undefined} aria-label={title}>
      <div class="panel-title">
        <h2 dir="auto">{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** Moves the focus to the panel with this id. Call it when the button that was pressed is about to go. */
export function focusPanel(id: string): void {
  // An open dialog would keep the focus, so this waits until that has gone too.
  setTimeout(() => takeFocus(document.getElementById(id)));
}

export function Rows({ none, children }: { none?: string; children: JSX.Element[] }): JSX.Element {
  return children.length > 0 ? <ul class="rows">{children}</ul> : <p class="faint">{none}</p>;
}

interface RowProps {
  name: string;
  /** The screen of this page that it leads to. */
  to?: string;
  /** The other page that it leads to, in a new tab. */
  href?: string;
  /** Its buttons, by their labels. */
  actions?: Record<string, () => void>;
  /** What is said under the name. */
  children?: ComponentChildren;
}

export function Row({ name, to, href, actions = {}, children }: RowProps): JSX.Element {
  const about = (
    <>
      <bdi>{name}</bdi> <small>{children}</small>
    </>
  );
  return (
    <li>
      {to && <Link to={to}>{about}</Link>}
      {href && (
        <a href={href} target="_blank" rel="noopener">
          {about}
        </a>
      )}
      {!to && !href && <p>{about}</p>}
      <div>
        {Object.entries(actions).map(([label, act]) => (
          <Button key={label} aria-label={`${label}: ${name}`} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </li>
  );
}

interface TableProps {
  class: string;
  titles: ComponentChildren[];
  /** The first cell of each is its heading. */
  rows: ComponentChildren[][];
}

export function Table({ class: style, titles, rows }: TableProps): JSX.Element {
  return (
    <table class={style}>
      <TableHead titles={titles} />
      <tbody>
        {rows.map(([heading, ...cells], down) => (
          <tr key={down}>
            <th scope="row">{heading}</th>
            {cells.map((cell, across) => (
              <td key={across}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The part of a long list that is drawn, and the button that draws `step` more. */
export function useFirst<T>(all: T[], step: number): [T[], ComponentChildren] {
  const [steps, setSteps] = useState(1);
  const count = steps * step;
  const more = <Button onClick={() => setSteps(steps + 1)}>Show more of the {all.length}</Button>;
  return [all.slice(0, count), all.length > count && more];
}

export interface Question<Result = unknown> {
  title: string;
  /** What a yes will do. */
  text: ComponentChildren;
  yes: string;
  no?: string;
  work(): Promise<Result>;
}

/** A way to ask before a change, and the dialog to draw. On a yes, `run` gets the question's work. */
export function useQuestion<Result>(
  run: (work: () => Promise<Result>) => unknown,
): [ask: (question: Question<Result>) => void, dialog: ComponentChildren] {
  const [question, ask] = useState<Question<Result>>();
  const dialog = question && (
    <Confirm no="Keep it" {...question} onYes={() => run(question.work)} onClose={() => ask(undefined)}>
      {question.text}
    </Confirm>
  );
  return [ask, dialog];
}
