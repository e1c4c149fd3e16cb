// Guesses a grid's layout from its opening rows. The options override each part of it.
// Where another reading is nearly as likely, a function here adds a doubt to the `doubts` that it is given.
import { languageTag } from "../game/letters.ts";
import { cellsAt, everyColumn, guessRoles, isAllWords, textColumns, varied, widthOf, withColumns } from "./columns.ts";
import { doubtFirstEntry, doubtHeadings, findHeader, findTitles } from "./header.ts";
import { difficultyNamed, languagesNamed } from "./keywords.ts";
import { filledWidth, isComment, type Layout, labelOf, MARKER, type Sample, sampleOf } from "./layout.ts";
import { COUNT, countDigits, MARK, separatorIn, separatorNamed, separatorOf, share } from "./splitting.ts";
import { type Doubt, type Grid, type Reading, type ReadOptions, type Row, SAMPLED_ROWS } from "./types.ts";
import { offers, quoted, splitAt } from "./wording.ts";

// These also begin real entries ("101 dalmatians", "e. coli"), so they count only when most lines have one.
const LIKELY_MARKER = /^\s*(?:\d{1,12}(?: ?[-–:])? +|\(?[a-z][.)]\s+|[-*](?=[a-z][^*]*$))/i;
const THREE_WORDS = /^[^" ]+( +[^" ]+){2,}$/;
const WHOLE_LINES: Reading = { label: "keep each line whole", options: { separator: "none" } };

/** The first rows. If none of them has a separator, a few later ones that do. */
function openingOf({ rows, isTyped }: Grid): Row[] {
  const opening: Row[] = [];
  let split = 0;
  for (const row of rows) {
    const isSplit = !isTyped || !!separatorIn(row.text);
    if (opening.length < SAMPLED_ROWS || isSplit) opening.push(row);
    if (isSplit) split++;
    if (opening.length >= SAMPLED_ROWS && split > 20) break;
  }
  return opening;
}

/** A dictionary has "easy" and "hard" too, so as headings they must open the list and stand out in it. */
function hasBareHeadings(rows: readonly Row[]): boolean {
  if (!difficultyNamed(rows[0]?.text ?? "") || difficultyNamed(rows[1]?.text ?? "")) return false;
  const standingOut = rows.filter(({ line, text }, at) => /^[^a-z]/.test(text) || line - 1 !== rows[at - 1]?.line);
  return new Set(standingOut.flatMap(({ text }) => difficultyNamed(text) ?? [])).size >= 2;
}

/** Whether most of the words are on lines such as "Easy: cat, dog". */
function hasLabels(rows: readonly Row[]): boolean {
  const labelled = rows.filter(labelOf);
  const words = labelled.flatMap(({ text }) => text.split(",", SAMPLED_ROWS)).length;
  return words > rows.length - labelled.length && (labelled.length > rows.length / 2 || words > 2 * labelled.length);
}

/** When nearly every line ends in a number, the longest tells counts ("river 90412") from names ("route 66"). */
function hasCounts(rows: readonly Row[], doubts: Doubt[]): boolean {
  if (rows.length < 2 || share(rows, countDigits) <= 0.75) return false;
  const digits = Math.max(...rows.map(countDigits));
  const text = `The words are followed by numbers, as in ${quoted(rows[1]?.text)}, which were`;
  if (digits < 3)
    doubts.push({ text: `${text} kept.`, others: [{ label: "drop them", options: { separator: COUNT } }] });
  else if (digits < 5) doubts.push({ text: `${text} dropped.`, others: [WHOLE_LINES] });
  return digits >= 3;
}

/** What people type around the entries of a list that has no header: labels, counts, titles, headings and bullets. */
function guessSurroundings(rows: readonly Row[], options: ReadOptions, doubts: Doubt[]): Layout {
  const layout: Layout = { isTyped: true, roles: ["word"], hasLabels: options.separator !== "none" && hasLabels(rows) };
  if (options.separator === undefined && hasCounts(rows, doubts)) layout.separator = COUNT;
  const titles = findTitles(rows, layout, options, doubts);
  layout.titles = titles.map(({ line }) => line);
  layout.language = titles[0] && languagesNamed([titles[0].text])[0];
  layout.hasBareHeadings = hasBareHeadings(rows.slice(titles.length));
  const lines = new Set(sampleOf(rows, layout).map(({ line }) => line));
  const entries = rows.filter(({ line }) => lines.has(line));
  const opensMost = (marker: RegExp): boolean => share(entries, ({ text }) => marker.test(text)) > 0.5;
  if (entries.length > 1 && !layout.hasLabels) layout.marker = [MARKER, LIKELY_MARKER].find(opensMost);
  return layout;
}

function namesColumn({ wordColumn, clueColumn = "none" }: ReadOptions): boolean {
  return wordColumn !== undefined || clueColumn !== "none";
}

function guessSeparator(lines: Sample, around: Layout, options: ReadOptions, doubts: Doubt[]): string | undefined {
  const separator = around.hasLabels ? "," : (around.separator ?? separatorOf(lines));
  const [first, second] = lines;
  if (separator || !first) return separator;
  if (second && lines.every(({ text }) => /^[^/]+\/[^/]{3,}$/.test(text))) {
    doubts.push({ text: `Every line has a slash, as in ${quoted(first.text)}.`, others: [splitAt("/")] });
  }
  return !second && !namesColumn(options) && THREE_WORDS.test(first.text.trim()) ? " " : undefined;
}

/** A table with no header. Its roles are guessed once each clue has been joined up again. */
function guessTable(rows: readonly Row[], layout: Layout, options: ReadOptions, doubts: Doubt[]): Layout {
  const sample = sampleOf(rows, layout);
  const clue = Number(options.clueColumn) > 0 ? Number(options.clueColumn) - 1 : textColumns(sample)[1];
  const given = (options.wordColumn ?? "").split(",").map((column) => Number(column) || 0);
  const width = Math.max(...given, widthOf(sample, clue ?? 0, layout.separator));
  const roles = everyColumn(sample).map((at) => (at === clue ? "clue" : "ignored"));
  const joined: Layout = { ...layout, width, roles };
  const table = guessRoles(joined, sampleOf(rows, joined), options, doubts);
  return { ...table, isMixed: table.isMixed && table.roles[0] === "word" };
}

/** With no header, separated cells may be phrases with commas in them, many words a line, or a table. */
function guessCells(rows: readonly Row[], layout: Layout, options: ReadOptions, doubts: Doubt[]): Layout {
  const { separator, isMixed } = layout;
  const sample = sampleOf(rows, layout);
  const split = sample.filter(({ text, cells }) => (separator === MARK ? cells[1] : separatorIn(text) === separator));
  const columns = textColumns(sample);
  const isRare = split.length > 0 && split.length < sample.length / 2 && separator !== "\t";
  const hasTypedCommas = separator === "," && split.every(({ text }) => text.includes(", "));
  const hasStrayCommas = hasTypedCommas && isRare && columns.length > 1;
  if (isRare && isMixed && !layout.hasLabels) {
    const areSayings = hasStrayCommas && share(cellsAt(split, 0), (cell) => cell.trim().includes(" ")) > 0.5;
    const text = `Only some lines could be split, such as ${quoted(split[0]?.text)}, and they were`;
    if (areSayings) {
      doubts.push({ text: `${text} kept whole.`, others: [splitAt(",")] });
      return { ...layout, separator: undefined, isMixed: false, keepsCommas: true };
    }
    doubts.push({ text: `${text} split.`, others: [WHOLE_LINES] });
  }
  if (separator === MARK) return guessTable(rows, layout, options, doubts);

  const words: Layout = { ...layout, everyCell: true, roles: everyColumn(sample).map(() => "word") };
  const isNumbered = !!layout.marker && share(cellsAt(sample, 1), (cell) => MARKER.test(cell)) > 0.5;
  if (layout.hasLabels || isNumbered) return words;
  if (!isAllWords(sample)) return guessTable(rows, layout, options, doubts);
  // A list that runs on from line to line has a comma after each but the last.
  const endsInComma = (at: number): boolean => !!sample.at(at)?.text.trimEnd().endsWith(",");
  const isOneLine = sample.length === 1 && separator !== "\t" && separator !== "newline";
  if (isOneLine || hasStrayCommas || (hasTypedCommas && endsInComma(0) && !endsInComma(-1))) return words;
  // Two columns of single words are words and their translations.
  if (columns.length < 3) return guessTable(rows, layout, options, doubts);
  const text = `Every cell of ${columns.length} columns was read as a word.`;
  const [word = 0, clue = 1] = varied(sample, columns, 2);
  // Rows of very different lengths are no table.
  const isTable = share(split, ({ cells }) => filledWidth(cells) >= columns.length - 1) > 0.5 || !split[0];
  if (options.clueColumn === undefined && isTable) doubts.push({ text, others: [withColumns(word, clue)] });
  return words;
}

function guessTyped(opening: readonly Row[], grid: Grid, options: ReadOptions, doubts: Doubt[]): Layout {
  const rows = opening.filter((row) => !isComment(row));
  const known = grid.separator ?? options.separator;
  const mayHaveHeader = options.header !== false && known !== "none";
  const headed = mayHaveHeader && findHeader(rows, separatorNamed(known), options, doubts);
  const hasLoneHeadings = options.headings;
  if (headed) return guessRoles({ ...headed, hasLoneHeadings }, sampleOf(rows, headed), options, doubts);

  const around = guessSurroundings(rows, options, doubts);
  const separator =
    known === undefined ? guessSeparator(sampleOf(rows, around), around, options, doubts) : separatorNamed(known);
  const isMixed = !!separator && separator !== COUNT && (options.separator ?? options.wordColumn) === undefined;
  const keepsCommas = options.separator === "none";
  const layout = { ...around, separator, isMixed, keepsCommas, hasLoneHeadings: hasLoneHeadings && !!separator };
  if (options.header === undefined) doubtFirstEntry(sampleOf(rows, layout), doubts);
  return (separator && !namesColumn(options) ? guessCells : guessTable)(rows, layout, options, doubts);
}

function guessExported(opening: readonly Row[], grid: Grid, options: ReadOptions, doubts: Doubt[]): Layout {
  if (grid.isSettled || !opening[0]) return { roles: ["word", options.clueColumn === "none" ? "ignored" : "clue"] };
  const header = options.header && !grid.names ? opening[0] : undefined;
  const layout: Layout = { separator: grid.separator, header, names: grid.names ?? header?.cells, roles: [] };
  return guessRoles(layout, sampleOf(opening, layout), options, doubts);
}

/** `sample` is the first rows of entries under that layout. */
export function guessLayout(grid: Grid, options: ReadOptions): { layout: Layout; doubts: Doubt[]; sample: Sample } {
  const doubts = [...(grid.doubts ?? [])];
  const opening = openingOf(grid);
  const layout = (grid.isTyped ? guessTyped : guessExported)(opening, grid, options, doubts);
  const sample = sampleOf(opening, layout);
  if (grid.isTyped && (options.headings ?? options.separator) === undefined) doubtHeadings(sample, layout, doubts);
  const roles = everyColumn(sample, layout.names).map((at) => layout.roles[at] ?? "ignored");
  const word = roles.indexOf("word");
  const named = layout.header && languagesNamed(layout.names ?? [])[word];
  const language = languageTag(grid.languages?.[word] ?? "") ?? named ?? layout.language;
  const han = options.wordColumn ? undefined : hanDoubt(sampleOf(opening, { ...layout, width: undefined }), roles);
  // Any other choice of columns would leave the same cause.
  const left = doubts.filter((doubt) => !han?.others?.[0] || !offers([doubt], "wordColumn"));
  return { layout: { ...layout, roles, language }, doubts: han ? [...left, han] : left, sample };
}

/** Of the other columns, the reading is the one with most tone marks or kana. */
function hanDoubt(sample: Sample, roles: Layout["roles"]): Doubt | undefined {
  const hanIn = (at: number): string[] => cellsAt(sample, at).filter((cell) => /^[^([]*[\u3400-\u9fff]/.test(cell));
  const word = roles.findIndex((role, at) => role === "word" && hanIn(at)[0]);
  if (word < 0) return undefined;
  const having = (at: number, sign: RegExp): number => share(cellsAt(sample, at), (cell) => sign.test(cell));
  const sounds = (at: number): number => having(at, /[à-ǜぁ-ヿ]/) + having(at, /[a-z][1-5]/) * 0.6;
  const [reading, ...rest] = textColumns(sample)
    .filter((at) => at !== word && cellsAt(sample, at).length - hanIn(at).length > sample.length / 2)
    .sort((a, b) => sounds(b) - sounds(a));
  const meaning = rest.find((at) => sounds(at) < 0.5) ?? rest[0] ?? word;
  const text = `Chinese characters and kanji, as in ${quoted(hanIn(word)[0])}, cannot be guessed from a keyboard.`;
  const others = reading !== undefined && hanIn(word).length > sample.length / 4 ? [withColumns(reading, meaning)] : [];
  return { text, advice: "Play each word's reading, with its meaning as the clue.", others };
}
