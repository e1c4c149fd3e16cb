import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../../../shared/catalogues/current.ts";
import type { Match } from "../../../shared/game/match.ts";
import type { Art } from "../../../shared/game/picture.ts";
import { CLUE_GUESS, isLetterGuess } from "../../../shared/game/rules.ts";
import { movesIn, type View } from "../../../shared/game/view.ts";
import { spokenWord } from "../../../shared/messages/game.ts";
import { AS_WRITTEN, inLanguageOf, Quoting } from "../ui/as-written.tsx";
import { AskingButton } from "../ui/dialog.tsx";
import { takeFocus, usePageEvent } from "../ui/effects.ts";
import { VERBATIM } from "../ui/fields.tsx";
import { Icon } from "../ui/icons.tsx";
import { Confetti, Picture } from "../ui/picture.tsx";
import { stored } from "../ui/storage.ts";
import { useVoice } from "../ui/voice.ts";
import { Keyboard } from "./keyboard.tsx";
import { Difference, keepFocus, SpellingForm } from "./spelling.tsx";
import { hasKeyboard, type Turns, useTurns } from "./turns.ts";
import { Word } from "./word.tsx";

interface GameProps {
  match: Match;
  heading: string;
  /** A line that can change while the player thinks. */
  status?(): ComponentChildren;
  /** In place of the picture that the player chose. */
  art?: Art;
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

/** Longer than the gap in a double press, and shorter than it takes to read a result. */
const STRAY_ENTER_MS = 600;

const smallLetters = stored("small-letters", v.boolean(), false);

/** Plays any match to its end. Give each match a `key` of its own. */
export function Game(props: GameProps): JSX.Element {
  const { match, heading, status, art, isAnswerKept, ending, onProgress, onFailure } = props;
  const turns = useTurns(match, onFailure);
  const { view } = match;
  const { message, answers } = turns;
  const [isSmall, setSmall] = useState(smallLetters.get);
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => onProgress?.(view), [movesIn(view), view.outcome]);
  useLayoutEffect(() => {
    // A spelling's field and a result take the focus themselves.
    if (!stage.current?.parentElement?.contains(document.activeElement)) takeFocus(stage.current);
  }, [view.toSpell]);
  const isStray = useFreshness(view.outcome ?? view.spelled);

  const switchLetters = (): void => {
    smallLetters.set(!isSmall);
    setSmall(!isSmall);
  };
  const offKeyboard = view.misses.filter(
    (miss) => view.outcome || !isLetterGuess(miss) || !view.alphabet.includes(miss),
  );
  const voice = useVoice(view.language, !!view.say);
  const isMute = !!view.say && voice.state === "missing";
  const muteText = view.clue ? t.game.muteWithClue : t.game.mute;
  const said = view.toSpell && isMute && answers === 0 ? muteText : message.text;
  const quoted = view.outcome ? (view.written ?? view.word) : message.tone === "wrong" ? view.misses.at(-1) : undefined;

  function controls(): ComponentChildren {
    if (view.outcome) return <Ending isStray={isStray}>{ending()}</Ending>;
    if (!view.toSpell)
      return <Controls view={view} turns={turns} isSmall={isSmall} isStray={isStray} isAnswerKept={isAnswerKept} />;
    // With neither a clue nor a voice, no spelling is taken, so the word is not at stake.
    return (view.clue || voice.state === "ready") && <SpellingForm view={view} turns={turns} />;
  }

  return (
    <div class={`game ${view.toSpell ? "to-spell" : (view.outcome ?? "")}`}>
      <section class="card stage" tabindex={-1} ref={stage} aria-label={heading} aria-describedby="turn">
        <div class="stage-heading">
          <h2>{heading}</h2>
          {!view.toSpell && (
            <button
              type="button"
              class="quiet"
              aria-label={t.game.smallLetters}
              title={t.game.smallLetters}
              aria-pressed={isSmall}
              {...AS_WRITTEN}
              onMouseDown={keepFocus}
              onClick={switchLetters}
            >
              {isSmall ? "ABC" : "abc"}
            </button>
          )}
          <Lives view={view} />
        </div>
        <Picture view={view} art={art} />
        <div class="puzzle">
          {!view.toSpell && <Word view={view} isSmall={isSmall} />}
          {view.clue && (
            <p class="clue">
              <b>{t.game.clue}</b> <bdi {...inLanguageOf(view)}>{view.clue}</bdi>
            </p>
          )}
          {view.say && voice.isListed && (
            <button type="button" class="say" onMouseDown={keepFocus} onClick={() => voice.say(view.say ?? "")}>
              <Icon name="say" /> {t.game.hear}
            </button>
          )}
          <output id="turn" aria-live="polite" aria-atomic="true">
            <span key={answers} class={`message ${message.tone}`}>
              <Quoting text={said} part={quoted} lang={view.language ?? "en"} />{" "}
              {!view.outcome && <SpokenTurn view={view} />}
            </span>
          </output>
          {view.spelled === false && <Difference view={view} />}
          {offKeyboard.length > 0 && (
            <p class="faint">
              {t.game.missed} <span {...inLanguageOf(view)}>{offKeyboard.join(", ")}</span>
            </p>
          )}
          {status && <div class="standing faint">{status()}</div>}
        </div>
        {view.outcome === "won" && view.spelled !== false && <Confetti />}
      </section>
      {controls()}
    </div>
  );
}

/** Tells whether a key went down just after `result` came, as the second of a double press does. A slow device hears it late. */
function useFreshness(result: unknown): (press: Event) => boolean {
  const first = useRef(result);
  const since = useMemo(() => performance.now(), [result]);
  return ({ timeStamp }) => result !== first.current && timeStamp - since < STRAY_ENTER_MS;
}

function SpokenTurn({ view }: { view: View }): JSX.Element {
  const text = `${spokenWord(view)} ${t.game.livesLeft(view.livesLeft)}.${view.clue ? ` ${t.game.clue}: ${view.clue}` : ""}`;
  return (
    <span class="unseen">
      <Quoting text={text} part={view.clue} lang={view.language ?? "en"} />
    </span>
  );
}

function Lives({ view }: { view: View }): JSX.Element {
  return (
    <p class="lives" role="img" aria-label={t.game.livesLeft(view.livesLeft)}>
      {Array.from({ length: view.lives > MOST_HEARTS ? 1 : view.lives }, (_, at) => (
        <span key={at} class={at < view.livesLeft ? "kept" : "spent"}>
          <Icon name="heart" />
        </span>
      ))}
      <b>{view.livesLeft}</b>
    </p>
  );
}

function Ending({ isStray, children }: { isStray(press: Event): boolean; children: ComponentChildren }): JSX.Element {
  const goOn = (event: KeyboardEvent): void => {
    const { key, repeat, target, currentTarget } = event;
    if (key !== "Enter" || repeat || isStray(event) || target !== currentTarget) return;
    (target as HTMLElement).querySelector<HTMLElement>(".primary")?.click();
  };
  return (
    <section
      class="card ending stack"
      tabindex={-1}
      ref={takeFocus}
      aria-label={t.game.result}
      aria-describedby="result"
      onKeyDown={goOn}
    >
      {children}
    </section>
  );
}

/** The ending of a game that is one of a row, and scores nothing. */
export function GoOn({ isLast, onClick }: { isLast: boolean; onClick(): void }): JSX.Element {
  return (
    <div id="result" class="actions">
      <button type="button" class="primary" onClick={onClick}>
        {isLast ? t.game.finish : t.game.nextWord}
      </button>
    </div>
  );
}

interface ControlsProps {
  view: View;
  turns: Turns;
  isSmall: boolean;
  isStray(press: Event): boolean;
  isAnswerKept?: boolean;
}

function Controls({ view, turns, isSmall, isStray, isAnswerKept }: ControlsProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);

  usePageEvent("keydown", (event) => {
    const { key } = event;
    const target = event.target as HTMLElement;
    const stage = document.querySelector<HTMLElement>(".stage");
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || event.repeat || event.isComposing || document.querySelector("dialog[open]")) return;
    if (key === "Enter" && isStray(event)) return;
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
      {view.alphabet && <Keyboard view={view} isSmall={isSmall} waiting={turns.waiting} onGuess={turns.guess} />}
      <form class="tools" onSubmit={submit}>
        <input
          {...VERBATIM}
          ref={field}
          aria-label={t.game.field}
          placeholder={
            view.alphabet ? (hasKeyboard ? t.game.wholeWordWithKeys : t.game.wholeWord) : t.game.letterOrWord
          }
          lang={view.language}
          dir="auto"
          enterkeyhint="send"
        />
        <button type="submit">
          <Icon name="enter" /> {t.game.guess}
        </button>
        {view.hasClue && (
          <button
            type="button"
            aria-disabled={!!view.clue || turns.waiting.includes(CLUE_GUESS)}
            onClick={() => turns.guess(CLUE_GUESS)}
          >
            <Icon name="clue" /> {t.game.clue}
          </button>
        )}
        <AskingButton
          title={t.game.askResign}
          warning={isAnswerKept ? t.game.resignWarningKept : t.game.resignWarning}
          yes={t.game.resign}
          no={t.game.keepPlaying}
          onYes={turns.resign}
        >
          <Icon name="resign" /> {t.game.resign}
        </AskingButton>
      </form>
    </div>
  );
}
