// A contest's words, edited in place.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ContestEdit, type StoredEntry } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import type * as Reader from "../../../../shared/lists/read.ts";
import type { WordList } from "../../../../shared/lists/types.ts";
import { editEffect, editEffectLines } from "../../../../shared/messages/hosting.ts";
import type { Entry } from "../../../../shared/words/pack.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { takeFocus, useTask } from "../../ui/effects.ts";
import { Problem, submitting, VERBATIM } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icons.tsx";
import { loadScript } from "../../ui/transport.ts";
import { ListInput } from "../lists/word-list.tsx";
import type { Hosted } from "./hosting.ts";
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
          key={JSON.stringify(hosted.report.words.map(({ word, clue }) => [word, clue]))}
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
  entry?: StoredEntry;
}

/** A word that was not retyped stays exactly as it is, so it keeps its games. The others are read as a list's would be. */
async function entryOf({ text, clue, entry }: Row, language: string | undefined): Promise<Entry> {
  const kept = { clue: clue.trim() || undefined };
  if (entry && text.trim() === (entry.written ?? entry.word)) return { ...entry, ...kept };
  if (!text.trim()) throw new Error(`The clue “${clue}” has no word. Type one, or take the row out.`);
  const { readWordList } = await loadScript<typeof Reader>("lists");
  const { words, skipped } = await readWordList(JSON.stringify([{ word: text, ...kept }]), { language });
  if (!words[0]) throw new Error(`“${text}” cannot be played: ${skipped[0]?.reason ?? "it has no letters"}.`);
  return words[0];
}

function Editor({ hosted, onDone }: { hosted: Hosted; onDone(outcome: string): void }): JSX.Element {
  const { send, asHost, status, report } = hosted;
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
      status.state === "closed" ? "Saved. The contest is still closed." : "Saved. Entrants have the new list now.",
    );
  }

  async function review(): Promise<void> {
    const filled = rows.filter(({ text, clue }) => (text + clue).trim());
    const words = await Promise.all(filled.map((row) => entryOf(row, language)));
    const twice = words.find(({ word }, at) => words.findIndex((other) => other.word === word) < at);
    if (twice) throw new Error(`“${twice.word}” is listed twice. Take one out.`);
    const more = (await pasted.list)?.words.filter(({ word }) => !words.some((other) => other.word === word)) ?? [];
    const edit = checked(ContestEdit, { words: [...words, ...more] });
    // The page's own report may be old, and this must name everyone who would lose.
    const effect = editEffect(await send(api.report, asHost), edit.words ?? []);
    if (effect.added.length + effect.dropped.length === 0) await save(edit);
    else setAsked({ edit, lines: editEffectLines(effect) });
  }

  return (
    <form class="stack" onSubmit={submitting(() => run(review))}>
      <p class="faint">
        Changing a clue keeps everyone's game. A word that you respell or take out loses its games and points.
      </p>
      <ol class="word-rows">
        {rows.map(({ id, text, clue, entry }, at) => (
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
            <button
              type="button"
              class="quiet"
              aria-label={`Take out ${text || `word ${at + 1}`}`}
              onClick={() => drop(id)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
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
