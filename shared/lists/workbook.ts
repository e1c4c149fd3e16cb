import { DecodeUTF8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { indexOfName } from "./columns.ts";
import { difficultyNamed } from "./keywords.ts";
import { countOf, typedRows } from "./splitting.ts";
import { checkCount, type Doubt, type Grid, MAX_COLUMNS, MAX_LIST_BYTES, WordListError } from "./types.ts";
import { listOf, quoted, SAVE_AS_TEXT, shown } from "./wording.ts";

type Parts = Record<string, string>;
type Hidden = { isHidden?: boolean; hiddenRows?: number[] };

const MAX_UNPACKED_MEGABYTES = 30;
const MAX_PARTS = 1000;
const MAX_ROWS = 100_000;
const MAX_CELLS = 2_000_000;
// Deflate expands a thousandfold at most, so the size is checked every 16 MB at worst.
const CHUNK_BYTES = 16 * 1024;
const EMPTY_ROW = /<row\b[^<>]*(?:\/>|>(?:<c\b[^<>]*\/>){0,16384}<\/row>)/g;
const ROW_OR_CELL = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*>/g;
const ATTRIBUTE = /[\s:](\w+)=(["'])(.{0,999}?)\2/g;
const HIDDEN_ROW = /\shidden=["'](1|true)/;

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

/** The library fills in every row and cell up to the furthest value, so a tiny sheet can ask it for billions. */
function survey(xml: string): { rows: number; columns: number; hiddenRows: number[] } {
  // A row need not state its number, so rows are counted too.
  let rows = countOf("<row", xml) + countOf(":row ", xml) + countOf(":row>", xml);
  let columns = 0;
  const hiddenRows: number[] = [];
  for (const [tag, letters = "", digits] of xml.matchAll(ROW_OR_CELL)) {
    rows = Math.max(rows, Number(digits) || 0);
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    if (!tag.endsWith("/>")) columns = Math.max(columns, column);
    if (!letters && HIDDEN_ROW.test(tag)) hiddenRows.push(Number(digits));
  }
  return { rows, columns, hiddenRows };
}

/** The attributes of each tag with this name. */
function tagsIn(xml: string | undefined, name: string): Record<string, string>[] {
  const tags = xml?.match(new RegExp(`<(\\w+:)?${name}\\s[^<]*`, "g")) ?? [];
  checkCount(tags.length, "parts in a workbook", MAX_PARTS);
  return tags.map((tag) => Object.fromEntries([...tag.matchAll(ATTRIBUTE)].map(([, key, , value]) => [key, value])));
}

/** A zip that is safe to give to the library, and what that does not tell: what is hidden, for each sheet in order. */
function prepared(zip: Uint8Array): { safe: Uint8Array; hidden: Hidden[] } {
  const parts = unpackXml(zip);
  const { "xl/workbook.xml": workbook, "xl/_rels/workbook.xml.rels": relations } = parts;
  if (!workbook) throw new WordListError(`This is a zip file but not an .xlsx workbook. ${SAVE_AS_TEXT}`);
  let [allRows, allCells] = [0, 0];
  const hiddenByPart = new Map<string | undefined, number[]>();
  const trimmed = Object.entries(parts).map(([name, part]) => {
    // A spreadsheet may format a million empty rows.
    const xml = part.replace(EMPTY_ROW, "");
    const { rows, columns, hiddenRows } = survey(xml);
    allRows += rows;
    allCells += rows * columns;
    checkCount(allRows, "rows in a workbook", MAX_ROWS);
    checkCount(allCells, "cells, counting the empty ones between values", MAX_CELLS);
    hiddenByPart.set(name, hiddenRows);
    return [name, strToU8(xml)];
  });
  const paths = new Map(
    tagsIn(relations, "Relationship").map(({ Id, Target }) => [Id, Target?.replace(/^(\/xl\/)?/, "xl/")]),
  );
  const hidden = tagsIn(workbook, "sheet").map(({ state = "visible", id }) => ({
    isHidden: state !== "visible",
    hiddenRows: hiddenByPart.get(paths.get(id)),
  }));
  // Given compressed parts, the library would start a worker, which a page's security policy may forbid.
  return { safe: zipSync(Object.fromEntries(trimmed), { level: 0 }), hidden };
}

async function sheetsOf(zip: Uint8Array): Promise<(Sheet & Hidden)[]> {
  try {
    const { safe, hidden } = prepared(zip);
    // A sheet that is a chart has no data.
    return (await readXlsxFile(safe)).map(({ sheet, data = [] }, at) => ({ sheet, data, ...hidden[at] }));
  } catch (error) {
    if (error instanceof WordListError) throw error;
    throw new WordListError(`This workbook is damaged or cut short. ${SAVE_AS_TEXT}`);
  }
}

/** A sheet is read as its tab-separated text would be, so titles, headers and columns follow the same rules. */
function gridOf({ sheet, data, hiddenRows = [] }: Sheet & Hidden, doubts: Doubt[]): Grid {
  let length = 0;
  const cellText = (value: unknown): string => {
    const text = value instanceof Date ? (value.toJSON() ?? "").slice(0, 10) : String(value ?? "");
    length += text.length;
    checkCount(length, "characters in a sheet", MAX_LIST_BYTES);
    const line = text.replace(/[\t-\r\x85\u2028\u2029]+/g, " ");
    return line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line;
  };
  const rows = typedRows(data.map((row) => row.slice(0, MAX_COLUMNS).map(cellText).join("\t")).join("\n"));
  const hidden = hiddenRows.filter((line) => data[line - 1]?.some((cell) => cell !== null)).map(String);
  const text = `These rows are hidden, but were read: ${listOf(hidden)}.`;
  const difficulty = difficultyNamed(sheet);
  return {
    format: `an Excel workbook${difficulty ? "" : `, sheet ${quoted(sheet)}`}`,
    rows,
    isTyped: true,
    isSheet: true,
    separator: (data[0]?.length ?? 0) > 1 ? "\t" : undefined,
    source: difficulty && { file: shown(sheet), difficulty },
    doubts: hidden.length > 0 ? [...doubts, { text, advice: "Delete any that should not be played." }] : doubts,
  };
}

/** The sheet that is asked for. Or else those named after difficulties, or the longest, which a cover sheet is not. */
export async function workbookGrids(zip: Uint8Array, wanted?: string): Promise<Grid[]> {
  const all = await sheetsOf(zip);
  const filled = all.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  const seen = filled.filter(({ isHidden }) => !isHidden || filled.every((other) => other.isHidden));
  const sheets = seen.map(({ sheet }) => sheet);
  const named = (some: typeof all): string =>
    listOf(some.map((one) => quoted(one.sheet) + (one.isHidden ? " (hidden)" : "")));
  const names = all.map(({ sheet }) => sheet);
  const asked = all[indexOfName(names, wanted ?? "")] ?? all[Number(wanted) - 1];
  if (asked) return [{ ...gridOf(asked, []), sheets }];
  if (wanted !== undefined)
    throw new WordListError(`There is no sheet ${quoted(wanted)}. Give --sheet one of these: ${named(filled)}.`);
  const levels = seen.filter(({ sheet }) => difficultyNamed(sheet));
  const chosen =
    levels.length > 0 ? levels.slice(0, 3) : seen.sort((a, b) => b.data.length - a.data.length).slice(0, 1);
  const unread = filled.filter((one) => !chosen.includes(one));
  const others = unread.slice(0, 3).map((one) => ({
    label: `read ${quoted(one.sheet)} instead`,
    // Its name could be anything, and this is for pasting into a shell.
    options: { sheet: /^[\p{L}\d ]+$/u.test(one.sheet) ? one.sheet : `${all.indexOf(one) + 1}` },
  }));
  const doubt = { text: `These sheets were not read: ${named(unread)}.`, others, advice: "" };
  return chosen.map((sheet, at) => ({ ...gridOf(sheet, at === 0 && unread[0] ? [doubt] : []), sheets }));
}
