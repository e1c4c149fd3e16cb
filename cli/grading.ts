import type { Difficulty } from "../shared/game/difficulty.ts";
import { grade, type MeasuredEntry } from "../shared/words/grade.ts";
import { DEFAULT_PACK, type Entry } from "../shared/words/pack.ts";
import type { Session } from "./commands/session.ts";

const LONG_LIST = 500;
const PROGRESS_STEPS = 10;

/** Grades with the shipped words as the player's wider vocabulary, and shows progress on a long list. */
export function gradeWithProgress(
  { terminal, builtInPacks }: Session,
  entries: readonly Entry[],
  seed?: number,
): Record<Difficulty, MeasuredEntry[]> {
  const total = entries.length;
  const step = Math.ceil(total / PROGRESS_STEPS);
  const onProgress = (done: number): void => {
    if (total >= LONG_LIST && (done % step === 0 || done === total))
      terminal.progress(`Grading: ${done} of ${total} words`, done === total);
  };
  return grade(entries, { background: Object.values(builtInPacks(DEFAULT_PACK)).flat(), seed, onProgress });
}
