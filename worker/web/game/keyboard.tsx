import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import type { View } from "../../../shared/game/view.ts";
import { inLanguageOf } from "../ui/as-written.tsx";
import { capital, directionOf } from "./word.tsx";

interface KeyboardProps {
  view: View;
  isSmall: boolean;
  /** Guesses that the referee has yet to answer. */
  waiting: readonly string[];
  onGuess(letter: string): void;
}

type KeyState = "unused" | "waiting" | "hit" | "miss";

function spokenKey(letter: string, state: KeyState): string {
  return state === "hit" ? t.game.keyHit(letter) : state === "miss" ? t.game.keyMiss(letter) : letter;
}

/** One stop for Tab, with arrows inside. A used key is never `disabled`, which would drop the focus. */
export function Keyboard({ view, isSmall, waiting, onGuess }: KeyboardProps): JSX.Element {
  const [stop, setStop] = useState(0);
  const direction = directionOf(view);

  const stateOf = (letter: string): KeyState => {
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
    <div class="keyboard" role="toolbar" aria-label={t.game.letters} dir={direction} onKeyDown={move}>
      {[...view.alphabet].map((letter, at) => (
        <button
          key={letter}
          type="button"
          class={stateOf(letter)}
          {...inLanguageOf(view)}
          aria-label={spokenKey(letter, stateOf(letter))}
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
