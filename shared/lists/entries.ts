// Applies a layout to a grid, and keeps account of everything that is left out.
import { isOwnClue } from "../game/clue.ts";
import { hasLetter, LATEST_RULES, lowerCased } from "../game/letters.ts";
import { isQuit } from "../game/rules.ts";
import { type Entry, MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "../words/pack.ts";
import { withColumns } from "./columns.ts";
import { difficultyNamed, isNumber } from "./keywords.ts";
import { bodyOf, type Layout, MARKER } from "./layout.ts";
import { formsOf, withoutMarks } from "./notation.ts";
import { trimEdges } from "./splitting.ts";
import { checkCount, type Doubt, type Grid, MAX_COLUMNS, type ReadOptions, type Row, type Skipped } from "./types.ts";
import { isLongerThan, offers, quoted, shown, splitAt, tidied } from "./wording.ts";

type Noted = Record<"notation" | "odd" | "joined" | "long" | "damaged" | "ownClue", string[]>;

/** A separator or markup left inside a word, or a long number. */
const ODD = /[/\\<>{}[\]|_=@#~^*;:]+|\S,\S|\d{5}/;
/** As in "tulip-flower" or "bank2". That is odd only when most entries are so. */
const JOINED = /\p{L}([^\p{L}\p{M}\d\s']+(?=\p{L})|\d+$)/u;
const DAMAGED = /\ufffd|[ãÃ][¡-¿]|â€/;
const FIRST_WORD = { label: "play only the first word of each line", options: { separator: "space", wordColumn: "1" } };

function faultOf(word: string): string | undefined {
  if (isLongerThan(MAX_WORD_LENGTH, word)) return `longer than ${MAX_WORD_LENGTH} characters`;
  if (!hasLetter(word)) return "no letters to guess";
  if (DAMAGED.test(word)) return "has letters damaged by a wrong encoding; type them again";
  return isQuit(word) ? 'typing "quit" ends the game, so it cannot be a word' : undefined;
}

/** "Answer 2" and "Option B" are both the second choice, and a spreadsheet may write 2 as 2.0. */
function placesIn(text: string): number[] {
  const places = text.replace(/\.\d/g, "").match(/\b[a-h]\b|\d/gi) ?? [];
  return places.map((place) => Number(place) || Number.parseInt(place, 36) - 9);
}

/** A quiz gives its right answers by number or letter, such as "2" or "A, C". */
function chosenIn(cell: string, cells: readonly string[], { roles, names = [] }: Layout): string {
  if (!/^\s*[\da-h](\.0)?([,; ]+[\da-h]){0,8}\s*$/i.test(cell)) return cell;
  const columnOf = (place: number): number =>
    names.findIndex((name, at) => roles[at] === "choice" && placesIn(name)[0] === place);
  return placesIn(cell)
    .map((place) => cells[columnOf(place)] ?? "")
    .join(" / ");
}

/** A word that is already there gains the new meaning. Returns why the entry adds nothing, if it does not. */
function addTo(byWord: Map<string, Entry>, entry: Entry): string | undefined {
  const { word, clue } = entry;
  const earlier = byWord.get(word);
  if (!earlier) {
    checkCount(byWord.set(word, entry).size, "words");
    return undefined;
  }
  if (!clue || `; ${earlier.clue}; `.includes(`; ${clue}; `)) return "already in the list";
  const joined = earlier.clue ? `${earlier.clue}; ${clue}` : clue;
  if (isLongerThan(MAX_CLUE_LENGTH, joined)) return "already in the list, with no room for another clue";
  earlier.clue = joined;
  if (entry.also) earlier.also ??= entry.also;
  return undefined;
}

/** The entries of one list, which may come from several grids. */
export class Entries {
  readonly byWord = new Map<string, Entry>();
  /** Under each heading, a word stands apart from any use of it under another. */
  readonly byHeading = new Map<string, Map<string, Entry>>();
  readonly skipped: Skipped[] = [];
  language?: string;
  /** The entries that may need a warning. */
  private readonly noted: Noted = { notation: [], odd: [], joined: [], long: [], damaged: [], ownClue: [] };
  private readonly known: Map<string, Entry>;

  constructor(private readonly options: ReadOptions) {
    this.known = new Map(options.known?.map((entry) => [entry.written ?? entry.word, entry]));
    this.language = options.language;
  }

  /** Returns the columns that had something in them and were not used. */
  apply(grid: Grid, layout: Layout): number[] {
    const { roles, names = [], everyCell } = layout;
    const [clueAt, levelAt] = [roles.indexOf("clue"), roles.indexOf("difficulty")];
    const isSeveral = everyCell || roles.indexOf("word") !== roles.lastIndexOf("word");
    const levels = isSeveral ? names.map(difficultyNamed) : [];
    const isQuiz = roles.includes("choice");
    const ignored = new Set<number>();
    const skip = ({ line, text }: Row, reason: string): void => {
      checkCount(this.skipped.length + 1, "repeats and other entries that are not words");
      this.skipped.push({ line, text: shown(text), reason, ...(grid.source && { file: grid.source.file }) });
    };
    this.language ??= layout.language;
    for (const row of bodyOf(grid.rows, layout, skip)) {
      const { line, cells } = row;
      const clueCell = (clueAt >= 0 && cells[clueAt]) || "";
      const clue = clueCell && (layout.hasNumberClues || !isNumber(clueCell)) ? tidied(clueCell) : "";
      const level = (levelAt >= 0 && cells[levelAt]) || "";
      const named = level ? difficultyNamed(level) : undefined;
      let words = 0;
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at];
        if (!cell?.trim()) continue;
        const role = everyCell ? "word" : (roles[at] ?? "ignored");
        if (role === "ignored") ignored.add(Math.min(at, MAX_COLUMNS));
        if (role !== "word") continue;
        words++;
        const text = isQuiz ? chosenIn(cell, cells, layout) : cell;
        const entry = this.entryOf(text, layout, grid.literal, row.text.startsWith('"'));
        const difficulty = grid.source?.difficulty ?? named ?? levels[at] ?? row.difficulty;
        if (isLongerThan(MAX_CLUE_LENGTH, clue)) {
          const reason = `a clue longer than ${MAX_CLUE_LENGTH} characters; ${quoted(entry.word)} is kept without it`;
          skip({ line, text: clue }, reason);
        } else if (clue) entry.clue = clue;
        if (difficulty) entry.difficulty = difficulty;
        const fault = this.add(entry, (isSeveral && !levels[at] && names[at]) || row.heading);
        if (fault) skip(isSeveral ? { line, text } : row, fault);
        else if (!named && level.trim())
          skip({ line, text: level }, `not easy, medium or hard; "${entry.word}" is kept without it`);
      }
      if (words === 0) skip(row, "nothing in the word column");
    }
    return [...ignored].sort((a, b) => a - b);
  }

  private entryOf(cell: string, layout: Layout, literal = this.options.literal, isQuoted = false): Entry {
    // Nearly every line of a large dictionary needs no tidying.
    if (cell.length <= MAX_WORD_LENGTH && /^[a-z]+$/.test(cell) && !this.known.has(cell)) return { word: cell };
    const bare = layout.isTyped && !isQuoted ? trimEdges(cell.replace(MARKER, "")) : cell;
    const written = tidied(bare).replace(/[‘’]/g, "'");
    const known = this.known.get(written);
    if (known) return { word: known.word, written: known.written, also: known.also };
    const lower = lowerCased(written, this.language);
    const isLiteral = literal || isLongerThan(MAX_CLUE_LENGTH, written);
    const [word = lower, ...others] = isLiteral
      ? []
      : formsOf(lowerCased(withoutMarks(written), this.language), layout.keepsCommas);
    const also = others.filter((other) => !faultOf(other));
    const { notation, odd, joined, long, damaged } = this.noted;
    if (word !== lower && !faultOf(word)) notation[0] ??= `${quoted(written)} is played as ${quoted(word)}`;
    if (ODD.test(word) && hasLetter(word)) odd.push(word);
    if (JOINED.test(word) && !(word.includes("-") && layout.roles.includes("clue"))) joined.push(word);
    if (isLongerThan(MAX_WORD_LENGTH, word) || /( \S+){4}/.test(word)) long.push(word);
    if (DAMAGED.test(word)) damaged[0] ??= word;
    const entry: Entry = { word };
    if (written !== word) entry.written = written;
    if (also.length > 0) entry.also = also;
    return entry;
  }

  /** Returns why the entry cannot be added, if it cannot. */
  private add(entry: Entry, heading?: string): string | undefined {
    const { word, clue } = entry;
    const fault = word.length <= MAX_WORD_LENGTH && /^(?!quit)[a-z]+$/.test(word) ? undefined : faultOf(word);
    if (fault) return fault;
    if (clue?.includes("\ufffd")) this.noted.damaged[0] ??= clue;
    // Blanking is slow, so it is tried only on a clue of about the word's length that ends as the word does.
    const isLikeWord = clue && clue.length <= word.length + 2 && clue.toLowerCase().includes(word.slice(-2));
    if (isLikeWord && isOwnClue({ ...entry, rules: LATEST_RULES, language: this.language }))
      this.noted.ownClue.push(word);
    if (heading) {
      // What came before the first heading is a part too.
      if (this.byHeading.size === 0) this.byHeading.set("", structuredClone(this.byWord));
      const part = this.byHeading.get(heading) ?? new Map();
      this.byHeading.set(heading, part);
      addTo(part, { ...entry });
    }
    return addTo(this.byWord, entry);
  }

  /** An entry that shows the list to be misread. */
  get misread(): string | undefined {
    const { odd, joined, long } = this.noted;
    const { size } = this.byWord;
    if (this.options.separator === "none" || this.options.literal) return undefined;
    if (odd.length > size * 0.05) return odd[0];
    if (joined.length > Math.max(1, size * (joined[0]?.includes("-") ? 0.8 : 0.5))) return joined[0];
    const isMostlyLong = long.length > size * 0.75 || long.filter(faultOf).length > size * 0.25;
    return isMostlyLong ? long[0] : odd.find((word) => /\p{L}\/\p{L}/u.test(word));
  }

  /** What the result shows that no layout could: in any format, a misreading does not look like a list of words. */
  doubts({ roles, isTyped }: Layout, earlier: readonly Doubt[]): Doubt[] {
    const { notation, damaged, ownClue } = this.noted;
    const doubts: Doubt[] = [];
    if (damaged[0] && !offers(earlier, "encoding"))
      doubts.push({ text: `Some letters are damaged, as in ${quoted(damaged[0])}.`, advice: "Type them again." });
    const unlike = this.misread;
    if (unlike && this.options.wordColumn === undefined && !offers(earlier, "headings")) {
      const symbols = /[/\\<>|_=@#~^*;:]+/.exec(unlike)?.[0] ?? JOINED.exec(unlike)?.[1];
      const others = isTyped && symbols && !/\d/.test(symbols) && !roles.includes("clue") ? [splitAt(symbols)] : [];
      if (roles.includes("clue") && !symbols) others.push(withColumns(roles.indexOf("clue"), roles.indexOf("word")));
      else if (isTyped && !symbols) others.push(FIRST_WORD);
      const text = `Some entries do not look like words, such as ${quoted(unlike)}.`;
      doubts.push({ text, advice: "Check them.", others });
    }
    if (notation[0]) {
      const others = [{ label: "play every entry as written", options: { literal: true } }];
      doubts.push({ text: `Brackets, endings and alternatives are not played: ${notation[0]}.`, others });
    }
    if (ownClue[0]) {
      const more = ownClue.length > 1 ? ` (and ${ownClue.length - 1} more)` : "";
      const text = `The clue for ${quoted(ownClue[0])}${more} is only the word itself. Hangman blanks it, and a spelling shows it.`;
      doubts.push({ text, advice: "Write another clue." });
    }
    return doubts;
  }
}
