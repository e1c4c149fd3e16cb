import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { causeOf, printable } from "../../shared/base/text.ts";
import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { languageTag } from "../../shared/game/letters.ts";
import type { ClassList } from "../../shared/lists/class-list.ts";
import { decode } from "../../shared/lists/decode.ts";
import { type FolderFile, readTitledLists, readWordFolder, readWordList } from "../../shared/lists/read.ts";
import { checkSize, MAX_LIST_BYTES, type ReadOptions, type WordList, WordListError } from "../../shared/lists/types.ts";
import { PACK_FILE } from "../../shared/words/pack.ts";
import { Failure } from "../errors.ts";

const MAX_PACK_FILE_LENGTH = 10_000;
const Language = v.pipe(v.string(), v.transform(languageTag), v.string());
const PackFile = v.object({ version: v.literal(1), language: v.optional(Language) });
const LaterPackFile = v.object({ version: v.pipe(v.number(), v.gtValue(1)) });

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
    checkSize(fstatSync(descriptor).size);
    const buffer = Buffer.allocUnsafe(MAX_LIST_BYTES + 1);
    for (let length = 0; ; ) {
      const read = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (read === 0) return buffer.subarray(0, length);
      length += read;
      checkSize(length);
    }
  } finally {
    closeSync(descriptor);
  }
}

function filesIn(folder: string, names: readonly string[]): FolderFile[] {
  const files = DIFFICULTIES.flatMap((difficulty) =>
    names
      .filter((name) => name.toLowerCase() === `${difficulty}.txt`)
      .map((file) => ({ file, difficulty, content: atPath(join(folder, file), readBounded) })),
  );
  if (files.length > 0) return files;
  throw cannotRead(folder, "The folder has no Easy.txt, Medium.txt or Hard.txt. Add one, or name a file instead.");
}

async function languageIn(path: string): Promise<string | undefined> {
  const { text } = await decode(atPath(path, readBounded));
  let json: unknown;
  try {
    json = text.length <= MAX_PACK_FILE_LENGTH ? JSON.parse(text) : undefined;
    return v.parse(PackFile, json).language;
  } catch {
    if (v.is(LaterPackFile, json)) throw cannotRead(path, "It is from a later version of hangman. Update hangman.");
    throw cannotRead(
      path,
      'It is damaged. It should look like {"version": 1, "language": "es"}. Mend it or delete it.',
    );
  }
}

async function readFolder(folder: string, options: ReadOptions): Promise<WordList> {
  const names = atPath(folder, (path) => readdirSync(path)).sort();
  const files = filesIn(folder, names);
  const packFile = names.find((name) => name.toLowerCase() === PACK_FILE);
  const declared = packFile && (await languageIn(join(folder, packFile)));
  return readWordFolder(files, { ...options, language: options.language ?? declared });
}

/** Reads a file, or a folder with a file for each difficulty. */
export function readWordPath(path: string, options: ReadOptions = {}): Promise<WordList> {
  return reading(path, () =>
    atPath(path, () => statSync(path).isDirectory())
      ? readFolder(path, options)
      : readWordList(atPath(path, readBounded), { fileName: basename(path), ...options }),
  );
}

/** Reads a file as one list for each heading or sheet. A folder is one list. */
export function readTitledPath(path: string, options: ReadOptions = {}): ReturnType<typeof readTitledLists> {
  return reading(path, async () => {
    if (!atPath(path, () => statSync(path).isDirectory()))
      return readTitledLists(atPath(path, readBounded), { fileName: basename(path), ...options });
    const { words, language, warnings } = await readFolder(path, options);
    return { lists: words[0] ? [{ title: printable(basename(path)), words, language }] : [], warnings };
  });
}

export async function readClassPath(path: string, options: ReadOptions): Promise<ClassList> {
  const { readClassList } = await import("../../shared/lists/class-list.ts");
  return reading(path, () => readClassList(atPath(path, readBounded), { fileName: basename(path), ...options }));
}

async function reading<List>(path: string, read: () => Promise<List>): Promise<List> {
  try {
    return await read();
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
