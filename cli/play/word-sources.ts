// Where words come from when this machine needs them all: someone's own list, or a pack.
import { DIFFICULTIES, type Difficulty } from "../../shared/game/difficulty.ts";
import { counted } from "../../shared/game/text.ts";
import type { MeasuredEntry } from "../../shared/words/grade.ts";
import { type BuiltInPacks, DEFAULT_PACK, type Entry, entriesOf } from "../../shared/words/pack.ts";
import type { Backend } from "../server/backend.ts";
import { rethrowWithAdvice } from "../server/backend.ts";
import type { Terminal } from "../terminal/terminal.ts";

const LONG_LIST = 500;
const PROGRESS_STEPS = 10;

/** Reads someone's list for use, and says in one line how that went. */
export async function readOwnWords(terminal: Terminal, path: string): Promise<Entry[]> {
  const { readWordPath, requireWords } = await import("../storage/word-files.ts");
  const list = await readWordPath(path);
  requireWords(list, path);
  const skipped = list.skipped.length > 0 ? `; skipped ${list.skipped.length} (hangman words check says why)` : "";
  terminal.note(`Read ${counted(list.words.length, "word")} from ${path}${skipped}.`);
  return list.words;
}

/** All the words of a pack. Only a pack that an operator added needs its server, which gives no clues. */
export async function packWords(packs: BuiltInPacks, pack: string, backend: () => Backend): Promise<Entry[]> {
  const builtIn = packs.get(pack);
  if (builtIn) return entriesOf(builtIn);
  const { service } = backend();
  const lists = await Promise.all(
    DIFFICULTIES.map(async (difficulty) => {
      const { words } = await service.words({ pack, difficulty }).catch(rethrowWithAdvice);
      return words.map((word) => ({ word, difficulty }));
    }),
  );
  return lists.flat();
}

/** Grades with the shipped words as the player's wider vocabulary, and shows progress on a long list. */
export async function gradeWithProgress(
  terminal: Terminal,
  packs: BuiltInPacks,
  entries: readonly Entry[],
  seed?: number,
): Promise<Record<Difficulty, MeasuredEntry[]>> {
  const { grade } = await import("../../shared/words/grade.ts");
  const total = entries.length;
  const step = Math.ceil(total / PROGRESS_STEPS);
  const onProgress = (done: number): void => {
    if (total >= LONG_LIST && (done % step === 0 || done === total))
      terminal.progress(`Grading: ${done} of ${total} words`);
  };
  const english = packs.get(DEFAULT_PACK);
  return grade(entries, { background: english ? entriesOf(english) : [], seed, onProgress });
}
