// The part of the leaderboard page that changes. The Worker draws it first, and the browser keeps it current.
import type { ComponentChildren, JSX } from "preact";
import { winPercent } from "../../../shared/api/boards.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import { hasPlayed, type League, type LeaguePlayer, type Week } from "../../../shared/api/league.ts";
import type { BoardQuery } from "../../../shared/api/requests.ts";
import type { Player } from "../../../shared/api/responses.ts";
import * as api from "../../../shared/api/routes.ts";
import type { Service } from "../../../shared/api/service.ts";
import { timeIn } from "../../../shared/base/calendar.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Send } from "../../../shared/client/send.ts";
import { FIRST_RATING, SETTLED_GAMES } from "../../../shared/game/rating.ts";
import { boardTitle, dayCells, winnersText } from "../../../shared/messages/league.ts";
import { ratingText } from "../../../shared/messages/player.ts";
import { AS_WRITTEN, Quoting } from "../ui/as-written.tsx";
import { COLUMN_ROWS, isPartOf, isSameName, type Standing, type Standings, StandingsTable } from "../ui/standings.tsx";

const MOST_FOUND_TOLD = 5;
/** These rows are in view on any phone, without scrolling. */
const TOP_ROWS = 5;

export interface PageQuery extends BoardQuery {
  board: "points" | "ratings" | "league";
  week: Week;
  view: "list" | "projector";
  find?: string;
  /** The reader's language, if the address names it. */
  lang?: string;
}

/** These hold no wording, since the server reads them before it writes in any one language. */
export interface Scores {
  rows: Standing[];
  updatedAt: string | null;
  /** The same by the server's clock, if it is known already. */
  localTime?: string;
  winners?: League["lastWinners"];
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
    return { updatedAt, rows, winners: lastWinners };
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
    return { updatedAt, rows };
  }
  const { updatedAt, entries } = await source.leaderboard({ difficulty, period, limit });
  const rows = entries.map((entry) => ({
    place: entry.place,
    name: entry.name,
    deservesMedal: entry.wins > 0,
    score: entry.points,
    details: [entry.wins, entry.losses, winPercent(entry)],
  }));
  return { updatedAt, rows };
}

export function standingsOf({ query, scores: { rows } }: Leaderboard): Standings {
  const { leagues, weekdays, ratings, rating, games, won, lost, winRate } = t.board;
  if (query.board === "ratings") return { rows, title: ratings, scoreTitle: rating, detailTitles: [games] };
  const ofPoints = { rows, scoreTitle: t.ui.points };
  if (query.board === "league")
    return { ...ofPoints, title: leagues[query.week], detailTitles: weekdays, isByDay: true };
  return { ...ofPoints, title: boardTitle(query), detailTitles: [won, lost, winRate] };
}

/** Asks the ledger where a player stands, because a board holds only its first hundred. Null if there is no such player. */
export function findPlayer(
  send: Send,
  name: string,
  query: PageQuery,
  key?: string,
): Promise<Player | LeaguePlayer | null> {
  const { board, difficulty, period, week } = query;
  const asked =
    board === "league"
      ? send(api.leaguePlayer, { name, key, query: { week } })
      : send(api.player, { name, key, query: { difficulty, period } });
  return asked.catch((error: unknown) => (isRefusal(error, "not_found") ? null : Promise.reject(error)));
}

export function standingText(player: Player | LeaguePlayer | null, { board }: PageQuery): string {
  if (!player) return "";
  if ("rating" in player && board === "ratings") return `${player.name}: ${ratingText(player)}.`;
  const isOnBoard = "days" in player ? hasPlayed(player) : player.wins + player.losses > 0;
  return isOnBoard ? t.ranking.hasPoints(player.name, player.points, player) : t.board.noGamesOf(player.name);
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
      {query.find && (
        <output class="card finding" {...AS_WRITTEN}>
          {findingText(state, query.find)}
        </output>
      )}
      <LeaderboardBody state={state}>
        {yours && (
          <p class="card finding">
            <Quoting text={yours} part={you} />
          </p>
        )}
        {own && (
          <p class="card finding">
            <Quoting text={rowText(own, query)} part={own.name} /> <a href="#you">{t.board.yourRow}</a>
          </p>
        )}
        {tie && <p class="tie faint">{tie}</p>}
        <div class="card">
          <StandingsTable standings={standingsOf(state)} you={you} found={query.find} />
        </div>
      </LeaderboardBody>
    </>
  );
}

function rowText({ name, score, place }: Standing, { board }: PageQuery, alone = false): string {
  const rank = { place, alone };
  return board === "ratings"
    ? t.ranking.hasRating(name, `${score}`, rank)
    : t.ranking.hasPoints(name, Number(score), rank);
}

function findingText({ query, scores, unlisted }: Leaderboard, part: string): string {
  const found = scores.rows.filter(({ name }) => isPartOf(name, part));
  const told = found
    .slice(0, MOST_FOUND_TOLD)
    .map((row) => rowText(row, query, scores.rows.length === 1 && query.limit > 1));
  const more = found.length > told.length && t.board.moreFound(found.length - told.length);
  return [unlisted, ...told, more].filter(Boolean).join(" ") || t.board.noneFound;
}

/** Says why, where two players have the same points and not the same place. */
function tieText({ query, scores: { rows } }: Leaderboard): string {
  const isBroken = rows.some(({ score, place }, at) => rows[at - 1]?.score === score && rows[at - 1]?.place !== place);
  return query.board === "points" && isBroken ? `${t.board.tie} ` : "";
}

/** `children` is the standings, drawn as the view wants them. */
export function LeaderboardBody(props: { state: Leaderboard; children: ComponentChildren }): JSX.Element {
  const { query, scores } = props.state;
  // Two columns on a projector have no room for the days.
  const showsDays = query.board === "league" && (query.view === "list" || scores.rows.length <= COLUMN_ROWS);
  return (
    <>
      {!!scores.winners?.length && (
        <p class="winners" {...AS_WRITTEN}>
          {winnersText(scores.winners)}
        </p>
      )}
      {scores.rows.length > 0 ? props.children : <Empty query={query} />}
      <p class="age faint">
        {query.view === "projector" && tieText(props.state)}
        {query.board === "ratings" && `${t.board.provisional(SETTLED_GAMES)} `}
        {showsDays && `${t.board.leagueRule} `}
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
      ? t.board.emptyRatings
      : period === "daily" || board === "league"
        ? t.board.emptyDaily
        : t.board.emptyPoints;
  return (
    <section class="card notice stack">
      <h2>{isPast ? t.board.emptyLastWeek : t.board.empty}</h2>
      {!isPast && <p class="faint">{advice}</p>}
    </section>
  );
}

function ageText({ scores: { updatedAt, localTime }, now, timeZone, isLive }: Leaderboard): string {
  const lag = isLive ? "" : t.board.lag;
  if (updatedAt === null) return lag;
  const time = `${localTime ?? timeIn(timeZone, updatedAt)} ${timeZone}`;
  return `${t.board.asOf(time, ...spanOf(now - Date.parse(updatedAt)))} ${lag}`;
}

function spanOf(ms: number): [number, "second" | "minute" | "hour" | "day"] {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (seconds < 60) return [seconds, "second"];
  if (seconds < 3600) return [Math.floor(seconds / 60), "minute"];
  const hours = Math.floor(seconds / 3600);
  return hours < 48 ? [hours, "hour"] : [Math.floor(hours / 24), "day"];
}
