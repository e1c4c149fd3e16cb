// KVTML 2, the vocabulary format of KHangMan and Parley.
import { Parser } from "htmlparser2";
import { lineCounter, visible } from "./splitting.ts";
import { checkCount, checkDepth, type Grid, type Row, WordListError } from "./types.ts";

const MAX_LANGUAGES = 10;

/** Each language has two columns: its text, then its comment. */
export function kvtmlGrid(xml: string): Grid {
  const rows: (Row & { cells: string[] })[] = [];
  const languages: { name?: string; locale?: string }[] = [];
  const path: string[] = [];
  const lineAt = lineCounter(xml);
  let [text, id, isComplete] = ["", 0, false];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(path.push(name));
        text = "";
        if (name === "translation" || name === "identifier") {
          id = Math.max(0, Number.parseInt(attributes.id ?? "", 10) || 0);
          checkCount(id + 1, "languages", MAX_LANGUAGES);
        }
        // Lessons have entries too, which only refer to these.
        if (name !== "entry" || path[1] !== "entries") return;
        checkCount(rows.push({ line: lineAt(parser.startIndex), text: "", cells: [] }), "entries");
      },
      ontext(part) {
        text += part;
      },
      onclosetag(name, isImplied) {
        path.pop();
        const [parent, row] = [path.at(-1), rows.at(-1)];
        if (parent === "translation" && row && (name === "text" || name === "comment")) {
          row.cells[id * 2 + (name === "text" ? 0 : 1)] = visible(text);
          row.text ||= text;
        } else if (parent === "identifier" && (name === "name" || name === "locale")) {
          languages[id] = { ...languages[id], [name]: text };
        } else if (name === "kvtml") isComplete = !isImplied;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  if (!isComplete) throw new WordListError("This KVTML file is cut short. Download or save it again.");
  if (rows.length === 0)
    throw new WordListError("This file has no KVTML 2 entries. Save it again in Parley, or as CSV.");
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const names = Array.from({ length: width }, (_, at) => {
    const name = languages[at >> 1]?.name || `Language ${(at >> 1) + 1}`;
    return at % 2 === 0 ? name : `${name} comment`;
  });
  return { format: "KVTML", rows, names, languages: names.map((_, at) => languages[at >> 1]?.locale) };
}
