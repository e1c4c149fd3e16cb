// Anki's text export: `#key:value` lines, then a note on each row.
import { Parser } from "htmlparser2";
import { linesOf, rowsOf, separatorNamed, splitCells, visible } from "./splitting.ts";
import { checkCount, checkDepth, type Grid, lazyRows, MAX_COLUMNS, type ReadOptions, type Row } from "./types.ts";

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
function clozesIn(row: Row, sentence: string): Row[] {
  return [...sentence.matchAll(CLOZE)].map(([, word = ""]) => {
    const blanked = (_: string, other: string): string => (other === word ? "___" : other);
    return { ...row, cells: [word, sentence.length <= MAX_CLOZE_LENGTH ? sentence.replace(CLOZE, blanked) : ""] };
  });
}

export function ankiGrids(text: string, options: ReadOptions): Grid[] {
  const lines = linesOf(text);
  const settings = new Map<string, string>();
  const others: Row[] = [];
  for (const row of lines) {
    const [, key, value = ""] = SETTING.exec(row.text) ?? [];
    if (!key) break;
    settings.set(key.toLowerCase(), value);
    others.push({ ...row, skip: "an Anki setting" });
  }
  const declared = settings.get("separator") || "tab";
  const separator =
    separatorNamed(options.separator ?? SEPARATORS.get(declared.trim().toLowerCase()) ?? declared) ?? "\t";
  const notFields = NOT_FIELDS.map((key) => Number(settings.get(key)) - 1);
  const isHtml = settings.get("html")?.trim() !== "false";
  const textOfHtml = htmlReader();
  const fieldText = (cell: string): string => (isHtml ? textOfHtml(cell) : cell).replace(/\[sound:[^[\]]*\]/g, "");

  const rows = rowsOf(lines.slice(others.length), "exported");
  checkCount(rows.length, "notes", MAX_NOTES);
  const cellsOf = (row: Row): string[] =>
    // Blanking the other columns, and not removing them, keeps the file's column numbers.
    splitCells(row.text, separator)
      .slice(0, MAX_COLUMNS)
      .map((cell, at) => (notFields.includes(at) ? "" : fieldText(cell)));
  const notes = rows.filter((row) => {
    const cloze = row.text.includes("{{") && cellsOf(row).find((cell) => cell.search(CLOZE) >= 0);
    for (const deletion of cloze ? clozesIn(row, cloze) : []) checkCount(others.push(deletion), "words");
    return !cloze;
  });
  const columns = settings.get("columns");
  const names = columns ? splitCells(columns, separator) : undefined;
  const format = "an Anki export";
  return [
    { format, rows: others, isSettled: true },
    {
      format,
      separator,
      names,
      rows: lazyRows(notes, (row) => ({ line: row.line, text: row.text, cells: cellsOf(row) })),
    },
  ];
}
