// Anki's text export: `#key:value` lines, then a note on each row.
import { Parser } from "htmlparser2";
import type { Collector } from "./collector.ts";
import { linesOf, rowsOf, SAMPLED_ROWS, separatorNamed, splitCells, visible } from "./splitting.ts";
import { chooseColumns, readTable } from "./table.ts";
import { checkCount, checkDepth, MAX_COLUMNS, type Row, type TableRow } from "./types.ts";

const SEPARATORS = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", space: " ", pipe: "|", colon: ":" }),
);
const SETTING = /^#([a-z ]+):(.*)$/i;
const NOT_FIELDS = ["guid column", "notetype column", "deck column", "tags column"];
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
// A longer note could not be a clue, and blanking it for each of its deletions would be slow.
const MAX_CLOZE_LENGTH = 1000;
const MAX_NOTES = 250_000;
const BLOCKS = /^(br|div|p|li|tr|td|h\d)$/;
const UNSEEN = /^(style|script|rt)$/;

/** A function from HTML to its text. It keeps one parser, which is slow to make. */
function htmlReader(): (html: string) => string {
  let text = "";
  const open: string[] = [];
  const parser = new Parser({
    onopentag(name, { id }) {
      checkDepth(open.push(name));
      // The back of a card repeats its front above this rule.
      if (name === "hr" && id === "answer") text = "";
      if (BLOCKS.test(name)) text += " ";
    },
    onclosetag(name) {
      open.pop();
      if (BLOCKS.test(name)) text += " ";
    },
    ontext(part) {
      if (!UNSEEN.test(open.at(-1) ?? "")) text += part;
    },
  });
  return (html) => {
    if (!/[<&]/.test(html)) return html;
    text = "";
    parser.parseComplete(html);
    return visible(text);
  };
}

/** Each deletion is a word, and its clue is the sentence with that word blanked. */
function addClozes(row: Row, sentence: string, list: Collector): void {
  for (const [, word = ""] of sentence.matchAll(CLOZE)) {
    const hasClue = list.options.clueColumn !== "none" && sentence.length <= MAX_CLOZE_LENGTH;
    const clue = hasClue ? sentence.replace(CLOZE, (_, other: string) => (other === word ? "___" : other)) : "";
    list.add(row, word, clue);
  }
}

export function readAnki(text: string, list: Collector): string {
  const lines = linesOf(text);
  const settings = new Map<string, string>();
  let start = 0;
  for (const row of lines) {
    const [, key, value = ""] = SETTING.exec(row.text) ?? [];
    if (!key) break;
    settings.set(key.toLowerCase(), value);
    list.skip(row, "an Anki setting");
    start++;
  }
  const declared = settings.get("separator") || "tab";
  const separator =
    separatorNamed(list.options.separator ?? SEPARATORS.get(declared.trim().toLowerCase()) ?? declared) ?? "\t";
  const notFields = NOT_FIELDS.map((key) => Number(settings.get(key)) - 1);
  const isHtml = settings.get("html")?.trim() !== "false";
  const textOfHtml = htmlReader();
  const fieldText = (cell: string): string => (isHtml ? textOfHtml(cell) : cell).replace(/\[sound:[^[\]]*\]/g, "");

  const rows = rowsOf(lines.slice(start), "exported");
  checkCount(rows.length, "notes", MAX_NOTES);
  const cellsOf = (row: Row): string[] =>
    // Blanking the other columns, and not removing them, keeps the file's column numbers.
    splitCells(row.text, separator)
      .slice(0, MAX_COLUMNS)
      .map((cell, at) => (notFields.includes(at) ? "" : fieldText(cell)));
  const notes = rows.filter((row) => {
    const cloze = row.text.includes("{{") && cellsOf(row).find((cell) => cell.search(CLOZE) >= 0);
    if (cloze) addClozes(row, cloze, list);
    return !cloze;
  });
  if (notes.length === 0) return "an Anki export";
  const columns = settings.get("columns");
  const header = list.options.header && !columns ? notes.shift() : undefined;
  if (header) list.skip(header, "the header");
  const names = columns ? splitCells(columns, separator) : header && cellsOf(header);
  function* table(some: readonly Row[]): Generator<TableRow> {
    for (const row of some) yield { line: row.line, text: row.text, cells: cellsOf(row) };
  }
  const chosen = chooseColumns([...table(notes.slice(0, SAMPLED_ROWS))], names, list);
  return `an Anki export, ${readTable(table(notes), chosen, list)}`;
}
