import { hasLetter } from "../../game/letters.ts";
import { type Collector, shown } from "./collector.ts";
import { difficultyNamed, roleNamed } from "./keywords.ts";
import {
  GAP,
  linesOf,
  MARK,
  nameOf,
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
  isClearHeader,
  isLikelyHeader,
  isNumber,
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
    if (isTop && canBeHeader && isLikelyHeader(header.cells, sampleOf(below, separator))) top ??= header;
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

/** Reads every cell as a word. */
function readGrid(rows: readonly Row[], separator: Separator, list: Collector): string {
  for (const row of rows) {
    const own = list.options.separator === undefined ? separatorIn(row.text) : undefined;
    addEach(row, splitCells(row.text, own === "," || own === ";" ? own : separator), list);
  }
  return `words separated by ${nameOf(separator)}`;
}

/** A typed list may change from "word, clue" to "word - clue" halfway. */
function separatorFor({ text }: Row, usual: Separator): Separator {
  if (usual === "\t") return usual;
  const own = separatorIn(text) ?? usual;
  if (own === usual || own === "\t") return own;
  return own === GAP || (usual === MARK && splitCells(text, usual).length > 1) ? usual : own;
}

/** Whether people also type the separator inside a clue, unquoted. */
function isPunctuation(separator: Separator): separator is string {
  return typeof separator === "string" && ",;，、 ".includes(separator);
}

/** Splits each row. The cells that it has beyond `width` are the rest of its clue. */
function* tableRows(
  rows: readonly Row[],
  split: (row: Row) => Separator,
  { words, clue }: Columns,
  width: number,
): Generator<TableRow> {
  for (const row of rows) {
    const separator = split(row);
    const cells = splitCells(row.text, separator);
    const extra = cells.findLastIndex((cell) => cell.trim()) + 1 - width;
    if (clue !== undefined && extra > 0 && isPunctuation(separator)) {
      cells.splice(clue, extra + 1, cells.slice(clue, clue + extra + 1).join(separator));
    }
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
  const { header: said, wordColumn } = list.options;
  const looksLikeWords = !/\p{Lu}/u.test(header.text) && names.some((name) => hasLetter(name) && !roleNamed(name));
  if (said === undefined && wordColumn === undefined && looksLikeWords && names.some(roleNamed) && isAllWords(sample)) {
    const doubt = `Line ${header.line}, "${shown(header.text)}", was read as a header.`;
    list.warn("--no-header", `${doubt} If these are words, use --no-header; if not, --header.`);
  }
  const named = textColumns(sample).filter((at) => at < names.length);
  const columns = chooseColumns(sample, names, list, named);
  const table = tableRows(body, () => separator, columns, names.length);
  return `a table separated by ${nameOf(separator)}, ${readTable(table, columns, list)}`;
}

/** How many numbers and difficulties usually follow the text of a row. */
function cellsAfterText(sample: Sample): number {
  const counts = sample.map(({ cells }) => {
    const filled = cells.filter((cell) => cell.trim());
    return filled.length - 1 - filled.findLastIndex((cell) => !isNumber(cell) && !difficultyNamed(cell));
  });
  return counts.sort((a, b) => a - b)[Math.floor((counts.length - 1) / 2)] ?? 0;
}

/** A real column is filled, and a program puts no space before it. Other cells are the rest of an unquoted clue. */
function hasColumnAfterClue(sample: Sample, text: number[], separator: string, clueColumn?: string): boolean {
  const filled = text.filter((at) => isFilled(sample, at));
  if (Number(clueColumn) > 0) return filled.some((at) => at >= Number(clueColumn));
  const isSpaced = (at: number): boolean => share(cellsAt(sample, at), (cell) => cell.startsWith(" ")) >= 0.5;
  return separator !== " " && text.slice(2).some((at) => filled.includes(at) && !isSpaced(at));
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
  const spreads = isPunctuation(separator) && !hasColumnAfterClue(sample, text, separator, clueColumn);
  const columns = chooseColumns(sample, undefined, list, spreads ? text.slice(0, 2) : text);
  const word = columns.words[0] ?? 0;
  const last = Math.max(word, (columns.clue ?? 0) + cellsAfterText(sample), columns.difficulty ?? 0);
  const width = spreads || !isPunctuation(separator) ? last + 1 : Infinity;
  const isMixed = given === undefined && wordColumn === undefined && word === 0;
  const table = tableRows(rows, (row) => (isMixed ? separatorFor(row, separator) : separator), columns, width);
  return `a table separated by ${nameOf(separator)}, ${readTable(table, columns, list)}`;
}

function endsWithComma(row?: Row): boolean {
  return row?.text.trimEnd().endsWith(",") ?? false;
}

/** With no header, separated cells may be phrases with commas in them, many words a line, or a table. */
function readSeparated(rows: readonly Row[], separator: Separator, list: Collector): string {
  const { wordColumn, clueColumn, separator: given } = list.options;
  const split = given === undefined ? rows.filter((row) => separatorIn(row.text) === separator) : rows;
  const sample = sampleOf(split, separator);
  const isRare = split.length < rows.length / 2;
  const firsts = cellsAt(sample, 0);
  // When few lines are split, the words of all the others keep the first column the word column.
  const text = [...new Set([...(isRare && firsts.length > 0 ? [0] : []), ...textColumns(sample)])];
  if (wordColumn !== undefined || (clueColumn ?? "none") !== "none" || separator === MARK) {
    return readColumns(rows, separator, sample, text, list);
  }
  const isTyped = separator === "," && split.every((row) => row.text.includes(", "));
  if (isTyped && isRare && text.length > 1 && share(firsts, (cell) => cell.trim().includes(" ")) > 0.5) {
    return `${readLines(rows, list)}, commas included`;
  }
  // A list that runs on from line to line has a comma after each but the last.
  const runsOn = isTyped && (isRare || (endsWithComma(rows[0]) && !endsWithComma(rows.at(-1))));
  // Two columns of single words are words and their translations, unless there is just the one line.
  const isWide = text.length > 2 || (rows.length === 1 && separator !== "\t");
  if (!(isWide || runsOn) || !isAllWords(sample)) return readColumns(rows, separator, sample, text, list);

  list.columns ??= rows.length > 1 ? labelsOf(sample) : undefined;
  if (!runsOn && sample.length > 1 && clueColumn === undefined && text.slice(2).some((at) => isFilled(sample, at))) {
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
  const separator = isWhole ? undefined : (given ?? separatorOf(rows));
  if (separator) return readSeparated(rows, separator, list);
  const hasColumnFlag = (options.wordColumn ?? "1") !== "1" || (options.clueColumn ?? "none") !== "none";
  return hasColumnFlag && rows.length > 0 ? readSeparated(rows, "\t", list) : readLines(rows, list);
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
