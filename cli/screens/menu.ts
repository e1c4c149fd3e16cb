import type { Stats } from "../../shared/api/responses.ts";
import { counted } from "../../shared/base/text.ts";
import { DIFFICULTIES, LIVES } from "../../shared/game/difficulty.ts";
import { MULTIPLIERS } from "../../shared/game/scoring.ts";
import { ratingText } from "../../shared/messages/player.ts";
import { ACCENT_ROWS, glyphOf } from "./font.ts";
import {
  centre,
  fill,
  fits,
  fold,
  indent,
  innerWidth,
  MARGIN,
  padEnd,
  type Size,
  sideBySide,
  squeeze,
  table,
  widest,
  wrap,
} from "./layout.ts";
import { drawPixels } from "./pixels.ts";
import type { Style } from "./style.ts";

export interface MenuItem {
  name: string;
  about?: string;
  /** In place of the next number. */
  shortcut?: string;
}

export interface Menu<Item extends MenuItem = MenuItem> {
  greeting: string;
  /** Said in place of the greeting on a terminal that redraws. It is asked for at each paint. */
  status?(width: number): string[];
  items: readonly Item[];
  /** The item that Esc chooses. */
  back?: Item;
  /** How many of the items appended text lists. All of them, unless it says otherwise. */
  listed?: number;
}

const TITLE = [..."HANGMAN"];
const WIDEST_MENU = 72;

/** Items are numbered from 1, passing over those with a shortcut of their own. */
export function shortcutsOf(items: readonly MenuItem[]): string[] {
  let number = 0;
  return items.map(({ shortcut }) => shortcut ?? String(++number));
}

/** A menu on a terminal that redraws. The title is as large as there is room for, and a long list scrolls. */
export function menuScreen(menu: Menu, selected: number, { columns, rows }: Size, style: Style): string[] {
  const { paint, symbols } = style;
  const room = Math.max(8, columns - MARGIN.length - 1);
  const width = Math.min(room, WIDEST_MENU);
  const status = (menu.status?.(width) ?? [menu.greeting]).flatMap((line) => fold(line || " ", width));
  const list = itemLines(menu.items, selected, width, style);
  const tips = [`${symbols.arrows} and Enter`, "a number or a name", ...(menu.back ? ["Esc goes back"] : [])];
  const hint = [tips, tips.slice(0, 2), tips.slice(0, 1)]
    .map((some) => some.join(` ${symbols.dot} `))
    .find((line) => line.length <= width);

  const spare = rows - status.length - list.length - 4;
  const titles = style.unicode && rows !== Infinity ? [largeTitle(2, style), largeTitle(1, style)] : [];
  const title = titles.find((lines) => lines.length <= spare && fits(lines, room)) ?? smallTitle(style);
  const height = Math.max(1, rows - title.length - status.length - 1);
  const top = Math.max(0, Math.min(list.length - height, selected - Math.floor(height / 2)));
  const panel = Math.max(width, widest(title));
  const lines = [
    "",
    ...centre(title, panel),
    "",
    ...status.flatMap((line) => centre([line], panel)),
    // The rule fixes the menu's width, so that it holds still when its status changes.
    paint.dim(symbols.rule.repeat(panel)),
    "",
    ...centre(list, panel).slice(top, top + height),
    "",
    ...(height > list.length ? centre([paint.dim(hint ?? "")], panel) : []),
    "",
  ];
  return indent(squeeze(lines, rows));
}

function itemLines(items: readonly MenuItem[], selected: number, width: number, { paint, symbols }: Style): string[] {
  const shortcuts = shortcutsOf(items);
  const nameWidth = widest(items.map(({ name }) => name));
  const shortcutWidth = widest(shortcuts);
  const aboutRoom = width - nameWidth - shortcutWidth - 8;
  return items.map(({ name, about = "" }, at) => {
    const shortcut = (shortcuts[at] ?? "").padStart(shortcutWidth);
    const label = ` ${padEnd(name, nameWidth)} `;
    // What does not fit is left out by whole phrases, so that the rest still reads.
    const told = [about, about.split(", ")[0] ?? ""].find((text) => fits([text], aboutRoom)) ?? "";
    if (at !== selected) return `  ${paint.cyan(shortcut)} ${paint.bold(label)}  ${paint.dim(told)}`;
    return `${paint.cyan(`${symbols.you} ${shortcut} ${paint.inverse(paint.bold(label))}`)}  ${told}`;
  });
}

function largeTitle(scale: number, { paint }: Style): string[] {
  const draw = (letter: string): string[] =>
    drawPixels([...(glyphOf(letter) ?? []).slice(ACCENT_ROWS), "_____"], scale, { "#": paint.bold, _: paint.cyan });
  return sideBySide(TITLE.map(draw), scale + 1);
}

function smallTitle({ paint, symbols }: Style): string[] {
  return [paint.bold(TITLE.join("  ")), paint.cyan(TITLE.map(() => symbols.beam).join("  "))];
}

/** A menu as appended text. */
export function menuText({ greeting, items, listed }: Menu, columns: number, style: Style): string[] {
  const { paint } = style;
  const shortcuts = shortcutsOf(items);
  const shown = items.slice(0, listed);
  if (style.plain)
    return [greeting, ...shown.map(({ name, about }, at) => `${shortcuts[at]}: ${name}${about ? `, ${about}` : ""}.`)];
  const rows = (withAbout: boolean): string[] =>
    table(
      shown.map(({ name, about = "" }, at) => [
        paint.cyan(shortcuts[at]),
        paint.bold(name),
        withAbout ? paint.dim(about) : "",
      ]),
      "rll",
    );
  const hasRoom = fits(rows(true), innerWidth(columns));
  return ["", ...indent(smallTitle(style)), "", ...wrap(greeting, columns), "", ...indent(rows(hasRoom)), ""];
}

export interface Welcome {
  name: string | undefined;
  place: string;
  /** Their stats, or what to say in place of them. */
  record: Stats | string;
}

/** Who is playing and where, with their rating, streak and daily word. */
export function welcomeLines({ name, place, record }: Welcome, width: number, { paint, symbols }: Style): string[] {
  const who = fill([`Welcome${name ? `, ${paint.bold(name)}` : ""}.`, `You are on ${place}.`], " ", width);
  if (typeof record === "string") return [...who, paint.dim(record)];
  const daily = record.daily?.done ? paint.green("Daily word done") : paint.yellow("Daily word waiting");
  const facts = [ratingText(record), `Streak: ${counted(record.streak, "win")}`, ...(record.daily ? [daily] : [])];
  return [...who, ...fill(facts, ` ${symbols.dot} `, width)];
}

export function rulesScreen(columns: number, { paint }: Style): string[] {
  const levels = DIFFICULTIES.map((level) => [level, `${LIVES[level]} lives`, `points x ${MULTIPLIERS[level]}`]);
  const paragraph = (text: string): string[] => [...wrap(text, columns), ""];
  return [
    "",
    ...paragraph(paint.bold("How to play")),
    ...paragraph(
      "Find the hidden word. Type a letter, or the whole word, and press Enter. A wrong guess costs a life; a repeat or a slip of the finger costs nothing.",
    ),
    ...indent(table(levels, "lll")),
    "",
    ...paragraph(
      "A win scores 10, and 2 for each life left, times the number above. Type ? for a clue: a win then scores 5, and 1 for each life left.",
    ),
    ...paragraph("Type quit to stop, which loses a game that you have begun. Ctrl-C keeps it for later."),
  ];
}
