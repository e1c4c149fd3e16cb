// The choice between a spelling and hangman, and what a host should know of a spelling's words.

import type { JSX } from "preact";
import { someOf } from "../../../../shared/base/text.ts";
import { isOwnClue } from "../../../../shared/game/clue.ts";
import type { Entry } from "../../../../shared/words/pack.ts";
import { languageChoices } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icons.tsx";
import { useVoice } from "../../ui/voice.ts";
import { Button } from "../parts.tsx";

export interface Listed {
  words: readonly Entry[];
  language?: string;
}

const GAMES = [
  ["spelling", "Spelling", "Type the word from its clue. A mark shows that they can spell it."],
  ["hangman", "Hangman", "Guess its letters. A mark shows that they found it, not that they can spell it."],
] as const;

export function GameField({ spell, onChoose }: { spell: boolean; onChoose(game: string): void }): JSX.Element {
  return (
    <fieldset class="radios games">
      <legend>Game</legend>
      {GAMES.map(([game, title, about]) => (
        <label key={game}>
          <input
            type="radio"
            name="game"
            value={game}
            checked={spell === (game === "spelling")}
            onClick={() => onChoose(game)}
          />
          <b>{title}</b> <small>{about}</small>
        </label>
      ))}
    </fieldset>
  );
}

/** Why these words cannot be a spelling unless they are spoken, or "". */
export function uncluedText({ words }: Listed, remedy = "Add clues, or tick “Say each word aloud”."): string {
  const unclued = words.filter(({ clue }) => !clue).map(({ word }) => word);
  if (unclued.length === 0) return "";
  return `There is no clue for ${someOf(unclued, 4)}. ${remedy}`;
}

export function ClueDoubts({ list }: { list: Listed }): JSX.Element {
  const { words, language } = list;
  const shown = words.filter((entry) => isOwnClue({ ...entry, language })).map(({ word }) => word);
  const unclued = uncluedText(list);
  return (
    <>
      {unclued && <p class="doubt">{unclued}</p>}
      {shown.length > 0 && (
        <p class="doubt">
          The clue is the word itself for {someOf(shown, 4)}, so it can be copied. Give another clue, or have the words
          said aloud.
        </p>
      )}
    </>
  );
}

export function Hearing({ list: { words, language } }: { list: Listed }): JSX.Element {
  const voice = useVoice(language);
  const spoken = languageChoices().find(([tag]) => tag === (language ?? "en").split("-")[0])?.[1] ?? language;
  return (
    <div class="stack">
      <output class={voice.state === "missing" ? "doubt" : "faint"}>
        {voice.state === "missing"
          ? `This device has no working voice for ${spoken}. Try the words on one that they will be played on: without a voice, only words with clues can be spelled.`
          : `Each device says them in its own ${spoken} voice. Press a word to hear it.`}
        {!language && " For another language, set the list's Language."}
      </output>
      {voice.isListed && (
        <div class="actions hearing">
          {words.map(({ word }) => (
            <Button key={word} class="round" aria-label={`Hear ${word}`} onClick={() => voice.say(word)}>
              <Icon name="say" /> <bdi lang={language}>{word}</bdi>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
