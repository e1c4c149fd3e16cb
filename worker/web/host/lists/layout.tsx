// How a host's list was split, with a control for every part of that.

import type { JSX } from "preact";
import type { ReadOptions, Role, WordList } from "../../../../shared/lists/types.ts";
import { type Choice, languageChoices, Select } from "../../ui/fields.tsx";

const SEPARATORS = {
  tab: "Tab",
  ",": "Comma",
  ";": "Semicolon",
  ":": "Colon",
  dash: "Dash",
  "=": "Equals sign",
  "|": "Bar",
  space: "Space",
  spaces: "Two or more spaces",
  newline: "New line: word, then clue",
  number: "Before a closing number",
  "/": "Slash",
  none: "Nothing: keep lines whole",
};
const ENCODINGS = {
  "utf-8": "Unicode (UTF-8)",
  "utf-16": "Unicode (UTF-16)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  macintosh: "Mac Roman",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
};
const ROLES: Record<Role, string> = {
  word: "Word",
  clue: "Clue",
  ignored: "Ignored",
  difficulty: "Difficulty",
  choice: "A choice",
};
const MORE_WORDS = "more";

interface LayoutProps {
  list?: WordList;
  options: ReadOptions;
  onChange(changes: ReadOptions): void;
}

/** The options that give a column a new role. A column that had the role takes this one's, as in a swap. */
function withRole(before: readonly Role[], column: number, chosen: string): ReadOptions {
  const role = chosen === MORE_WORDS ? "word" : chosen;
  const isOneOfMany = role === "word" && before.indexOf("word") !== before.lastIndexOf("word");
  const swaps = role !== "ignored" && chosen !== MORE_WORDS && !isOneOfMany;
  const roles = before.map((its, at) => (at === column ? role : swaps && its === role ? before[column] : its));
  // Some column must have the words.
  if (!roles.includes("word"))
    roles[roles.includes("clue") && role !== "clue" ? roles.indexOf("clue") : Number(column === 0)] = "word";
  const having = (wanted: Role): string => roles.flatMap((its, at) => (its === wanted ? at + 1 : [])).join();
  return { wordColumn: having("word"), clueColumn: having("clue") || "none" };
}

export function ListGrid({ list, onChange }: Required<Omit<LayoutProps, "options">>): JSX.Element {
  const { columns, rows } = list.opening;
  const roles = columns.map(({ role }) => role);
  const choicesFor = (role: Role): Choice[] => [
    ...[...new Set<Role>(["word", "clue", "ignored", role])].map((one): Choice => [one, ROLES[one]]),
    ...(role === "word" ? [] : [[MORE_WORDS, "More words"] satisfies Choice]),
  ];
  return (
    <section class="scrolls list-grid" tabindex={0} aria-label="The first lines, as they were split">
      <table>
        <thead>
          <tr>
            {columns.map(({ name, role }, at) => (
              <th key={at} scope="col">
                <Select
                  title={`Column ${at + 1}${name && `: ${name}`}`}
                  name={`column-${at + 1}`}
                  choices={choicesFor(role)}
                  chosen={role}
                  onChoose={(chosen) => onChange(withRole(roles, at, chosen))}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }) => (
            <tr key={line}>
              {cells.map((cell, at) => (
                <td key={at} class={`as-${roles[at]}`}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ListSettings({ list, options, isFile, onChange }: LayoutProps & { isFile: boolean }): JSX.Element {
  const control = (setting: keyof ReadOptions, title: string, choices: Choice[], unset = "Automatic"): JSX.Element => {
    const chosen = String(options[setting] ?? "");
    // A warning may have chosen a separator that is not in the list.
    const own: Choice[] = !chosen || choices.some(([value]) => value === chosen) ? [] : [[chosen, chosen]];
    const parsed = (text: string): string | boolean | undefined =>
      setting !== "sheet" && (text === "true" || text === "false") ? text === "true" : text || undefined;
    return (
      <Select
        title={title}
        name={setting}
        choices={[["", unset], ...choices, ...own]}
        chosen={chosen}
        onChoose={(text) => onChange({ [setting]: parsed(text) })}
      />
    );
  };
  const declared = !options.language && languageChoices().find(([tag]) => tag === list?.language?.split("-")[0])?.[1];
  return (
    <div class="fields">
      {list &&
        list.sheets.length > 1 &&
        control(
          "sheet",
          "Sheet",
          list.sheets.map((name) => [name, name]),
        )}
      {control("language", "Language", languageChoices(), declared ? `${declared}, as the list says` : "Any")}
      {control("header", "First line", Object.entries({ true: "A heading", false: "A word" }))}
      {control("headings", "A line with no clue", [["true", "A heading"]], "A word")}
      {control("separator", "Between columns", Object.entries(SEPARATORS))}
      {control("literal", "Brackets and slashes", [["true", "Played as written"]], "Not played")}
      {isFile && control("encoding", "Encoding", Object.entries(ENCODINGS))}
    </div>
  );
}
