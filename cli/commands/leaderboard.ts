import { type Command, Option } from "commander";
import type { Period } from "../../shared/api/boards.ts";
import {
  BOARD_SIZE,
  boardOrder,
  DAILY,
  DEFAULT_BOARD_LIMIT,
  GAME_PERIODS,
  OVERALL,
  placedRatings,
  placedScores,
  ratingOrder,
} from "../../shared/api/boards.ts";
import { hasPlayed, placedLeague } from "../../shared/api/league.ts";
import { foldName } from "../../shared/api/names.ts";
import type { Service } from "../../shared/api/service.ts";
import { csvOf } from "../../shared/base/csv.ts";
import type { DifficultyChoice } from "../../shared/game/difficulty.ts";
import { WEEKDAYS } from "../../shared/messages/league.ts";
import type { Backend } from "../backend/backend.ts";
import { rethrowWithAdvice } from "../backend/backend.ts";
import { flushOutbox } from "../backend/outbox.ts";
import { ifAnswered } from "../errors.ts";
import { boardScreen, leagueScreen, ratingsScreen } from "../screens/board.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { csvOption, difficultyOption, jsonOption, wholeNumber } from "./arguments.ts";
import type { Action, Session } from "./session.ts";

export interface LeaderboardOptions {
  difficulty?: DifficultyChoice;
  period?: Period;
  daily?: boolean;
  rated?: boolean;
  league?: boolean;
  lastWeek?: boolean;
  limit?: number;
  csv?: boolean;
  json?: boolean;
}

const OWN_ROW_MS = 3000;

export function declareLeaderboard(command: Command, action: Action): void {
  command
    .addOption(difficultyOption())
    .addOption(new Option("--period <period>", "which games count").choices(GAME_PERIODS))
    .addOption(new Option("--daily", "the board of today's word").conflicts(["period", "difficulty"]))
    .addOption(new Option("--rated", "the ratings").conflicts(["period", "difficulty", "daily"]))
    .addOption(
      new Option("--league", "the week's best five daily words").conflicts(["period", "difficulty", "daily", "rated"]),
    )
    .addOption(new Option("--last-week", "last week's league").implies({ league: true }))
    .option("--limit <n>", `how many rows (default ${DEFAULT_BOARD_LIMIT})`, wholeNumber(1, BOARD_SIZE))
    .addOption(jsonOption())
    .addOption(csvOption())
    .action(action(leaderboard));
}

export async function leaderboard(
  { terminal, home, backends, flags }: Session,
  options: LeaderboardOptions,
): Promise<void> {
  const backend = backends.open();
  const name = flags.name ?? backend.usualName;
  terminal.note(...(await flushOutbox(home.games, backend)));
  // The board is worth showing without it: the player may be new, or the ledger down.
  const ownRow: OwnRow = async (ask) =>
    (name && (await ifAnswered(ask(backend.within(OWN_ROW_MS).service, name)))) || null;
  const show = options.league ? showLeague : options.rated ? showRatings : showPoints;
  await show(terminal, backend, ownRow, options).catch(rethrowWithAdvice);
}

/** A published board can lag, so the player's own row is fetched fresh from the ledger and takes the place of the old. */
type OwnRow = <Row>(ask: (service: Service, name: string) => Promise<Row>) => Promise<Row | null>;

async function showPoints(
  terminal: Terminal,
  backend: Backend,
  ownRow: OwnRow,
  options: LeaderboardOptions,
): Promise<void> {
  const { difficulty = "any", period = "all", limit = DEFAULT_BOARD_LIMIT } = options;
  const choice = options.daily ? DAILY : { difficulty, period };
  const [board, you] = await Promise.all([
    backend.service.leaderboard({ ...choice, limit }),
    ownRow((service, name) => service.player(name, choice)),
  ]);
  const scores = [
    ...board.entries.filter(({ name }) => name !== you?.name),
    ...(you && you.wins + you.losses > 0 ? [you] : []),
  ];
  const rows = scores.map(({ name, points, wins, losses }) => ({ name, points, wins, losses }));
  const entries = placedScores(you ? rows.sort(boardOrder) : rows).slice(0, limit);
  if (options.json) return terminal.printJson({ updatedAt: board.updatedAt, entries, you });
  if (options.csv) return printCsv(terminal, ["place", "name", "points", "wins", "losses"], entries);
  const isSpent =
    options.daily && you && entries.length === 0 && (await ifAnswered(backend.service.stats(you.name)))?.daily.done;
  const view = { ...choice, label: backend.label, entries, you, isSpent: !!isSpent };
  terminal.printAll(boardScreen(view, terminal.size.columns, terminal.style));
}

async function showRatings(
  terminal: Terminal,
  backend: Backend,
  ownRow: OwnRow,
  options: LeaderboardOptions,
): Promise<void> {
  // The whole board is fetched, to find the place of a player who is below the rows shown.
  const [board, you] = await Promise.all([
    backend.service.ratings(BOARD_SIZE),
    ownRow((service, name) => service.player(name, OVERALL)),
  ]);
  const own = you?.rating == null ? [] : [{ name: you.name, rating: you.rating, games: you.ratedGames }];
  const others = board.entries
    .filter(({ name }) => name !== you?.name)
    .map(({ name, rating, games }) => ({ name, rating, games }));
  const all = placedRatings([...others, ...own].sort(ratingOrder));
  const entries = all.slice(0, options.limit ?? DEFAULT_BOARD_LIMIT);
  if (options.json) return terminal.printJson({ updatedAt: board.updatedAt, entries, you });
  if (options.csv) return printCsv(terminal, ["place", "name", "rating", "games", "provisional"], entries);
  const yours = all.slice(entries.length).find(({ name }) => name === you?.name);
  const below = yours && { ...yours, place: yours.rank > BOARD_SIZE ? null : yours.place };
  terminal.printAll(
    ratingsScreen({ label: backend.label, entries, you: you?.name, below }, terminal.size.columns, terminal.style),
  );
}

async function showLeague(
  terminal: Terminal,
  backend: Backend,
  ownRow: OwnRow,
  options: LeaderboardOptions,
): Promise<void> {
  const { lastWeek, limit = DEFAULT_BOARD_LIMIT } = options;
  const week = lastWeek ? "last" : "this";
  const [published, you] = await Promise.all([
    backend.service.league({ week, limit }),
    ownRow((service, name) => service.leaguePlayer(name, week)),
  ]);
  const scores = [
    ...published.entries.filter(({ name }) => name !== you?.name),
    ...(you && hasPlayed(you) ? [you] : []),
  ]
    .map(({ name, points, days }) => ({ name, points, days }))
    .sort((a, b) => b.points - a.points || (foldName(a.name) < foldName(b.name) ? -1 : 1));
  const league = { ...published, entries: placedLeague(scores).slice(0, limit), you };
  if (options.json) return terminal.printJson(league);
  if (!options.csv)
    return terminal.printAll(leagueScreen(league, week, backend.label, terminal.size.columns, terminal.style));
  const rows = league.entries.map(({ place, name, points, days }) => [
    place,
    name,
    points,
    ...days.map((day) => day ?? ""),
  ]);
  terminal.printFile(await csvOf([["place", "name", "points", ...WEEKDAYS.map((day) => day.toLowerCase())], ...rows]));
}

async function printCsv<Field extends string>(
  terminal: Terminal,
  fields: Field[],
  entries: readonly Record<Field, string | number | boolean>[],
): Promise<void> {
  terminal.printFile(await csvOf([fields, ...entries.map((entry) => fields.map((field) => entry[field]))]));
}
