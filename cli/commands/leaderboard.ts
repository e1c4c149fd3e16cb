import { Option } from "commander";
import {
  BOARD_SIZE,
  boardOrder,
  DAILY,
  DEFAULT_BOARD_LIMIT,
  GAME_PERIODS,
  OVERALL,
  type Period,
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
import { type Backend, rethrowWithAdvice } from "../backend/backend.ts";
import { flushOutbox } from "../backend/outbox.ts";
import { ifAnswered } from "../errors.ts";
import { boardScreen, leagueScreen, ratingsScreen } from "../screens/board.ts";
import type { Page } from "../screens/style.ts";
import { difficultyOption, wholeNumber } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

export interface LeaderboardOptions {
  difficulty?: DifficultyChoice;
  period?: Period;
  daily?: boolean;
  rated?: boolean;
  league?: boolean;
  lastWeek?: boolean;
  limit?: number;
  csv?: boolean;
}

const OWN_ROW_MS = 3000;

export function declareLeaderboard(command: Command): void {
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
    .json()
    .csv()
    .runs(leaderboard);
}

export async function leaderboard(
  { terminal, home, backends, flags }: Session,
  options: LeaderboardOptions = {},
): Promise<void> {
  const backend = backends.open();
  const name = flags.name ?? backend.usualName;
  terminal.note(...(await flushOutbox(home.games, backend)));
  // The board is worth showing without it: the player may be new, or the ledger down.
  const ownRow: OwnRow = async (ask) =>
    (name && (await ifAnswered(ask(backend.within(OWN_ROW_MS).service, name)))) || null;
  const read = options.league ? readLeague : options.rated ? readRatings : readPoints;
  const { json, rows, screen } = await read(backend, ownRow, options).catch(rethrowWithAdvice);
  if (options.csv) terminal.printFile(await csvOf(rows));
  else terminal.give(json, (_, page) => screen(page));
}

/** A published board can lag, so the player's own row is fetched fresh from the ledger and takes the place of the old. */
type OwnRow = <Row>(ask: (service: Service, name: string) => Promise<Row>) => Promise<Row | null>;

/** A board in each form that can be asked for. */
interface Forms {
  json: object;
  rows: (string | number | boolean)[][];
  screen(page: Page): string[];
}

async function readPoints({ service, label }: Backend, ownRow: OwnRow, options: LeaderboardOptions): Promise<Forms> {
  const { difficulty = "any", period = "all", limit = DEFAULT_BOARD_LIMIT } = options;
  const choice = options.daily ? DAILY : { difficulty, period };
  const [board, you] = await Promise.all([
    service.leaderboard({ ...choice, limit }),
    ownRow((service, name) => service.player(name, choice)),
  ]);
  const own = you && you.wins + you.losses > 0 ? [you] : [];
  const others = board.entries.filter(({ name }) => name !== you?.name);
  const scores = [...others, ...own].map(({ name, points, wins, losses }) => ({ name, points, wins, losses }));
  const entries = placedScores(you ? scores.sort(boardOrder) : scores).slice(0, limit);
  const isSpent =
    options.daily && you && entries.length === 0 && (await ifAnswered(service.stats(you.name)))?.daily.done;
  return {
    json: { updatedAt: board.updatedAt, entries, you },
    rows: rowsOf(["place", "name", "points", "wins", "losses"], entries),
    screen: (page) => boardScreen({ ...choice, label, entries, you, isSpent: !!isSpent }, page),
  };
}

async function readRatings({ service, label }: Backend, ownRow: OwnRow, options: LeaderboardOptions): Promise<Forms> {
  // The whole board is fetched, to find the place of a player who is below the rows shown.
  const [board, you] = await Promise.all([
    service.ratings(BOARD_SIZE),
    ownRow((service, name) => service.player(name, OVERALL)),
  ]);
  const own = you?.rating == null ? [] : [{ name: you.name, rating: you.rating, games: you.ratedGames }];
  const others = board.entries.filter(({ name }) => name !== you?.name);
  const ratings = [...others, ...own].map(({ name, rating, games }) => ({ name, rating, games }));
  const all = placedRatings(ratings.sort(ratingOrder));
  const entries = all.slice(0, options.limit ?? DEFAULT_BOARD_LIMIT);
  const yours = all.find(({ name }) => name === you?.name);
  const placed = yours && { ...yours, place: yours.rank > BOARD_SIZE ? null : yours.place };
  return {
    json: { updatedAt: board.updatedAt, entries, you },
    rows: rowsOf(["place", "name", "rating", "games", "provisional"], entries),
    screen: (page) => ratingsScreen(entries, placed, label, page),
  };
}

async function readLeague({ service, label }: Backend, ownRow: OwnRow, options: LeaderboardOptions): Promise<Forms> {
  const { lastWeek, limit = DEFAULT_BOARD_LIMIT } = options;
  const week = lastWeek ? "last" : "this";
  const [published, you] = await Promise.all([
    service.league({ week, limit }),
    ownRow((service, name) => service.leaguePlayer(name, week)),
  ]);
  const own = you && hasPlayed(you) ? [you] : [];
  const others = published.entries.filter(({ name }) => name !== you?.name);
  const scores = [...others, ...own].map(({ name, points, days }) => ({ name, points, days }));
  scores.sort((a, b) => b.points - a.points || (foldName(a.name) < foldName(b.name) ? -1 : 1));
  const league = { ...published, entries: placedLeague(scores).slice(0, limit), you };
  return {
    json: league,
    rows: [
      ["place", "name", "points", ...WEEKDAYS.map((day) => day.toLowerCase())],
      ...league.entries.map(({ place, name, points, days }) => [place, name, points, ...days.map((day) => day ?? "")]),
    ],
    screen: (page) => leagueScreen(league, week, label, page),
  };
}

function rowsOf<Field extends string>(
  fields: Field[],
  entries: Record<Field, string | number | boolean>[],
): Forms["rows"] {
  return [fields, ...entries.map((entry) => fields.map((field) => entry[field]))];
}
