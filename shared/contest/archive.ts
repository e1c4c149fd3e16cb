// All of a contest as data: what makes a new one, what its database holds, and what a backup holds.

import * as v from "valibot";
import { Source, StoredEntry, StoredTerms } from "../api/contests.ts";
import type { Mark } from "../api/groups.ts";
import { Count, jsonOf, Text } from "../api/schema.ts";
import { hashOf } from "../base/random.ts";
import { RULES_VERSIONS } from "../game/letters.ts";
import { type Game, newGame, outcomeOf } from "../game/rules.ts";
import { fullPoints, pointsFor } from "../game/scoring.ts";

const Code = v.pipe(v.string(), v.regex(/^[A-Z\d]+$/));

const Setup = v.object({
  code: Code,
  terms: StoredTerms,
  /** The letter rules that it was made under, and is judged by. One that does not say was made under version 2. */
  rules: v.optional(v.picklist(RULES_VERSIONS), 2),
  hostKeyHash: v.string(),
  group: v.optional(v.object({ code: Code, openStandings: v.boolean() })),
  source: v.optional(Source),
  createdAt: Count,
  startedAt: v.nullable(Count),
  /** Stands in for a start that lies in the future, as one stored under a wrong clock can. */
  restartedAt: v.optional(Count),
  opens: v.optional(Count),
  /** It has yet to open. Like `overdue`, this follows the clock, and is stored so that the change is told. */
  early: v.optional(v.boolean()),
  due: v.optional(Count),
  /** A race's length when it started, once that has been changed. */
  plannedMinutes: v.optional(Count),
  /** A race that was reopened until a date, and so has no clock. */
  untimed: v.optional(v.boolean()),
  /** Its due date has passed. Unlike `closed`, this follows the clock back, since a clock can be ahead for a moment. */
  overdue: v.optional(v.boolean()),
  /** Lets whoever has it see a group's standings. A contest that was stored without one is given one. */
  watch: v.optional(v.string()),
  /** Set once its words are edited: how many times, and how many it had at first. */
  edits: v.optional(v.object({ count: Count, firstWords: Count })),
  closed: v.boolean(),
  /** Releases up to 1.2 did not note it. */
  closedAt: v.optional(Count),
  locked: v.boolean(),
});
export type Setup = v.InferOutput<typeof Setup>;

/** A word keeps its `id` through every edit. Until the first, that is its place in the list. */
export type Word = StoredEntry & { id: number };

const Entrant = v.object({
  id: Count,
  name: Text,
  /** The last few names that the host has changed, by which their devices may still ask for them. */
  formerNames: v.optional(v.array(Text)),
  /** Empty for a member of a group, who can have several keys. */
  keyHash: v.string(),
  /** One who `isAbsent` has never come, and is here only because the host extended, excused or removed them. */
  member: v.optional(
    v.object({
      id: v.string(),
      keyHashes: v.array(v.string()),
      hasStarted: v.boolean(),
      isAbsent: v.optional(v.boolean()),
    }),
  ),
  /** Their extension. */
  due: v.optional(Count),
  excused: v.optional(v.boolean()),
  /** `reclaimable` lets the next key that asks for the name have it, and its progress. */
  admission: v.picklist(["in", "removed", "reclaimable"]),
  /** `waiting` for a new device, or `lapsed` because the old one played on. */
  readmission: v.optional(v.picklist(["waiting", "lapsed"])),
  /** Shuffles their words. */
  seed: Count,
  /** Their finished words in order, with 0 points for a loss. Dropped words stay, so none can be played twice. */
  scores: v.array(v.tuple([Count, Count])),
  /** The word that they were on when the list was last edited, which they finish first. */
  wordOn: v.optional(Count),
  /** Which of the contest's wins was their latest: 1 for the first. It tells who reached their points first. */
  scoredAs: Count,
  /** When they last finished a word by playing it, or until they have, when they began. */
  playedAt: Count,
});
export type Entrant = v.InferOutput<typeof Entrant>;

const GameRow = v.object({
  entrant: Count,
  /** The word's id. */
  word: Count,
  guesses: jsonOf(v.array(v.string())),
  gaveUp: v.picklist([0, 1]),
  /** Release 1.2 told a word when the contest closed on it, and noted that with 1. Release 1.1 noted nothing. */
  told: v.nullish(v.picklist([0, 1]), null),
  spelling: v.nullish(v.string(), null),
  spelled: v.nullish(v.picklist([0, 1]), null),
  solvedAs: v.nullish(v.string(), null),
  /** The word that the game was played on, if that has been respelled since. */
  was: v.nullish(v.string(), null),
});
export type GameRow = v.InferOutput<typeof GameRow>;

const Words = v.array(v.object({ ...StoredEntry.entries, id: v.optional(Count) }));

/** Version 1 had no ids for words, and no `scores`. */
export const StoredArchive = v.object({
  setup: Setup,
  words: v.pipe(Words, v.nonEmpty()),
  dropped: v.optional(Words),
  entrants: v.array(v.object({ ...Entrant.entries, scores: v.optional(Entrant.entries.scores) })),
  games: v.array(GameRow),
});
export type StoredArchive = v.InferOutput<typeof StoredArchive>;

/** A contest without its games, which is all that standings and marks need. */
export interface ContestState {
  setup: Setup;
  words: Word[];
  dropped: Word[];
  entrants: Entrant[];
}

/** The state of a contest of any version. */
export function stateOf({ setup, entrants, games, ...lists }: StoredArchive): ContestState {
  const withIds = (entries: StoredArchive["words"] = []): Word[] =>
    entries.map((entry, id) => ({ ...entry, id: entry.id ?? id }));
  const words = withIds(lists.words);
  const dropped = withIds(lists.dropped);
  const rows = new Map(games.map((row) => [`${row.entrant} ${row.word}`, row]));
  const scoresOf = ({ id, seed }: { id: number; seed: number }): Entrant["scores"] =>
    inOrderFor(seed, setup, words).flatMap((word) => {
      const game = gameOn(setup, word, rows.get(`${id} ${word.id}`));
      return outcomeOf(game) ? [[word.id, pointsFor(game, 1)]] : [];
    });
  return {
    setup,
    words,
    dropped,
    entrants: entrants.map((each) => ({ ...each, scores: each.scores ?? scoresOf(each) })),
  };
}

/** Words in the order in which an entrant is given them. */
export function inOrderFor<Each extends { id: number }>(
  seed: number,
  { terms }: Setup,
  words: readonly Each[],
): Each[] {
  if (!terms.shuffle) return [...words];
  return words
    .map((word) => ({ word, lot: hashOf(String(word.id), seed) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ word }) => word);
}

/** The game on a word, as far as its row has come. */
export function gameOn({ terms, rules }: Setup, word: Word, row?: GameRow): Game {
  const fresh = newGame({ ...terms, ...word, word: row?.was ?? word.word, rules });
  if (!row) return fresh;
  return {
    ...fresh,
    guesses: JSON.parse(row.guesses) as string[],
    gaveUp: row.gaveUp === 1,
    solvedAs: row.solvedAs ?? undefined,
    ...(typeof row.spelling === "string" && { spelling: row.spelling, spelled: row.spelled === 1 }),
  };
}

export function rowOf(entrant: Entrant, word: Word, game: Game): GameRow {
  return {
    entrant: entrant.id,
    word: word.id,
    guesses: JSON.stringify(game.guesses),
    gaveUp: game.gaveUp ? 1 : 0,
    told: 0,
    spelling: game.spelling ?? null,
    spelled: game.spelled === undefined ? null : game.spelled ? 1 : 0,
    solvedAs: game.solvedAs ?? null,
    was: game.word === word.word ? null : game.word,
  };
}

/** Whether a word with these points earns a mark. In a spelling, one that was only saved by hangman does not. */
export function isWon(points: number, { terms }: Setup): boolean {
  return terms.spell ? points === fullPoints(terms.lives) : points > 0;
}

/** The place in the list of each word's id. */
export function placesOf(words: readonly Word[]): Map<number, number> {
  return new Map(words.map(({ id }, place) => [id, place]));
}

/** An entrant's totals. Only the words whose ids are `listed` count, and so not those that the host has dropped. */
export function totalsOf({ scores }: Entrant, setup: Setup, listed: ReadonlyMap<number, unknown>): Mark {
  const totals = { done: 0, won: 0, points: 0 };
  for (const [word, points] of scores) {
    if (!listed.has(word)) continue;
    totals.done += 1;
    totals.won += Number(isWon(points, setup));
    totals.points += points;
  }
  return totals;
}

/** The word that an entrant is to play, if they have any left. */
export function currentWord({ setup, words }: ContestState, { scores, seed, wordOn }: Entrant): Word | undefined {
  const finished = new Set(scores.map(([word]) => word));
  const left = words.filter(({ id }) => !finished.has(id));
  return left.find(({ id }) => id === wordOn) ?? inOrderFor(seed, setup, left)[0];
}
