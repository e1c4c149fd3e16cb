// A contest's words, edited in place.

import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { ContestEdit, type StoredEntry } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import { lowerCased } from "../../../../shared/game/letters.ts";
import type * as Reader from "../../../../shared/lists/read.ts";
import type { WordList } from "../../../../shared/lists/types.ts";
import { editEffect, editEffectLines } from "../../../../shared/messages/hosting.ts";
import type { Entry } from "../../../../shared/words/pack.ts";
import { takeFocus, useTask } from "../../ui/effects.ts";
import { Problem, submitting, VERBATIM } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icons.tsx";
import { loadScript } from "../../ui/transport.ts";
import { checked, Tick } from "../form-parts.tsx";
import { ListInput } from "../lists/word-list.tsx";
import { Button, focusPanel, Panel, useQuestion } from "../parts.tsx";
import type { Hosted } from "./hosting.ts";
import { uncluedText } from "./spelling-fields.tsx";

export function Words(hosted: Hosted): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const [note, setNote] = useState("");
  const stop = (outcome: string): void => {
    setEditing(false);
    setNote(outcome);
    focusPanel("words");
  };
  const opener = !isEditing && <Button onClick={() => setEditing(true)}>Show and edit the words</Button>;
  // The editor starts again if the words are changed elsewhere.
  const stored = JSON.stringify(hosted.report.words.map(({ word, clue, also }) => [word, clue, also]));
  return (
    <Panel id="words" title={counted(hosted.status.words, "word")} tools={opener}>
      <output class="right">{isEditing ? "" : note}</output>
      {isEditing && <Editor key={stored} hosted={hosted} onDone={stop} />}
    </Panel>
  );
}

/** `entry` is what the row held at first. */
interface WordRow {
  id: number;
  text: string;
  clue: string;
  /** The other answers, once the host has typed in their field. */
  also?: string;
  entry?: StoredEntry;
  /** The host says that the new text is no respelling. */
  isAnother?: boolean;
}

function isRetyped({ text, entry }: WordRow): boolean {
  return !!entry && text.trim() !== (entry.written ?? entry.word);
}

/** Answers that came from a word's notation, such as "cansado/a", go with it when it is retyped. */
function answersOf(row: WordRow): string {
  const { also, entry, isAnother } = row;
  return also ?? (isRetyped(row) && (isAnother || entry?.written) ? "" : (entry?.also?.join("; ") ?? ""));
}

/** A word that was not retyped stays exactly as it is, so it keeps its games. The others are read as a list's would be. */
async function entryOf(row: WordRow, language: string | undefined): Promise<Entry> {
  const { text, clue, entry } = row;
  const withRest = (base: Entry): Entry => {
    const typed = answersOf(row)
      .split(";")
      .map((answer) => lowerCased(answer.trim(), language));
    const also = [...new Set([...(base.also ?? []), ...typed])].filter((answer) => answer && answer !== base.word);
    return { ...base, clue: clue.trim() || undefined, also: also[0] ? also : undefined };
  };
  if (entry && !isRetyped(row)) return withRest({ word: entry.word, written: entry.written });
  if (!text.trim()) throw new Error(`The clue “${clue}” has no word. Type one, or take the row out.`);
  const { readWordList } = await loadScript<typeof Reader>("lists");
  const { words, skipped } = await readWordList(JSON.stringify([{ word: text, clue }]), { language });
  if (!words[0]) throw new Error(`“${text}” cannot be played: ${skipped[0]?.reason ?? "it has no letters"}.`);
  return withRest(words[0]);
}

function Editor({ hosted, onDone }: { hosted: Hosted; onDone(outcome: string): void }): JSX.Element {
  const { send, code, nouns, status, report } = hosted;
  const { language } = report.terms;
  const [rows, setRows] = useState(() =>
    report.words.map(
      (entry, id): WordRow => ({ id, text: entry.written ?? entry.word, clue: entry.clue ?? "", entry }),
    ),
  );
  const [pasted] = useState<{ list?: Promise<WordList | undefined> }>({});
  const { problem, run } = useTask();
  const [ask, question] = useQuestion(run);
  const change = (id: number, changes: Partial<WordRow>): void =>
    setRows((last) => last.map((row) => (row.id === id ? { ...row, ...changes } : row)));
  const add = (): void => setRows([...rows, { id: 1 + Math.max(0, ...rows.map(({ id }) => id)), text: "", clue: "" }]);
  const drop = (id: number): void => {
    setRows(rows.filter((row) => row.id !== id));
    focusPanel("words");
  };
  // A clue is ordinary prose, often in another language, so the browser may correct it.
  const typedIn = (id: number, part: "text" | "clue" | "also"): ComponentProps<"input"> => ({
    ...(part === "clue" ? { autocomplete: "off" } : { ...VERBATIM, lang: language }),
    dir: "auto",
    onInput: ({ currentTarget }) => change(id, { [part]: currentTarget.value }),
  });

  async function save(edit: ContestEdit): Promise<void> {
    await send(api.editContest, { code, body: edit });
    onDone(
      status.state === "closed" ? `Saved. The ${nouns.work} is still closed.` : "Saved. Everyone has the new list now.",
    );
  }

  async function review(): Promise<void> {
    const filled = rows.filter(({ text, clue }) => (text + clue).trim());
    const words = await Promise.all(filled.map((row) => entryOf(row, language)));
    const twice = words.find(({ word }, at) => words.findIndex((other) => other.word === word) < at);
    if (twice) throw new Error(`“${twice.word}” is listed twice. Take one out.`);
    const more = (await pasted.list)?.words.filter(({ word }) => !words.some((other) => other.word === word)) ?? [];
    const all = [...words, ...more];
    const unclued =
      status.spell && !status.say && uncluedText({ words: all }, "Every word of this spelling needs one.");
    if (unclued) throw new Error(unclued);
    const isIn = (list: readonly { word: string }[], word: string): boolean => list.some((each) => each.word === word);
    const respelled = all.map((entry, at) => {
      const was = filled[at]?.isAnother ? undefined : filled[at]?.entry?.word;
      // A word that was only moved to another row keeps its own games.
      return was && !isIn(all, was) && !isIn(report.words, entry.word) ? { ...entry, was } : entry;
    });
    const edit = checked(ContestEdit, { words: respelled });
    // The page's own report may be old, and this must name everyone who would lose.
    const effect = editEffect(await send(api.report, { code }), edit.words ?? []);
    if (effect.added.length + effect.dropped.length + effect.respelled.length === 0) return save(edit);
    const text = <span class="lines">{editEffectLines(effect).join("\n\n")}</span>;
    ask({ title: "Change the words?", text, yes: "Change them", no: "Go back", work: () => save(edit) });
  }

  return (
    <form class="stack" onSubmit={submitting(() => run(review))}>
      <p class="faint">
        Correcting a word or a clue lowers nobody's mark. A word that you take out loses its games and points.
      </p>
      <ol class="word-rows">
        {rows.map((row, at) => {
          const { id, text, clue, entry, isAnother = false } = row;
          const number = at + 1;
          return (
            <li key={id}>
              <input
                {...typedIn(id, "text")}
                aria-label={`Word ${number}`}
                placeholder="Word"
                value={text}
                ref={entry ? undefined : takeFocus}
              />
              <input
                {...typedIn(id, "clue")}
                aria-label={`Clue ${number}`}
                placeholder="Clue, if you like"
                value={clue}
              />
              <input
                {...typedIn(id, "also")}
                aria-label={`Other answers ${number}`}
                placeholder="Also wins"
                value={answersOf(row)}
              />
              <Button class="quiet" aria-label={`Take out ${text || `word ${number}`}`} onClick={() => drop(id)}>
                <Icon name="close" />
              </Button>
              {isRetyped(row) && (
                <Tick isTicked={isAnother} onTick={(isAnother) => change(id, { isAnother })}>
                  This is another word, not a correction of <bdi>{entry?.word}</bdi>
                </Tick>
              )}
            </li>
          );
        })}
      </ol>
      <div class="actions">
        <Button onClick={add}>Add a word</Button>
      </div>
      <details>
        <summary>Add many, from a list or a file</summary>
        <ListInput language={language} onRead={(list) => Object.assign(pasted, { list })} />
      </details>
      <Problem text={problem} />
      <div class="actions">
        <button type="submit" class="primary">
          Save the words
        </button>
        <Button onClick={() => onDone("")}>Cancel</Button>
      </div>
      {question}
    </form>
  );
}
