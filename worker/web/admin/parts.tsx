// What the tabs of /admin share: a panel, a row of a list, and changes that ask first and say how they went.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_TITLE_LENGTH } from "../../../shared/api/contests.ts";
import { causeOf } from "../../../shared/base/text.ts";
import type { Send } from "../../../shared/client/send.ts";
import { Confirm } from "../ui/dialog.tsx";
import { takeFocus, useTask } from "../ui/effects.ts";
import { Field, VERBATIM } from "../ui/fields.tsx";

export interface TabProps {
  /** It adds the admin token. */
  send: Send;
  /** Call after a change that may have mended one of the server's problems. */
  onMended(): void;
}

/** Does something, and gives the sentence that says so. */
type Work = () => Promise<string>;

interface Question {
  title: string;
  /** What goes with it. */
  text: string;
  yes: string;
  work: Work;
}

export interface Changes {
  run(work: Work): Promise<void>;
  ask(question: Question): void;
  /** How the last change went, and any open question. Draw it once. */
  outcome: JSX.Element;
}

/** `onTried` follows a failure too, since that often means that what is on the screen is out of date. */
export function useChanges(onTried?: () => void): Changes {
  const [{ said, problem }, setResult] = useState<{ said?: string; problem?: string }>({});
  const [question, ask] = useState<Question>();
  const line = useRef<HTMLParagraphElement>(null);
  async function perform(work: Work): Promise<void> {
    setResult({});
    setResult(
      await work().then(
        (said) => ({ said }),
        (error: unknown) => ({ problem: causeOf(error) }),
      ),
    );
    // The row that had the focus may be about to go.
    line.current?.focus({ preventScroll: true });
    onTried?.();
  }
  // `run` ignores a second click while busy. A confirmed change skips that guard, so it is never dropped.
  const task = useTask();
  const run = (work: Work): Promise<void> => task.run(() => perform(work));
  const outcome = (
    <>
      <p class="outcome" role="status" tabindex={-1} ref={line}>
        {said && <span>{said}</span>}
        {problem && <span class="problem">{problem}</span>}
      </p>
      {question && (
        <Confirm
          title={question.title}
          yes={question.yes}
          no="Cancel"
          onYes={() => perform(question.work)}
          onClose={() => ask(undefined)}
        >
          {question.text}
        </Confirm>
      )}
    </>
  );
  return { run, ask, outcome };
}

/** The first panel of a tab takes the focus. */
export function Panel({
  title,
  isFirst,
  children,
}: {
  title: string;
  isFirst?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card panel stack" tabindex={-1} ref={isFirst ? takeFocus : undefined} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface RowProps {
  name: string;
  /** Where the name leads, in another tab, since leaving this page signs out. */
  href?: string;
  details?: ComponentChildren;
  /** Its buttons, by their labels. */
  actions: Record<string, () => void>;
}

export function Row({ name, href, details, actions }: RowProps): JSX.Element {
  const title = <bdi>{name}</bdi>;
  return (
    <li>
      <p>
        <b>
          {href ? (
            <a href={href} target="_blank" rel="noopener">
              {title}
            </a>
          ) : (
            title
          )}
        </b>
        <small>{details}</small>
      </p>
      <div>
        {Object.entries(actions).map(([label, act]) => (
          <button key={label} type="button" aria-label={`${label}: ${name}`} onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </li>
  );
}

export function Rows({ none, children }: { none: string; children: JSX.Element[] }): JSX.Element {
  return children.length > 0 ? <ul class="rows">{children}</ul> : <p class="faint">{none}</p>;
}

export function SearchField({ title, onSearch }: { title: string; onSearch(text: string): void }): JSX.Element {
  return (
    <Field title={title}>
      <input
        {...VERBATIM}
        type="search"
        dir="auto"
        maxlength={MAX_TITLE_LENGTH}
        onInput={({ currentTarget }) => onSearch(currentTarget.value)}
      />
    </Field>
  );
}
