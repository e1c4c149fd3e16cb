import * as v from "valibot";
import { PackRequest } from "../api/admin.ts";
import { Key, Name, PackName } from "../api/requests.ts";
import { Count, jsonOf, Language, Whole } from "../api/schema.ts";
import { ContestArchive } from "../contest/store.ts";
import { byDifficulty, DIFFICULTIES } from "../game/difficulty.ts";
import { OUTCOMES } from "../game/rules.ts";
import { History } from "../ledger/history.ts";

export const BACKUP_FORMAT = "hangman-backup";
export const BACKUP_VERSION = 2;

const Id = v.string();
const Day = v.pipe(v.string(), v.isoDate());
const WordAndClue = { word: v.pipe(v.string(), v.nonEmpty()), clue: v.nullable(v.string()) };
const Deck = v.object(byDifficulty(() => v.optional(v.object({ seed: Count, last: v.optional(v.string()) }))));
const Guesses = v.nullable(jsonOf(v.array(v.string())));

/** The ledger's rows, by table. A column that version 1 lacks is optional. */
export const ROWS = {
  players: v.object({ id: Id, name: Name, foldedName: v.string(), keyHash: v.string(), history: jsonOf(History) }),
  scores: v.object({
    playerId: Id,
    board: v.string(),
    since: v.string(),
    name: Name,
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
    pack: PackName,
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
  }),
  ratings: v.object({
    playerId: Id,
    name: Name,
    foldedName: v.string(),
    exact: v.number(),
    rating: Whole,
    games: Count,
    provisional: v.picklist([0, 1]),
    course: jsonOf(v.array(Whole)),
    words: jsonOf(v.array(v.string())),
  }),
  decks: v.object({ playerId: Id, pack: PackName, deck: jsonOf(Deck) }),
  dailyWords: v.object({ day: Day, ...WordAndClue }),
  blockedNames: v.object({ foldedName: v.string() }),
};
export type Table = keyof typeof ROWS;
export const TABLES = Object.keys(ROWS) as Table[];

const rowsOf = <Row extends v.GenericSchema>(row: Row): v.OptionalSchema<v.ArraySchema<Row, undefined>, undefined> =>
  v.optional(v.array(row));

/** A part of a backup that is small enough to send, hold and write at once. */
export const Step = v.object({
  packs: rowsOf(v.object({ name: PackName, ...PackRequest.entries })),
  players: rowsOf(ROWS.players),
  scores: rowsOf(ROWS.scores),
  picks: rowsOf(ROWS.picks),
  ratings: rowsOf(ROWS.ratings),
  decks: rowsOf(ROWS.decks),
  contests: rowsOf(v.object({ hostId: Id, archive: ContestArchive })),
  dailyWords: rowsOf(ROWS.dailyWords),
  blockedNames: rowsOf(ROWS.blockedNames),
});
export type Step = v.InferOutput<typeof Step>;

export const BackupHeader = v.object({
  format: v.literal(BACKUP_FORMAT, "This is not a hangman backup."),
  version: v.picklist(
    [1, BACKUP_VERSION],
    `This hangman reads backups up to version ${BACKUP_VERSION}. Upgrade it first.`,
  ),
  signingKey: Key,
});
export type BackupHeader = v.InferOutput<typeof BackupHeader>;

/** A whole backup as one document, which is what version 1 had. */
export const WholeBackup = v.object({ ...BackupHeader.entries, ...Step.entries, players: v.array(ROWS.players) });
export type WholeBackup = v.InferOutput<typeof WholeBackup>;

/** One step of an export. `next` asks for the one after it, and is null after the last. */
export const ExportedStep = v.object({
  ...BackupHeader.entries,
  step: v.looseObject({}),
  next: v.nullable(v.string()),
});
export type ExportedStep = BackupHeader & { step: Step; next: string | null };

export const RestoreRequest = v.object({
  ...BackupHeader.entries,
  steps: v.pipe(Count, v.minValue(1)),
  replace: v.optional(v.boolean()),
});
export type RestoreRequest = v.InferOutput<typeof RestoreRequest>;

/** How many of a backup's steps a server has. */
export const Restored = v.object({ done: Count });
export type Restored = v.InferOutput<typeof Restored>;
