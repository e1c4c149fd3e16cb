import { BOARD_SIZE, type BoardChoice, type Score, winPercent } from "../../shared/api/boards.ts";
import { hasPlayed, type League, type LeaguePlayer, type Week } from "../../shared/api/league.ts";
import type { Board, Player, Ratings } from "../../shared/api/responses.ts";
import { counted } from "../../shared/base/text.ts";
import { t } from "../../shared/catalogues/current.ts";
import { SETTLED_GAMES } from "../../shared/game/rating.ts";
import { boardTitle, dayCells, WEEKDAYS, winnersText } from "../../shared/messages/league.ts";
import { fits, indent, innerWidth, paragraphs, wrap } from "./layout.ts";
import type { Page } from "./style.ts";
import { foldedTable } from "./tables.ts";

/** A table of standings: the points boards, the ratings and a contest's are all one of these. */
export interface Standings {
  heading: string;
  /** The titles of the figures, the most important first. Those that do not fit are left out. */
  columns: readonly string[];
  rows: readonly StandingsRow[];
  /** The name of whoever is looking. */
  you?: string;
  /** Their row, which goes below the rest if it is not among them. */
  own?: StandingsRow;
  empty: string;
  footnote?: string;
  /** A sentence to go under the heading. */
  news?: string;
  /** Whether the figures after the first are shown all together or not at all. */
  isSeries?: boolean;
}

export interface StandingsRow {
  /** Null when it is further down than is known. */
  place: number | null;
  name: string;
  figures: readonly string[];
  /** The figures as a screen reader should say them. */
  spoken: string;
}

export function standingsScreen(standings: Standings, page: Page): string[] {
  const { heading, columns: titles, rows, you, own, empty, footnote, news, isSeries } = standings;
  const { columns, paint, symbols } = page;
  const top = [...wrap(heading, columns), ...(news ? wrap(news, columns) : [])];
  const below = rows.some(({ name }) => name === you) ? undefined : own;
  const all = below ? [...rows, below] : rows;
  if (all.length === 0) return paragraphs(columns, top, empty);

  const placeOf = ({ place }: StandingsRow): string => (place === null ? `${BOARD_SIZE}+` : String(place));
  if (page.plain)
    return [
      ...top,
      ...all.map((row) => `${placeOf(row)}: ${row.name}${row.name === you ? " (you)" : ""}, ${row.spoken}.`),
    ];

  const cells = [
    ["", "#", "Player", ...titles],
    ...all.map((row) => [row.name === you ? symbols.you : "", placeOf(row), row.name, ...row.figures]),
  ];
  const withFigures = (count: number): string[][] =>
    foldedTable(cells, `lrl${"r".repeat(count)}`, innerWidth(columns), 2);
  // Figures are left out before a name is folded.
  const isTidy = (table: string[][]): boolean =>
    table.every((lines) => lines.length === 1 && fits(lines, innerWidth(columns)));
  const [head = [], ...body] =
    [withFigures(titles.length), withFigures(isSeries ? 1 : 2)].find(isTidy) ?? withFigures(1);
  const lines = body.map((row, index) =>
    all[index]?.name === you ? row.map((line) => paint.bold(paint.cyan(line))) : row,
  );
  if (below) lines.splice(-1, 0, [paint.dim("   ...")]);
  return paragraphs(columns, top, indent([...head.map(paint.dim), ...lines.flat()]), footnote && paint.dim(footnote));
}

export interface BoardView extends BoardChoice {
  label: string;
  entries: Board["entries"];
  you: Player | null;
  /** The player has had today's one try at this board, though a reset of the scores took it off. */
  isSpent?: boolean;
}

export function boardScreen({ label, entries, you, isSpent, ...choice }: BoardView, page: Page): string[] {
  const rowOf = (row: Score & { place: number | null }): StandingsRow => ({
    place: row.place,
    name: row.name,
    figures: [`${row.points}`, winPercent(row), `${row.wins}`, `${row.losses}`],
    spoken: `${counted(row.points, "point")}, won ${row.wins}, lost ${row.losses}, ${winPercent(row)}`,
  });
  const standings = {
    heading: `${page.paint.bold("Leaderboard")}: ${boardTitle(choice)}, ${label}`,
    columns: ["Points", "Win %", "Won", "Lost"],
    rows: entries.map(rowOf),
    you: you?.name,
    own: you && you.wins + you.losses > 0 ? rowOf(you) : undefined,
    empty: isSpent
      ? "No games since the scores were reset. Your next try is tomorrow's word."
      : `No games yet. Be the first: hangman ${choice.period === "daily" ? "daily" : "play"}`,
  };
  return standingsScreen(standings, page);
}

type Rated = Omit<Ratings["entries"][number], "rank" | "place"> & { place: number | null };

export function ratingsScreen(entries: Rated[], you: Rated | undefined, label: string, page: Page): string[] {
  const rowOf = ({ place, name, rating, games, provisional }: Rated): StandingsRow => ({
    place,
    name,
    figures: [`${rating}${provisional ? "?" : " "}`, `${games}`],
    spoken: `rating ${rating}${provisional ? ", provisional" : ""}, ${counted(games, "game")}`,
  });
  const toGo = you?.provisional ? ` You have ${SETTLED_GAMES - you.games} to go.` : "";
  const isProvisional = [...entries, you].some((row) => row?.provisional);
  const standings = {
    heading: `${page.paint.bold("Ratings")}: ${label}`,
    columns: ["Rating", "Games"],
    rows: entries.map(rowOf),
    you: you?.name,
    own: you && rowOf(you),
    empty: "No rated games yet. Be the first: hangman play --rated",
    footnote: isProvisional ? `? is provisional: fewer than ${SETTLED_GAMES} rated games.${toGo}` : undefined,
  };
  return standingsScreen(standings, page);
}

export function leagueScreen(
  { week: monday, entries, lastWinners, you }: League & { you: LeaguePlayer | null },
  week: Week,
  label: string,
  page: Page,
): string[] {
  const rowOf = (row: LeaguePlayer): StandingsRow => ({
    place: row.place,
    name: row.name,
    figures: [`${row.points}`, ...dayCells(row)],
    spoken: [
      counted(row.points, "point"),
      ...row.days.flatMap((points, at) => (points === null ? [] : `${WEEKDAYS[at]} ${points}`)),
    ].join(", "),
  });
  const standings = {
    heading: `${page.paint.bold(t.board.leagues[week])}: from ${monday}, ${label}`,
    news: winnersText(lastWinners),
    columns: ["Points", ...t.board.weekdays],
    isSeries: true,
    rows: entries.map(rowOf),
    you: you?.name,
    own: you && hasPlayed(you) ? rowOf(you) : undefined,
    empty:
      week === "this" ? "No games yet. The daily word counts here: hangman daily" : "No daily word counted last week.",
    footnote: t.board.leagueRule,
  };
  return standingsScreen(standings, page);
}
