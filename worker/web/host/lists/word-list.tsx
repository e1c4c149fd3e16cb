// A host's own list: pasted or chosen, shown as it was read, and corrected.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_CONTEST_WORDS } from "../../../../shared/api/contests.ts";
import { causeOf, counted } from "../../../../shared/base/text.ts";
import type * as Reader from "../../../../shared/lists/read.ts";
import { checkSize, type ReadOptions, type WordList } from "../../../../shared/lists/types.ts";
import { Field, VERBATIM } from "../../ui/fields.tsx";
import type { Stored } from "../../ui/storage.ts";
import { TableHead } from "../../ui/table-head.tsx";
import { loadScript } from "../../ui/transport.ts";
import type { ListDraft } from "../draft.ts";
import { ListGrid, ListSettings } from "./layout.tsx";
import { FileRow, LeftOut, Warning } from "./parts.tsx";

interface Outcome {
  list?: WordList;
  refusal?: string;
}

/** A larger file would not fit in the browser's storage, and has to be chosen again. */
const MOST_BYTES_KEPT = 500_000;

interface Input {
  text: string;
  file?: File;
  settings: ReadOptions;
}

async function asDraft({ text, file, settings }: Input): Promise<ListDraft> {
  if (!file) return { text, settings };
  if (file.size > MOST_BYTES_KEPT) return { text, settings: {} };
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  return { text, settings, file: { name: file.name, bytes } };
}

function fromDraft({ text, file, settings }: ListDraft = { text: "", settings: {} }): Input {
  return {
    text,
    settings,
    file: file && new File([Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0))], file.name),
  };
}

async function readList(source: File | string, options: ReadOptions): Promise<Outcome> {
  try {
    const { readWordList } = await loadScript<typeof Reader>("lists");
    if (typeof source === "string") return { list: await readWordList(source, options) };
    checkSize(source.size);
    const bytes = new Uint8Array(await source.arrayBuffer());
    return { list: await readWordList(bytes, { ...options, fileName: source.name }) };
  } catch (error) {
    // The text was edited, or split another way, and may no longer have the columns that were chosen.
    const { wordColumn, clueColumn, ...others } = options;
    return wordColumn || clueColumn ? readList(source, others) : { refusal: causeOf(error) };
  }
}

interface ListInputProps {
  /** Gets each reading as it begins, so that a form sent at once waits for the newest. */
  onRead(list: Promise<WordList | undefined>): void;
  /** What the list is for, and how many words that holds. */
  limit?: { of: string; words: number };
  /** Where what is given is kept, and taken from at first. */
  draft?: Stored<ListDraft>;
  /** The language to read it in, unless another is chosen. */
  language?: string;
}

export function ListInput({
  onRead,
  draft,
  language,
  limit = { of: "contest", words: MAX_CONTEST_WORDS },
}: ListInputProps): JSX.Element {
  const [input] = useState(() => ({ ...fromDraft(draft?.get()), readings: 0 }));
  const [firstText] = useState(input.text);
  const [{ reading }, setState] = useState<{ reading?: Outcome }>({});

  function change(changes: Partial<typeof input>): void {
    const { file, text, settings, readings } = Object.assign(input, changes, { readings: input.readings + 1 });
    const next = file || text.trim() ? readList(file ?? text, { language, ...settings }) : Promise.resolve(undefined);
    onRead(next.then((read) => read?.list));
    void next.then((read) => readings === input.readings && setState({ reading: read }));
    // A file that cannot be read is reported by the reading above.
    if (draft)
      asDraft(input).then(
        (kept) => readings === input.readings && draft.set(kept),
        () => undefined,
      );
  }
  useLayoutEffect(() => change({}), []);

  function set(changes: ReadOptions): void {
    // Another separator makes other columns.
    const { wordColumn, clueColumn, ...others } = input.settings;
    change({ settings: { ...("separator" in changes ? others : input.settings), ...changes } });
  }

  const paste = ({ target }: Event): void => {
    const text = (target as HTMLTextAreaElement).value;
    change({ text, file: undefined, settings: input.file || !text ? {} : input.settings });
  };

  const list = reading?.list;
  return (
    <div class="stack list-input">
      <div hidden={!!input.file}>
        <Field title="Paste words, one a line, each with a clue if you like">
          <textarea
            {...VERBATIM}
            rows={5}
            defaultValue={firstText}
            dir="auto"
            placeholder={"badger, Digs a sett\nlantern, A lamp to carry"}
            onInput={paste}
          />
        </Field>
      </div>
      <FileRow
        file={input.file}
        hint="Excel, CSV, text, JSON, Anki or Parley"
        onChoose={(file) => change({ file, settings: {} })}
        onPasteInstead={() => change({ file: undefined, settings: {} })}
      />
      <output class="reading">{reading && summaryOf(reading, limit)}</output>
      {reading?.refusal && <p class="doubt">{reading.refusal}</p>}
      {list?.warnings.map(({ text, other }) => (
        <Warning key={text} text={text} others={other ? [other] : []} onChoose={set} />
      ))}
      {list && <p class="faint layout">{list.layoutText}</p>}
      {list && list.opening.columns.length > 1 && <ListGrid list={list} onChange={set} />}
      {list && <Preview list={list} />}
      {reading && <ListSettings list={list} options={input.settings} isFile={!!input.file} onChange={set} />}
    </div>
  );
}

function summaryOf({ list }: Outcome, limit: NonNullable<ListInputProps["limit"]>): string {
  if (!list) return "The list could not be read.";
  const { words, warnings } = list;
  const excess = words.length > limit.words ? ` A ${limit.of} has at most ${limit.words}: shorten the list.` : "";
  const warned = warnings.length > 0 ? `, with ${counted(warnings.length, "warning")}` : "";
  return `Read ${counted(words.length, "word")}${warned}.${excess}`;
}

function Preview({ list: { words, skipped, readAs, language } }: { list: WordList }): JSX.Element {
  return (
    <div>
      <section class="scrolls preview" tabindex={0} aria-label="The list as it was read">
        <table class="details">
          <TableHead titles={["Word to guess", "Clue"]} />
          <tbody>
            {words.slice(0, MAX_CONTEST_WORDS).map(({ word, written = word, clue }) => (
              <tr key={word}>
                <th scope="row">
                  <bdi lang={language}>{word}</bdi>
                  {written.length !== word.length && <bdi class="faint written">{written}</bdi>}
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
      <LeftOut skipped={skipped} count={counted(skipped.length, "entry", "entries")} />
    </div>
  );
}
