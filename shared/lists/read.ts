// bytes → text → grid → layout → entries. docs/word-lists.md states the rules.
import { Entries } from "./entries.ts";
import { readGrids } from "./grid.ts";
import { guessLayout } from "./guess.ts";
import { difficultyNamed } from "./keywords.ts";
import type { Layout } from "./layout.ts";
import { trimEdges } from "./splitting.ts";
import type { Doubt, Grid, Reading, ReadOptions, TitledList, Warning, WordList } from "./types.ts";
import { checkCount, WordListError } from "./types.ts";
import { layoutText, shown, warningOf } from "./wording.ts";

export type FolderFile = NonNullable<Grid["source"]> & { content: Uint8Array | string };

const OPENING_ROWS = 8;
const MAX_TITLED_LISTS = 100;
/** A longer list is too slow to read again for each doubt. */
const MAX_ENTRIES_TRIED = 2000;
const MAX_BYTES_TRIED = 500_000;

type GridsOf = (options: ReadOptions) => Promise<Grid[]>;
type Unwarned = Omit<WordList, "warnings"> & { doubts: Doubt[]; misread?: string };

function listOfGrids(grids: readonly Grid[], options: ReadOptions): Unwarned {
  const entries = new Entries(options);
  const parts = grids.map((grid) => {
    const { layout: guessed, doubts, sample } = guessLayout(grid, options);
    const layout = grid.isSheet && grid.separator ? { ...guessed, separator: undefined } : guessed;
    const file = grid.source ? `${grid.source.file}: ` : "";
    const text = `${file}${layoutText(layout, entries.apply(grid, guessed))}.`;
    return { layout, sample, text, doubts: doubts.map((doubt) => ({ ...doubt, text: file + doubt.text })) };
  });
  const [main] = [...parts].sort((a, b) => b.sample.length - a.sample.length);
  const layout: Layout = main?.layout ?? { roles: [] };
  const { roles, separator = null, header, titles = [], names = [], everyCell } = layout;
  const doubts = parts.flatMap((part) => part.doubts);
  const rows = main?.sample.slice(0, OPENING_ROWS) ?? [];
  return {
    words: [...entries.byWord.values()],
    parts: [...entries.byHeading].flatMap(([heading, part]) => {
      const title = shown(trimEdges(heading)).replace(/^[#["\s]+|[#\]:"\s]+$/g, "");
      return part.size > 0 ? { title, words: [...part.values()] } : [];
    }),
    misread: entries.misread,
    sheets: grids[0]?.sheets ?? [],
    skipped: entries.skipped.sort((a, b) => (a.file === b.file ? a.line - b.line : 0)),
    doubts: [...doubts, ...entries.doubts(layout, doubts)],
    readAs: [...new Set(grids.map(({ format }) => format))].join(" and "),
    layoutText: parts.flatMap((part) => (part === main || part.sample.length > 0 ? part.text : [])).join(" "),
    layout: {
      separator,
      header: !!header || titles.length > 0,
      wordColumn: (!everyCell && roles.indexOf("word") + 1) || null,
      clueColumn: roles.indexOf("clue") + 1 || null,
    },
    opening: {
      columns: roles.map((role, at) => ({ name: shown(names[at] ?? ""), role })),
      rows: rows.map(({ line, cells }) => ({ line, cells: roles.map((_, at) => shown(cells[at] ?? "")) })),
    },
    ...(entries.language && { language: entries.language }),
  };
}

/** Each other reading is tried before it is offered, so that no flag is named that changes nothing or misreads. */
async function read(gridsOf: GridsOf, options: ReadOptions, bytes: number): Promise<WordList> {
  const { doubts, misread, ...list } = listOfGrids(await gridsOf(options), options);
  async function isFair(other: Reading, { advice }: Doubt): Promise<boolean> {
    if (bytes > MAX_BYTES_TRIED || list.words.length + list.skipped.length > MAX_ENTRIES_TRIED) return true;
    const changed = { ...options, ...other.options };
    const tried = await unlessRefused(gridsOf(changed).then((grids) => listOfGrids(grids, changed)));
    if (tried?.misread && !misread && !advice && !other.options.literal) return false;
    return !!tried?.words.length && JSON.stringify(tried.words) !== JSON.stringify(list.words);
  }
  const warnings = [];
  for (const doubt of doubts) {
    const offered: Reading[] = [];
    for (const other of doubt.others ?? []) if (!offered[0] && (await isFair(other, doubt))) offered.push(other);
    if (offered[0] || doubt.advice !== undefined) warnings.push(warningOf(doubt, offered));
  }
  return { ...list, warnings };
}

export function unlessRefused<List>(reading: Promise<List>): Promise<List | undefined> {
  return reading.catch((error) => (error instanceof WordListError ? undefined : Promise.reject(error)));
}

/** Reads a list as it was saved or typed. */
export function readWordList(content: Uint8Array | string, options: ReadOptions = {}): Promise<WordList> {
  return read((given) => readGrids(content, given), options, content.length);
}

/**
 * Reads a file as one list for each heading, such as "Week 1", and for each sheet. A file with neither gives one list,
 * under the file's name. Titles differ from each other, and a warning about a sheet opens with its name.
 */
export async function readTitledLists(
  content: Uint8Array | string,
  options: ReadOptions = {},
): Promise<{ lists: TitledList[]; warnings: Warning[] }> {
  const whole = await readWordList(content, options);
  const sheets = whole.sheets.length > 1 && !options.sheet && !whole.sheets.some(difficultyNamed) ? whole.sheets : [""];
  checkCount(sheets.length, "sheets", MAX_TITLED_LISTS);
  const lists: TitledList[] = [];
  const warnings: Warning[] = [];
  for (const sheet of sheets) {
    const { words, parts, language, ...list } = sheet ? await readWordList(content, { ...options, sheet }) : whole;
    const lead = sheet && `${shown(sheet)}: `;
    warnings.push(...list.warnings.map((one) => ({ ...one, text: lead + one.text, message: lead + one.message })));
    const name = shown(sheet || options.sheet || (options.fileName ?? "").replace(/\.\w+$/, "")) || "Words";
    for (const part of parts.length > 1 ? parts : [{ title: "", words }]) {
      let title = part.title ? lead + part.title : name;
      if (lists.some((other) => other.title === title)) title += ` (${lists.length + 1})`;
      if (words[0]) lists.push({ ...part, title, language });
      checkCount(lists.length, "headings", MAX_TITLED_LISTS);
    }
  }
  return { lists, warnings };
}

/** Reads a file for each difficulty as one list. */
export function readWordFolder(files: readonly FolderFile[], options: ReadOptions = {}): Promise<WordList> {
  async function gridsOf({ content, ...source }: FolderFile, given: ReadOptions): Promise<Grid[]> {
    const grids = await readGrids(content, given).catch((error) => {
      throw error instanceof WordListError ? new WordListError(`${source.file}: ${error.message}`) : error;
    });
    return grids.map((grid) => ({ ...grid, source, format: `a folder of ${grid.format}` }));
  }
  const bytes = files.reduce((sum, { content }) => sum + content.length, 0);
  return read(async (given) => (await Promise.all(files.map((file) => gridsOf(file, given)))).flat(), options, bytes);
}
