// KVTML 2, the vocabulary format of KHangMan and Parley.
import { Parser } from "htmlparser2";
import type { Collector } from "./collector.ts";
import { countOf, SAMPLED_ROWS, visible } from "./splitting.ts";
import { chooseColumns, readTable } from "./table.ts";
import { checkCount, checkDepth, type TableRow, WordListError } from "./types.ts";

interface Vocabulary {
  /** Each language has two columns: its text, then its comment. */
  rows: TableRow[];
  languages: { name?: string; locale?: string }[];
}

const MAX_LANGUAGES = 10;

function parseKvtml(xml: string): Vocabulary {
  const { rows, languages }: Vocabulary = { rows: [], languages: [] };
  const path: string[] = [];
  let [text, id, line, counted, isComplete] = ["", 0, 1, 0, false];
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
        line += countOf("\n", xml.slice(counted, parser.startIndex));
        counted = parser.startIndex;
        checkCount(rows.push({ line, text: "", cells: [] }), "entries");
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
  return { rows, languages };
}

export function readKvtml(xml: string, list: Collector): string {
  const { rows, languages } = parseKvtml(xml);
  const sample = rows.slice(0, SAMPLED_ROWS);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const names = Array.from({ length: width }, (_, at) => {
    const name = languages[at >> 1]?.name || `Language ${(at >> 1) + 1}`;
    return at % 2 === 0 ? name : `${name} comment`;
  });
  const columns = chooseColumns(sample, names, list);
  list.declareLanguage(languages[(columns.words[0] ?? 0) >> 1]?.locale ?? "");
  return `KVTML, ${readTable(rows, columns, list)}`;
}
