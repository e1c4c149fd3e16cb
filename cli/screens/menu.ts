import type { Stats } from "../../shared/api/responses.ts";
import { counted } from "../../shared/base/text.ts";
import { DIFFICULTIES, LIVES } from "../../shared/game/difficulty.ts";
import { FIRST_LIVES, LIVES_BACK } from "../../shared/game/run.ts";
import { MULTIPLIERS } from "../../shared/game/scoring.ts";
import { ratingText } from "../../shared/messages/player.ts";
import { ACCENT_ROWS, glyphOf } from "./font.ts";
import {
  centre,
  fill,
  fits,
  fold,
  fullWidth,
  indent,
  innerWidth,
  padEnd,
  paragraphs,
  sideBySide,
  squeeze,
  widest,
} from "./layout.ts";
import { drawPixels } from "./pixels.ts";
import type { Page, Style } from "./style.ts";
import { table, tableWithin } from "./tables.ts";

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
  /** They may grow while the menu is up, so they are read at each paint. */
  readonly items: readonly Item[];
  /** The heading of the group that an item begins, if it begins one. */
  headingOf?(item: MenuItem): string | undefined;
  /** The item that Esc chooses. */
  back?: Item;
}

const TITLE = [..."HANGMAN"];
const WIDEST_MENU = 76;
/** A narrower menu has no room for headings beside its groups. */
const HEADINGS_FROM = 60;
const LONGEST_NAME = 24;

/** Items are numbered from 1, passing over those with a shortcut of their own. */
export function shortcutsOf(items: readonly MenuItem[]): string[] {
  let number = 0;
  return items.map(({ shortcut }) => shortcut ?? String(++number));
}

/** A menu on a terminal that redraws. The title is as large as there is room for, and a long list scrolls. */
export function menuScreen(menu: Menu, selected: number, page: Page): string[] {
  const { columns, rows, paint, symbols } = page;
  const room = Math.max(8, fullWidth(columns));
  const width = Math.min(room, WIDEST_MENU);
  const status = (menu.status?.(width) ?? [menu.greeting]).flatMap((line) => fold(line || " ", width));
  const list = itemLines(menu, selected, width, page);
  const tips = [`${symbols.arrows} and Enter`, "a key or a name", ...(menu.back ? ["Esc goes back"] : [])];
  const hint = [tips, tips.slice(0, 2), tips.slice(0, 1)]
    .map((some) => some.join(` ${symbols.dot} `))
    .find((line) => line.length <= width);

  const spare = rows - status.length - list.length - 3;
  const titles = page.unicode && rows !== Infinity ? [largeTitle(2, page), largeTitle(1, page)] : [];
  // In the smallest window, the title and then the rule give their rows to the list.
  const small = smallTitle(page).slice(0, Math.max(0, spare + 2));
  const title = titles.find((lines) => lines.length <= spare && fits(lines, room)) ?? small;
  const hasRule = spare >= -2;
  const height = Math.max(1, rows - title.length - status.length - Number(hasRule));
  const top = Math.max(0, Math.min(list.length - height, selected - Math.floor(height / 2)));
  const panel = Math.max(width, widest(title));
  const gaps = menu.items.map((item, at) => (at > 0 && menu.headingOf?.(item) ? [""] : []));
  const listed = centre(list, panel);
  const hasGaps = height > list.length + gaps.flat().length + 2;
  const lines = [
    "",
    ...centre(title, panel),
    "",
    ...status.flatMap((line) => centre([line], panel)),
    // The rule fixes the menu's width, so that it holds still when its status changes.
    hasRule ? paint.dim(symbols.rule.repeat(panel)) : "",
    "",
    ...(hasGaps ? listed.flatMap((line, at) => [...(gaps[at] ?? []), line]) : listed.slice(top, top + height)),
    "",
    ...(height > list.length ? centre([paint.dim(hint ?? "")], panel) : []),
    "",
  ];
  return indent(squeeze(lines, rows));
}

function itemLines({ items, headingOf }: Menu, selected: number, width: number, { paint, symbols }: Style): string[] {
  const shortcuts = shortcutsOf(items);
  const headings = items.map((item) => (width >= HEADINGS_FROM && headingOf?.(item)?.concat("  ")) || "");
  const names = items.map(({ name }) => fold(name, LONGEST_NAME)[0] ?? "");
  const headingWidth = widest(headings);
  const nameWidth = widest(names);
  const shortcutWidth = widest(shortcuts);
  const aboutRoom = width - headingWidth - nameWidth - shortcutWidth - 7;
  return items.map(({ about = "" }, at) => {
    const heading = paint.yellow(padEnd(headings[at] ?? "", headingWidth));
    const shortcut = (shortcuts[at] ?? "").padStart(shortcutWidth);
    const label = ` ${padEnd(names[at] ?? "", nameWidth).replace(items[at]?.shortcut ?? /^$/, paint.underline)} `;
    // What does not fit is left out by whole phrases, so that the rest still reads.
    const told = [about, about.split(", ")[0] ?? ""].find((text) => fits([text], aboutRoom)) ?? "";
    if (at !== selected) return `${heading}  ${paint.cyan(shortcut)} ${paint.bold(label)}  ${paint.dim(told)}`;
    return `${heading}${paint.cyan(`${symbols.you} ${shortcut} ${paint.inverse(paint.bold(label))}`)}  ${told}`;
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
export function menuText({ greeting, items }: Menu, page: Page): string[] {
  const { columns, paint } = page;
  const shortcuts = shortcutsOf(items);
  if (page.plain)
    return [greeting, ...items.map(({ name, about }, at) => `${shortcuts[at]}: ${name}${about ? `, ${about}` : ""}.`)];
  const rows = items.map(({ name, about = "" }, at) => [paint.cyan(shortcuts[at]), paint.bold(name), paint.dim(about)]);
  return paragraphs(
    columns,
    indent(smallTitle(page)),
    greeting,
    indent(tableWithin(rows, "rll", innerWidth(columns), 2)),
  );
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

export function rulesScreen({ columns, paint }: Page): string[] {
  const levels = DIFFICULTIES.map((level) => [level, `${LIVES[level]} lives`, `points x ${MULTIPLIERS[level]}`]);
  return paragraphs(
    columns,
    paint.bold("How to play"),
    "Find the hidden word. Type a letter, or the whole word, and press Enter. A wrong guess costs a life; a repeat or a slip of the finger costs nothing.",
    indent(table(levels, "lll")),
    "A win scores 10, and 2 for each life left, times the number above. Type ? for a clue: a win then scores 5, and 1 for each life left.",
    `A run is word after word on one pool of ${FIRST_LIVES} lives, with ${LIVES_BACK} back for each word that you solve.`,
    "To practise spelling, with the clue and no blanks: hangman play --spell",
    "Type quit to stop, which loses a game that you have begun. Ctrl-C keeps it for later.",
  );
}
