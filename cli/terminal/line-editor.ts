import { printable } from "../../shared/game/text.ts";
import { ESCAPE } from "./keystrokes.ts";

export interface EditMode {
  /** One key is the whole answer. */
  oneKey: boolean;
  escapeQuits: boolean;
}

/** The line so far, or the answer: null for the end of input. */
export type Edit = { line: string } | { answer: string | null };

const CTRL_D = "\x04";
const CTRL_U = "\x15";
const LONGEST_LINE = 500;

export function edit(line: string, key: string | null, { oneKey, escapeQuits }: EditMode): Edit {
  if (key === null || (key === CTRL_D && line === "")) return { answer: null };
  if (escapeQuits && [...key].every((byte) => byte === ESCAPE)) return { answer: "quit" };
  if (key !== printable(key) && oneKey) return { line };
  if (oneKey) return { answer: key };
  if (key.startsWith("\r") || key === "\n") return { answer: line };
  if (key === "\x7f" || key === "\b") return { line: [...line].slice(0, -1).join("") };
  if (key === CTRL_U) return { line: "" };
  return { line: key === printable(key) && line.length < LONGEST_LINE ? line + key : line };
}
