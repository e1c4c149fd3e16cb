import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function scratchFolder() {
  return mkdtempSync(join(process.env.HANGMAN_TEST_SCRATCH, "t-"));
}

export function scratchFile(content, name = "words.txt") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
