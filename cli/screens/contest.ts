import type { ContestGame, ContestList, ContestStatus, Standing } from "../../shared/api/contests.ts";
import type { GroupList } from "../../shared/api/groups.ts";
import { localDay } from "../../shared/base/calendar.ts";
import { counted } from "../../shared/base/text.ts";
import { t } from "../../shared/catalogues/current.ts";
import { earnsMark } from "../../shared/game/view.ts";
import { FAULT_TEXTS, isDecided, opensAt, stateText, summaryText } from "../../shared/messages/contest.ts";
import { standingsScreen } from "./board.ts";
import { playerNoun } from "./group.ts";
import { fullWidth, indent, innerWidth, padEnd, paragraphs, section, widest, widthOf, wrap } from "./layout.ts";
import { qrLines } from "./qr.ts";
import { spellingLines } from "./scene.ts";
import type { Page, Style } from "./style.ts";
import { foldedTable, labelled, listing, tableWithin } from "./tables.ts";

const GRID_GAP = "    ";
const STEP_WIDTH = 11;

interface Invitation {
  code: string;
  link: string;
  /** The projector's link, where there are standings to show. */
  board?: string;
  group?: GroupList["groups"][number];
}

export function invitationScreen(
  { link, code, board, group }: Invitation,
  status: ContestStatus,
  page: Page,
): string[] {
  const { bold, dim } = page.paint;
  const rows = [
    ["Code", bold(code)],
    ["Link", link],
    ["In a terminal", `hangman contest play ${link}`],
    ...(status.live ? [["Start it", `hangman contest start ${code}`]] : []),
    ...(board ? [["On a projector", board]] : []),
    ["Results", `hangman contest results ${code}`],
  ];
  const when = opensAt(status) ? "Once it opens, it is" : "It is";
  const who = group ? ` ${when} on the page of every ${playerNoun(group)} in ${group.title}.` : "";
  const about = `${bold(status.title)}. ${summaryText(status)}.${who}`;
  return paragraphs(page.columns, !group && indent(qrLines(link, page)), about, labelled(rows, dim));
}

/** Live standings, in as many columns as it takes to fit the window, over a podium once it is decided. `own` is shown where they are private. */
export function watchScreen(
  status: ContestStatus,
  about: { note: string; you?: string; own?: Standing },
  page: Page,
): string[] {
  const { columns, paint, symbols } = page;
  const own = status.private && about.own;
  // To a pupil who sees only their own work, how many others have begun is no news.
  const state = !own && stateText(status, status.group && "player");
  const heading = [paint.bold(status.title), state, about.note].filter(Boolean).join(` ${symbols.dot} `);
  if (own) return paragraphs(columns, heading, `${own.name}: ${counted(own.points, "point")}.`);
  if (status.private) {
    const why = status.live
      ? "To see their names, sign in to the group, or give the host's whole projector link."
      : "Their names and marks are private.";
    return paragraphs(columns, heading, `${status.finished} of them finished. ${why}`);
  }
  const rows = status.standings.map(({ place, name, points, done }) => ({
    place,
    name,
    figures: [String(points), `${done}/${status.words}`],
    spoken: `${counted(points, "point")}, ${done} of ${status.words} done`,
  }));
  const standings = { heading, columns: ["Points", "Done"], rows, you: about.you, empty: "Nobody has entered yet." };
  const podium = isDecided(status) ? podiumLines(status.standings, page) : [];
  const single = [...standingsScreen(standings, page), ...podium];
  if (single.length <= page.rows) return single;

  const top = wrap(heading, columns);
  const height = Math.max(1, page.rows - top.length - podium.length - 1);
  const cells = rows.map(({ place, name, figures }) => [String(place), name, ...figures]);
  const lines = foldedTable(cells, "rlrr", innerWidth(columns), 1).flatMap((row, at) =>
    rows[at]?.name === about.you ? row.map(paint.cyan) : row,
  );
  const width = widest(lines);
  const across = Math.max(1, Math.floor((fullWidth(columns) + GRID_GAP.length) / (width + GRID_GAP.length)));
  const down = Math.min(height, Math.ceil(lines.length / across));
  const grid = Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => lines[column * down + row] ?? "").join(GRID_GAP),
  );
  return [...top, "", ...indent(grid), ...podium];
}

function podiumLines(standings: readonly Standing[], { columns, paint, escapes, symbols }: Page): string[] {
  const steps = [paint.yellow, paint.white, paint.red].map((ink, at) => {
    const names = standings.filter(({ place, points }) => place === at + 1 && points > 0).map(({ name }) => name);
    return { ink, title: t.contest.ordinal(at + 1), height: 3 - at, names: names.join(", ") };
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

/** An entrant's own words with the answers, what counted, and how to get the answers that are kept back. */
export function playedScreen(
  played: readonly ContestGame[],
  { words, spell, state, link }: Pick<ContestStatus, "words" | "spell" | "state"> & { link: string },
  page: Page,
): string[] {
  const { columns, paint } = page;
  const resultOf = (game: ContestGame): string => {
    if (!game.outcome) return paint.dim("cut short");
    if (earnsMark(game)) return paint.green(spell ? "right" : "won");
    return paint.red(spell ? "to learn" : "lost");
  };
  const rows = played.map((game) => [
    String(game.number),
    resultOf(game),
    `+${game.points ?? 0}`,
    game.written ?? game.word ?? "?",
    paint.dim(game.clue ?? ""),
  ]);
  const width = innerWidth(columns);
  const lines = tableWithin(rows, "rlrll", width, 4).flatMap((line, at) => {
    const game = played[at];
    return [line, ...indent(indent(game ? spellingLines(game, width - 4, page) : []))];
  });
  const done = played.filter(({ outcome }) => outcome).length;
  const mark = `Your words: ${played.filter(earnsMark).length} of ${words} ${spell ? "spelled right" : "won"}`;
  const counts = `It closed when you had finished ${done} of ${words}. Only a finished word can score.`;
  const withCommand = (text: string): string[] => [...wrap(text, columns), ...indent([`hangman contest play ${link}`])];
  const isKeptBack = played.some(({ outcome, word }) => outcome && word === undefined);
  // It follows the standings, which end with a blank line.
  return paragraphs(
    columns,
    section(paint.bold(mark), indent(lines)),
    state === "closed" && done < words && counts,
    isKeptBack && withCommand("The words that you lost are told once the contest has closed:"),
    done < played.length &&
      withCommand("The word that was cut short is kept, in case you get more time. To give it up and see it:"),
  ).slice(1);
}

export function contestListScreen({ contests }: ContestList, style: Style, isOperator = false): string[] {
  if (contests.length === 0) return ["There are no contests. Make one: hangman contest create --pack animals"];
  const rows = contests.map((contest) => {
    const { code, fault, state, entrants, words, createdAt, opens = createdAt, due, group, groupTitle, host } = contest;
    const stage = state && opensAt({ state, opens }) ? `opens ${localDay(opens)}` : state;
    const title = `${contest.title}${groupTitle ? `, for ${groupTitle}` : ""}${isOperator && host ? ` (${host})` : ""}`;
    const days = [localDay(createdAt), due && localDay(due)];
    return [code, fault ? style.paint.red(fault) : stage, entrants, words, ...days, group, title];
  });
  const titles = ["Code", "State", "Players", "Words", "Made", "Due", "Group", "Title"];
  const remedy = isOperator ? "admin remove-contest" : "contest delete";
  const faults = contests.flatMap(({ code, fault }) =>
    fault ? `${code}: ${FAULT_TEXTS[fault]} To delete it: hangman ${remedy} ${code}` : [],
  );
  return [...listing(titles, rows, "llrrllll", style), ...(faults.length > 0 ? ["", ...faults] : [])];
}
