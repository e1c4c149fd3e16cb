import { DecodeUTF8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { Parser } from "htmlparser2";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { difficultyNamed } from "./keywords.ts";
import { countOf, typedRows } from "./splitting.ts";
import { checkCount, type Doubt, type Grid, MAX_COLUMNS, MAX_LIST_BYTES, WordListError } from "./types.ts";
import { listOf, quoted, SAVE_AS_TEXT, shown } from "./wording.ts";

type Parts = Record<string, string>;
type Hidden = { isHidden?: boolean; hiddenRows?: Set<number> };
type SeenSheet = Sheet & Hidden;

const MAX_UNPACKED_MEGABYTES = 30;
const MAX_PARTS = 1000;
const MAX_ROWS = 100_000;
const MAX_CELLS = 2_000_000;
// Deflate expands a thousandfold at most, so the size is checked every 16 MB at worst.
const CHUNK_BYTES = 16 * 1024;
const EMPTY_ROW = /<row\b[^<>]*(?:\/>|>(?:<c\b[^<>]*\/>){0,16384}<\/row>)/g;
const ROW_OR_CELL = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*>/g;
const HIDDEN_ROW = /<(?:\w+:)?row\s(?=[^<>]*?hidden=["'](?:1|true))(?:[^<>]*?\s)?r=["'](\d+)/g;

/** Counts the bytes as they come out, because the sizes that a zip file states can be false. */
function unpackXml(zip: Uint8Array): Parts {
  const parts: Parts = {};
  let [count, size] = [0, 0];
  const unzip = new Unzip((file) => {
    checkCount(++count, "parts in a workbook", MAX_PARTS);
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new DecodeUTF8((text) => {
      parts[file.name] = (parts[file.name] ?? "") + text;
    });
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      checkCount(size / 1024 / 1024, "MB when unpacked", MAX_UNPACKED_MEGABYTES);
      decoder.push(chunk, isLast);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += CHUNK_BYTES) {
    unzip.push(zip.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= zip.length);
  }
  return parts;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The library fills in every row and cell up to the furthest value, so a tiny sheet can ask it for billions. */
function extentOf(xml: string): { rows: number; columns: number } {
  // A row need not state its number, so rows are counted too.
  let rows = countOf("<row", xml) + countOf(":row ", xml) + countOf(":row>", xml);
  let columns = 0;
  for (const [tag, letters = "", digits] of xml.matchAll(ROW_OR_CELL)) {
    rows = Math.max(rows, Number(digits) || 0);
    if (!tag.endsWith("/>")) columns = Math.max(columns, columnNumber(letters));
  }
  return { rows, columns };
}

/** Drops the empty rows, since a spreadsheet may format a million of them, and checks the size of the rest. */
function withinLimits(parts: Parts): Record<string, Uint8Array> {
  let [allRows, allCells] = [0, 0];
  const trimmed = Object.entries(parts).map(([name, part]) => {
    const xml = part.replace(EMPTY_ROW, "");
    const { rows, columns } = extentOf(xml);
    allRows += rows;
    allCells += rows * columns;
    checkCount(allRows, "rows in a workbook", MAX_ROWS);
    checkCount(allCells, "cells, counting the empty ones between values", MAX_CELLS);
    return [name, strToU8(xml)];
  });
  return Object.fromEntries(trimmed);
}

/** The library tells neither which sheets are hidden nor which rows. */
function hiddenIn(parts: Parts): Map<string | undefined, Hidden> {
  const tags: Record<string, string>[] = [];
  const parser = new Parser({ onopentag: (_, attributes) => tags.push(attributes) }, { xmlMode: true });
  parser.end(`${parts["xl/workbook.xml"]}${parts["xl/_rels/workbook.xml.rels"]}`);
  const paths = new Map(tags.map(({ Id, Target = "" }) => [Id, `xl/${Target.replace(/^\/xl\//, "")}`]));
  const sheets = tags.filter((tag) => tag["r:id"]).slice(0, MAX_PARTS);
  return new Map(
    sheets.map(({ name, state = "visible", "r:id": id }) => {
      const lines = [...(parts[paths.get(id) ?? ""] ?? "").matchAll(HIDDEN_ROW)].map(([, line]) => Number(line));
      return [name, { isHidden: state !== "visible", hiddenRows: new Set(lines) }];
    }),
  );
}

async function sheetsOf(zip: Uint8Array): Promise<SeenSheet[]> {
  try {
    const parts = unpackXml(zip);
    if (!parts["xl/workbook.xml"])
      throw new WordListError(`This is a zip file but not an .xlsx workbook. ${SAVE_AS_TEXT}`);
    const hidden = hiddenIn(parts);
    // Given compressed parts, the library would start a worker, which a page's security policy may forbid.
    const sheets = await readXlsxFile(zipSync(withinLimits(parts), { level: 0 }));
    return sheets.map((sheet) => ({ ...sheet, ...hidden.get(sheet.sheet) }));
  } catch (error) {
    if (error instanceof WordListError) throw error;
    throw new WordListError(`This workbook is damaged or cut short. ${SAVE_AS_TEXT}`);
  }
}

/** A sheet is read as its tab-separated text would be, so titles, headers and columns follow the same rules. */
function gridOf({ sheet, data, hiddenRows }: SeenSheet, doubts: Doubt[]): Grid {
  let length = 0;
  const cellText = (value: unknown): string => {
    const text = value instanceof Date ? (value.toJSON() ?? "").slice(0, 10) : String(value ?? "");
    length += text.length;
    checkCount(length, "characters in a sheet", MAX_LIST_BYTES);
    const line = text.replace(/[\t-\r\x85\u2028\u2029]+/g, " ");
    return line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line;
  };
  const rows = typedRows(data.map((row) => row.slice(0, MAX_COLUMNS).map(cellText).join("\t")).join("\n"));
  const hidden = rows.flatMap(({ line }) => (hiddenRows?.has(line) ? String(line) : []));
  const text = `These rows are hidden, but were read: ${listOf(hidden)}.`;
  const difficulty = difficultyNamed(sheet);
  return {
    format: `an Excel workbook${difficulty ? "" : `, sheet ${quoted(sheet)}`}`,
    rows,
    isTyped: true,
    separator: (data[0]?.length ?? 0) > 1 ? "\t" : undefined,
    source: difficulty && { file: shown(sheet), difficulty },
    doubts: hidden.length > 0 ? [...doubts, { text, advice: "Delete any that should not be played." }] : doubts,
  };
}

/** The sheets that are named after difficulties, or else the longest, which a cover sheet is not. */
export async function workbookGrids(zip: Uint8Array): Promise<Grid[]> {
  const filled = (await sheetsOf(zip)).filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  const seen = filled.filter(({ isHidden }) => !isHidden || filled.every((other) => other.isHidden));
  const levels = seen.filter(({ sheet }) => difficultyNamed(sheet));
  const chosen =
    levels.length > 0 ? levels.slice(0, 3) : seen.sort((a, b) => b.data.length - a.data.length).slice(0, 1);
  const unread = filled.flatMap((one) =>
    chosen.includes(one) ? [] : quoted(one.sheet) + (one.isHidden ? " (hidden)" : ""),
  );
  const doubt = {
    text: `These sheets were not read: ${listOf(unread)}.`,
    advice: "To read one, save it as a file of its own.",
  };
  return chosen.map((sheet, at) => gridOf(sheet, at === 0 && unread.length > 0 ? [doubt] : []));
}
