// The part of the leaderboard page that changes. The Worker draws it first, and the browser keeps it current.
import type { ComponentChildren, JSX } from "preact";
import { boardTitle, winPercent } from "../../../shared/api/boards.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import { hasPlayed, type Week } from "../../../shared/api/league.ts";
import type { BoardQuery } from "../../../shared/api/requests.ts";
import * as api from "../../../shared/api/routes.ts";
import type { Service } from "../../../shared/api/service.ts";
import { timeIn } from "../../../shared/base/calendar.ts";
import { counted } from "../../../shared/base/text.ts";
import type { Send } from "../../../shared/client/send.ts";
import { FIRST_RATING, SETTLED_GAMES } from "../../../shared/game/rating.ts";
import { dayCells, LEAGUE_RULE, LEAGUE_TITLES, WEEKDAY_TITLES, winnersText } from "../../../shared/messages/league.ts";
import { ratingText, withRank } from "../../../shared/messages/player.ts";
import { isPartOf, isSameName, type Standing, type Standings, StandingsTable } from "../ui/standings.tsx";

const MOST_FOUND_TOLD = 5;
/** These rows are in view on any phone, without scrolling. */
const TOP_ROWS = 5;

export interface PageQuery extends BoardQuery {
  board: "points" | "ratings" | "league";
  week: Week;
  view: "list" | "projector";
  find?: string;
}

export interface Scores extends Standings {
  updatedAt: string | null;
  /** The same by the server's clock, if it is known already. */
  localTime?: string;
  /** Who won last week's league. */
  winners?: string;
}

export interface Leaderboard {
  query: PageQuery;
  scores: Scores;
  /** Where the player stands whose whole name was searched for, if they are not among the scores. */
  unlisted?: string;
  /** By the server's clock. */
  now: number;
  timeZone: string;
  /** Whether the server publishes each result at once. */
  isLive: boolean;
}

export type Boards = Pick<Service, "leaderboard" | "ratings" | "league">;

export async function readScores(source: Boards, query: PageQuery): Promise<Scores> {
  const { board, difficulty, period, week, limit } = query;
  if (board === "league") {
    const { updatedAt, entries, lastWinners } = await source.league({ week, limit });
    const rows = entries.map((entry) => ({
      place: entry.place,
      name: entry.name,
      deservesMedal: entry.points > 0,
      score: entry.points,
      details: dayCells(entry),
    }));
    const titles = { title: LEAGUE_TITLES[week], scoreTitle: "Points", detailTitles: WEEKDAY_TITLES };
    return { updatedAt, ...titles, rows, isByDay: true, winners: winnersText(lastWinners) };
  }
  if (board === "ratings") {
    const { updatedAt, entries } = await source.ratings(limit);
    const rows = entries.map(({ place, name, rating, games, provisional }) => ({
      place,
      name,
      // Ratings do not count wins, but only a win can lift one above where it began.
      deservesMedal: !provisional && rating > FIRST_RATING,
      score: `${rating}${provisional ? "?" : ""}`,
      details: [games],
    }));
    return { updatedAt, title: "Ratings", scoreTitle: "Rating", detailTitles: ["Games"], rows };
  }
  const { updatedAt, entries } = await source.leaderboard({ difficulty, period, limit });
  const rows = entries.map((entry) => ({
    place: entry.place,
    name: entry.name,
    deservesMedal: entry.wins > 0,
    score: entry.points,
    details: [entry.wins, entry.losses, winPercent(entry)],
  }));
  const title = boardTitle({ difficulty, period });
  return { updatedAt, title, scoreTitle: "Points", detailTitles: ["Won", "Lost", "Win rate"], rows };
}

/** Asks the ledger where a player stands, because a board holds only its first hundred. Empty if there is no such player. */
export async function standingText(send: Send, name: string, query: PageQuery, key?: string): Promise<string> {
  const { board, difficulty, period, week } = query;
  try {
    const player =
      board === "league"
        ? await send(api.leaguePlayer, { name, key, query: { week } })
        : await send(api.player, { name, key, query: { difficulty, period } });
    if ("rating" in player && board === "ratings") return `${player.name}: ${ratingText(player)}.`;
    const isOnBoard = "days" in player ? hasPlayed(player) : player.wins + player.losses > 0;
    if (!isOnBoard) return `${player.name} has no games on this board.`;
    return `${player.name} has ${withRank(counted(player.points, "point"), player)}.`;
  } catch (error) {
    if (isRefusal(error, "not_found")) return "";
    throw error;
  }
}

export function isListed({ rows }: Scores, name: string): boolean {
  return rows.some((row) => isSameName(row.name, name));
}

/** The standings as a list. `yours` says where the player stands, if they are not on it. */
export function ScoreList({ state, you, yours }: { state: Leaderboard; you?: string; yours?: string }): JSX.Element {
  const { query, scores } = state;
  const tie = tieText(state);
  const own = scores.rows.slice(TOP_ROWS).find(({ name }) => isSameName(name, you));
  return (
    <>
      {query.find && <output class="card finding">{findingText(state, query.find)}</output>}
      <LeaderboardBody state={state}>
        {yours && <p class="card finding">{yours}</p>}
        {own && (
          <p class="card finding">
            {rowText(own, query)} <a href="#you">Go to your row</a>
          </p>
        )}
        {tie && <p class="tie faint">{tie}</p>}
        <div class="card">
          <StandingsTable standings={scores} you={you} found={query.find} />
        </div>
      </LeaderboardBody>
    </>
  );
}

function rowText({ name, score, place }: Standing, { board }: PageQuery, alone = false): string {
  const has = board === "ratings" ? `a rating of ${score}` : counted(Number(score), "point");
  return `${name} has ${withRank(has, { place, alone })}.`;
}

function findingText({ query, scores, unlisted }: Leaderboard, part: string): string {
  const found = scores.rows.filter(({ name }) => isPartOf(name, part));
  const told = found
    .slice(0, MOST_FOUND_TOLD)
    .map((row) => rowText(row, query, scores.rows.length === 1 && query.limit > 1));
  const more = found.length > told.length && `${found.length - told.length} more are marked below.`;
  return (
    [unlisted, ...told, more].filter(Boolean).join(" ") ||
    "No player here has that name. Part of a name finds only those on this list."
  );
}

/** Says why, where two players have the same points and not the same place. */
function tieText({ query, scores: { rows } }: Leaderboard): string {
  const isBroken = rows.some(({ score, place }, at) => rows[at - 1]?.score === score && rows[at - 1]?.place !== place);
  return query.board === "points" && isBroken ? "With equal points, whoever played fewer games comes first. " : "";
}

/** `children` is the standings, drawn as the view wants them. */
export function LeaderboardBody(props: { state: Leaderboard; children: ComponentChildren }): JSX.Element {
  const { query, scores } = props.state;
  return (
    <>
      {scores.winners && <p class="winners">{scores.winners}</p>}
      {scores.rows.length > 0 ? props.children : <Empty query={query} />}
      <p class="age faint">
        {query.view === "projector" && tieText(props.state)}
        {query.board === "ratings" &&
          `A ? marks a provisional rating, of fewer than ${SETTLED_GAMES} games, which comes after every settled one. `}
        {query.board === "league" && `${LEAGUE_RULE} `}
        {ageText(props.state)}
      </p>
    </>
  );
}

function Empty({ query: { board, period, week } }: { query: PageQuery }): JSX.Element {
  const isPast = board === "league" && week === "last";
  // After a reset of scores, some have had their try at the daily word, and another would not count.
  const advice =
    board === "ratings"
      ? "Play a rated game to get a rating."
      : period === "daily" || board === "league"
        ? "Each player has one try at the daily word. Results show here as they come in."
        : "Win a game to take first place.";
  return (
    <section class="card notice stack">
      <h2>{isPast ? "No daily word counted last week" : "No games on this board yet"}</h2>
      {!isPast && <p class="faint">{advice}</p>}
    </section>
  );
}

function ageText({ scores: { updatedAt, localTime }, now, timeZone, isLive }: Leaderboard): string {
  const lag = isLive ? "" : "Newer games can take a minute or two to show.";
  if (updatedAt === null) return lag;
  const age = spanText(now - Date.parse(updatedAt));
  return `Scores as of ${localTime ?? timeIn(timeZone, updatedAt)} ${timeZone}, ${age} ago. ${lag}`;
}

function spanText(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (seconds < 60) return counted(seconds, "second");
  if (seconds < 3600) return counted(Math.floor(seconds / 60), "minute");
  const hours = Math.floor(seconds / 3600);
  return hours < 48 ? counted(hours, "hour") : counted(Math.floor(hours / 24), "day");
}
