// Turns a file of any format into grids. Nothing here knows which cells are words.
import { decode } from "./decode.ts";
import { jsonGrids } from "./json.ts";
import { isJson } from "./json-syntax.ts";
import { isComment } from "./layout.ts";
import { linesOf, typedRows } from "./splitting.ts";
import { checkSize, type Doubt, type Grid, lazyRows, type ReadOptions, type Row, WordListError } from "./types.ts";
import { quoted, SAVE_AS_TEXT } from "./wording.ts";

const ANKI_HEADER = /^#(separator|html|columns|(guid|notetype|deck|tags) column):/;
const OTHER_FORMATS: [start: RegExp, name: string][] = [
  [/^\{\\rtf/, "a rich text (RTF) document"],
  [/^%PDF-/, "a PDF"],
  [/^\s*<(!doctype|html)/i, "a web page"],
  [/^\s*<\?xml/, "an XML document"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: with undecodable bytes, they mark a binary file
  [/^(?=.*\ufffd)(?=.*[\0-\x08])/s, "not a text file or an .xlsx workbook"],
];
/** Zip files, each known by its extension or by the name of a part. */
const DOCUMENTS: [sign: RegExp, name: string][] = [
  [/\.docx$|word\/document\.xml/i, "a Word document (.docx)"],
  [/\.odt$|opendocument\.text/i, "an OpenDocument text (.odt)"],
  [/\.ods$|opendocument\.spreadsheet/i, "an OpenDocument spreadsheet (.ods)"],
  [/\.numbers$/i, "a Numbers spreadsheet (.numbers)"],
  [/\.pages$|Index\/Document\.iwa/i, "a Pages document (.pages)"],
];
const CODE_PAGES = { "windows-1252": "Western European", "windows-1250": "Central European", macintosh: "Mac Roman" };

/** A hunspell dictionary has a count, then lines of `word/FLAGS` that may end in notes on grammar. */
function hunspellGrid(text: string): Grid {
  const lines = linesOf(text);
  const rows = lazyRows(lines, ({ line, text }) => {
    if (line === lines[0]?.line && /^\s*\d+(\s|$)/.test(text)) return { line, text, skip: "the number of words" };
    const [stem = ""] = text.replaceAll("\\/", "\0").split(/[/\t]| \w\w:/, 1);
    return { line, text, cells: [stem.replaceAll("\0", "/")], skip: /^[\s#/]/.test(text) ? "a comment" : undefined };
  });
  return { format: "a hunspell dictionary", rows, isSettled: true, literal: true };
}

/** A copied page of flashcards has each clue on the line below its word. They become one row, parted by a tab. */
function pairedGrid(text: string, { header }: ReadOptions): Grid {
  const lines = typedRows(text);
  const entries = lines.filter((row) => !isComment(row));
  if (header && entries[0] && entries.length % 2 === 1) entries[0].skip = "a title or header";
  let open: Row | undefined;
  const rows = lines.filter((row) => {
    const word = open;
    row.text = row.text.replaceAll("\t", " ");
    if (word) word.text += `\t${row.text}`;
    open = word || row.skip || isComment(row) ? undefined : row;
    return !word;
  });
  const doubt: Doubt = {
    text: `The last word, ${quoted(open?.text)}, has no line for its clue.`,
    advice: "Check that words and clues take turns all the way down.",
    others: [{ label: "skip the first line as a title", options: { header: true } }],
  };
  return { format: "text", rows, isTyped: true, separator: "newline", doubts: open ? [doubt] : [] };
}

async function textGrids(text: string, options: ReadOptions): Promise<Grid[]> {
  const { fileName = "", separator } = options;
  const start = text.slice(0, 4096);
  if (ANKI_HEADER.test(start)) return (await import("./anki.ts")).ankiGrids(text, options);
  if (/^\s*</.test(start) && start.includes("<kvtml")) return [(await import("./kvtml.ts")).kvtmlGrid(text)];
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (other) throw new WordListError(`This is ${other[1]}. ${SAVE_AS_TEXT}`);
  if (separator === "newline") return [pairedGrid(text, options)];
  if (separator === undefined && /\.dic$/i.test(fileName)) return [hunspellGrid(text)];
  if (separator === undefined && isJson(start, fileName)) return jsonGrids(text);
  return [{ format: "text", rows: typedRows(text), isTyped: true }];
}

async function zipGrids(zip: Uint8Array, { fileName = "", sheet }: ReadOptions): Promise<Grid[]> {
  // A zip file lists its parts at its end, and OpenDocument puts its type at the start.
  const signs = String.fromCharCode(...zip.subarray(0, 200), ...zip.subarray(-20_000)) + fileName;
  const document = signs.includes("xl/workbook.xml") ? undefined : DOCUMENTS.find(([sign]) => sign.test(signs));
  if (!document) return (await import("./workbook.ts")).workbookGrids(zip, sheet);
  throw new WordListError(`This is ${document[1]}. Open it, copy its text or table, and paste that as plain text.`);
}

/** Shows a word with a letter outside ASCII, so that wrong letters are seen. */
function encodingDoubt(text: string, name: string): Doubt {
  const at = Math.max(0, text.search(/[^\t-~]/) - 30);
  const sample = text
    .slice(at, at + 60)
    .split(/[\s,;|"]+/)
    .find((word) => /[^\t-~]/.test(word));
  return {
    text: `The file is not UTF-8 and was read as ${name}${sample ? `, which gives ${quoted(sample)}` : ""}.`,
    advice: "If letters look wrong, save it as UTF-8 or name its encoding.",
    others: Object.entries(CODE_PAGES)
      .filter(([encoding]) => encoding !== name.toLowerCase())
      .map(([encoding, label]) => ({ label: `read it as ${label}`, options: { encoding } })),
  };
}

/** Text, CSV or one sheet gives one grid. To split a typed grid's rows, use `separatorOf` and `splitCells`. */
export async function readGrids(content: Uint8Array | string, options: ReadOptions = {}): Promise<Grid[]> {
  checkSize(content.length);
  if (typeof content !== "string" && String.fromCharCode(...content.subarray(0, 4)) === "PK\x03\x04")
    return zipGrids(content, options);
  if (options.sheet !== undefined) throw new WordListError("It is not a workbook, so leave out --sheet.");
  if (typeof content === "string") return textGrids(content.replace(/^\ufeff/, ""), options);
  const { text, encoding, isSure } = await decode(content, options.encoding);
  const name = encoding.startsWith("windows") ? encoding.replace("w", "W") : encoding.toUpperCase();
  const doubts =
    isSure && (options.encoding || !text.includes("\ufffd"))
      ? []
      : [encodingDoubt(text, isSure ? `damaged ${name}` : name)];
  return (await textGrids(text, options)).map((grid, at) => ({
    ...grid,
    format: grid.isTyped ? `${name} text` : `${grid.format}, in ${name}`,
    doubts: [...(at === 0 ? doubts : []), ...(grid.doubts ?? [])],
  }));
}
