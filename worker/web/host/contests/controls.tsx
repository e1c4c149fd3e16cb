// What a host can do to a contest as a whole.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { boardLink, type ContestEdit, MAX_MINUTES } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import { dueText, isDecided, opensAt, stateText } from "../../../../shared/messages/contest.ts";
import type { Followed } from "../../contest/following.ts";
import { Clock } from "../../contest/parts.tsx";
import { useTask } from "../../ui/effects.ts";
import { Problem, type Values } from "../../ui/fields.tsx";
import { go, Link } from "../../ui/navigation.tsx";
import { FormDialog, TitleField } from "../form-parts.tsx";
import { Button, focusPanel, Panel, type Question, useQuestion } from "../parts.tsx";
import { useHost } from "../signed-in.ts";
import { AgainDialog, ReopenDialog, TimeDialog } from "./control-dialogs.tsx";
import type { Hosted } from "./hosting.ts";

const MINUTES_TO_ADD = [1, 5];

/** Asks before a contest is deleted, but for what a yes does. */
export function deletionOf(name: string, group: string | undefined): Omit<Question, "work"> {
  const text = `Its results go for good${group ? ", from the gradebook too" : ""}, and its code stops working.`;
  return { title: `Delete ${name}?`, text, yes: "Delete it" };
}

export function Controls({ hosted, followed }: { hosted: Hosted; followed: Followed }): JSX.Element {
  const { send, code, nouns, status, report } = hosted;
  const groups = useHost().groups.value;
  const [dialog, setDialog] = useState<"title" | "again" | "second" | "opens" | "due" | "reopen">();
  const { problem, run } = useTask();
  const [ask, question] = useQuestion(run);
  const dismiss = (): void => setDialog(undefined);
  const { state, words, live, locked, due, minutes = 0 } = status;
  const isClosed = state === "closed";
  const canEnd = !isClosed && isDecided(status);
  const isEarly = !!opensAt(status);
  const canLock = !isClosed && (!nouns.isClass || locked);
  const group = groups?.find((each) => each.code === status.group);
  const otherGroup = group && groups?.find((each) => each !== group);
  const isUnbegun = state === "open" && !live && status.entrants === 0;
  const finish = (route: typeof api.start | typeof api.close): Promise<void> =>
    send(route, { code }).then(() => focusPanel("controls"));
  const edit = (body: ContestEdit): Promise<unknown> => send(api.editContest, { code, body });
  const button = (label: string, onClick: () => void, isPrimary = false): JSX.Element => (
    <Button key={label} class={isPrimary ? "primary" : ""} onClick={onClick}>
      {label}
    </Button>
  );
  const addTime = (more: number): JSX.Element | false =>
    minutes + more <= MAX_MINUTES &&
    button(`Add ${counted(more, "minute")}`, () => run(() => edit({ minutes: minutes + more })));
  async function retitle({ title }: Values): Promise<void> {
    if (!title) throw new Error("Type a title first.");
    await edit({ title });
  }
  const inTotals = isEarly
    ? "It has not opened, so it will be in nobody's total."
    : "Words that were not played count as missed.";
  const askToClose = (): void =>
    ask({
      title: `Close the ${nouns.work}?`,
      text: `It ends for everyone who has no extension, and the results are kept. If you reopen it, all go on from where they stopped. ${status.group ? inTotals : ""}`,
      yes: "Close it",
      no: "Keep it open",
      work: () => finish(api.close),
    });
  const askToDelete = (): void =>
    ask({
      ...deletionOf(`the ${nouns.work}`, status.group),
      work: () => send(api.deleteContest, { code }).then(() => go("/host?contests")),
    });
  const tools = (
    <>
      <Button class="quiet" aria-label="Edit the title" onClick={() => setDialog("title")}>
        Edit
      </Button>
      {status.clock && <Clock followed={followed} />}
    </>
  );

  return (
    <Panel id="controls" title={status.title} tools={tools} isFirst>
      <output class="state">
        {canEnd ? "Everyone has finished" : progressText(hosted)}
        {due && !isClosed && `. ${dueText(due)}`}
      </output>
      <div class="actions snug">
        {state === "lobby" && button(live ? "Start" : "Open it now", () => run(() => finish(api.start)), live)}
        {canEnd && button("End the race", () => run(() => finish(api.close)), true)}
        {nouns.work !== "homework" && (
          <a class="button" href={boardLink("", code, report.watch)} target="_blank" rel="noopener">
            Projector view
          </a>
        )}
        {isEarly && button("Change when it opens", () => setDialog("opens"))}
        {isUnbegun && button("Open it later", () => setDialog("opens"))}
        {!isClosed && live && MINUTES_TO_ADD.map(addTime)}
        {!isClosed && (!live || due) && button(due ? "Change the due date" : "Set a due date", () => setDialog("due"))}
        {canLock && button(locked ? "Unlock" : "Lock", () => run(() => send(locked ? api.unlock : api.lock, { code })))}
        {!isClosed && !canEnd && button("Close", askToClose)}
        {isClosed && button("Reopen", () => setDialog("reopen"))}
        {button("Run again", () => setDialog("again"))}
        {otherGroup && button(`Set for another ${nouns.group}`, () => setDialog("second"))}
        {button("Delete", askToDelete)}
      </div>
      <Problem text={problem} />
      <p class="faint">
        {group && (
          <>
            For{" "}
            <Link to={`/host?group=${group.code}`}>
              <bdi>{group.title}</bdi>
            </Link>
            .{" "}
          </>
        )}
        {status.spell ? (status.say ? "Spoken spelling" : "Spelling") : "Hangman"}: {counted(words, "word")},{" "}
        {counted(report.terms.lives, "life", "lives")} each
        {live ? `, in ${counted(minutes, "minute")}` : ""}.{" "}
        {!isClosed && status.answers === "at-end" && "Missed words are told when it closes. "}
        {canLock && "Locking keeps out anyone who has not begun."}
      </p>
      {question}
      {dialog === "title" && (
        <FormDialog title="Edit the title" onSend={retitle} onClose={dismiss}>
          <TitleField defaultValue={status.title} autofocus />
        </FormDialog>
      )}
      {(dialog === "opens" || dialog === "due") && <TimeDialog hosted={hosted} name={dialog} onClose={dismiss} />}
      {dialog === "reopen" && <ReopenDialog hosted={hosted} onClose={dismiss} />}
      {dialog === "again" && <AgainDialog hosted={hosted} onClose={dismiss} />}
      {dialog === "second" && <AgainDialog hosted={hosted} secondGroup={otherGroup?.code} onClose={dismiss} />}
    </Panel>
  );
}

function progressText({ nouns, status, marks: { entrants, notStarted = [], exceptions } }: Hosted): string {
  if (opensAt(status)) return `Opens ${opensAt(status)}`;
  if (nouns.work !== "homework") return stateText(status, nouns.person);
  // As in the gradebook, whoever is excused is left out of both numbers.
  const pupils = new Set([...entrants.map(({ name }) => name), ...notStarted]);
  for (const { name, excused } of exceptions) if (excused) pupils.delete(name);
  const finished = entrants.filter(({ name, done }) => pupils.has(name) && done >= status.words).length;
  return `${status.state === "closed" ? "Closed" : "Open"}, ${finished} of ${counted(pupils.size, "pupil")} finished`;
}
