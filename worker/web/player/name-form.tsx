import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { isRefusal } from "../../../shared/api/errors.ts";
import { tidyName } from "../../../shared/api/names.ts";
import { Key } from "../../../shared/api/requests.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { signInFrom } from "../../../shared/client/sign-in-link.ts";
import { Name, Quoting } from "../ui/as-written.tsx";
import { takeFocus } from "../ui/effects.ts";
import { NAME_INPUT, nameProblem, Problem, VERBATIM } from "../ui/fields.tsx";
import type { Keyring } from "./keyring.ts";

interface NameFormProps {
  title: string;
  keyring: Keyring;
  claim(key: string, name: string, joinCode?: string): Promise<{ name: string }>;
  /** Refuses a name that nobody has. An entrant has none, and is neither asked for a key nor offered earlier names. */
  find?(name: string): Promise<unknown>;
  onJoined(): void;
  needsCode?: boolean;
  /** What the button says. */
  verb?: string;
  /** Why the player is here again, if they did not ask to be. */
  notice?: string;
  /** What stands above the title. */
  children?: ComponentChildren;
}

interface Objection {
  text: string;
  field?: "name" | "code" | "key";
}

export function NameForm(props: NameFormProps): JSX.Element {
  const { title, keyring, claim, find, onJoined, needsCode, verb = t.ui.play, notice, children } = props;
  const [problem, setProblem] = useState<Objection>({ text: notice ?? "" });
  const [asksCode, setAsksCode] = useState(!!needsCode);

  async function join(form: HTMLFormElement, knownName?: string): Promise<void> {
    const input = (field: string): HTMLInputElement | null => form.querySelector(`[name=${field}]`);
    const refuse = (found: Objection): void => {
      setProblem(found);
      if (found.field === "code") setAsksCode(true);
      if (found.field === "key") form.querySelector("details")?.setAttribute("open", "");
      setTimeout(() => input(found.field ?? "name")?.focus());
    };
    const typed = (field: string): string => (knownName ? "" : (input(field)?.value.trim() ?? ""));
    // A link made at the server's old address leads nowhere, but can still be pasted here.
    const pasted = typed("key") || typed("name");
    const linked = find && signInFrom(pasted.split("#")[1] ?? "");
    if (find && !linked && /:\/\/|#name=/.test(pasted))
      return refuse({ text: t.naming.cutShort, field: typed("key") ? "key" : "name" });
    const name = tidyName(knownName ?? linked?.name ?? typed("name"));
    const key = linked?.key ?? (typed("key") || undefined);
    if (key && !v.is(Key, key)) return refuse({ text: t.naming.notAKey, field: "key" });
    if (nameProblem(name)) return refuse({ text: nameProblem(name), field: "name" });
    const code = input("code")?.value.trim() || undefined;
    try {
      // A claim would make a new player of a name and a key that the server does not know.
      if (key) await find?.(name);
      await keyring.join((...identity) => claim(...identity, code), name, key);
      onJoined();
    } catch (error) {
      refuse(problemOf(error, name, !!key, props));
    }
  }

  const submit = (event: Event): void => {
    event.preventDefault();
    void join(event.currentTarget as HTMLFormElement);
  };
  const field = (name: Objection["field"]): object => ({
    ...VERBATIM,
    name,
    "aria-invalid": String(problem.field === name),
    "aria-describedby": "problem",
  });

  // The method keeps the key out of the address, should the form ever be sent by the browser itself.
  return (
    <form class="card name-form stack" method="post" onSubmit={submit}>
      {children}
      <h2 dir="auto">{title}</h2>
      <label>
        {t.naming.yourName}
        <input {...field("name")} {...NAME_INPUT} ref={takeFocus} enterkeyhint="go" />
      </label>
      {asksCode && (
        <label>
          {t.naming.joinCode}
          <input {...field("code")} />
        </label>
      )}
      <Problem text={problem.text} />
      <button type="submit" class="primary">
        {verb}
      </button>
      {find && keyring.names.length > 0 && (
        <fieldset class="actions">
          <legend>{t.naming.carryOnAs}</legend>
          {keyring.names.map((name) => (
            <button key={name} type="button" onClick={({ currentTarget: { form } }) => form && join(form, name)}>
              <Name>{name}</Name>
            </button>
          ))}
        </fieldset>
      )}
      <details>
        <summary>{t.naming.elsewhere}</summary>
        {!find ? (
          <p class="faint">{t.naming.askReadmit}</p>
        ) : (
          <>
            <label>
              {t.naming.keyOrLink}
              <input {...field("key")} type="password" />
            </label>
            <p class="faint">
              <Quoting text={t.naming.whereKeyIs("hangman player key")} part="hangman player key" as="code" />
            </p>
          </>
        )}
      </details>
    </form>
  );
}

function problemOf(
  error: unknown,
  name: string,
  hasKey: boolean,
  { verb = t.ui.play, find }: NameFormProps,
): Objection {
  const text = causeOf(error);
  if (isRefusal(error, "bad_join_code")) return { text, field: "code" };
  if (isRefusal(error, "unavailable")) return { text: `${text} ${t.naming.pressAgain(verb)}` };
  if (isRefusal(error, "no_entry", "removed")) return { text: `${text} ${t.naming.speakToHost}` };
  if (!isRefusal(error, "not_found", "name_taken", "key_in_use")) return { text };
  if (find && hasKey && error.code !== "not_found") return { text: t.naming.wrongKey(name), field: "key" };
  return { text: error.reason === "name-taken" ? `${text} ${t.naming.chooseAnother}` : text, field: "name" };
}
