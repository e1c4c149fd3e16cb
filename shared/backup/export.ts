import * as v from "valibot";
import { BACKUP_FORMAT, BACKUP_VERSION, type ExportedStep } from "../api/backup.ts";
import { Refusal } from "../api/errors.ts";
import { Count, parseJson } from "../api/schema.ts";
import type { SqlValue } from "../base/sql.ts";
import type { ContestDirectory, ContestRow } from "../contest/directory.ts";
import { type ListRow, listOf } from "../group/host-lists.ts";
import { DAILY_DECK_OWNER } from "../ledger/dealer.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { ROWS, type Step, TABLES, type Table, type WholeBackup } from "./format.ts";
import { groupAfter } from "./groups.ts";

/** Each request leaves garbage in the runtime, so smaller steps take more memory, not less. */
const PLAYERS_A_STEP = 100;
const PICKS_A_STEP = 1000;
const LISTS_A_STEP = 20;
/** The current period of each board, and one more in case the clock or the time zone is put back. */
const PERIODS_KEPT = 2;

const Cursor = v.object({
  /** The operator's changes so far. An export that spans one would hold half of it. */
  edits: Count,
  part: v.picklist(["packs", "players", "groups", "lists", "contests", "rest"]),
  after: v.string(),
  /** Set while these players' finished picks fill more than a step. Those finished after `revision` are left out. */
  picks: v.optional(v.object({ playerIds: v.array(v.string()), after: v.string(), revision: Count })),
});
type Cursor = v.InferOutput<typeof Cursor>;
type Rows<Name extends Table> = v.InferOutput<(typeof ROWS)[Name]>[];

/**
 * Gives the next part of a backup. Play goes on meanwhile: a game changes only its own player's
 * rows, and each player is taken as they stood at one instant. Going in order of name means no name comes twice.
 */
export async function exportStep(
  ledger: Ledger,
  contests: ContestDirectory,
  next: string | undefined,
): Promise<ExportedStep & { step: Step }> {
  const cursor = cursorOf(next, ledger.edits());
  const step: Step = {};
  const after = await PARTS[cursor.part](ledger, cursor, step, contests);
  const header = { format: BACKUP_FORMAT, version: BACKUP_VERSION, signingKey: ledger.signingSecret() } as const;
  return { ...header, step, next: after && JSON.stringify(after) };
}

/** All the steps as one document, for clients that know no other way. It takes memory in proportion. */
export async function exportWhole(ledger: Ledger, contests: ContestDirectory): Promise<WholeBackup> {
  const tables = [...TABLES, "packs", "groups", "lists", "contests"];
  const whole = { ...Object.fromEntries(tables.map((table) => [table, []])), players: [] };
  for (let cursor: string | undefined; ; ) {
    const { step, next, ...header } = await exportStep(ledger, contests, cursor);
    append(whole, step);
    if (next === null) return { ...header, ...whole };
    cursor = next;
  }
}

function cursorOf(next: string | undefined, edits: number): Cursor {
  if (next === undefined) return { edits, part: "packs", after: "" };
  const { success, output } = v.safeParse(Cursor, parseJson(next));
  if (!success) throw new Refusal("bad_request", "next: Send it as the last step gave it.");
  if (output.edits === edits) return output;
  throw new Refusal("out_of_step", "An operator changed the server during the export. Export again.");
}

/** Each adds its rows to the step, and returns where the next step begins. */
const PARTS: Record<
  Cursor["part"],
  (ledger: Ledger, cursor: Cursor, step: Step, contests: ContestDirectory) => Cursor | null | Promise<Cursor>
> = {
  packs({ sql, packs }, cursor, step) {
    const [pack] = sql.query<{ name: string }>(
      "SELECT name FROM packs WHERE name > ? ORDER BY name LIMIT 1",
      cursor.after,
    );
    if (!pack) return { ...cursor, part: "players", after: "" };
    step.packs = [{ name: pack.name, ...packs.added(pack.name) }];
    return { ...cursor, after: pack.name };
  },

  players(ledger, { after, picks, ...cursor }, step) {
    if (!picks) {
      const following = "WHERE foldedName > ? ORDER BY foldedName LIMIT ?";
      const players = select(ledger, "players", following, after, PLAYERS_A_STEP);
      const last = players.at(-1);
      if (!last) return { ...cursor, part: "groups", after: "" };
      picks = { playerIds: players.map(({ id }) => id).sort(), after: "", revision: ledger.scores.revision().count };
      append(step, { players, ...changingRows(ledger, picks.playerIds) });
      after = last.foldedName;
    }
    const finished = finishedPicks(ledger, picks);
    append(step, { picks: finished });
    const cutAt = finished[PICKS_A_STEP - 1];
    if (!cutAt) return { ...cursor, after };
    const playerIds = picks.playerIds.slice(picks.playerIds.indexOf(cutAt.playerId));
    return { ...cursor, after, picks: { ...picks, playerIds, after: cutAt.id } };
  },

  groups({ sql }, cursor, step) {
    const group = groupAfter(sql, cursor.after);
    if (!group) return { ...cursor, part: "lists", after: "" };
    step.groups = [group];
    return { ...cursor, after: group.code };
  },

  lists({ sql }, cursor, step) {
    const [hostId = "", id = ""] = cursor.after.split(" ");
    const rows = sql.query<ListRow & { hostId: string }>(
      "SELECT * FROM lists WHERE (hostId, id) > (?, ?) ORDER BY hostId, id LIMIT ?",
      hostId,
      id,
      LISTS_A_STEP,
    );
    const last = rows.at(-1);
    if (!last) return { ...cursor, part: "contests", after: "" };
    step.lists = rows.map((row) => ({ hostId: row.hostId, ...listOf(row) }));
    return { ...cursor, after: `${last.hostId} ${last.id}` };
  },

  async contests({ sql }, cursor, step, contests) {
    const following = "SELECT * FROM contests WHERE code > ? AND hostId <> '' ORDER BY code LIMIT 1";
    const [row] = sql.query<ContestRow>(following, cursor.after);
    if (!row) return { ...cursor, part: "rest", after: "" };
    const archive = await contests.reach(row.code, (contest) => contest.archive());
    if (archive) step.contests = [{ hostId: row.hostId, listId: row.listId, archive }];
    else if (row.fault !== "unmade" && contests.hostOf(row.code)) step.skipped = [{ code: row.code, title: row.title }];
    return { ...cursor, after: row.code };
  },

  rest(ledger, _, step) {
    step.decks = select(ledger, "decks", "WHERE playerId = ?", DAILY_DECK_OWNER);
    step.dailyWords = select(ledger, "dailyWords");
    step.blockedNames = select(ledger, "blockedNames");
    return null;
  },
};

const OF_PLAYERS = "playerId IN (SELECT value FROM json_each(?))";
const OPEN_PICKS = `INDEXED BY slots WHERE ${OF_PLAYERS} AND slot IS NOT NULL AND guesses IS NULL`;

/** The rows of some players that a game can change. */
function changingRows(ledger: Ledger, playerIds: readonly string[]): Step {
  const ids = JSON.stringify(playerIds);
  return {
    scores: latestScores(ledger, ids),
    ratings: select(ledger, "ratings", `WHERE ${OF_PLAYERS}`, ids),
    decks: select(ledger, "decks", `WHERE ${OF_PLAYERS}`, ids),
    picks: select(ledger, "picks", OPEN_PICKS, ids),
  };
}

/** Each player's last few periods on each board. A backup names a board without its period, which is in `since`. */
function latestScores(ledger: Ledger, ids: string): Rows<"scores"> {
  const kept: Rows<"scores"> = [];
  const periodsSeen = new Map<string, number>();
  for (const score of select(ledger, "scores", `WHERE ${OF_PLAYERS} ORDER BY playerId DESC, board DESC`, ids)) {
    const [board = ""] = score.board.split(" ");
    const newer = periodsSeen.get(score.playerId + board) ?? 0;
    periodsSeen.set(score.playerId + board, newer + 1);
    if (newer < PERIODS_KEPT) kept.push({ ...score, board });
  }
  return kept;
}

/**
 * The first player's finished picks from where the last step stopped, and then the other players'. In one query, SQLite
 * would read the first player's from the start again.
 */
function finishedPicks(
  ledger: Ledger,
  { playerIds: [first = "", ...others], after, revision }: NonNullable<Cursor["picks"]>,
): Rows<"picks"> {
  const finished = "guesses IS NOT NULL AND coalesce(revision, 0) <= ? ORDER BY playerId, id LIMIT ?";
  const upTo = (most: number, where: string, ...values: string[]): Rows<"picks"> =>
    select(ledger, "picks", `WHERE ${where} AND ${finished}`, ...values, revision, most);
  const firsts = upTo(PICKS_A_STEP, "playerId = ? AND id > ?", first, after);
  return [...firsts, ...upTo(PICKS_A_STEP - firsts.length, OF_PLAYERS, JSON.stringify(others))];
}

function select<Name extends Table>({ sql }: Ledger, table: Name, where = "", ...values: SqlValue[]): Rows<Name> {
  return sql.query(`SELECT ${Object.keys(ROWS[table].entries)} FROM ${table} ${where}`, ...values);
}

function append(to: Partial<Record<string, unknown[]>>, step: Step): void {
  for (const [table, rows] of Object.entries(step)) {
    to[table] ??= [];
    to[table].push(...rows);
  }
}
