// A contest's words, edited in place.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ContestEdit, type StoredEntry } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import { lowerCased } from "../../../../shared/game/letters.ts";
import type * as Reader from "../../../../shared/lists/read.ts";
import type { WordList } from "../../../../shared/lists/types.ts";
import { editEffect, editEffectLines } from "../../../../shared/messages/hosting.ts";
import type { Entry } from "../../../../shared/words/pack.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { takeFocus, useTask } from "../../ui/effects.ts";
import { Problem, submitting, VERBATIM } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icons.tsx";
import { loadScript } from "../../ui/transport.ts";
import { Tick } from "../form-parts.tsx";
import { ListInput } from "../lists/word-list.tsx";
import type { Hosted } from "./hosting.ts";
import { uncluedText } from "./spelling-fields.tsx";
import { checked } from "./terms-fields.tsx";

export function Words(hosted: Hosted): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const [note, setNote] = useState("");
  const stop = (outcome: string): void => {
    setEditing(false);
    setNote(outcome);
    takeFocus(document.getElementById("words"));
  };
  return (
    <section id="words" class="card panel stack" tabindex={-1} aria-label="Words">
      <div class="actions">
        <h2>{counted(hosted.status.words, "word")}</h2>
        {!isEditing && (
          <button type="button" onClick={() => setEditing(true)}>
            Show and edit the words
          </button>
        )}
      </div>
      <output class="right">{isEditing ? "" : note}</output>
      {isEditing && (
        <Editor
          key={JSON.stringify(hosted.report.words.map(({ word, clue, also }) => [word, clue, also]))}
          hosted={hosted}
          onDone={stop}
        />
      )}
    </section>
  );
}

/** `entry` is what the row held at first. */
interface Row {
  id: number;
  text: string;
  clue: string;
  /** The other answers, once the host has typed in their field. */
  also?: string;
  entry?: StoredEntry;
  /** The host says that the new text is no respelling. */
  isAnother?: boolean;
}

function isRetyped({ text, entry }: Row): boolean {
  return !!entry && text.trim() !== (entry.written ?? entry.word);
}

/** Answers that came from a word's notation, such as "cansado/a", go with it when it is retyped. */
function answersOf(row: Row): string {
  const { also, entry, isAnother } = row;
  return also ?? (isRetyped(row) && (isAnother || entry?.written) ? "" : (entry?.also?.join("; ") ?? ""));
}

/** A word that was not retyped stays exactly as it is, so it keeps its games. The others are read as a list's would be. */
async function entryOf(row: Row, language: string | undefined): Promise<Entry> {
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
  const { send, asHost, nouns, status, report } = hosted;
  const { language } = report.terms;
  const [rows, setRows] = useState(() =>
    report.words.map((entry, id): Row => ({ id, text: entry.written ?? entry.word, clue: entry.clue ?? "", entry })),
  );
  const [pasted] = useState<{ list?: Promise<WordList | undefined> }>({});
  const [asked, setAsked] = useState<{ edit: ContestEdit; lines: string[] }>();
  const { problem, run } = useTask();
  const change = (id: number, changes: Partial<Row>): void =>
    setRows((last) => last.map((row) => (row.id === id ? { ...row, ...changes } : row)));
  const add = (): void => setRows([...rows, { id: 1 + Math.max(0, ...rows.map(({ id }) => id)), text: "", clue: "" }]);
  const drop = (id: number): void => {
    setRows(rows.filter((row) => row.id !== id));
    takeFocus(document.getElementById("words"));
  };

  async function save(edit: ContestEdit): Promise<void> {
    await send(api.editContest, { ...asHost, body: edit });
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
    const effect = editEffect(await send(api.report, asHost), edit.words ?? []);
    if (effect.added.length + effect.dropped.length + effect.respelled.length === 0) await save(edit);
    else setAsked({ edit, lines: editEffectLines(effect) });
  }

  return (
    <form class="stack" onSubmit={submitting(() => run(review))}>
      <p class="faint">
        Correcting a word or a clue lowers nobody's mark. A word that you take out loses its games and points.
      </p>
      <ol class="word-rows">
        {rows.map((row, at) => {
          const { id, text, clue, entry, isAnother = false } = row;
          return (
            <li key={id}>
              <input
                {...VERBATIM}
                aria-label={`Word ${at + 1}`}
                placeholder="Word"
                value={text}
                lang={language}
                dir="auto"
                ref={entry ? undefined : takeFocus}
                onInput={({ currentTarget }) => change(id, { text: currentTarget.value })}
              />
              <input
                aria-label={`Clue ${at + 1}`}
                placeholder="Clue, if you like"
                value={clue}
                dir="auto"
                autocomplete="off"
                onInput={({ currentTarget }) => change(id, { clue: currentTarget.value })}
              />
              <input
                {...VERBATIM}
                aria-label={`Other answers ${at + 1}`}
                placeholder="Also wins"
                value={answersOf(row)}
                lang={language}
                dir="auto"
                onInput={({ currentTarget }) => change(id, { also: currentTarget.value })}
              />
              <button
                type="button"
                class="quiet"
                aria-label={`Take out ${text || `word ${at + 1}`}`}
                onClick={() => drop(id)}
              >
                <Icon name="close" />
              </button>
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
        <button type="button" onClick={add}>
          Add a word
        </button>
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
        <button type="button" onClick={() => onDone("")}>
          Cancel
        </button>
      </div>
      {asked && (
        <Confirm
          title="Change the words?"
          yes="Change them"
          no="Go back"
          onYes={() => run(() => save(asked.edit))}
          onClose={() => setAsked(undefined)}
        >
          {asked.lines.map((line) => (
            <span key={line} class="line">
              {line}
            </span>
          ))}
        </Confirm>
      )}
    </form>
  );
}
