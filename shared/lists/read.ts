import type { Difficulty } from "../game/difficulty.ts";
import { Collector } from "./collector.ts";
import { decode } from "./decode.ts";
import { readJson } from "./json.ts";
import { isJson } from "./json-syntax.ts";
import { readHunspell, readPlainText } from "./plain-text.ts";
import { checkSize, type ReadOptions, type WordList, WordListError } from "./types.ts";

export { MAX_LIST_BYTES } from "./types.ts";

export interface FolderFile {
  file: string;
  difficulty: Difficulty;
  content: Uint8Array | string;
}

const ANKI_HEADER = /^#(separator|html|columns|(guid|notetype|deck|tags) column):/;
const OTHER_FORMATS: [start: RegExp, name: string][] = [
  [/^\{\\rtf/, "a rich text (RTF) document"],
  [/^%PDF-/, "a PDF"],
  [/^\s*<(!doctype|html)/i, "a web page"],
  [/^\s*<\?xml/, "an XML document"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: with undecodable bytes, they mark a binary file
  [/^(?=.*\ufffd)(?=.*[\0-\x08])/s, "not a text file or an .xlsx workbook"],
];

function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** Hands the text to the reader of its format. Like every reader, it returns how the text was read. */
async function readText(text: string, list: Collector): Promise<string> {
  const start = text.slice(0, 4096);
  if (ANKI_HEADER.test(start)) return (await import("./anki.ts")).readAnki(text, list);
  if (/^\s*</.test(start) && start.includes("<kvtml")) return (await import("./kvtml.ts")).readKvtml(text, list);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (other) throw new WordListError(`This is ${other[1]}. Save it as CSV or plain text (UTF-8) and try again.`);
  const { fileName = "", separator } = list.options;
  if (separator !== undefined) return readPlainText(text, list);
  if (/\.dic$/i.test(fileName)) return readHunspell(text, list);
  return isJson(start, fileName) ? readJson(text, list) : readPlainText(text, list);
}

async function readFile(content: Uint8Array | string, list: Collector): Promise<string> {
  checkSize(content.length);
  if (typeof content === "string") return `text; ${await readText(content.replace(/^\ufeff/, ""), list)}`;
  if (isZip(content)) return (await import("./workbook.ts")).readWorkbook(content, list);
  const { text, encoding } = await decode(content, list.options.encoding);
  const name = encoding.startsWith("windows") ? encoding.replace("w", "W") : encoding.toUpperCase();
  const firstWord = list.words.length;
  const layout = await readText(text, list);
  // With no byte-order mark, UTF-16 is as much a guess as a legacy encoding is.
  const isSure = encoding === "utf-8" || (encoding.startsWith("utf-16") && (content[0] ?? 0) >= 0xfe);
  if (list.options.encoding === undefined && !isSure) list.warnOfEncoding(name, firstWord);
  return `${name} text; ${layout}`;
}

/** Reads a list as it was saved or typed. docs/word-lists.md states the rules. */
export async function readWordList(content: Uint8Array | string, options: ReadOptions = {}): Promise<WordList> {
  const list = new Collector(options);
  return list.finish(await readFile(content, list));
}

/** Reads a file for each difficulty as one list. */
export async function readWordFolder(files: readonly FolderFile[], options: ReadOptions = {}): Promise<WordList> {
  const list = new Collector(options);
  const parts: string[] = [];
  for (const { file, difficulty, content } of files) {
    list.source = { file, difficulty };
    try {
      parts.push(`${file} (${await readFile(content, list)})`);
    } catch (error) {
      throw error instanceof WordListError ? new WordListError(`${file}: ${error.message}`) : error;
    }
  }
  return list.finish(`a folder with ${parts.join(", ")}`);
}
