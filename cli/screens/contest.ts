import type {
  Attempt,
  ContestGame,
  ContestList,
  ContestReport,
  ContestStatus,
  Standing,
} from "../../shared/api/contests.ts";
import { counted } from "../../shared/base/text.ts";
import { CLUE_GUESS } from "../../shared/game/rules.ts";
import {
  attemptText,
  deletionText,
  mostFailed,
  ordinal,
  stateText,
  unfinished,
} from "../../shared/messages/contest.ts";
import { standingsScreen } from "./board.ts";
import type { Size } from "./layout.ts";
import { indent, innerWidth, MARGIN, padEnd, table, tableWithin, widthOf, wrap } from "./layout.ts";
import { qrLines } from "./qr.ts";
import type { Style } from "./style.ts";

const GRID_GAP = "    ";
const STEP_WIDTH = 11;
const FAILED_SHOWN = 10;

export function invitationScreen(link: string, code: string, isLive: boolean, style: Style): string[] {
  const { bold, dim } = style.paint;
  const next = isLive ? [["Start it", `hangman contest start ${code}`]] : [];
  const rows = [
    ["Code", bold(code)],
    ["Link", link],
    ["In a terminal", `hangman contest play ${link}`],
    ...next,
    ["On a projector", `${link}/board`],
    ["Results", `hangman contest results ${code}`],
  ];
  const lines = table(
    rows.map(([label = "", text = ""]) => [dim(label), text]),
    "ll",
  );
  return ["", ...indent(qrLines(link, style)), "", ...indent([...lines, "", dim(deletionText())]), ""];
}

/** Live standings, in as many columns as it takes to fit the window, under a podium once it is over. */
export function watchScreen(
  status: ContestStatus,
  about: { note: string; you?: string },
  size: Size,
  style: Style,
): string[] {
  const { paint, symbols } = style;
  const heading = `${paint.bold(status.title)} ${symbols.dot} ${stateText(status)}${about.note && ` ${symbols.dot} ${about.note}`}`;
  const rows = status.standings.map(({ place, name, points, done }) => ({
    place,
    name,
    isYou: name === about.you,
    figures: [String(points), `${done}/${status.words}`],
    spoken: `${counted(points, "point")}, ${done} of ${status.words} done`,
  }));
  const standings = { heading, columns: ["Points", "Done"], rows, empty: "Nobody has entered yet." };
  const podium = status.state === "closed" ? podiumLines(status.standings, size.columns, style) : [];
  const single = [...standingsScreen(standings, size.columns, style), ...podium];
  if (single.length <= size.rows) return single;

  const top = wrap(heading, size.columns);
  const height = Math.max(1, size.rows - top.length - podium.length - 1);
  const lines = table(
    rows.map(({ place, name, isYou, figures }) => [String(place), isYou ? paint.cyan(name) : name, ...figures]),
    "rlrr",
  );
  const width = Math.max(...lines.map(widthOf));
  const across = Math.max(
    1,
    Math.floor((size.columns - MARGIN.length - 1 + GRID_GAP.length) / (width + GRID_GAP.length)),
  );
  const down = Math.min(height, Math.ceil(lines.length / across));
  const grid = Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => lines[column * down + row] ?? "").join(GRID_GAP),
  );
  return [...top, "", ...indent(grid), ...podium];
}

function podiumLines(standings: readonly Standing[], columns: number, { paint, escapes, symbols }: Style): string[] {
  const steps = [paint.yellow, paint.white, paint.red].map((ink, at) => {
    const names = standings.filter(({ place, points }) => place === at + 1 && points > 0).map(({ name }) => name);
    return { ink, title: ordinal(at + 1), height: 3 - at, names: names.join(", ") };
  });
  const taken = steps.filter(({ names }) => names);
  if (taken.length === 0) return [];
  const width = Math.max(STEP_WIDTH, ...taken.map(({ names }) => widthOf(names) + 2));
  if (!escapes || 3 * width > innerWidth(columns)) {
    return [...wrap(`Podium: ${taken.map(({ title, names }) => `${title} ${names}`).join("; ")}`, columns), ""];
  }
  const middle = (text: string): string => padEnd(" ".repeat((width - widthOf(text)) >> 1) + text, width);
  const drawn = steps.map(({ ink, title, height, names }) => {
    const block = [
      ink(paint.inverse(paint.bold(middle(title)))),
      ...Array<string>(height - 1).fill(ink(symbols.bar.repeat(width))),
    ];
    return names
      ? [...Array<string>(3 - height).fill(middle("")), paint.bold(middle(names)), ...block]
      : Array<string>(4).fill(middle(""));
  });
  return [...indent([0, 1, 2, 3].map((row) => [1, 0, 2].map((step) => drawn[step]?.[row]).join(""))), ""];
}

/** An entrant's own words with the answers. */
export function playedScreen(played: readonly ContestGame[], columns: number, { paint }: Style): string[] {
  const rows = played.map((game) => [
    String(game.number),
    game.outcome === "won" ? paint.green("won") : paint.red("lost"),
    `+${game.points}`,
    game.written ?? game.word ?? "",
    paint.dim(game.clue ?? ""),
  ]);
  const lines = tableWithin(rows, "rlrll", innerWidth(columns), 4);
  return played.length > 0 ? indent([paint.bold("Your words"), ...lines, ""]) : [];
}

export function reportScreen(report: ContestReport, columns: number, style: Style): string[] {
  const { paint, symbols } = style;
  const { terms, entrants, words } = report;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", ...indent([paint.bold(title)]), ...lines] : [];
  const failed = mostFailed(report)
    .slice(0, FAILED_SHOWN)
    .map(({ word, won, lost }) => [word, `lost by ${lost} of ${won + lost}`]);
  const names = (list: readonly string[]): string[] => (list.length > 0 ? wrap(list.join(", "), columns) : []);
  return [
    "",
    ...wrap(
      `${paint.bold(terms.title)} ${symbols.dot} ${report.code} ${symbols.dot} ${stateText({ ...report, entrants: entrants.length })}`,
      columns,
    ),
    ...(entrants.length === 0
      ? []
      : ["", ...(words.length === 1 || style.plain ? guessByGuess : resultGrid)(report, columns, style)]),
    ...section("Most often failed", indent(table(failed, "ll"))),
    ...section(
      "Not finished",
      names(unfinished(report).map(({ name, done }) => `${name} (${done} of ${words.length})`)),
    ),
    ...section("Removed", names(report.removed)),
    "",
    ...wrap(paint.dim(deletionText(report.deletesAt)), columns),
    "",
  ];
}

function guessByGuess({ entrants, words }: ContestReport, columns: number, { paint }: Style): string[] {
  return entrants.flatMap(({ place, name, points, games }) => [
    ...wrap(`${place}. ${paint.bold(name)}, ${counted(points, "point")}`, columns),
    ...words.flatMap(({ word }, at) => {
      const game = games[at] ?? null;
      return indent(
        wrap(
          `${word}: ${attemptText(game)}${game?.guesses.length ? `. Guessed ${game.guesses.join(" ")}` : ""}`,
          columns - MARGIN.length,
        ),
      );
    }),
  ]);
}

/** A column for each word, in as many tables as the width calls for. */
function resultGrid({ entrants, words }: ContestReport, columns: number, { paint, symbols }: Style): string[] {
  const mark = (game: Attempt | null | undefined): string => {
    if (!game) return paint.dim(symbols.dot);
    const text = `${game.misses}${game.usedClue ? CLUE_GUESS : ""}`;
    if (!game.outcome) return paint.dim(`~${text}`);
    return game.outcome === "won" ? paint.green(symbols.right + text) : paint.red(symbols.wrong + text);
  };
  const tableOf = (shown: readonly number[]): string[] =>
    table(
      [
        ["#", "Entrant", "Points", ...shown.map((at) => words[at]?.word ?? "")].map((title) => paint.dim(title)),
        ...entrants.map(({ place, name, points, games }) => [
          String(place),
          name,
          String(points),
          ...shown.map((at) => mark(games[at])),
        ]),
      ],
      `rlr${"l".repeat(shown.length)}`,
    );
  const room = columns - MARGIN.length - 1 - Math.max(...tableOf([]).map(widthOf));
  const groups: number[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const [at, { word }] of words.entries()) {
    const width = 2 + Math.max(4, widthOf(word));
    if (used + width > room) [used, groups[groups.length]] = [0, []];
    groups.at(-1)?.push(at);
    used += width;
  }
  const legend = `${symbols.right} won, ${symbols.wrong} lost, ~ unfinished; then the misses, and ${CLUE_GUESS} for the clue.`;
  return [...groups.flatMap((shown) => [...indent(tableOf(shown)), ""]), ...wrap(paint.dim(legend), columns)];
}

export function contestListScreen({ contests }: ContestList, withHost: boolean, { paint }: Style): string[] {
  if (contests.length === 0) return ["There are no contests. Make one: hangman contest create --pack animals"];
  const rows = contests.map(
    ({ code, state = "", entrants = "", words = "", createdAt, deletesAt = "", host, title }) => [
      code,
      state,
      String(entrants),
      String(words),
      createdAt.slice(0, 10),
      deletesAt.slice(0, 10),
      withHost ? `${title} (${host})` : title,
    ],
  );
  const head = ["Code", "State", "Entrants", "Words", "Made", "Deleted on", "Title"].map((title) => paint.dim(title));
  return table([head, ...rows], "llrrlll");
}
