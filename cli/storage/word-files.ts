import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { causeOf, printable } from "../../shared/game/text.ts";
import { type FolderFile, readWordFolder, readWordList } from "../../shared/words/lists/read.ts";
import { type WordList, WordListError } from "../../shared/words/lists/types.ts";
import { Failure } from "../errors.ts";

const MAX_MEGABYTES = 20;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

function cannotRead(path: string, why: string): Failure {
  return new Failure(printable(`Cannot read ${path}. ${why}`));
}

function explain(error: unknown): string {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "ENOENT" || code === "ENOTDIR") return "There is no such file or folder. Check the path.";
  if (code === "EACCES" || code === "EPERM") return "Permission denied. Check who may read it.";
  return causeOf(error);
}

/** Runs a file system call, and names the path if it fails. */
function atPath<T>(path: string, call: (path: string) => T): T {
  try {
    return call(path);
  } catch (error) {
    throw cannotRead(path, explain(error));
  }
}

/** Pipes and devices report no size, so the limit is also kept while reading. */
function readBounded(path: string): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    if (fstatSync(descriptor).size <= MAX_BYTES) {
      const buffer = Buffer.allocUnsafe(MAX_BYTES + 1);
      for (let length = 0; length <= MAX_BYTES; ) {
        const read = readSync(descriptor, buffer, length, buffer.length - length, null);
        if (read === 0) return buffer.subarray(0, length);
        length += read;
      }
    }
    throw new Error(`It is over the limit of ${MAX_MEGABYTES} MB. Use a shorter list.`);
  } finally {
    closeSync(descriptor);
  }
}

function filesIn(folder: string): FolderFile[] {
  const names = atPath(folder, (path) => readdirSync(path)).sort();
  const files = DIFFICULTIES.flatMap((difficulty) =>
    names
      .filter((name) => name.toLowerCase() === `${difficulty}.txt`)
      .map((file) => ({ file, difficulty, content: atPath(join(folder, file), readBounded) })),
  );
  if (files.length > 0) return files;
  throw cannotRead(folder, "The folder has no Easy.txt, Medium.txt or Hard.txt. Add one, or name a file instead.");
}

/** Reads a file, or a folder with a file for each difficulty. */
export function readWordPath(path: string): WordList {
  try {
    const isFolder = atPath(path, () => statSync(path).isDirectory());
    return isFolder ? readWordFolder(filesIn(path)) : readWordList(atPath(path, readBounded));
  } catch (error) {
    throw error instanceof WordListError ? cannotRead(path, error.message) : error;
  }
}

export function requireWords({ words, skipped: [first] }: WordList, path: string): void {
  if (words.length > 0) return;
  const where = first?.file ? ` of ${first.file}` : "";
  const why = first ? ` Line ${first.line}${where} was skipped: ${first.reason}.` : "";
  throw new Failure(printable(`There are no words in ${path}.${why} Put one word or phrase on each line.`));
}
