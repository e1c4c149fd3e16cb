// What the form and the Lists tab share: a list being given, which can be saved in parts, and a saved one shown.

import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CONTEST_WORDS, MAX_TITLE_LENGTH } from "../../../../shared/api/contests.ts";
import { foldTitle, ListRequest, type SavedList } from "../../../../shared/api/lists.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted, someOf } from "../../../../shared/base/text.ts";
import type { TitledList, WordList } from "../../../../shared/lists/types.ts";
import { useTask } from "../../ui/effects.ts";
import { Link } from "../../ui/navigation.tsx";
import { checked, InputField } from "../form-parts.tsx";
import { staysInForm } from "../lists/parts.tsx";
import { ListInput } from "../lists/word-list.tsx";
import { Button, Table } from "../parts.tsx";
import { useHost, useRequestIds } from "../signed-in.ts";

interface OwnList {
  input: JSX.Element;
  /** The last reading that is done. */
  list?: WordList;
  /** Waits for the newest reading. */
  newest(): Promise<WordList | undefined>;
}

/** With `onSavedApart`, a list with headings can be saved as one list for each. It is given the id of the first. */
export function useOwnList(
  props: Omit<ComponentProps<typeof ListInput>, "onRead">,
  onSavedApart?: (id: string) => void,
): OwnList {
  const [latest] = useState<{ reading?: Promise<WordList | undefined> }>({});
  const [list, setList] = useState<WordList>();
  const [parts, setParts] = useState<TitledList[]>([]);
  const onRead = (reading: Promise<WordList | undefined>): void => {
    latest.reading = reading;
    void reading.then((read) => reading === latest.reading && setList(read));
  };
  const input = (
    <div class="stack">
      <ListInput {...props} onRead={onRead} onSplit={onSavedApart && setParts} />
      {onSavedApart && parts.length > 1 && <SaveApart parts={parts} onSaved={onSavedApart} />}
    </div>
  );
  return { input, list, newest: async () => latest.reading };
}

function SaveApart({ parts, onSaved }: { parts: TitledList[]; onSaved(firstId: string): void }): JSX.Element {
  const { send } = useHost();
  const idOf = useRequestIds();
  const [lead, setLead] = useState("");
  const { problem, run } = useTask();

  // All are checked before any is sent.
  async function save(): Promise<void> {
    const { lists } = await send(api.lists, {});
    const wanted = parts.map((part) => {
      const title = `${lead.trim()} ${part.title}`.trim().slice(0, MAX_TITLE_LENGTH);
      if (part.words.length > MAX_CONTEST_WORDS) throw new Error(`${title} has over ${MAX_CONTEST_WORDS} words.`);
      const body = checked(ListRequest, { ...part, title });
      return { id: idOf(body).slice(0, 16), title, body };
    });
    const all = [...lists, ...wanted];
    const clash = wanted.find(({ id, title }) =>
      all.some((other) => other.id !== id && foldTitle(other.title) === foldTitle(title)),
    );
    if (clash) throw new Error(`Two of your lists would be called ${clash.title}. Change how the names begin.`);
    for (const { id, body } of wanted) await send(api.putList, { id, body });
    onSaved(wanted[0]?.id ?? "");
  }

  const titles = parts.map(({ title, words }) => `${title} (${counted(words.length, "word")})`);
  return (
    <div class="doubt save-apart">
      <p>This can be saved as one list for each part: {someOf(titles, 4)}.</p>
      <div class="rename">
        <InputField
          title="Begin each list's name with"
          maxlength={MAX_TITLE_LENGTH / 2}
          placeholder="Such as Year 7"
          onInput={({ currentTarget }) => setLead(currentTarget.value)}
          onKeyDown={staysInForm}
        />
        <Button onClick={() => run(save)}>Save as {parts.length} lists</Button>
      </div>
      <output class="problem">{problem}</output>
    </div>
  );
}

export function SavedWords({ list: { id, words, language } }: { list: SavedList }): JSX.Element {
  const rows = words.map(({ word, written = word, clue }) => [
    <bdi key="word" lang={language}>
      {written}
    </bdi>,
    <bdi key="clue">{clue}</bdi>,
  ]);
  return (
    <div>
      <section class="scrolls preview" tabindex={0} aria-label="The saved words">
        <Table class="details" titles={["Word", "Clue"]} rows={rows} />
      </section>
      <p class="faint">
        {counted(words.length, "word")}. <Link to={`/host?list=${id}`}>Edit this list</Link>
      </p>
    </div>
  );
}
