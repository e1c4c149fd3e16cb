import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../../shared/api/errors.ts";
import type { Group } from "../../../shared/api/groups.ts";
import * as api from "../../../shared/api/routes.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { passcodeText } from "../../../shared/messages/group.ts";
import { Name } from "../ui/as-written.tsx";
import { takeFocus, useLoading, useSend, useTask, useTitle } from "../ui/effects.ts";
import { Problem, submitting, VERBATIM } from "../ui/fields.tsx";
import { Top } from "../ui/masthead.tsx";
import { Picture } from "../ui/picture.tsx";

interface SignInProps {
  code: string;
  /** The group as it was read when the page loaded. */
  firstRead: Promise<Group>;
  /** The passcode from a card's link. */
  scanned?: string;
  /** Why the member is here again, if they did not ask to be. */
  notice?: string;
  onSignedIn(key: string, isKept: boolean): void;
}

export function SignIn({ code, firstRead, scanned, notice, onSignedIn }: SignInProps): JSX.Element {
  const send = useSend();
  // One key for every try, so that a lost answer leaves no stray key signed in.
  const [key] = useState(newKey);
  const [isKept, setKept] = useState(false);
  const { problem, run } = useTask();
  // A wrong code is not asked about again, since a class shares the limit on those.
  const group = useLoading(() =>
    firstRead.catch((error) => (isRefusal(error, "not_found") ? firstRead : send(api.group, { code }))),
  );
  const form = useRef<HTMLFormElement>(null);
  const { digits, locale = "en", art = "balloons" } = group.value ?? {};
  // A group that changes its language keeps its earlier passcodes.
  const label = digits ? t.member.typeDigits : locale === "en" ? t.member.typeWords : t.member.typeEither;
  useTitle(group.value?.title ?? t.member.yourGroup);

  const signIn = (passcode = ""): Promise<void> =>
    run(async () => {
      form.current?.querySelector("input")?.focus();
      // A slip of the finger must not spend one of the wrong tries that a class shares.
      if (!passcode) throw new Error(t.member.typeFirst);
      await send(api.signIn, { code, key, body: { passcode: passcode.slice(0, 200) } }).catch((error: unknown) => {
        const isOldCard = passcode === scanned && isRefusal(error, "bad_passcode");
        throw isOldCard ? new Error(t.member.oldCard) : error;
      });
      onSignedIn(key, isKept);
    });
  useLayoutEffect(() => void (scanned && signIn(scanned)), []);

  // The method keeps the words out of the address, should the form ever be sent by the browser itself.
  return (
    <>
      <Top />
      <main>
        <form ref={form} class="card name-form stack" method="post" onSubmit={submitting(({ words }) => signIn(words))}>
          <Picture view={{ lives: 6, livesLeft: 6, outcome: "won" }} art={art} />
          <h2 dir="auto">{group.value ? <Name>{group.value.title}</Name> : t.member.welcome}</h2>
          <label>
            {label}
            <input
              {...VERBATIM}
              name="words"
              ref={takeFocus}
              defaultValue={scanned && passcodeText(scanned)}
              inputMode={digits ? "numeric" : "text"}
              enterkeyhint="go"
              aria-invalid={problem ? "true" : "false"}
              aria-describedby="problem"
            />
          </label>
          <Problem text={problem || group.problem || notice} />
          <button type="submit" class="primary">
            {t.member.signIn}
          </button>
          <KeepChoice isKept={isKept} setKept={setKept} />
        </form>
      </main>
    </>
  );
}

/** `autocomplete` stops a reopened tab from ticking it again for the next person. */
export function KeepChoice({ isKept, setKept }: { isKept: boolean; setKept(isKept: boolean): void }): JSX.Element {
  return (
    <label class="tick keep-choice">
      <input
        type="checkbox"
        autocomplete="off"
        checked={isKept}
        onChange={({ currentTarget }) => setKept(currentTarget.checked)}
      />
      <span>
        {t.member.keepMe} <small class="faint">{t.member.keepNote}</small>
      </span>
    </label>
  );
}
