// A class list: pasted or chosen, shown as it was read, and mended name by name.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidyName } from "../../../../shared/api/names.ts";
import { causeOf, counted } from "../../../../shared/base/text.ts";
import type { ClassList } from "../../../../shared/lists/class-list.ts";
import type { ReadOptions } from "../../../../shared/lists/types.ts";
import { type Choice, Field, NAME_INPUT, Select } from "../../ui/fields.tsx";
import { loadScript } from "../../ui/transport.ts";
import type * as Reader from "./class-list-main.ts";
import { contentOf, FileRow, LeftOut, staysInForm, Warning } from "./parts.tsx";

interface Source {
  content: File | string;
  options: ReadOptions;
}

interface Reading {
  list: ClassList;
  /** The names as the host has mended them. An empty one is left out. */
  typed: string[];
  /** Tells each person from the rest, wherever their line moves: the name as it was read, and which of its bearers. */
  keys: string[];
  faultsOf(names: string[]): (string | undefined)[];
}

interface ClassListInput {
  input: JSX.Element;
  /** Waits for the newest reading. Rejects, with what to do, unless every name can be a member's. */
  names(): Promise<string[]>;
}

async function read({ content, options }: Source, mended: Map<string, string>): Promise<Reading> {
  const { readClassList, nameFaults } = await loadScript<typeof Reader>("class-list");
  const { content: bytes, fileName } = await contentOf(content);
  const given = { ...options, fileName };
  // The text was edited, and may no longer have the columns that were chosen.
  const list = await readClassList(bytes, given).catch(() => readClassList(bytes, { ...given, nameColumn: undefined }));
  const names = list.people.map(({ name }) => name);
  const keys = names.map((name, at) => `${names.slice(0, at).filter((other) => other === name).length} ${name}`);
  return {
    list,
    keys,
    typed: names.map((name, at) => mended.get(keys[at] ?? "") ?? name),
    faultsOf: (names) => nameFaults(names).map((fault, at) => (names[at] ? fault : undefined)),
  };
}

export function useClassList(): ClassListInput {
  const [latest] = useState<{ source: Source; pasted: string; reading?: Promise<Reading> }>({
    source: { content: "", options: {} },
    pasted: "",
  });
  const [mended] = useState(() => new Map<string, string>());
  const [{ reading, refusal }, setState] = useState<{ reading?: Reading; refusal?: string }>({});

  function change(content: Source["content"], options: ReadOptions = {}): void {
    if (typeof content === "string") latest.pasted = content;
    // Corrections outlast further typing, but belong to one list.
    if (!content || (content !== latest.source.content && typeof content !== "string")) mended.clear();
    latest.source = { content, options };
    const next = content ? read(latest.source, mended) : undefined;
    latest.reading = next;
    Promise.resolve(next).then(
      (result) => next === latest.reading && setState({ reading: result }),
      (error) => next === latest.reading && setState({ refusal: causeOf(error) }),
    );
  }

  function mend(at: number, name: string): void {
    if (!reading) return;
    reading.typed[at] = name;
    mended.set(reading.keys[at] ?? "", name);
    setState({ reading });
  }

  async function names(): Promise<string[]> {
    // The reader may have failed to load, and can be tried again.
    if (refusal) change(latest.source.content, latest.source.options);
    const newest = await latest.reading;
    const given = newest?.typed.map(tidyName).filter(Boolean) ?? [];
    if (given.length === 0) throw new Error("Paste some names, or choose a file.");
    const fault = newest?.faultsOf(given).find(Boolean);
    if (fault) throw new Error(fault);
    return given;
  }

  const { content, options } = latest.source;
  const file = typeof content === "string" ? undefined : content;
  // Another sheet has other columns.
  const set = (changes: ReadOptions): void =>
    change(content, "sheet" in changes ? changes : { ...options, ...changes });
  const input = (
    <div class="stack list-input">
      <div hidden={!!file}>
        <Field title="Paste the names, one a line">
          <textarea
            {...NAME_INPUT}
            rows={5}
            placeholder={"Ana Silva\nOkafor, Ben"}
            onInput={({ currentTarget: { value } }) => change(value, value ? options : {})}
          />
        </Field>
      </div>
      <FileRow
        file={file}
        hint="Excel, CSV or text. Only the names are sent."
        onChoose={change}
        onPasteInstead={() => change(latest.pasted)}
      />
      <output class="reading">{reading ? summaryOf(reading) : refusal && "The list could not be read."}</output>
      {refusal && <p class="doubt">{refusal}</p>}
      {reading?.list.warnings.map(({ text, others }) => (
        <Warning key={text} text={text} others={others} onChoose={set} />
      ))}
      {reading && <Controls list={reading.list} options={options} onChange={set} />}
      {reading && <Preview reading={reading} onMend={mend} />}
    </div>
  );
  return { input, names };
}

function summaryOf({ typed, faultsOf }: Reading): string {
  const names = typed.map(tidyName).filter(Boolean);
  const faulty = faultsOf(names).filter(Boolean).length;
  return `Read ${counted(names.length, "name")}${faulty > 0 ? `, with ${faulty} to mend` : ""}.`;
}

interface ControlsProps {
  list: ClassList;
  options: ReadOptions;
  onChange(changes: ReadOptions): void;
}

function Controls({ list: { columns, nameColumns, sheets }, options, onChange }: ControlsProps): JSX.Element {
  const choices = columns.map(([number, label]): Choice => [`${number}`, `Column ${number}: ${label}`]);
  const chosen = nameColumns.length > 0 ? nameColumns.map(String) : ["all"];
  const parts = columns.length < 2 ? [] : chosen[0] === "all" || chosen[1] ? chosen : [...chosen, ""];
  function choose(part: number, column: string): void {
    // A column that is already another part changes places with this one.
    const next = parts.map((its, at) => (at === part ? column : its === column ? parts[part] : its));
    onChange({ nameColumn: column === "all" ? column : next.filter((its) => its && its !== "all").join() });
  }
  return (
    <div class="fields">
      {sheets.length > 1 && (
        <Select
          title="Sheet"
          name="sheet"
          choices={[["", "The longest"], ...sheets.map((name): Choice => [name, name])]}
          chosen={options.sheet ?? ""}
          onChoose={(sheet) => onChange({ sheet: sheet || undefined })}
        />
      )}
      {parts.map((column, at) => (
        <Select
          key={at}
          title={at === 0 ? "A name starts with" : "Followed by"}
          name={`name-part-${at + 1}`}
          choices={[...choices, at === 0 ? ["all", "Any cell: each is a person"] : ["", "Nothing"]]}
          chosen={column}
          onChoose={(chosen) => choose(at, chosen)}
        />
      ))}
      <Select
        title="First line"
        name="header"
        choices={Object.entries({ "": "Automatic", true: "A heading", false: "A name" })}
        chosen={String(options.header ?? "")}
        onChoose={(text) => onChange({ header: text ? text === "true" : undefined })}
      />
    </div>
  );
}

function Preview({ reading, onMend }: { reading: Reading; onMend(at: number, name: string): void }): JSX.Element {
  const { people, skipped, layoutText, readAs } = reading.list;
  const faults = reading.faultsOf(reading.typed.map(tidyName));
  return (
    <div class="stack">
      <p class="faint">
        Read as {readAs}. {layoutText} Change any name here, or empty it to leave it out.
      </p>
      <ul class="class-names">
        {people.map(({ line }, at) => (
          <li key={at}>
            <input
              {...NAME_INPUT}
              aria-label={`Name ${at + 1}, from line ${line}`}
              aria-invalid={faults[at] ? "true" : "false"}
              placeholder="Left out"
              value={reading.typed[at]}
              onInput={({ currentTarget }) => onMend(at, currentTarget.value)}
              onKeyDown={staysInForm}
            />
            {faults[at] && <small class="problem">{faults[at]}</small>}
          </li>
        ))}
      </ul>
      <LeftOut skipped={skipped} count={counted(skipped.length, "line")} isOpen={skipped.length <= 3} />
    </div>
  );
}
