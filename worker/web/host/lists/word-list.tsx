// A host's own list: pasted or chosen, shown as it was read, and corrected.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_CONTEST_WORDS } from "../../../../shared/api/contests.ts";
import { causeOf, counted } from "../../../../shared/base/text.ts";
import { lowerCased } from "../../../../shared/game/letters.ts";
import type { ReadOptions, TitledList, WordList } from "../../../../shared/lists/types.ts";
import type { Entry } from "../../../../shared/words/pack.ts";
import { Field, VERBATIM } from "../../ui/fields.tsx";
import type { Stored } from "../../ui/storage.ts";
import { TableHead } from "../../ui/table-head.tsx";
import { loadScript } from "../../ui/transport.ts";
import type { ListDraft } from "../draft.ts";
import { ListGrid, ListSettings } from "./layout.tsx";
import { contentOf, FileRow, LeftOut, staysInForm, Warning } from "./parts.tsx";
import type * as Reader from "./word-list-main.ts";

interface Outcome {
  list?: WordList;
  titled?(): Promise<TitledList[]>;
  refusal?: string;
}

/** A larger file would not fit in the browser's storage, and has to be chosen again. */
const MOST_BYTES_KEPT = 500_000;

interface Input extends Omit<ListDraft, "file"> {
  file?: File;
}

async function asDraft({ text, file, settings, known }: Input): Promise<ListDraft> {
  if (!file) return { text, settings, known };
  if (file.size > MOST_BYTES_KEPT) return { text, settings: {} };
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  return { text, settings, known, file: { name: file.name, bytes } };
}

function fromDraft({ file, ...rest }: ListDraft = { text: "", settings: {} }): Input {
  return { ...rest, file: file && new File([Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0))], file.name) };
}

async function readList(source: File | string, options: ReadOptions): Promise<Outcome> {
  try {
    const { readWordList, readTitledLists } = await loadScript<typeof Reader>("lists");
    const { content, fileName } = await contentOf(source);
    const given = { ...options, fileName };
    return {
      list: await readWordList(content, given),
      titled: async () => (await readTitledLists(content, given)).lists,
    };
  } catch (error) {
    // The text was edited, or split another way, and may no longer have the columns that were chosen.
    const { wordColumn, clueColumn, ...others } = options;
    return wordColumn || clueColumn ? readList(source, others) : { refusal: causeOf(error) };
  }
}

interface ListInputProps {
  /** Gets each reading as it begins, so that a form sent at once waits for the newest. */
  onRead(list: Promise<WordList | undefined>): void;
  /** Gets the newest reading as one list for each heading or sheet. There are none if it has no words, or too many parts. */
  onSplit?(lists: TitledList[]): void;
  /** What the list is for, and how many words that holds. A pack keeps no other answers. */
  limit?: { of: string; words: number };
  /** Where what is given is kept, and taken from at first. */
  draft?: Stored<ListDraft>;
  /** What it starts from, in place of the draft. An entry that is not retyped keeps its word and its other answers. */
  entries?: readonly Entry[];
  /** The language to read it in, unless another is chosen. */
  language?: string;
}

export function ListInput({
  onRead,
  onSplit,
  draft,
  entries,
  language,
  limit = { of: "contest", words: MAX_CONTEST_WORDS },
}: ListInputProps): JSX.Element {
  const [input] = useState(() => ({ ...fromDraft(entries ? undefined : draft?.get()), readings: 0 }));
  const [firstText, setFirstText] = useState(input.text);
  const [{ reading }, setState] = useState<{ reading?: Outcome }>({});

  function change(changes: Partial<Input>): Promise<WordList | undefined> {
    const { file, text, settings, known, readings } = Object.assign(input, changes, { readings: input.readings + 1 });
    const isNewest = (): boolean => readings === input.readings;
    const next = Promise.resolve(
      file || text.trim() ? readList(file ?? text, { language, known, ...settings }) : undefined,
    );
    const list = next.then((read) => read?.list);
    onRead(list);
    void next.then(async (read) => {
      if (isNewest()) setState({ reading: read });
      const lists = onSplit && (await read?.titled?.().catch(() => []));
      if (isNewest()) onSplit?.(lists ?? []);
    });
    // A file that cannot be read is reported by the reading above.
    if (draft)
      asDraft(input).then(
        (kept) => isNewest() && draft.set(kept),
        () => undefined,
      );
    return list;
  }

  async function startFrom(known: Entry[]): Promise<WordList | undefined> {
    const { writeWordList } = await loadScript<typeof Reader>("lists");
    const text = await writeWordList(known, { language, known }, ", ");
    setFirstText(text);
    return change({ text, known });
  }

  useLayoutEffect(() => {
    const refuse = (error: unknown): undefined => void setState({ reading: { refusal: causeOf(error) } });
    if (entries) onRead(startFrom([...entries]).catch(refuse));
    else void change({});
  }, []);

  function setAnswers({ word, written }: Entry, typed: string): void {
    const answers = typed.split(";").map((answer) => lowerCased(answer.trim(), reading?.list?.language));
    const also = [...new Set(answers)].filter((answer) => answer && answer !== word);
    void change({ known: [...(input.known ?? []), { word, written, also: also[0] ? also : undefined }] });
  }

  function set(changes: ReadOptions): void {
    // Another separator or sheet makes other columns.
    const { wordColumn, clueColumn, ...others } = input.settings;
    void change({
      settings: { ...("separator" in changes || "sheet" in changes ? others : input.settings), ...changes },
    });
  }

  const paste = ({ target }: Event): void => {
    const text = (target as HTMLTextAreaElement).value;
    void change({ text, file: undefined, settings: input.file || !text ? {} : input.settings });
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
            disabled={!!entries && input.readings === 0}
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
      {list && <Preview list={list} onAnswers={limit.of === "pack" ? undefined : setAnswers} />}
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

function Preview({ list, onAnswers }: { list: WordList; onAnswers?(entry: Entry, typed: string): void }): JSX.Element {
  const { words, skipped, readAs, language } = list;
  return (
    <div>
      <section class="scrolls preview" tabindex={0} aria-label="The list as it was read">
        <table class="details">
          <TableHead titles={["Word to guess", "Clue", ...(onAnswers ? ["Also wins"] : [])]} />
          <tbody>
            {words.slice(0, MAX_CONTEST_WORDS).map(({ word, written, also = [], clue }) => (
              <tr key={word}>
                <th scope="row">
                  <bdi lang={language}>{word}</bdi>
                  {written && written.length !== word.length && <bdi class="faint written">{written}</bdi>}
                </th>
                <td>
                  <bdi>{clue}</bdi>
                </td>
                {onAnswers && (
                  <td>
                    <input
                      {...VERBATIM}
                      key={also.join()}
                      aria-label={`Other answers that win ${word}`}
                      lang={language}
                      dir="auto"
                      defaultValue={also.join("; ")}
                      onChange={({ currentTarget }) => onAnswers({ word, written }, currentTarget.value)}
                      onKeyDown={staysInForm}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="faint">
        Read as {readAs}.{onAnswers && " Put a semicolon between answers that also win."}
      </p>
      <LeftOut skipped={skipped} count={counted(skipped.length, "entry", "entries")} />
    </div>
  );
}
