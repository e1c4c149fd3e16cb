import { InvalidArgumentError, Option } from "commander";
import { isName, isPackName, NAME_RULE, PACK_NAME_RULE } from "../../shared/api/names.ts";
import { DIFFICULTY_CHOICES } from "../../shared/game/difficulty.ts";

export function playerName(text: string): string {
  if (!isName(text)) throw new InvalidArgumentError(NAME_RULE);
  return text.normalize("NFC");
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

export function jsonOption(): Option {
  return new Option("--json", "print JSON");
}

export function yesOption(): Option {
  return new Option("-y, --yes", "do not ask first");
}
