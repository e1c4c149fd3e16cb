import { BOARD_SIZE, type BoardChoice, boardTitle, type Score, winPercent } from "../../shared/api/boards.ts";
import type { Board, Player } from "../../shared/api/responses.ts";
import { counted } from "../../shared/game/text.ts";
import { fits, indent, innerWidth, table, wrap } from "./layout.ts";
import type { Style } from "./style.ts";

export interface BoardView extends BoardChoice {
  label: string;
  entries: Board["entries"];
  you: Player | null;
  /** The player has had today's one try at this board, though a reset of the scores took it off. */
  isSpent?: boolean;
}

type Row = Score & { rank: number | null };

export function boardScreen(
  { label, difficulty, period, entries, you, isSpent }: BoardView,
  columns: number,
  style: Style,
): string[] {
  const { paint, symbols } = style;
  const isDaily = period === "daily";
  const heading = wrap(`${paint.bold("Leaderboard")}: ${boardTitle({ difficulty, period })}, ${label}`, columns);
  const isYours = (row: Row): boolean => row.name === you?.name;
  const below = you && you.wins + you.losses > 0 && !entries.some(isYours) ? [you] : [];
  const rows: Row[] = [...entries, ...below];
  if (rows.length === 0) {
    return [
      "",
      ...heading,
      "",
      ...wrap(
        isSpent
          ? "No games since the scores were reset. Your next try is tomorrow's word."
          : `No games yet. Be the first: hangman ${isDaily ? "daily" : "play"}`,
        columns,
      ),
      "",
    ];
  }

  const rankOf = (row: Row): string => (row.rank === null ? `${BOARD_SIZE}+` : String(row.rank));
  if (style.plain) {
    const spoken = (row: Row): string =>
      `${rankOf(row)}: ${row.name}${isYours(row) ? " (you)" : ""}, ${counted(row.points, "point")}, won ${row.wins}, lost ${row.losses}, ${winPercent(row)}.`;
    return [...heading, ...rows.map(spoken)];
  }

  const cells = [
    ["", "#", "Player", "Points", "Win %", "Won", "Lost"],
    ...rows.map((row) => [
      isYours(row) ? symbols.you : "",
      rankOf(row),
      row.name,
      `${row.points}`,
      winPercent(row),
      `${row.wins}`,
      `${row.losses}`,
    ]),
  ];
  const firstColumns = (count: number): string[] =>
    table(
      cells.map((row) => row.slice(0, count)),
      "lrlrrrr",
    );
  const [head = "", ...body] =
    [firstColumns(7), firstColumns(5)].find((lines) => fits(lines, innerWidth(columns))) ?? firstColumns(4);
  const lines = body.map((line, index) => (rows[index]?.name === you?.name ? paint.bold(paint.cyan(line)) : line));
  if (below.length > 0) lines.splice(-1, 0, paint.dim("   ..."));
  return ["", ...heading, "", ...indent([paint.dim(head), ...lines]), ""];
}
