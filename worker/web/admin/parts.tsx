// What the tabs of /admin share: changes that ask first and say how they went, and a search.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_TITLE_LENGTH } from "../../../shared/api/contests.ts";
import { causeOf } from "../../../shared/base/text.ts";
import type { Send } from "../../../shared/client/send.ts";
import { InputField } from "../host/form-parts.tsx";
import { type Question, useQuestion } from "../host/parts.tsx";
import { useTask } from "../ui/effects.ts";
import { VERBATIM } from "../ui/fields.tsx";

export interface TabProps {
  /** It adds the admin token. */
  send: Send;
  /** Call after a change that may have mended one of the server's problems. */
  onMended(): void;
}

/** Does something, and gives the sentence that says so. */
type Work = () => Promise<string>;

interface Changes {
  run(work: Work): Promise<void>;
  ask(question: Question<string>): void;
  /** How the last change went, and any open question. Draw it once. */
  outcome: JSX.Element;
}

/** `onTried` follows a failure too, since that often means that what is on the screen is out of date. */
export function useChanges(onTried?: () => void): Changes {
  const [{ said, problem }, setResult] = useState<{ said?: string; problem?: string }>({});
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
  const [ask, question] = useQuestion(perform);
  const outcome = (
    <>
      <p class="outcome" role="status" tabindex={-1} ref={line}>
        {said && <span>{said}</span>}
        {problem && <span class="problem">{problem}</span>}
      </p>
      {question}
    </>
  );
  return { run, ask: (asked) => ask({ ...asked, no: "Cancel" }), outcome };
}

export function SearchField({ title, onSearch }: { title: string; onSearch(text: string): void }): JSX.Element {
  const search = ({ target }: Event): void => onSearch((target as HTMLInputElement).value);
  return <InputField title={title} {...VERBATIM} type="search" maxlength={MAX_TITLE_LENGTH} onInput={search} />;
}
