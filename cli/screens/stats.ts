import { winPercent } from "../../shared/api/boards.ts";
import type { Stats } from "../../shared/api/responses.ts";
import { localDay } from "../../shared/base/calendar.ts";
import { counted } from "../../shared/base/text.ts";
import { t } from "../../shared/catalogues/current.ts";
import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { drawnCourse } from "../../shared/game/rating.ts";
import { ratingText } from "../../shared/messages/player.ts";
import { fits, indent, innerWidth, paragraphs, sideBySide, squeeze, widest, wrap } from "./layout.ts";
import type { Page, Style } from "./style.ts";
import { listing, tableWithin } from "./tables.ts";

const LONGEST_BAR = 30;
const GAP = 5;

/** In a window with too few rows the last games move to the side, and then the oldest are left out. */
export function statsScreen(stats: Stats & { bestRun?: number }, label: string, page: Page): string[] {
  const { columns, rows, paint } = page;
  const width = innerWidth(columns);
  const heading = `${paint.bold(stats.name)} on ${label}`;
  const run = stats.bestRun ? `Best run: ${counted(stats.bestRun, "word")}.` : "";
  if (stats.wins + stats.losses === 0)
    return paragraphs(columns, heading, `${run} No games${run && " on the board"} yet. Start one: hangman play`.trim());
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", paint.bold(title), ...lines] : [];
  const facts = [
    heading,
    t.ranking.points(stats.points, stats),
    `Streak: ${counted(stats.streak, "win")}, best ${stats.bestStreak}. Day streak: ${stats.daily.streak}. ${run}`.trim(),
  ];
  const rating =
    stats.rating === null ? [] : [...wrap(ratingText(stats), columns), ...ratingChart(drawnCourse(stats), page)];
  const top = ["", ...facts.flatMap((fact) => wrap(fact, columns)), ...rating];
  const totals = ["", ...gamesByDifficulty(stats, page)];
  const chart = (room: number): string[] => section("Misses per win", missesChart(stats.missesPerWin, room, page));
  const latest = (room: number, count: number): string[] =>
    section("Last games", recentGames(stats.recent.slice(0, count), room, page));
  const whole = (body: string[]): string[] => [...top, ...indent([...body, ""])];

  // One row is left for the prompt that follows.
  const height = rows - 1;
  const { length } = stats.recent;
  const stacked = whole([...totals, ...chart(width), ...latest(width, length)]);
  if (stacked.length <= height) return stacked;
  const beside = sideBySide([[...totals, ...chart(widest(totals))], latest(width - widest(totals) - GAP, length)], GAP);
  const shorter = Array.from({ length }, (_, dropped) => [
    ...totals,
    ...chart(width),
    ...latest(width, length - dropped - 1),
  ]);
  const pages = [...(fits(beside, width) ? [beside] : []), ...shorter].map((body) => squeeze(whole(body), height));
  return pages.find((lines) => lines.length <= height) ?? squeeze(whole(totals), height);
}

/** The rating through the latest rated games, as one line of bars between its lowest and highest. */
function ratingChart(course: readonly number[], { columns, paint, symbols, plain }: Page): string[] {
  const shown = course.slice(-Math.max(2, innerWidth(columns) - 12));
  if (shown.length < 2) return [];
  if (plain)
    return [`Over the last ${counted(shown.length - 1, "rated game")} it went from ${shown[0]} to ${shown.at(-1)}.`];
  const low = Math.min(...shown);
  const high = Math.max(...shown);
  const levels = [...symbols.levels];
  const bars = shown.map((rating) => levels[Math.round(((rating - low) / (high - low || 1)) * (levels.length - 1))]);
  return indent([`${paint.dim(String(shown[0]))} ${paint.cyan(bars.join(""))} ${shown.at(-1)}`]);
}

function gamesByDifficulty(stats: Stats, style: Style): string[] {
  const rows = [...DIFFICULTIES.map((name) => ({ ...stats.byDifficulty[name], name })), { ...stats, name: "all" }];
  if (style.plain) return rows.map((row) => `${row.name}: won ${row.wins}, lost ${row.losses}.`);
  const cells = rows.map((row) => [row.name, row.wins, row.losses, winPercent(row)]);
  return listing(["", "Won", "Lost", "Win %"], cells, "lrrr", style);
}

function missesChart(wins: readonly number[], width: number, { paint, symbols, plain }: Style): string[] {
  if (plain) return wins.map((count, misses) => `${counted(misses, "miss", "misses")}: ${counted(count, "win")}.`);
  const scale = Math.max(1, Math.min(LONGEST_BAR, width - 10)) / Math.max(1, ...wins);
  const bar = (count: number): string =>
    count > 0 ? `${paint.green(symbols.bar.repeat(Math.ceil(count * scale)))} ` : "";
  return wins.map((count, misses) => `${paint.dim(String(misses))}  ${bar(count)}${count}`);
}

function recentGames(recent: Stats["recent"], width: number, { paint }: Style): string[] {
  const rows = recent.map((game) => [
    game.outcome === "won" ? paint.green("won") : paint.red("lost"),
    game.word ?? "(daily word)",
    `+${game.points}`,
    game.difficulty,
    counted(game.misses, "miss", "misses"),
    paint.dim(localDay(game.at)),
  ]);
  return tableWithin(rows, "llrlll", width, 4);
}
