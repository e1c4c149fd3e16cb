// The spelling that a game can begin with, and how a wrong one differs from its word.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import { CLUE_GUESS, MAX_GUESS_LENGTH } from "../../../shared/game/rules.ts";
import type { View } from "../../../shared/game/view.ts";
import type * as Differ from "../../../shared/messages/difference.ts";
import { spokenDifference } from "../../../shared/messages/game.ts";
import { inLanguageOf, Quoting } from "../ui/as-written.tsx";
import { AskingButton } from "../ui/dialog.tsx";
import { takeFocus, useLoading, usePageEvent } from "../ui/effects.ts";
import { VERBATIM } from "../ui/fields.tsx";
import { loadScript } from "../ui/transport.ts";
import type { Turns } from "./turns.ts";
import { directionOf } from "./word.tsx";

/** The forms of letters that a language spells with, beside those of its alphabet. */
const ACCENTS: Record<string, string> = {
  ar: "أإآؤئةى",
  ca: "àçèéíïòóúü",
  cs: "áčďéěíňóřšťúůýž",
  cy: "âêîôûŵŷï",
  de: "äöüß",
  el: "άέήίόύώϊϋς",
  es: "áéíñóúü",
  fr: "àâçèéêëîïôœùûü",
  ga: "áéíóú",
  he: "ךםןףץ",
  hu: "áéíóöőúüű",
  it: "àèéìòù",
  nl: "èéëïöü",
  pt: "áàâãçéêíóôõú",
  ru: "ё",
  sk: "áäčďéíĺľňóôŕšťúýž",
};
const COMMON_ACCENTS = "áàâäãçéèêëíîïñóôöõœúùûüß";

/** For a button's `onMouseDown`, so that the field keeps the focus, and a phone its keyboard. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function SpellingForm({ view, turns }: { view: View; turns: Turns }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isSent = turns.waiting.length > 0;
  useLayoutEffect(() => takeFocus(field.current), []);

  // The browser then types the key into the field, where an accent key or an input method can also compose.
  usePageEvent("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
    const isTyping = /^(\S|Dead|Process|Backspace)$/u.test(key) && !metaKey && ctrlKey <= altKey;
    if (isTyping && !(target as HTMLElement).closest("input, textarea, select, dialog")) field.current?.focus();
  });

  const submit = (event: Event): void => {
    event.preventDefault();
    if (field.current?.value.trim()) turns.guess(field.current.value);
    field.current?.focus();
  };
  const insert = (letter: string): void => {
    const input = field.current;
    if (!input || isSent) return;
    input.focus();
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  };

  // They come from the language and never from the word, which they would give away. Later scripts need an input method.
  const letters = (view.alphabet.match(/[à-ۿ]/g)?.join("") ?? "") + (ACCENTS[view.language?.split("-")[0] ?? ""] ?? "");
  const keys = (
    <fieldset class="accents" aria-label={t.game.lettersToAdd} dir={directionOf(view)} {...inLanguageOf(view)}>
      {[...new Set(letters || COMMON_ACCENTS)].map((letter) => (
        <button key={letter} type="button" onMouseDown={keepFocus} onClick={() => insert(letter)}>
          {letter}
        </button>
      ))}
    </fieldset>
  );

  return (
    <div class="controls spelling">
      <form class="tools" onSubmit={submit}>
        <input
          {...VERBATIM}
          {...{ writingsuggestions: "false" }}
          ref={field}
          aria-label={t.game.yourSpelling}
          aria-describedby="turn"
          readOnly={isSent}
          maxLength={MAX_GUESS_LENGTH}
          lang={view.language}
          dir="auto"
          enterkeyhint="done"
        />
        <button type="submit" class="primary" aria-disabled={isSent}>
          {t.game.check}
        </button>
      </form>
      {letters ? (
        keys
      ) : (
        <details>
          <summary>{t.game.accents}</summary>
          {keys}
        </details>
      )}
      <AskingButton
        class="quiet"
        title={t.game.askSkip}
        warning={t.game.skipWarning}
        yes={t.game.skip}
        no={t.game.haveATry}
        onYes={() => turns.guess(CLUE_GUESS)}
      >
        {t.game.dontKnow}
      </AskingButton>
    </div>
  );
}

/** A wrong spelling. Once its word is told, that stands under it, with each difference in a box. */
export function Difference({ view }: { view: View }): JSX.Element | null {
  const { value: differ } = useLoading(() => loadScript<typeof Differ>("difference"), [view.word]);
  const columns = differ?.differenceIn(view);
  const { spelled, spelling = CLUE_GUESS } = view;
  if (spelled || spelling === CLUE_GUESS) return null;
  return (
    <div aria-live="polite">
      {columns ? (
        <>
          <p class="unseen">{spokenDifference(columns).join(" ")}</p>
          <div class="difference" aria-hidden="true">
            <p class="faint">
              <span>{t.game.typed}</span>
              <span>{t.game.spelling}</span>
            </p>
            <div dir={directionOf(view)} {...inLanguageOf(view)}>
              {columns.map(({ typed, right, differs }, at) => (
                <p key={at} class={differs ? "differs" : ""}>
                  <span>{typed}</span>
                  <b>{right}</b>
                </p>
              ))}
            </div>
          </div>
        </>
      ) : (
        <p class="faint">
          <Quoting text={t.game.youTyped(spelling)} part={spelling} />
        </p>
      )}
    </div>
  );
}
