// Where words come from when this machine needs them all: someone's own list, or a pack.

import { counted } from "../../shared/base/text.ts";
import { DIFFICULTIES, type Difficulty } from "../../shared/game/difficulty.ts";
import type { ReadOptions, WordList } from "../../shared/lists/types.ts";
import type { MeasuredEntry } from "../../shared/words/grade.ts";
import {
  type BuiltInPacks,
  entriesOf,
  FIXED_PACKS,
  shippedWordsLike,
  type Vocabulary,
} from "../../shared/words/pack.ts";
import { type Backend, rethrowWithAdvice } from "../backend/backend.ts";
import { Failure } from "../errors.ts";
import { firstWords, warningLines } from "../screens/word-list.ts";
import type { Terminal } from "../terminal/terminal.ts";

const LONG_LIST = 500;
const PROGRESS_STEPS = 100;

/** Reads someone's list for use, and says how that went. */
export async function readOwnWords(terminal: Terminal, path: string, options: ReadOptions): Promise<WordList> {
  const { readWordPath, requireWords } = await import("../storage/word-files.ts");
  const list = await readWordPath(path, options);
  requireWords(list, path);
  const skipped = list.skipped.length > 0 ? `; skipped ${list.skipped.length} (hangman words check says why)` : "";
  terminal.note(`Read ${counted(list.words.length, "word")} from ${path}${skipped}.`, ...warningLines(list));
  return list;
}

/** Reads a list that others will play, and shows its first words. */
export async function readWordsToShare(
  terminal: Terminal,
  path: string,
  options: ReadOptions,
  most: number,
): Promise<WordList> {
  const list = await readOwnWords(terminal, path, options);
  if (list.words.length > most)
    throw new Failure(`${path} has ${list.words.length} words, and the limit here is ${most}. Split the list.`);
  terminal.note(list.layoutText, ...firstWords(list.words));
  return list;
}

/** All the words of a pack. A server gives no clues, so those are known only for the words of a built-in pack. */
export async function packWords(packs: BuiltInPacks, name: string, backend: () => Backend): Promise<Vocabulary> {
  const builtIn = packs.get(name);
  const shipped = builtIn && { words: entriesOf(builtIn), language: builtIn.language };
  if (shipped && FIXED_PACKS.includes(name)) return shipped;
  const clues = new Map(shipped?.words.map(({ word, clue }) => [word, clue]));
  try {
    const { service } = backend();
    const lists = await Promise.all(DIFFICULTIES.map((difficulty) => service.words({ pack: name, difficulty })));
    const words = DIFFICULTIES.flatMap(
      (difficulty, at) => lists[at]?.words.map((word) => ({ word, clue: clues.get(word), difficulty })) ?? [],
    );
    return { words, language: lists[0]?.language };
  } catch (error) {
    return shipped ?? rethrowWithAdvice(error);
  }
}

/** Grades with the shipped words of its language as the player's wider vocabulary, and shows progress on a long list. */
export async function gradeWithProgress(
  terminal: Terminal,
  packs: BuiltInPacks,
  list: Vocabulary,
  seed?: number,
): Promise<Record<Difficulty, MeasuredEntry[]>> {
  const { grade } = await import("../../shared/words/grade.ts");
  const total = list.words.length;
  const step = Math.ceil(total / PROGRESS_STEPS);
  const onProgress = (done: number): void => {
    if (total >= LONG_LIST && (done % step === 0 || done === total))
      terminal.progress(`Grading: ${done} of ${total} words`);
  };
  return grade(list.words, { background: shippedWordsLike(packs, list), language: list.language, seed, onProgress });
}
