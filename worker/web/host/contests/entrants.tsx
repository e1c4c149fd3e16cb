// Who has entered, and what a host can do about each.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byName, type NameOrder } from "../../../../shared/api/names.ts";
import * as api from "../../../../shared/api/routes.ts";
import { READMISSIONS, readmittedText, removalText } from "../../../../shared/messages/hosting.ts";
import { Names } from "../../contest/parts.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useTask } from "../../ui/effects.ts";
import { Problem, type Values } from "../../ui/fields.tsx";
import { newNameIn, RenameForm } from "../form-parts.tsx";
import { capital } from "../nouns.ts";
import { Button, focusPanel, Panel } from "../parts.tsx";
import { ExtendOrExcuse, exceptionText } from "./exceptions.tsx";
import type { Hosted } from "./hosting.ts";

export function Entrants({ hosted, order }: { hosted: Hosted; order: NameOrder }): JSX.Element {
  const { nouns, status, marks, report, refresh } = hosted;
  const [chosen, setChosen] = useState("");
  const [note, setNote] = useState("");
  // By name, so that a button does not move under the pointer as the places change.
  const compare = byName(order);
  const sorted = (all: string[]): string[] => all.sort((a, b) => compare({ name: a }, { name: b }));
  const entered = (status.private ? marks.entrants : status.standings).map(({ name }) => name);
  const isLobby = status.state === "lobby" && status.live;
  const removed = sorted(report.removed.filter((name) => !entered.includes(name)));
  const absent = (marks.notStarted ?? []).filter((name) => !removed.includes(name));
  const awaited = sorted(absent.filter((name) => !isLobby || !entered.includes(name)));
  const names = sorted(entered.filter((name) => !awaited.includes(name)));
  const isExcused = (name: string): boolean => marks.exceptions.some((each) => each.name === name && each.excused);
  const readmitted = status.state === "closed" ? [] : report.entrants.filter(({ readmission }) => readmission);

  const finish = (outcome: string): void => {
    setChosen("");
    setNote(outcome);
    refresh();
    focusPanel("entrants");
  };
  const nameButton = (name: string): JSX.Element => {
    const exception = exceptionText(marks.exceptions.find((each) => each.name === name));
    return (
      <Button class="round" onClick={() => setChosen(name)}>
        <bdi>{name}</bdi>
        {exception && <small class="faint">{exception}</small>}
      </Button>
    );
  };
  const list = (title: string, some: string[]): JSX.Element | false =>
    some.length > 0 && (
      <section class="stack" aria-label={title}>
        <h3>
          {title}: {some.length}
        </h3>
        <Names names={some} draw={nameButton} />
      </section>
    );
  const hint = status.group
    ? "Choose a name to give them more time, or to excuse them."
    : `Choose a name to change it, remove it${status.state === "closed" ? " or give it more time" : ", give it more time or move it to another device"}.`;
  const nobody = status.state === "closed" ? "Nobody." : "Nobody yet. Names appear here as people enter.";

  return (
    <Panel id="entrants" title={`${capital(nouns.person)}s`}>
      <p class="faint">{names.length + awaited.length > 0 ? hint : nobody}</p>
      <Names names={names} draw={nameButton} />
      {list(
        isLobby ? "Not here yet" : "Not started",
        awaited.filter((name) => !isExcused(name)),
      )}
      {list("Excused", awaited.filter(isExcused))}
      {list("Removed", removed)}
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
    </Panel>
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
  const { send, code, nouns, status, marks } = hosted;
  const { problem, run } = useTask();
  const canMove = !isRemoved && !status.group && status.state !== "closed";
  const hasEntered = marks.entrants.some((each) => each.name === name) || !status.group;
  const canRemove = !isRemoved && hasEntered && nouns.work !== "homework";
  const readmit = (): Promise<void> =>
    run(() => send(api.readmit, { code, name }).then(() => onDone(readmittedText(name, status))));
  const remove = (): Promise<void> =>
    run(() => send(api.removeEntrant, { code, name }).then(() => onDone(removalText(name, status))));
  const rename = (values: Values): Promise<void> =>
    run(async () => {
      const wanted = newNameIn(values);
      if (wanted === name) return onClose();
      const renamed = await send(api.renameEntrant, { code, name, body: { name: wanted } });
      onDone(`${name} is now ${renamed.name}, and keeps their work.`);
    });

  return (
    <Dialog title={name} onClose={onClose}>
      {!status.group && !isRemoved && <RenameForm name={name} onRename={rename} />}
      {problem && <Problem text={problem} />}
      {canMove && (
        <p>
          Readmitting gives this name and its progress to the next device that asks for it, even when the contest is
          locked.
        </p>
      )}
      {isRemoved && <p>Readmitting puts them back in the results, with their progress.</p>}
      {canRemove && (
        <p>
          Removing takes them out of the results, until you readmit them.
          {canMove && " To stop them entering under another name, lock the contest."}
        </p>
      )}
      <div class="actions">
        {(isRemoved || canMove) && <Button onClick={readmit}>Readmit</Button>}
        {canRemove && (
          <Button class="danger" onClick={remove}>
            Remove
          </Button>
        )}
      </div>
      {!isRemoved && <ExtendOrExcuse {...{ marks, name, onDone }} contest={{ ...status, code }} />}
    </Dialog>
  );
}
