import * as v from "valibot";
import { BACKUP_FORMAT, PackWords } from "../api/admin.ts";
import { Key, Name, PackName } from "../api/requests.ts";
import { Count, parseJson } from "../api/schema.ts";
import { byDifficulty, DIFFICULTIES } from "../game/difficulty.ts";
import { OUTCOMES } from "../game/rules.ts";
import { History } from "./history.ts";

export const BACKUP_VERSION = 1;

const Id = v.string();
const Day = v.pipe(v.string(), v.isoDate());
const WordAndClue = { word: v.pipe(v.string(), v.nonEmpty()), clue: v.nullable(v.string()) };
const Deck = v.object(byDifficulty(() => v.optional(v.object({ seed: Count, last: v.optional(v.string()) }))));

function jsonOf(schema: v.GenericSchema): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => v.is(schema, parseJson(text)), "Damaged."),
  );
}

/** The ledger's rows, by table. */
const Tables = {
  players: v.array(
    v.object({ id: Id, name: Name, foldedName: v.string(), keyHash: v.string(), history: jsonOf(History) }),
  ),
  scores: v.array(
    v.object({
      playerId: Id,
      board: v.string(),
      since: v.string(),
      name: Name,
      foldedName: v.string(),
      points: Count,
      wins: Count,
      losses: Count,
    }),
  ),
  picks: v.array(
    v.object({
      playerId: Id,
      id: Id,
      slot: v.nullable(v.string()),
      issuedAt: Count,
      day: v.nullable(Day),
      pack: PackName,
      difficulty: v.picklist(DIFFICULTIES),
      lives: Count,
      ...WordAndClue,
      guesses: v.nullable(jsonOf(v.array(v.string()))),
      outcome: v.nullable(v.picklist(OUTCOMES)),
      points: v.nullable(Count),
      dayStreak: v.nullable(Count),
      reportedAt: v.nullable(Count),
    }),
  ),
  decks: v.array(v.object({ playerId: Id, pack: PackName, deck: jsonOf(Deck) })),
  dailyWords: v.array(v.object({ day: Day, ...WordAndClue })),
};

export const BACKUP_TABLES = Object.keys(Tables) as (keyof typeof Tables)[];

export const Backup = v.object({
  format: v.literal(BACKUP_FORMAT, "This is not a hangman backup."),
  version: v.literal(BACKUP_VERSION, `This server reads backups of version ${BACKUP_VERSION}. Upgrade it first.`),
  signingKey: Key,
  packs: v.array(v.object({ name: PackName, words: PackWords })),
  ...Tables,
});
export type Backup = v.InferOutput<typeof Backup>;
