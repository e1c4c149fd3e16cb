// A backup is checked for its structure alone. The rules for new names and words can change, and whatever a server has
// stored must restore all the same.

import * as v from "valibot";
import { BackupHeader, type ExportedStep, Skipped } from "../api/backup.ts";
import { SavedList } from "../api/lists.ts";
import { Count, jsonOf, Language, Text, Whole } from "../api/schema.ts";
import { StoredArchive } from "../contest/archive.ts";
import { byDifficulty, DIFFICULTIES } from "../game/difficulty.ts";
import { OUTCOMES } from "../game/rules.ts";
import { History } from "../ledger/history.ts";
import { GroupArchive } from "./groups.ts";

const Id = v.string();
const Day = v.pipe(v.string(), v.isoDate());
const WordAndClue = { word: v.pipe(v.string(), v.nonEmpty()), clue: v.nullable(v.string()) };
const PackEntry = v.object({ word: WordAndClue.word, clue: v.optional(Text), difficulty: v.picklist(DIFFICULTIES) });
const Deck = v.object(byDifficulty(() => v.optional(v.object({ seed: Count, last: v.optional(v.string()) }))));
const Guesses = v.nullable(jsonOf(v.array(v.string())));

/** The ledger's rows, by table. A column that version 1 lacks is optional. */
export const ROWS = {
  players: v.object({ id: Id, name: Text, foldedName: v.string(), keyHash: v.string(), history: jsonOf(History) }),
  scores: v.object({
    playerId: Id,
    board: v.string(),
    since: v.string(),
    name: Text,
    foldedName: v.string(),
    points: Count,
    wins: Count,
    losses: Count,
  }),
  picks: v.object({
    playerId: Id,
    id: Id,
    slot: v.nullable(v.string()),
    issuedAt: Count,
    day: v.nullable(Day),
    pack: Text,
    difficulty: v.picklist(DIFFICULTIES),
    lives: Count,
    ...WordAndClue,
    guesses: Guesses,
    outcome: v.nullable(v.picklist(OUTCOMES)),
    points: v.nullable(Count),
    dayStreak: v.nullable(Count),
    reportedAt: v.nullable(Count),
    language: v.nullish(Language, null),
    mode: v.nullish(v.picklist(["rated", "casual"]), null),
    progress: v.optional(Guesses, null),
    ratingBefore: v.nullish(Whole, null),
    ratingAfter: v.nullish(Whole, null),
    rules: v.nullish(Count, null),
    inTerminal: v.nullish(Count, null),
    holders: v.nullish(jsonOf(v.array(v.string())), null),
    late: v.nullish(Count, null),
  }),
  ratings: v.object({
    playerId: Id,
    name: Text,
    foldedName: v.string(),
    exact: v.number(),
    rating: Whole,
    games: Count,
    provisional: v.picklist([0, 1]),
    course: jsonOf(v.array(Whole)),
    words: jsonOf(v.array(v.string())),
  }),
  decks: v.object({ playerId: Id, pack: Text, deck: jsonOf(Deck) }),
  dailyWords: v.object({ day: Day, ...WordAndClue }),
  blockedNames: v.object({ foldedName: v.string() }),
};
export type Table = keyof typeof ROWS;
export const TABLES = Object.keys(ROWS) as Table[];

const rowsOf = <Row extends v.GenericSchema>(row: Row): v.OptionalSchema<v.ArraySchema<Row, undefined>, undefined> =>
  v.optional(v.array(row));

/** A part of a backup that is small enough to send, hold and write at once. */
export const Step = v.object({
  packs: rowsOf(v.object({ name: Text, words: v.array(PackEntry), language: v.optional(Language) })),
  players: rowsOf(ROWS.players),
  scores: rowsOf(ROWS.scores),
  picks: rowsOf(ROWS.picks),
  ratings: rowsOf(ROWS.ratings),
  decks: rowsOf(ROWS.decks),
  groups: rowsOf(GroupArchive),
  lists: rowsOf(v.object({ hostId: Id, ...SavedList.entries })),
  contests: rowsOf(v.object({ hostId: Id, listId: v.nullish(Id), archive: StoredArchive })),
  dailyWords: rowsOf(ROWS.dailyWords),
  blockedNames: rowsOf(ROWS.blockedNames),
  skipped: v.optional(Skipped),
});
export type Step = v.InferOutput<typeof Step>;

/** A whole backup as one document, which is what version 1 had. */
export const WholeBackup = v.object({ ...BackupHeader.entries, ...Step.entries, players: v.array(ROWS.players) });
export type WholeBackup = v.InferOutput<typeof WholeBackup>;

/** A backup file's records, from any source of steps: the header, and then each step. */
export async function* backupRecords(stepAt: (next?: string) => Promise<ExportedStep>): AsyncGenerator<object> {
  let { step, next, ...header } = await stepAt();
  yield header;
  for (;;) {
    yield step;
    if (next === null) return;
    ({ step, next } = await stepAt(next));
  }
}
