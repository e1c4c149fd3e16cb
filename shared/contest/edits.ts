// What a new list of words does to a contest and its games.

import { type EditedWords, entryOf, type StoredEntry } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { someOf } from "../base/text.ts";
import { type Game, newGame, outcomeOf } from "../game/rules.ts";
import { pointsFor } from "../game/scoring.ts";
import { isRightSpelling } from "../game/spelling.ts";
import { currentWord, type GameRow, gameOn, rowOf, type Setup, type Word } from "./archive.ts";
import type { Change, ContestStore } from "./store.ts";

/** A contest keeps the words that its host drops, so there is a limit on those too. */
const MOST_WORDS_EVER = 1000;

type Spelling = Pick<Setup["terms"], "spell" | "say">;

export function refuseIfUnspellable({ spell, say }: Spelling, words: readonly StoredEntry[]): void {
  const unclued = words.filter(({ clue }) => !clue?.trim()).map(({ word }) => word);
  if (!spell || say || unclued.length === 0) return;
  const rule = "words: A spelling needs a clue for every word, unless they are spoken.";
  throw new Refusal("bad_request", `${rule} There is none for ${someOf(unclued, 4)}.`);
}

/**
 * Games are kept by a word's id. A dropped word keeps its id and its games, so putting it back undoes the drop. A
 * respelled word takes the id of the word that it was.
 */
export function withWords(store: ContestStore, entries: EditedWords, isOver: boolean): Change | undefined {
  refuseIfUnspellable(store.setup.terms, entries);
  const known = [...store.dropped, ...store.words];
  const ids = new Map(known.map(({ word, id }) => [word, id]));
  let nextId = known.length;
  const words = entries.map((entry): Word => {
    const { word, was } = entry;
    // If the old spelling is gone and the new one is here, this request has been sent before.
    const id = store.words.find((each) => each.word === was)?.id ?? ids.get(word);
    if (was && id === undefined)
      throw new Refusal("bad_request", `words: This contest has no word "${was}" to respell.`);
    return { ...entryOf(entry), id: id ?? nextId++ };
  });
  const kept = new Set(words.map(({ id }) => id));
  if (kept.size < words.length)
    throw new Refusal("bad_request", "words: A word that is respelled is also listed as it was.");
  const text = (list: Word[]): string => JSON.stringify(list.map(entryOf));
  if (text(words) === text(store.words)) return undefined;
  if (isOver && nextId > known.length) {
    throw new Refusal("no_entry", "This contest is over, so a new word would lower every mark. Reopen it first.");
  }
  if (nextId > MOST_WORDS_EVER) {
    throw new Refusal("bad_request", `words: This contest has had ${MOST_WORDS_EVER} different words. Make a new one.`);
  }
  const { count = 0, firstWords = store.words.length } = store.setup.edits ?? {};
  return {
    setup: { edits: { count: count + 1, firstWords } },
    lists: { words, dropped: known.filter(({ id }) => !kept.has(id)) },
    ...judgedAgain(store, known, words),
  };
}

/** The games on the words whose answers have changed, and the entrants' scores after that. */
function judgedAgain(store: ContestStore, known: readonly Word[], words: readonly Word[]): Change {
  const { setup } = store;
  const before = new Map(known.map((word) => [word.id, word]));
  const answers = (word?: Word): string => JSON.stringify([word?.word, setup.terms.spell && word?.also]);
  const changed = words.filter((word) => before.has(word.id) && answers(word) !== answers(before.get(word.id)));
  const rows = changed.length > 0 ? store.rowsOn(changed) : [];
  const games: GameRow[] = [];
  const erasedGames: GameRow[] = [];
  const entrants = store.entrants.flatMap((entrant) => {
    let { scores } = entrant;
    for (const row of rows.filter((each) => each.entrant === entrant.id)) {
      const [old, word] = [before.get(row.word), changed.find(({ id }) => id === row.word)];
      if (!old || !word) continue;
      const game = respelled(gameOn(setup, old, row), word);
      if (game) games.push({ ...rowOf(entrant, word, game), told: row.told });
      else erasedGames.push(row);
      // A Map keeps a score in its place, which numbers the entrant's words.
      const points = new Map(scores);
      if (game && outcomeOf(game)) points.set(word.id, pointsFor(game, 1));
      else points.delete(word.id);
      scores = [...points];
    }
    const wordOn = setup.startedAt === null || setup.early ? undefined : currentWord(store, entrant)?.id;
    return wordOn === entrant.wordOn && scores === entrant.scores ? [] : { ...entrant, scores, wordOn };
  });
  return { entrants, games, erasedGames };
}

/**
 * A game after its word is respelled, or undefined if it is to be played afresh. A spelling that is wrong either way stands,
 * since its player has seen the word and a second try would show nothing.
 */
function respelled(game: Game, { word, also }: Word): Game | undefined {
  const { spell, spelling, spelled, language } = game;
  if (!spell) return outcomeOf(game) === "won" ? game : undefined;
  if (spelled) return game;
  const afresh = { ...newGame({ ...game, word, also }), spelling };
  if (spelling && isRightSpelling(spelling, { word, also, language })) return { ...afresh, spelled: true };
  return outcomeOf(game) || game.word === word ? game : { ...afresh, spelled };
}
