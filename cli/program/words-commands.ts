import type { Command } from "commander";
import { difficultyOption, type InSession, jsonOption, packOption, wholeNumber } from "../commands/arguments.ts";
import type { WordsOptions } from "../commands/words.ts";
import type { GradeOptions } from "../commands/words-grade.ts";

export function addWordsCommands(program: Command, inSession: InSession): void {
  const words = program
    .command("words")
    .description("list, check and grade words")
    .addOption(difficultyOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .action((options: WordsOptions) =>
      inSession(async (session) => (await import("../commands/words.ts")).wordsCommand(session, options)),
    );

  // Commander gives --json to `words`, wherever it stands.
  words
    .command("packs")
    .description("list the packs")
    .action(() =>
      inSession(async (session) => (await import("../commands/words.ts")).packsCommand(session, words.opts())),
    );

  words
    .command("check <path>")
    .description("show how a word list is read, and what is skipped")
    .action((path: string) =>
      inSession(async (session) =>
        (await import("../commands/words-check.ts")).checkCommand(session, path, words.opts()),
      ),
    );

  words
    .command("grade <path>")
    .description("sort a word list into easy, medium and hard")
    .requiredOption("--out <folder>", "where to write easy.txt, medium.txt and hard.txt")
    .option("--force", "overwrite them without asking")
    .option("--seed <n>", "seed of the simulated games (default 1)", wholeNumber(0, 2 ** 31))
    .action((path: string, options: GradeOptions) =>
      inSession(async (session) => (await import("../commands/words-grade.ts")).gradeCommand(session, path, options)),
    );
}
