import type { JSX } from "preact";
import { hasLetter } from "../../../shared/game/letters.ts";
import { positionsOf, type View } from "../../../shared/game/view.ts";
import { spokenWord } from "../../../shared/messages/game.ts";
import { inLanguageOf } from "../ui/as-written.tsx";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
/** Tiles shrink to keep a phrase on one line, until this many fit across. Only a longer word shrinks them more. */
const MOST_ACROSS = 14;

/** The alphabet tells the direction before any letter shows. */
export function directionOf({ alphabet, cells }: View): "rtl" | "ltr" {
  return RIGHT_TO_LEFT.test(alphabet + cells.join("")) ? "rtl" : "ltr";
}

/** A letter stays small if its capital is two letters, as that of ß is, or is not used, as in Georgian. */
export function capital(letter: string, language: string | undefined): string {
  const upper = letter.toLocaleUpperCase(language ?? "en");
  return upper.length === letter.length && !/\p{sc=Georgian}/u.test(letter) ? upper : letter;
}

export function Word({ view, isSmall }: { view: View; isSmall: boolean }): JSX.Element {
  const words: JSX.Element[][] = [[]];
  for (const [at, { text, found }] of positionsOf(view).entries()) {
    const kind = text === null ? "hidden" : !hasLetter(text) ? "given" : found ? "found" : "missed";
    if (text === " ") words.push([]);
    else
      words.at(-1)?.push(
        <span key={at} class={`tile ${kind}`} style={{ "--at": String(at) }}>
          {text && (isSmall ? text : capital(text, view.language))}
        </span>,
      );
  }
  const across = Math.max(Math.min(view.cells.length, MOST_ACROSS), ...words.map((tiles) => tiles.length));
  return (
    <div class="word" role="img" aria-label={spokenWord(view)}>
      <div dir={directionOf(view)} {...inLanguageOf(view)} style={{ "--across": String(across) }}>
        {words.map((tiles, at) => (
          <div key={at}>{tiles}</div>
        ))}
      </div>
    </div>
  );
}
