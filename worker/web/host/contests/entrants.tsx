// Who has entered, and what a host can do about each.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../../shared/api/routes.ts";
import { READMISSIONS, readmittedText, removalText } from "../../../../shared/messages/hosting.ts";
import { Names } from "../../contest/parts.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { takeFocus, useTask } from "../../ui/effects.ts";
import { Problem, type Values } from "../../ui/fields.tsx";
import { newNameIn, RenameForm } from "../form-parts.tsx";
import type { Hosted } from "./hosting.ts";

export function Entrants(hosted: Hosted): JSX.Element {
  const { status, marks, report, refresh } = hosted;
  const [chosen, setChosen] = useState("");
  const [note, setNote] = useState("");
  // By name, so that a button does not move under the pointer as the places change.
  const names = (status.private ? marks.entrants : status.standings)
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b));
  const removed = report.removed.filter((name) => !names.includes(name));
  const awaited = (status.state === "lobby" && marks.notStarted?.filter((name) => !names.includes(name))) || [];
  const readmitted = status.state === "closed" ? [] : report.entrants.filter(({ readmission }) => readmission);

  const finish = (outcome: string): void => {
    setChosen("");
    setNote(outcome);
    refresh();
    setTimeout(() => takeFocus(document.getElementById("entrants")));
  };
  const nameButton = (name: string): JSX.Element => (
    <button type="button" class="round" onClick={() => setChosen(name)}>
      <bdi>{name}</bdi>
    </button>
  );
  const hint = status.group
    ? "Choose a name to remove it from this contest."
    : `Choose a name to change it${status.state === "closed" ? " or remove it" : ", remove it or move it to another device"}.`;

  return (
    <section id="entrants" class="card panel stack" tabindex={-1} aria-label="Entrants">
      <h2>Entrants</h2>
      <p class="faint">
        {names.length > 0
          ? hint
          : status.state === "closed"
            ? "Nobody."
            : "Nobody yet. Names appear here as people enter."}
      </p>
      <Names names={names} draw={nameButton} />
      {awaited.length > 0 && (
        <div class="stack">
          <h3>Not here yet</h3>
          <Names names={awaited} />
        </div>
      )}
      {removed.length > 0 && (
        <div class="stack">
          <h3>Removed</h3>
          <Names names={removed} draw={nameButton} />
        </div>
      )}
      <output class="right">{note}</output>
      <output class="readmissions">
        {readmitted.map(({ name, readmission = "waiting" }) => (
          <span key={name} class={readmission === "lapsed" ? "free" : "faint"}>
            <bdi>{name}</bdi>: {READMISSIONS[readmission]}.
          </span>
        ))}
      </output>
      {chosen && (
        <EntrantDialog
          hosted={hosted}
          name={chosen}
          isRemoved={removed.includes(chosen)}
          onDone={finish}
          onClose={() => setChosen("")}
        />
      )}
    </section>
  );
}

interface EntrantDialogProps {
  hosted: Hosted;
  name: string;
  isRemoved: boolean;
  onDone(outcome: string): void;
  onClose(): void;
}

function EntrantDialog({ hosted, name, isRemoved, onDone, onClose }: EntrantDialogProps): JSX.Element {
  const { send, asHost, status } = hosted;
  const { problem, run } = useTask();
  const canMove = !isRemoved && !status.group && status.state !== "closed";
  const readmit = (): Promise<void> =>
    run(() => send(api.readmit, { ...asHost, name }).then(() => onDone(readmittedText(name, status))));
  const remove = (): Promise<void> =>
    run(() => send(api.removeEntrant, { ...asHost, name }).then(() => onDone(removalText(name, status))));
  const rename = (values: Values): Promise<void> =>
    run(async () => {
      const wanted = newNameIn(values);
      if (wanted === name) return onClose();
      const renamed = await send(api.renameEntrant, { ...asHost, name, body: { name: wanted } });
      onDone(`${name} is now ${renamed.name}, and keeps their work.`);
    });

  return (
    <Dialog title={name} onClose={onClose}>
      {!status.group && !isRemoved && <RenameForm name={name} onRename={rename} />}
      <Problem text={problem} />
      {canMove && (
        <p>
          Readmitting gives this name and its progress to the next device that asks for it, even when the contest is
          locked.
        </p>
      )}
      <p>
        {isRemoved
          ? "Readmitting puts them back in the results, with their progress."
          : "Removing takes them out of the results, until you readmit them."}
        {canMove && " To stop them entering under another name, lock the contest."}
      </p>
      <div class="actions">
        {(isRemoved || canMove) && (
          <button type="button" onClick={readmit}>
            Readmit
          </button>
        )}
        {!isRemoved && (
          <button type="button" class="danger" onClick={remove}>
            Remove
          </button>
        )}
      </div>
    </Dialog>
  );
}
