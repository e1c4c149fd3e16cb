import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../shared/base/text.ts";
import type { Match } from "../../../shared/game/match.ts";
import { CLUE_GUESS, isLetterGuess } from "../../../shared/game/rules.ts";
import type { View } from "../../../shared/game/view.ts";
import { spokenWord } from "../../../shared/messages/game.ts";
import { Confirm } from "../ui/dialog.tsx";
import { takeFocus, usePageEvent } from "../ui/effects.ts";
import { VERBATIM } from "../ui/fields.tsx";
import { Icon } from "../ui/icons.tsx";
import { Confetti, Picture } from "../ui/picture.tsx";
import { Keyboard } from "./keyboard.tsx";
import { type Turns, useTurns } from "./turns.ts";
import { Word } from "./word.tsx";

interface GameProps {
  match: Match;
  heading: string;
  /** A line that can change while the player thinks. */
  status?(): ComponentChildren;
  /** A lost word is not told until later. */
  isAnswerKept?: boolean;
  /** What takes the keyboard's place once the game is over. Its `#result` is read out, and Enter presses its `.primary`. */
  ending(): ComponentChildren;
  /** Hears of the game as it is dealt, and after each guess that counts. */
  onProgress?(view: View): void;
  /** A call was refused, and this screen sends no more. Draw a new one to go on. */
  onFailure(error: unknown): void;
}

const MOST_HEARTS = 10;
/** With the focus on one of these, Enter has nothing to press and goes to the field. That includes a key just clicked. */
const IDLE_FOCUS = "body, .stage, .keyboard button:not(.unused), .tools [aria-disabled=true]";

/** Plays any match to its end. Give each match a `key` of its own. */
export function Game({ match, heading, status, isAnswerKept, ending, onProgress, onFailure }: GameProps): JSX.Element {
  const turns = useTurns(match, onFailure);
  const { view } = match;
  const { message, answers } = turns;
  useLayoutEffect(() => onProgress?.(view), [view.guesses.length, view.outcome]);
  const offKeyboard = view.misses.filter(
    (miss) => view.outcome || !isLetterGuess(miss) || !view.alphabet.includes(miss),
  );
  return (
    <div class={`game ${view.outcome ?? ""}`}>
      <section class="card stage" tabindex={-1} ref={takeFocus} aria-label={heading} aria-describedby="turn">
        <div class="stage-heading">
          <h2>{heading}</h2>
          <Lives view={view} />
        </div>
        <Picture view={view} />
        <div class="puzzle">
          <Word view={view} />
          {view.clue && (
            <p class="clue">
              <b>Clue</b> <bdi>{view.clue}</bdi>
            </p>
          )}
          <output id="turn" aria-live="polite" aria-atomic="true">
            <span key={answers} class={`message ${message.tone}`}>
              {message.text} <span class="unseen">{spokenTurn(view)}</span>
            </span>
          </output>
          {offKeyboard.length > 0 && <p class="faint">Missed: {offKeyboard.join(", ")}</p>}
          {status && <div class="standing faint">{status()}</div>}
        </div>
        {view.outcome === "won" && <Confetti />}
      </section>
      {view.outcome ? <Ending>{ending()}</Ending> : <Controls view={view} turns={turns} isAnswerKept={isAnswerKept} />}
    </div>
  );
}

function livesText({ livesLeft }: View): string {
  return `${counted(livesLeft, "life", "lives")} left`;
}

function spokenTurn(view: View): string {
  return view.outcome ? "" : `${spokenWord(view)} ${livesText(view)}.${view.clue ? ` Clue: ${view.clue}` : ""}`;
}

function Lives({ view }: { view: View }): JSX.Element {
  return (
    <p class="lives" role="img" aria-label={livesText(view)}>
      {Array.from({ length: view.lives > MOST_HEARTS ? 1 : view.lives }, (_, at) => (
        <span key={at} class={at < view.livesLeft ? "kept" : "spent"}>
          <Icon name="heart" />
        </span>
      ))}
      <b>{view.livesLeft}</b>
    </p>
  );
}

function Ending({ children }: { children: ComponentChildren }): JSX.Element {
  const goOn = ({ key, repeat, target, currentTarget }: KeyboardEvent): void => {
    if (key !== "Enter" || repeat || target !== currentTarget) return;
    (target as HTMLElement).querySelector<HTMLElement>(".primary")?.click();
  };
  return (
    <section
      class="card ending stack"
      tabindex={-1}
      ref={takeFocus}
      aria-label="Result"
      aria-describedby="result"
      onKeyDown={goOn}
    >
      {children}
    </section>
  );
}

function Controls({ view, turns, isAnswerKept }: { view: View; turns: Turns; isAnswerKept?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isResigning, setResigning] = useState(false);

  usePageEvent("keydown", (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    const stage = document.querySelector<HTMLElement>(".stage");
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || event.repeat || event.isComposing || document.querySelector("dialog[open]")) return;
    if (target === field.current && key === "Escape") stage?.focus();
    if (target.matches("input, textarea, select")) return;
    // An input method or an accent key can only compose in a field.
    if (key === "Process" || key === "Dead") return field.current?.focus();
    if (key === "Enter" && target.matches(IDLE_FOCUS)) field.current?.focus();
    else if (/^[\p{L}\p{N}?]$/u.test(key)) turns.guess(key);
    else return;
    event.preventDefault();
  });

  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    if (input.value.trim()) turns.guess(input.value);
    else input.focus();
    input.value = "";
  };

  return (
    <div class="controls">
      {view.alphabet && <Keyboard view={view} waiting={turns.waiting} onGuess={turns.guess} />}
      <form class="tools" onSubmit={submit}>
        <input
          {...VERBATIM}
          ref={field}
          aria-label="A letter or the whole word"
          placeholder={view.alphabet ? "Whole word" : "Letter or word"}
          lang={view.language}
          dir="auto"
          enterkeyhint="send"
        />
        <button type="submit">
          <Icon name="enter" /> Guess
        </button>
        {view.hasClue && (
          <button
            type="button"
            aria-disabled={!!view.clue || turns.waiting.includes(CLUE_GUESS)}
            onClick={() => turns.guess(CLUE_GUESS)}
          >
            <Icon name="clue" /> Clue
          </button>
        )}
        <button type="button" onClick={() => setResigning(true)}>
          <Icon name="resign" /> Resign
        </button>
      </form>
      {isResigning && (
        <Confirm
          title="Resign?"
          yes="Resign"
          no="Keep playing"
          onYes={turns.resign}
          onClose={() => setResigning(false)}
        >
          You will see the word{isAnswerKept && " when the contest closes"}, and the game will count as lost.
        </Confirm>
      )}
    </div>
  );
}
