import { counted } from "../../shared/base/text.ts";
import type { Outcome } from "../../shared/game/rules.ts";
import { indent, innerWidth, paragraphs } from "./layout.ts";
import type { Page } from "./style.ts";
import { tableWithin } from "./tables.ts";

export interface RunResults {
  title: string;
  played: readonly { word: string; written?: string; outcome: Outcome; misses: number }[];
  score: number;
  /** The best score before this run. */
  best: number;
}

export function runScreen({ title, played, score, best }: RunResults, page: Page): string[] {
  const { columns, paint, symbols, plain } = page;
  const rows = played.map(({ word, written = word, outcome, misses }, at) => [
    String(at + 1),
    outcome === "won" ? paint.green("won") : paint.red("lost"),
    written,
    paint.dim(counted(misses, "miss", "misses")),
  ]);
  const heading = score === played.length ? "You solved every word" : "The run is over";
  const record =
    score > best
      ? paint.yellow(best > 0 ? `A new personal best! The last was ${best}.` : "That is your personal best.")
      : `Your personal best is ${best}.`;
  const marks = played.map(({ outcome }) => symbols.share[outcome === "won" ? "hit" : "miss"]).join("");
  return paragraphs(
    columns,
    `${paint.bold(heading)}: ${counted(score, "word")} solved.`,
    indent(tableWithin(rows, "rlll", innerWidth(columns), 3)),
    record,
    // Left long, so that it can be copied whole.
    indent([`hangman run, ${title}: ${counted(score, "word")} ${plain ? "" : marks}`]),
  );
}
