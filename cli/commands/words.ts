import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, printable } from "../../shared/base/text.ts";
import { byDifficulty, DIFFICULTIES, type DifficultyChoice } from "../../shared/game/difficulty.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { DEFAULT_PACK, PACK_FILE } from "../../shared/words/pack.ts";
import { rethrowWithAdvice } from "../backend/backend.ts";
import { Failure } from "../errors.ts";
import { gradeWithProgress, readOwnWords } from "../play/word-sources.ts";
import { table } from "../screens/tables.ts";
import { gradeReport, listReport } from "../screens/word-list.ts";
import { confirm } from "../terminal/questions.ts";
import { difficultyOption, listOptionsIn, packOption, wholeNumber, withListOptions } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

interface WordsOptions {
  difficulty?: DifficultyChoice;
  pack?: string;
}

interface GradeOptions extends ReadOptions {
  out: string;
  seed?: number;
}

export function declareWords(words: Command): void {
  words.addOption(difficultyOption()).addOption(packOption()).json().runs(listWords);

  // Commander gives --json to `words`, wherever it stands.
  words.sub("packs", "list the packs").runs(listPacks);
  withListOptions(words.sub("check <path>", "show how a word list is read, and what is skipped")).runs(check);

  const grade = words
    .sub("grade <path>", "sort a word list into easy, medium and hard")
    .requiredOption("--out <folder>", "where to write easy.txt, medium.txt and hard.txt")
    .option("--force", "overwrite them without asking")
    .option("--seed <n>", "seed of the simulated games (default 1)", wholeNumber(0, 2 ** 31));
  withListOptions(grade).runs(gradeList);
}

async function listWords({ terminal, backends, config }: Session, options: WordsOptions): Promise<void> {
  const { difficulty = "any", pack = config.pack ?? DEFAULT_PACK } = options;
  const list = await backends.open().service.words({ difficulty, pack }).catch(rethrowWithAdvice);
  terminal.give(list, ({ words }) => words);
}

async function listPacks({ terminal, backends }: Session): Promise<void> {
  const { packs } = await backends.open().service.packs().catch(rethrowWithAdvice);
  const rows = packs.map(({ name, counts, language = "" }) => [
    name,
    ...DIFFICULTIES.map((list) => String(counts[list])),
    language,
  ]);
  terminal.give({ packs }, () => table([["pack", ...DIFFICULTIES, "language"], ...rows], "lrrrl"));
}

async function check({ terminal }: Session, path: string, options: ReadOptions): Promise<void> {
  const { readWordPath, requireWords } = await import("../storage/word-files.ts");
  const list = await readWordPath(path, listOptionsIn(options));
  const { words, skipped, layout, language } = list;
  const warnings = list.warnings.map(({ message, flag }) => ({ message, flag }));
  terminal.give({ words, skipped, warnings, layout, language }, () => listReport(list, path));
  requireWords(list, path);
}

async function gradeList({ terminal, packs }: Session, path: string, options: GradeOptions): Promise<void> {
  const { out, seed } = options;
  const { words, language } = await readOwnWords(terminal, path, listOptionsIn(options));
  const present = await inFolder(out, () => (existsSync(out) ? readdirSync(out) : []));
  // Easy.txt is the same list as easy.txt, and on many disks the same file.
  const files = byDifficulty((list) => present.find((name) => name.toLowerCase() === `${list}.txt`) ?? `${list}.txt`);
  const taken = Object.values(files).filter((name) => present.includes(name));
  if (taken.length > 0) await confirm(terminal, `Overwrite ${taken.join(", ")} in ${printable(out)}?`, "force");

  const lists = await gradeWithProgress(terminal, packs, { words, language }, seed);
  const { writeWordList } = await import("../../shared/lists/write.ts");
  await inFolder(out, async () => {
    mkdirSync(out, { recursive: true });
    for (const list of DIFFICULTIES) {
      writeFileSync(
        join(out, files[list]),
        await writeWordList(
          lists[list].map(({ entry }) => entry),
          { language, literal: options.literal },
        ),
      );
    }
    // Also rewritten when there is no language, so that an earlier list's does not stay.
    if (language || present.includes(PACK_FILE))
      writeFileSync(join(out, PACK_FILE), `${JSON.stringify({ version: 1, language })}\n`);
  });
  terminal.printAll(gradeReport(lists, (list) => join(out, files[list])));
}

async function inFolder<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(`Cannot write the lists to ${folder}: ${causeOf(error)}`);
  }
}
