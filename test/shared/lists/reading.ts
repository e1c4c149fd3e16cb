import { readWordList } from "../../../shared/lists/read.ts";

/** Reads a list, and spells each entry as `word`, then `=clue` and `@difficulty` if it has them. */
export async function read(content, options = {}) {
  const list = await readWordList(content, options);
  return {
    ...list,
    entries: list.words.map(
      ({ word, clue, difficulty }) => word + (clue ? `=${clue}` : "") + (difficulty ? `@${difficulty}` : ""),
    ),
    skippedLines: list.skipped.map(({ line }) => line),
    flags: list.warnings.map(({ flag }) => flag),
  };
}
