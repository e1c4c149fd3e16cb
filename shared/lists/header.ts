// Guesses which opening rows of typed text are a header or titles.
import { hasLetter } from "../game/letters.ts";
import { indexOfName, isAllWords, levelColumns, readsLikeClue } from "./columns.ts";
import { difficultyNamed, isNumber, languagesNamed, namesList, quizRoles, roleNamed, rolesNamed } from "./keywords.ts";
import { type BodyRow, isCapitalised, isLone, type Layout, labelOf, type Sample, sampleOf } from "./layout.ts";
import { COUNT, countDigits, GAP, MARK, separatorIn, separatorOf, share, splitCells, trimEdges } from "./splitting.ts";
import type { Doubt, ReadOptions, Row } from "./types.ts";
import { offers, quoted } from "./wording.ts";

const MAX_ROWS_ABOVE_HEADER = 20;
const MAX_HEADER_LENGTH = 2000;
const MAX_TITLES = 3;
const WORD_ROW = /^(?!.*\b(the|and|for)\b)\p{Ll}{3,}( \p{Ll}{3,}){2,}$/u;
const SCRIPT = /^\s*(kanji|hanzi|pinyin|(hira|kata)?[gk]ana|romaji|late?in)\s*$/i;
const DETAIL = /^\s*(expression|reading|読み|tags|gender|genre|pos|part of speech|example|ipa|cefr)\s*$/i;

/** A title or header is `likely` when the row could as well be an entry. */
type Verdict = "sure" | "likely" | undefined;

function lineText({ line, text }: Row): string {
  return `Line ${line}, ${quoted(text)},`;
}

function firstLineDoubt(row: Row, outcome: "skipped" | "kept"): Doubt {
  const header = outcome === "kept";
  const others = [{ label: header ? "skip it" : "keep it", options: { header } }];
  return { text: `${lineText(row)} may be a title or header, and was ${outcome}.`, others };
}

function isKnown(name: string): boolean {
  return !!roleNamed(name) || DETAIL.test(name);
}

function areLanguages(names: readonly string[]): boolean {
  return names.length > 1 && languagesNamed(names).filter((tag, at) => tag ?? SCRIPT.test(names[at] ?? "")).length >= 2;
}

/** Whether the row is a header wherever it stands: it has a name from the options, or "Word" and another role. */
function isClearHeader(names: readonly string[], { wordColumn, clueColumn }: ReadOptions): boolean {
  const given = [wordColumn, clueColumn].find((name) => name && name !== "none" && !/^[\d,]+$/.test(name));
  if (given) return indexOfName(names, given) >= 0;
  const roles = rolesNamed(names);
  return roles.includes("word") && (roles.includes("clue") || roles.includes("difficulty"));
}

/** Judges a table's top row, by signs that could be chance further down ("term,semester"). */
function asHeader(cells: readonly string[], below: Sample): Verdict {
  const names = cells.filter(hasLetter);
  const next = below[0]?.cells.filter(hasLetter) ?? [];
  if (names.some((name) => !isKnown(name) && readsLikeClue(name))) return undefined;
  // "hard" and "easy" are words too.
  const levels = levelColumns(cells).length;
  if (levels > 2) return "sure";
  if (levels === names.length && names[0] !== "hard")
    return names.every(isCapitalised) && !next.some(isCapitalised) ? "sure" : "likely";
  const headsNumbers =
    below.length > 1 &&
    cells.some((name, at) => hasLetter(name) && below.every((row) => isNumber(row.cells[at] ?? "")));
  // "Level" is left out because it is a common word.
  if (names.some((name) => roleNamed(name) && !/^\s*level/i.test(name))) {
    const standsOut =
      names.every(isCapitalised) && !(names.some((name) => /\S \S/.test(name)) && next.every(isCapitalised));
    return standsOut || headsNumbers || names.every(isKnown) ? "sure" : "likely";
  }
  // A list of languages has their names in its second row too.
  if (areLanguages(names) && !areLanguages(next)) return "sure";
  return headsNumbers ? "likely" : undefined;
}

/** In "answer, question, reply" above more such lines, the names may be three more words. */
function mayBeWords(cells: readonly string[], below: Sample): boolean {
  const names = cells.filter(hasLetter);
  return !/\p{Lu}/u.test(names.join()) && names.some(roleNamed) && !names.every(isKnown) && isAllWords(below);
}

/** The line below a header, if it says much the same again. One that only may be a header is doubted. */
function secondHeader(names: readonly string[], row: BodyRow, below: Sample, doubts: Doubt[]): number[] {
  const cells = row.cells.filter(hasLetter);
  if (share(cells, (cell) => indexOfName(names, cell) >= 0) > 0.5 && isCapitalised(row.text)) return [row.line];
  const isAlone = cells.every(isCapitalised) && below.length > 1 && !below.some(({ text }) => isCapitalised(text));
  const isLikely = cells.length > 1 && (isAlone || cells.every(roleNamed) || asHeader(row.cells, below) === "sure");
  if (isLikely) doubts.push({ text: `${lineText(row)} may be a second header.`, advice: "If so, delete it." });
  return [];
}

/** The layout that a header gives, all but its roles. `given` is the separator, if that is known. */
export function findHeader(
  rows: readonly Row[],
  given: string | undefined,
  options: ReadOptions,
  doubts: Doubt[],
): Layout | undefined {
  let found: { header: Row; layout: Layout; isSure: boolean } | undefined;
  let isTop = true;
  for (const [at, header] of rows.slice(0, MAX_ROWS_ABOVE_HEADER).entries()) {
    const { text } = header;
    const isNamed = at === 0 && options.wordColumn?.toLowerCase() === text.trim().toLowerCase();
    const separator = given ?? (isNamed ? "\t" : quizRoles(text.split(",", 20)) ? "," : separatorIn(text));
    const names = separator && text.length <= MAX_HEADER_LENGTH ? splitCells(text, separator) : [];
    if (names.filter((name) => name.trim()).length < (isNamed ? 1 : 2)) continue;
    const layout: Layout = { isTyped: true, separator, header, names, width: names.length, roles: [] };
    const isClear = isClearHeader(names, options);
    if (!isClear && (found || !isTop)) continue;
    const below = sampleOf(rows.slice(at + 1, at + 1 + MAX_ROWS_ABOVE_HEADER), layout);
    // A lower-case row is an entry if it stands alone or has other lines above it, unless it names languages.
    const canBe =
      /^[^a-z]*[A-Z]/.test(text) || (below.length > 0 && (at === 0 || (at <= MAX_TITLES && areLanguages(names))));
    // If the first row is skipped already, that was the header which --header meant.
    const isSaidToBe = options.header && !rows[0]?.skip && separator === (given ?? separatorOf(below));
    const verdict = isClear || isSaidToBe ? "sure" : canBe && asHeader(names, below);
    if (verdict && below[0]) layout.titles = secondHeader(names, below[0], below.slice(1), doubts);
    if (verdict) found = { header, layout, isSure: verdict === "sure" && !mayBeWords(names, below) };
    if (isClear) break;
    // A title such as "Animals: part 2" is not yet the table.
    isTop = separator === MARK;
  }
  const isSettled = found?.isSure || options.header || options.wordColumn !== undefined;
  if (found && !isSettled) doubts.push(firstLineDoubt(found.header, "skipped"));
  return found?.layout;
}

/** Whether a blank line follows the first row, and it has a space or a capital that the next row lacks. */
function isSetOff([first, next, ...later]: readonly Row[]): boolean {
  if (!first || !next || next.line === first.line + 1) return false;
  const isDoubleSpaced = later.every(({ line }, at) => line > (later[at - 1] ?? next).line + 1);
  if (isDoubleSpaced && !separatorIn(next.text)) return false;
  return trimEdges(first.text).includes(" ") || (isCapitalised(first.text) && !isCapitalised(next.text));
}

function asTitle(row: Row, at: number, rows: readonly Row[], { separator, hasLabels }: Layout): Verdict {
  const text = trimEdges(row.text);
  if (hasLabels) return labelOf(row) ? undefined : "likely";
  if (separator === COUNT) return at === 0 && !countDigits(row) ? "likely" : undefined;
  if (at >= Math.min(MAX_TITLES, rows.length - 1) || separatorIn(text) || difficultyNamed(text)) return undefined;
  if (namesList(text) && (at === 0 || /[ A-Z]/.test(text))) {
    // "Lost for words" is an entry, if the list is of phrases.
    const isAbovePhrase = /^[^\t,;:]* [^\t,;:]*$/.test(rows[at + 1]?.text ?? "");
    return isAbovePhrase && !/^words?$|\d|spelling|vocab|list/i.test(text) ? "likely" : "sure";
  }
  const isLanguage = (some?: Row): boolean => !!some && !!languagesNamed([some.text])[0];
  if (at === 0 && isCapitalised(text) && isLanguage(row) && !rows.slice(1, 4).some(isLanguage)) return "likely";
  return isSetOff(rows.slice(at, at + 5)) ? "likely" : undefined;
}

/** The titles of a list that has no header. */
export function findTitles(rows: readonly Row[], layout: Layout, { header }: ReadOptions, doubts: Doubt[]): Row[] {
  if (header === false) return [];
  const firstEntry = rows.findIndex((row, at) => !asTitle(row, at, rows, layout));
  const titles = rows.slice(0, Math.max(firstEntry, header ? 1 : 0));
  const doubtful = titles.find((row, at) => asTitle(row, at, rows, layout) === "likely");
  if (doubtful && !header) doubts.push(firstLineDoubt(doubtful, "skipped"));
  return titles;
}

/** The first entry may be a title if it is unlike the rest: only it has a capital, or only it has one word for a clue. */
export function doubtFirstEntry([first, ...others]: Sample, doubts: Doubt[]): void {
  // "en,es" names two languages.
  const standsOut = ({ text }: Row): boolean => isCapitalised(text) || /^[a-z]{2}[\t,;] ?[a-z]{2}$/.test(text);
  if (!first || others.length < 2 || !standsOut(first)) return;
  const hasLongClue = ({ cells }: BodyRow): boolean => readsLikeClue(cells[1] ?? "");
  const isShort = /^\s*\p{Lu}\p{L}+\s*$/u.test(first.cells[1] ?? "") && share(others, hasLongClue) > 0.9;
  if (isShort || !others.some(standsOut)) doubts.push(firstLineDoubt(first, "kept"));
}

/** A line that stands out above pairs, or above rows of words, may be a heading. Such rows may not have been split at all. */
export function doubtHeadings(sample: Sample, { separator: usual }: Layout, doubts: Doubt[]): void {
  const whole = sample.filter(({ cells }) => cells.filter(hasLetter).length === 1);
  const small = sample.filter(({ text }) => !isCapitalised(text));
  const hasGaps = whole.some(({ text }) => text.trim().split(/ {2,}/, 3).length > 2);
  const separator = hasGaps ? GAP : share(small, ({ text }) => WORD_ROW.test(text.trim())) > 0.75 ? " " : usual;
  const lone = new Set(separator === usual ? whole : sample.filter(({ text }) => isLone(text, separator)));
  const rest = sample.filter((row) => !lone.has(row));
  const isUsuallySmall = share(rest, ({ text }) => isCapitalised(text)) < 0.5;
  const heading = sample.find((row, at) => {
    const [last, next = row] = [sample[at - 1], sample[at + 1]];
    if (!lone.has(row) || lone.has(next)) return false;
    const isUnlike = isCapitalised(row.text) && (isUsuallySmall || !last || !isCapitalised(next.text));
    return isUnlike || /^\P{Ll}*$/u.test(row.text) || row.line > (last?.line ?? row.line) + 1;
  });
  const isSaid = lone.size === 1 && offers(doubts, "header");
  if (separator !== usual && (heading || hasGaps || whole.some(({ text }) => text.split(" ", 5).length > 4))) {
    const options = { headings: true, separator: hasGaps ? GAP : "space", clueColumn: "none" };
    const text = `Lines such as ${quoted(rest[0]?.text)} may be rows of words, and were not split.`;
    doubts.unshift({ text, advice: "", others: [{ label: "split them, and skip their headings", options }] });
  } else if (heading && !isSaid && lone.size <= rest.length) {
    const others = [{ label: "skip every line that has one cell", options: { headings: true } }];
    doubts.push({ text: `${lineText(heading)} may be a heading, and was kept as a word.`, others });
  }
}
