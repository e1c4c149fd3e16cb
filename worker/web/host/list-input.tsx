// A host's own list: pasted or chosen, shown as it was read, and corrected.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CONTEST_WORDS } from "../../../shared/api/contests.ts";
import { causeOf, counted } from "../../../shared/base/text.ts";
import type * as Reader from "../../../shared/lists/read.ts";
import { checkSize, type ReadOptions, type WordList } from "../../../shared/lists/types.ts";
import { type Choice, Field, languageChoices, Select, VERBATIM } from "../ui/fields.tsx";
import { loadScript } from "../ui/transport.ts";

type Setting = "wordColumn" | "clueColumn" | "header" | "separator" | "encoding" | "language";
type Settings = Partial<Record<Setting, string>>;

/** A warning or a refusal, and the setting that settles it if one does. */
interface Doubt {
  text: string;
  setting?: Setting;
}

interface Reading {
  list?: WordList;
  columns: string[];
  doubts: Doubt[];
}

const FLAGS: Record<string, Setting> = {
  "--word-column": "wordColumn",
  "--clue-column": "clueColumn",
  "--header": "header",
  "--no-header": "header",
  "--separator": "separator",
  "--encoding": "encoding",
};
const FLAG = new RegExp(Object.keys(FLAGS).join("|"));
const SEPARATORS = {
  tab: "Tab",
  ",": "Comma",
  ";": "Semicolon",
  ":": "Colon",
  " - ": "Dash",
  "=": "Equals sign",
  "|": "Bar",
  space: "Space",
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
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
};
const MOST_SKIPPED_SHOWN = 50;

/** The reader ends a message with advice about flags. Here a control stands in for that. */
function doubtOf(message: string, flag = FLAG.exec(message)?.[0] ?? ""): Doubt {
  const sentences = message.split(". ");
  const advice = sentences.findIndex((sentence) => FLAG.test(sentence));
  return { text: advice > 0 ? `${sentences.slice(0, advice).join(". ")}.` : message, setting: FLAGS[flag] };
}

async function readList(source: File | string, settings: Settings): Promise<WordList> {
  const { readWordList } = await loadScript<typeof Reader>("lists");
  const options: ReadOptions = { ...settings, header: settings.header ? settings.header === "yes" : undefined };
  if (typeof source === "string") return readWordList(source, options);
  checkSize(source.size);
  return readWordList(new Uint8Array(await source.arrayBuffer()), { ...options, fileName: source.name });
}

async function readingOf(source: File | string, settings: Settings): Promise<Reading> {
  try {
    const list = await readList(source, settings);
    return {
      list,
      columns: list.columns ?? [],
      doubts: list.warnings.map(({ message, flag }) => doubtOf(message, flag)),
    };
  } catch (error) {
    // A list that is refused for its columns still has columns to choose from.
    const forced = await readList(source, { ...settings, wordColumn: "1", clueColumn: "none" }).catch(() => undefined);
    return { columns: forced?.columns ?? [], doubts: [doubtOf(causeOf(error))] };
  }
}

/** `onRead` gets each reading as it begins, so that a form sent at once waits for the newest. */
export function ListInput({ onRead }: { onRead(list: Promise<WordList | undefined>): void }): JSX.Element {
  const [input] = useState<{ text: string; file?: File; settings: Settings; readings: number }>({
    text: "",
    settings: {},
    readings: 0,
  });
  const [{ reading }, setState] = useState<{ reading?: Reading }>({});

  function change(changes: Partial<typeof input>): void {
    const { file, text, settings, readings } = Object.assign(input, changes, { readings: input.readings + 1 });
    const next = file || text.trim() ? readingOf(file ?? text, settings) : Promise.resolve(undefined);
    onRead(next.then((read) => read?.list));
    void next.then((read) => readings === input.readings && setState({ reading: read }));
  }

  function set(setting: Setting, value: string): void {
    const settings = { ...input.settings, [setting]: value || undefined };
    // One column cannot be both, so the earlier choice gives way.
    if (settings.wordColumn === settings.clueColumn)
      delete settings[setting === "wordColumn" ? "clueColumn" : "wordColumn"];
    change({ settings });
  }

  const paste = ({ target }: Event): void => {
    const text = (target as HTMLTextAreaElement).value;
    change({ text, file: undefined, settings: input.file || !text ? {} : input.settings });
  };
  const choose = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) change({ file: picker.files[0], settings: {} });
    // So that the same file can be chosen again once it has been mended.
    picker.value = "";
  };

  return (
    <div class="stack">
      <div hidden={!!input.file}>
        <Field title="Paste words, one a line, each with a clue if you like">
          <textarea
            {...VERBATIM}
            rows={5}
            dir="auto"
            placeholder={"badger, Digs a sett\nlantern, A lamp to carry"}
            onInput={paste}
          />
        </Field>
      </div>
      <div class="file-row">
        <label class="button">
          Choose a file
          <input class="unseen" type="file" onChange={choose} />
        </label>
        <bdi class="faint">{input.file?.name ?? "Excel, CSV, text, JSON, Anki or Parley"}</bdi>
        {input.file && (
          <button type="button" class="quiet" onClick={() => change({ file: undefined, settings: {} })}>
            Paste instead
          </button>
        )}
      </div>
      <output class="reading">{reading && summaryOf(reading)}</output>
      {reading?.list && <Preview list={reading.list} />}
      {reading && <Corrections reading={reading} settings={input.settings} isFile={!!input.file} onSet={set} />}
    </div>
  );
}

function summaryOf({ list, doubts }: Reading): string {
  if (!list) return "The list could not be read.";
  const { length } = list.words;
  const excess = length > MAX_CONTEST_WORDS ? ` A contest has at most ${MAX_CONTEST_WORDS}: shorten the list.` : "";
  const warned = doubts.length > 0 ? `, with ${counted(doubts.length, "warning")}` : "";
  return `Read ${counted(length, "word")}${warned}.${excess}`;
}

interface CorrectionsProps {
  reading: Reading;
  settings: Settings;
  isFile: boolean;
  onSet(setting: Setting, value: string): void;
}

function Corrections({ reading: { list, columns, doubts }, settings, isFile, onSet }: CorrectionsProps): JSX.Element {
  const textOn = (setting: Setting | undefined): string =>
    doubts.flatMap((doubt) => (doubt.setting === setting ? doubt.text : [])).join(" ");
  const control = (
    setting: Setting,
    title: string,
    choices: Choice[],
    isUseful = true,
    unset = "Automatic",
  ): JSX.Element => {
    const warning = textOn(setting);
    return (
      <div class={warning ? "doubt" : ""} hidden={!(isUseful || warning || settings[setting])}>
        <p id={`${setting}-doubt`}>{warning}</p>
        <Select
          title={title}
          name={setting}
          choices={[["", unset], ...choices]}
          chosen={settings[setting] ?? ""}
          describedBy={`${setting}-doubt`}
          onChoose={(value) => onSet(setting, value)}
        />
      </div>
    );
  };
  const numbered = columns.map((label, at): Choice => [String(at + 1), `${at + 1}: ${label}`]);
  const declared = !settings.language && list?.language;
  return (
    <div class="fields">
      {textOn(undefined) && <p class="doubt">{textOn(undefined)}</p>}
      {control("wordColumn", "Column of words", numbered, columns.length > 1)}
      {control("clueColumn", "Column of clues", [...numbered, ["none", "No clues"]], columns.length > 1)}
      {control("language", "Language", languageChoices(), true, declared ? `As the list says: ${declared}` : "Any")}
      {control("header", "First line", Object.entries({ yes: "A heading", no: "A word" }))}
      {control("separator", "Between columns", Object.entries(SEPARATORS))}
      {control("encoding", "Encoding", Object.entries(ENCODINGS), isFile)}
    </div>
  );
}

function Preview({ list: { words, skipped, readAs, language } }: { list: WordList }): JSX.Element {
  return (
    <div>
      <section class="scrolls preview" tabindex={0} aria-label="The list as it was read">
        <table class="details">
          <thead>
            <tr>
              <th scope="col">Word</th>
              <th scope="col">Clue</th>
            </tr>
          </thead>
          <tbody>
            {words.slice(0, MAX_CONTEST_WORDS).map(({ word, clue }) => (
              <tr key={word}>
                <th scope="row">
                  <bdi lang={language}>{word}</bdi>
                </th>
                <td>
                  <bdi>{clue}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="faint">Read as {readAs}.</p>
      {skipped.length > 0 && (
        <details>
          <summary>{counted(skipped.length, "entry", "entries")} left out</summary>
          {skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ line, text, reason }, at) => (
            <p key={at} class="faint">
              Line {line}, “<bdi>{text}</bdi>”: {reason}.
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
