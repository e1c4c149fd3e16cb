import { basename, resolve } from "node:path";
import { randomText } from "../../shared/base/secrets.ts";
import { printable } from "../../shared/base/text.ts";
import { type DifficultyChoice, LIVES } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { newGame } from "../../shared/game/rules.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { type Deck, draw } from "../../shared/words/deck.ts";
import type { Vocabulary } from "../../shared/words/pack.ts";
import { LOCAL } from "../backend/address.ts";
import { Failure } from "../errors.ts";
import type { Origin, SavedGame, SavedGames } from "../storage/saved-games.ts";
import { type Rounds, savedMatch } from "./loop.ts";

export interface PracticeList {
  title: string;
  server: string;
  origin: Pick<Origin, "pack" | "wordsPath">;
  reading?: ReadOptions;
  vocabulary(): Promise<Vocabulary>;
  /** Whether a saved game on this word should still be resumed. */
  stillHas(word: string): boolean;
}

export interface PracticeTerms {
  player: string;
  choice: DifficultyChoice;
  lives?: number;
  spell?: boolean;
}

export function ownList(path: string, list: Vocabulary, reading: ReadOptions): PracticeList {
  const wordsPath = resolve(path);
  return {
    title: printable(basename(wordsPath)),
    server: LOCAL,
    origin: { wordsPath },
    reading,
    vocabulary: async () => list,
    stillHas: (word) => list.words.some((entry) => entry.word === word),
  };
}

/** Its words are fetched only to deal, so that a saved game resumes with the server down. */
export function packList(pack: string, server: string, vocabulary: PracticeList["vocabulary"]): PracticeList {
  return { title: pack, server, origin: { pack }, vocabulary, stillHas: () => true };
}

/** The terms that resume a saved practice game. */
export function termsBehind({ slot, game }: SavedGame): Omit<PracticeTerms, "player"> {
  const [, , choice, lives] = JSON.parse(slot) as [string, Origin, DifficultyChoice, number | null];
  return { choice, lives: lives ?? undefined, spell: game.spell };
}

/** Practice games are saved like any other, and never posted. */
export function practiceRounds(
  games: SavedGames,
  list: PracticeList,
  { player, choice, lives, spell }: PracticeTerms,
): Rounds {
  const kind = spell ? "spelling" : "practice";
  const slot = JSON.stringify([
    kind,
    list.origin,
    choice,
    lives,
    ...(list.reading?.language ? [list.reading.language] : []),
  ]);
  let deck: Deck = {};

  async function deal(): Promise<SavedGame> {
    const { words, language } = await list.vocabulary();
    const playable = spell ? words.filter(({ clue }) => clue) : words;
    if (playable.length === 0 && spell)
      throw new Failure(`${list.title} has no clues, and a spelling needs one for each word.`);
    const entries = playable.filter(({ difficulty = choice }) => choice === "any" || difficulty === choice);
    // The words are chosen already, so they are dealt as one list.
    const drawn = draw({ easy: entries, medium: [], hard: [] }, "easy", deck);
    if (!drawn) throw new Failure(`${list.title} has no ${choice} words. Try another difficulty.`);
    deck = drawn.deck;
    const difficulty = drawn.entry.difficulty ?? (choice === "any" ? undefined : choice);
    const terms = { rules: LATEST_RULES, language, spell, lives: lives ?? LIVES[difficulty ?? "medium"] } as const;
    const game = newGame({ ...drawn.entry, ...terms });
    const origin = { ...list.origin, reading: list.reading, difficulty };
    return games.begin({ server: list.server, id: randomText(16), player, slot, origin, game });
  }

  return async () => {
    const open = games.open(list.server, player, slot);
    const resumed = open !== undefined && list.stillHas(open.game.word);
    if (open && !resumed) games.discard(open);
    const saved = resumed ? open : await deal();
    const match = savedMatch(games, saved);
    return {
      match,
      heading: [kind, saved.origin.difficulty ?? [], list.title].flat(),
      settle: async () => [
        match.view.spelled === false
          ? "To try it again: hangman play --missed"
          : "A practice game: no points, and nothing is posted.",
      ],
    };
  };
}
