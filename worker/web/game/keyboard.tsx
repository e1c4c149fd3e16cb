import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../shared/game/view.ts";
import { capital, directionOf } from "./word.tsx";

interface KeyboardProps {
  view: View;
  isSmall: boolean;
  /** Guesses that the referee has yet to answer. */
  waiting: readonly string[];
  onGuess(letter: string): void;
}

const SPOKEN = { unused: "", waiting: "", hit: ", in the word", miss: ", not in the word" };

/** One stop for Tab, with arrows inside. A used key is never `disabled`, which would drop the focus. */
export function Keyboard({ view, isSmall, waiting, onGuess }: KeyboardProps): JSX.Element {
  const [stop, setStop] = useState(0);
  const direction = directionOf(view);

  const stateOf = (letter: string): keyof typeof SPOKEN => {
    if (view.guesses.includes(letter)) return view.misses.includes(letter) ? "miss" : "hit";
    return waiting.includes(letter) ? "waiting" : "unused";
  };

  const move = (event: KeyboardEvent): void => {
    const keys = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const across = keys.filter((key) => key.offsetTop === keys[0]?.offsetTop).length;
    const right = direction === "rtl" ? -1 : 1;
    const step = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    keys[Math.max(0, Math.min(keys.length - 1, stop + step))]?.focus();
  };

  return (
    <div class="keyboard" role="toolbar" aria-label="Letters" dir={direction} onKeyDown={move}>
      {[...view.alphabet].map((letter, at) => (
        <button
          key={letter}
          type="button"
          class={stateOf(letter)}
          lang={view.language}
          aria-label={letter + SPOKEN[stateOf(letter)]}
          tabindex={at === stop ? 0 : -1}
          onFocus={() => setStop(at)}
          onClick={() => onGuess(letter)}
        >
          {isSmall ? letter : capital(letter, view.language)}
        </button>
      ))}
    </div>
  );
}
