import { type Command, InvalidArgumentError, Option } from "commander";
import { isName, isPackName, NAME_RULE, PACK_NAME_RULE, tidyName } from "../../shared/api/names.ts";
import { DIFFICULTY_CHOICES } from "../../shared/game/difficulty.ts";
import { LANGUAGE_RULE, languageTag } from "../../shared/game/letters.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { WrongCall } from "../errors.ts";

export function playerName(text: string): string {
  if (!isName(text)) throw new InvalidArgumentError(NAME_RULE);
  return tidyName(text);
}

export function packName(text: string): string {
  if (!isPackName(text.toLowerCase())) throw new InvalidArgumentError(PACK_NAME_RULE);
  return text.toLowerCase();
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function difficultyOption(): Option {
  const option = new Option("-d, --difficulty <level>", "which list").choices(DIFFICULTY_CHOICES);
  const check = option.parseArg;
  return option.argParser((text) => check?.(text.toLowerCase(), undefined));
}

export function packOption(): Option {
  return new Option("--pack <name>", "which pack (hangman words packs lists them)").argParser(packName);
}

function language(text: string): string {
  const tag = languageTag(text);
  if (!tag) throw new InvalidArgumentError(LANGUAGE_RULE);
  return tag;
}

export function withLanguageOption<Own extends Command>(command: Own): Own {
  return command.option("--language <tag>", "the language, such as es, which decides what is a letter", language);
}

/** Adds the flags that say how to read a word list, for a command that reads one. */
export function withListOptions<Own extends Command>(command: Own): Own {
  return withLanguageOption(command.optionsGroup("Reading a list:"))
    .option("--sheet <name>", "the name or number of a workbook's sheet")
    .option("--word-column <column>", "the name or number of the words' column")
    .option("--clue-column <column>", "the same for the clues, or none")
    .option("--separator <text>", "what stands between columns, or tab, space, newline or none")
    .option("--header", "the first line is a header")
    .option("--no-header", "the first line is a word")
    .option("--headings", "a line with one cell is a heading")
    .option("--encoding <name>", "such as windows-1250")
    .option("--literal", "play brackets, slashes and commas as written");
}

/** Those of the named options that were given. */
export function givenIn<Options, Name extends keyof Options>(
  options: Options,
  names: readonly Name[],
): Pick<Options, Name> {
  const given = names.filter((name) => options[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, options[name]])) as Pick<Options, Name>;
}

/** The reading flags among a command's options. */
export function listOptionsIn(options: ReadOptions): ReadOptions {
  const ofLayout = ["sheet", "wordColumn", "clueColumn", "separator", "header", "headings"] as const;
  return givenIn(options, ["language", "encoding", "literal", ...ofLayout]);
}

/** For a command whose words can also come from a pack, where these flags would do nothing. */
export function refuseListOptions(options: ReadOptions): void {
  const [name] = Object.keys(listOptionsIn(options));
  if (name)
    throw new WrongCall(
      `--${name.replace(/[A-Z]/, "-$&").toLowerCase()} says how to read a list, so it needs --words.`,
    );
}
