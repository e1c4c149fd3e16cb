import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { isRefusal } from "../../../shared/api/errors.ts";
import { tidyName } from "../../../shared/api/names.ts";
import { Key } from "../../../shared/api/requests.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { signInFrom } from "../../../shared/client/sign-in-link.ts";
import { takeFocus } from "../ui/effects.ts";
import { NAME_INPUT, nameProblem, Problem, VERBATIM } from "../ui/fields.tsx";
import type { Keyring } from "./keyring.ts";
import { CUT_SHORT } from "./sign-in-link.tsx";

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
  const { title, keyring, claim, find, onJoined, needsCode, verb = "Play", notice, children } = props;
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
      return refuse({ text: CUT_SHORT, field: typed("key") ? "key" : "name" });
    const name = tidyName(knownName ?? linked?.name ?? typed("name"));
    const key = linked?.key ?? (typed("key") || undefined);
    if (key && !v.is(Key, key))
      return refuse({ text: "That is not a whole link or key. A key has 43 characters.", field: "key" });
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
        Your name
        <input {...field("name")} {...NAME_INPUT} ref={takeFocus} enterkeyhint="go" />
      </label>
      {asksCode && (
        <label>
          Join code, from your host
          <input {...field("code")} />
        </label>
      )}
      <Problem text={problem.text} />
      <button type="submit" class="primary">
        {verb}
      </button>
      {find && keyring.names.length > 0 && (
        <fieldset class="actions">
          <legend>Or carry on as</legend>
          {keyring.names.map((name) => (
            <button key={name} type="button" onClick={({ currentTarget: { form } }) => form && join(form, name)}>
              <bdi>{name}</bdi>
            </button>
          ))}
        </fieldset>
      )}
      <details>
        <summary>I have a name on another device</summary>
        {!find ? (
          <p class="faint">Ask the host to readmit you, then enter the same name here. Your progress comes with it.</p>
        ) : (
          <>
            <label>
              Your key or sign-in link
              <input {...field("key")} type="password" />
            </label>
            <p class="faint">
              In a browser both are under your name, at the top. If you have lost them, ask whoever runs the server for
              a new link. In a terminal, run <code>hangman player key</code>.
            </p>
          </>
        )}
      </details>
    </form>
  );
}

function problemOf(error: unknown, name: string, hasKey: boolean, { verb = "Play", find }: NameFormProps): Objection {
  const text = causeOf(error);
  if (isRefusal(error, "bad_join_code")) return { text, field: "code" };
  if (isRefusal(error, "unavailable")) return { text: `${text} Press ${verb} to try again.` };
  if (isRefusal(error, "no_entry", "removed")) return { text: `${text} Speak to the host, or watch the standings.` };
  if (hasKey && isRefusal(error, "not_found")) return { text: `${text} Check how the name is spelled.`, field: "name" };
  if (!isRefusal(error, "name_taken", "key_in_use")) return { text };
  if (!find) return { text: `${text} If not, choose another.`, field: "name" };
  if (hasKey) return { text: `That is not the key of ${name}.`, field: "key" };
  return {
    text: `${text} Choose another. If it is yours, paste your sign-in link here. Whoever runs the server can make you a new link.`,
    field: "name",
  };
}
