import { hasLetter } from "../game/letters.ts";
import { type Collector, shown } from "./collector.ts";
import { difficultyNamed, roleNamed } from "./keywords.ts";
import {
  GAP,
  linesOf,
  MARK,
  nameOf,
  openingOf,
  rowsOf,
  SAMPLED_ROWS,
  type Separator,
  separatorIn,
  separatorNamed,
  separatorOf,
  share,
  splitCells,
  trimEdges,
} from "./splitting.ts";
import {
  type Columns,
  cellsAt,
  chooseColumns,
  difficultyColumn,
  headsNumbers,
  isClearHeader,
  isLikelyHeader,
  labelsOf,
  numberColumns,
  readsLikeClue,
  readTable,
  type Sample,
  textColumns,
} from "./table.ts";
import { entriesIn, warnOfTitle, withoutComments, withoutMarker, withoutMarkup } from "./typed-layout.ts";
import { MAX_COLUMNS, type ReadOptions, type Row, type TableRow } from "./types.ts";

interface Header extends TableRow {
  separator: Separator;
  /** It has no name that marks a header, and was taken for one by its place alone. */
  isDoubtful?: boolean;
}

const MAX_ROWS_ABOVE_HEADER = 20;
const MAX_HEADER_LENGTH = 2000;

function sampleOf(rows: readonly Row[], separator: Separator): Sample {
  return rows
    .slice(0, SAMPLED_ROWS)
    .map((row) => ({ ...row, cells: splitCells(row.text, separator).slice(0, MAX_COLUMNS) }));
}

function findHeader(rows: readonly Row[], options: ReadOptions, given?: Separator): Header | undefined {
  let top: Header | undefined;
  let isTop = true;
  for (const [at, row] of rows.slice(0, MAX_ROWS_ABOVE_HEADER).entries()) {
    const separator = given ?? separatorIn(row.text);
    if (!separator || row.text.length > MAX_HEADER_LENGTH) continue;
    const header: Header = { ...row, separator, cells: splitCells(row.text, separator) };
    if (header.cells.filter((cell) => cell.trim()).length < 2) continue;
    if (isClearHeader(header.cells, options)) return header;
    const below = rows.slice(at + 1, at + 1 + MAX_ROWS_ABOVE_HEADER);
    // A lower-case row is an entry if it stands alone or has other lines above it.
    const canBeHeader = /^[^a-z]*[A-Z]/.test(row.text) || (at === 0 && below.length > 0);
    const isSaidToBe = options.header && separator === (given ?? separatorOf(below));
    if (isTop && isSaidToBe) top ??= header;
    const sample = isTop && canBeHeader ? sampleOf(below, separator) : undefined;
    if (sample && isLikelyHeader(header.cells, sample)) top ??= header;
    if (sample && headsNumbers(header.cells, sample)) top ??= { ...header, isDoubtful: true };
    // A title such as "Animals: part 2" is not yet the table.
    isTop &&= separator === MARK;
  }
  return top;
}

function isFilled(sample: Sample, at: number): boolean {
  return cellsAt(sample, at).length > sample.length / 2;
}

/** Whether the cells are all short, with no column of clues, numbers or difficulties. */
function isAllWords(sample: Sample): boolean {
  const others = textColumns(sample).slice(1);
  const cells = others.flatMap((at) => cellsAt(sample, at));
  if (others.length === 0 || share(cells, readsLikeClue) >= 0.5) return false;
  if (sample.length === 1) return true;
  const clueColumns = others.filter((at) => share(cellsAt(sample, at), readsLikeClue) >= 0.5);
  const notWords = [...clueColumns, ...numberColumns(sample)].filter((at) => isFilled(sample, at));
  return notWords.length === 0 && difficultyColumn(sample) === undefined;
}

function addEach(row: Row, cells: readonly string[], list: Collector): void {
  for (const text of cells) {
    if (text.trim()) list.add({ line: row.line, text, difficulty: row.difficulty }, withoutMarker(text));
  }
}

function readLines(rows: readonly Row[], list: Collector): string {
  const [only] = rows;
  // Three or more words on a list's only line are taken as separate words.
  const isAlone = only && rows.length === 1 && !only.text.includes('"') && list.options.separator === undefined;
  const words = isAlone ? splitCells(trimEdges(only.text), " ").filter(Boolean) : [];
  if (only && words.length > 2) {
    addEach(only, words, list);
    return "one line of words separated by spaces";
  }
  for (const row of rows) {
    const text = trimEdges(row.text);
    list.add(row, text.startsWith('"') ? splitCells(text, "\t").join(" ") : text);
  }
  return "one word or phrase a line";
}

/** A typed list may change from "word, clue" to "word - clue" halfway. */
function separatorFor({ text }: Row, usual: Separator): Separator {
  if (usual === "\t") return usual;
  const own = separatorIn(text) ?? usual;
  if (own === usual || own === "\t") return own;
  return own === GAP || (usual === MARK && splitCells(text, usual).length > 1) ? usual : own;
}

/** Reads every cell as a word. */
function readGrid(rows: readonly Row[], separator: Separator, list: Collector): string {
  for (const row of rows) {
    const own = list.options.separator === undefined ? separatorIn(row.text) : undefined;
    addEach(row, splitCells(row.text, own === "," || own === ";" ? own : separator), list);
  }
  return `words separated by ${nameOf(separator)}`;
}

/** Whether people also type the separator inside a clue, unquoted. */
function isPunctuation(separator: Separator): separator is string {
  return typeof separator === "string" && ",;，、 ".includes(separator);
}

/** The cells that a row has beyond `width` are the rest of its clue. */
function rejoined(cells: string[], separator: Separator, clue: number | undefined, width: number): string[] {
  if (clue === undefined || cells.length <= width || !isPunctuation(separator)) return cells;
  const end = clue + Math.max(0, cells.findLastIndex((cell) => cell.trim()) + 1 - width) + 1;
  return cells.toSpliced(clue, end - clue, cells.slice(clue, end).join(separator));
}

function* tableRows(
  rows: readonly Row[],
  split: (row: Row) => Separator,
  { words, clue }: Columns,
  width: number,
): Generator<TableRow> {
  for (const row of rows) {
    const separator = split(row);
    const cells = rejoined(splitCells(row.text, separator), separator, clue, width);
    if (!row.text.startsWith('"')) for (const at of words) cells[at] = withoutMarker(cells[at] ?? "");
    yield { line: row.line, text: row.text, difficulty: row.difficulty, cells };
  }
}

function readBelowHeader(rows: readonly Row[], header: Header, list: Collector): string {
  const { separator, cells: names } = header;
  const body = rows.filter((row) => {
    if (row.line < header.line) list.skip(row, "above the header");
    else if (row.text === header.text) list.skip(row, "the header");
    else return true;
    return false;
  });
  const sample = sampleOf(body, separator);
  const looksLikeWords = !/\p{Lu}/u.test(header.text) && names.some((name) => hasLetter(name) && !roleNamed(name));
  const isDoubtful = header.isDoubtful || (looksLikeWords && names.some(roleNamed) && isAllWords(sample));
  if (isDoubtful && list.options.wordColumn === undefined) list.warnOfFirstLine(header, "skipped");
  const named = textColumns(sample).filter((at) => at < names.length);
  const columns = chooseColumns(sample, names, list, named);
  const table = tableRows(body, () => separator, columns, names.length);
  return `a table separated by ${nameOf(separator)}, ${readTable(table, columns, list)}`;
}

/** How many cells most rows have. Text after the clue that opens with a space was typed, and is more of the clue. */
function widthOf(sample: Sample, clue: number, separator: Separator): number {
  const widths = sample.map(({ cells }) => {
    const isColumn = (cell: string, at: number): boolean => {
      if (at <= clue || difficultyNamed(cell)) return true;
      if (hasLetter(cell)) return separator !== " " && !cell.startsWith(" ");
      // A number is spaced like the other columns, unless it ends a clue such as "seen in July, 1969".
      return !cell.startsWith(" ") || !!cells[clue]?.startsWith(" ");
    };
    return cells.filter(isColumn).findLastIndex((cell) => cell.trim()) + 1;
  });
  return Math.max(clue + 1, widths.sort((a, b) => a - b)[(widths.length - 1) >> 1] ?? 0);
}

/** Reads a table with no header. `text` are its columns that hold text. */
function readColumns(
  rows: readonly Row[],
  separator: Separator,
  sample: Sample,
  text: number[],
  list: Collector,
): string {
  const { wordColumn, clueColumn, separator: given } = list.options;
  const clue = Number(clueColumn) > 0 ? Number(clueColumn) - 1 : text[1];
  const width = Math.max(Number(wordColumn) || 0, widthOf(sample, clue ?? 0, separator));
  const joined = sample.map((row) => ({ ...row, cells: rejoined(row.cells, separator, clue, width) }));
  const candidates = [...new Set([...text.slice(0, 2), ...textColumns(joined)])];
  const columns = chooseColumns(joined, undefined, list, candidates);
  const isMixed = given === undefined && wordColumn === undefined && columns.words[0] === 0;
  const table = tableRows(rows, (row) => (isMixed ? separatorFor(row, separator) : separator), columns, width);
  return `a table separated by ${nameOf(separator)}, ${readTable(table, columns, list)}`;
}

function endsWithComma(row?: Row): boolean {
  return row?.text.trimEnd().endsWith(",") ?? false;
}

/** With no header, separated cells may be phrases with commas in them, many words a line, or a table. */
function readSeparated(rows: readonly Row[], opening: readonly Row[], separator: Separator, list: Collector): string {
  const { wordColumn, clueColumn, separator: given } = list.options;
  const split = opening.filter((row) => separatorIn(row.text) === separator);
  const sample = sampleOf(given === undefined ? split : opening, separator);
  const isRare = split.length > 0 && split.length < opening.length / 2;
  const firsts = cellsAt(sample, 0);
  // When few lines are split, the words of all the others keep the first column the word column.
  const text = [...new Set([...(isRare && firsts.length > 0 ? [0] : []), ...textColumns(sample)])];
  if (wordColumn !== undefined || (clueColumn ?? "none") !== "none" || separator === MARK) {
    return readColumns(rows, separator, sample, text, list);
  }
  const isTyped = separator === "," && split.every((row) => row.text.includes(", "));
  const hasStrayCommas = isTyped && isRare && text.length > 1;
  const areSayings = hasStrayCommas && !given && share(firsts, (cell) => cell.trim().includes(" ")) > 0.5;
  if (areSayings || (hasStrayCommas && isAllWords(sample))) {
    const doubt = `Only some lines have commas, such as "${shown(split[0]?.text ?? "")}", and they were`;
    const advice = "Use --separator none to keep them whole, or --separator , to split them.";
    if (!given) list.warn("--separator", `${doubt} ${areSayings ? "kept whole" : "split"}. ${advice}`);
    return areSayings ? `${readLines(rows, list)}, commas included` : readGrid(rows, separator, list);
  }
  // A list that runs on from line to line has a comma after each but the last.
  const runsOn = isTyped && endsWithComma(rows[0]) && !endsWithComma(rows.at(-1));
  // Two columns of single words are words and their translations, unless there is just the one line.
  const isWide = text.length > 2 || (rows.length === 1 && separator !== "\t");
  if (!(isWide || runsOn) || !isAllWords(sample)) return readColumns(rows, separator, sample, text, list);

  list.columns ??= rows.length > 1 ? labelsOf(sample) : undefined;
  if (!runsOn && sample.length > 1 && clueColumn === undefined) {
    list.warn(
      "--word-column",
      `Every cell of ${text.length} columns was read as a word. If only one column has the words, name it with ` +
        "--word-column; if they all do, use --clue-column none.",
    );
  }
  return readGrid(rows, separator, list);
}

/** Reads text that declares no format. `known` is its separator, when the caller made the text itself. */
export function readPlainText(text: string, list: Collector, known?: string): string {
  const { options } = list;
  const given = known ?? (options.separator === undefined ? undefined : separatorNamed(options.separator));
  const isWhole = options.separator === "none" && !known;
  const all = rowsOf(linesOf(text), "typed");
  for (const row of all) if (!row.text.startsWith('"')) row.text = withoutMarkup(row.text);
  const content = withoutComments(all, list);
  const header = options.header === false || isWhole ? undefined : findHeader(content, options, given);
  if (header) return readBelowHeader(content, header, list);

  const [first] = content;
  // A list of one column may have that column's name on its first line.
  if (first && options.wordColumn?.toLowerCase() === first.text.trim().toLowerCase()) {
    return readBelowHeader(content, { ...first, separator: "\t", cells: [first.text] }, list);
  }
  const rows = entriesIn(content, list);
  warnOfTitle(rows.slice(0, SAMPLED_ROWS), list);
  const opening = options.separator === undefined ? openingOf(rows) : rows.slice(0, SAMPLED_ROWS);
  const separator = isWhole ? undefined : (given ?? separatorOf(opening));
  if (separator) return readSeparated(rows, opening, separator, list);
  const hasColumnFlag = (options.wordColumn ?? "1") !== "1" || (options.clueColumn ?? "none") !== "none";
  return hasColumnFlag && rows.length > 0 ? readSeparated(rows, rows, "\t", list) : readLines(rows, list);
}

/** A hunspell dictionary has a count, then lines of `word/FLAGS` that may end in notes on grammar. */
export function readHunspell(text: string, list: Collector): string {
  for (const [at, row] of linesOf(text).entries()) {
    if (at === 0 && /^\s*\d+(\s|$)/.test(row.text)) list.skip(row, "the number of words");
    else if (/^[\s#/]/.test(row.text)) list.skip(row, "a comment");
    else list.add(row, (row.text.split(/(?<!\\)\/|\t| \w\w:/, 1)[0] ?? "").replaceAll("\\/", "/"));
  }
  return "a hunspell dictionary";
}
