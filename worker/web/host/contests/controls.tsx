// What a host can do to a contest as a whole.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { boardLink, type ContestRequest, MAX_MINUTES, MAX_TITLE_LENGTH } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import { dueText, isDecided, opensAt, stateText } from "../../../../shared/messages/contest.ts";
import type { Followed } from "../../contest/following.ts";
import { Clock } from "../../contest/parts.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { takeFocus, useTask } from "../../ui/effects.ts";
import { Problem, submitting } from "../../ui/fields.tsx";
import { Link } from "../../ui/navigation.tsx";
import { AgainDialog, ReopenDialog, TimeDialog } from "./control-dialogs.tsx";
import type { Hosted } from "./hosting.ts";
import type { Groups } from "./terms-fields.tsx";

const MINUTES_TO_ADD = [1, 5];

interface ControlsProps {
  hosted: Hosted;
  followed: Followed;
  groups?: Groups;
  onCreate(requests: ContestRequest[]): Promise<void>;
  onDeleted(): void;
}

/** Call when the button that was pressed is about to go. */
function keepFocus(): void {
  takeFocus(document.getElementById("controls"));
}

export function Controls({ hosted, followed, groups, onCreate, onDeleted }: ControlsProps): JSX.Element {
  const { send, asHost, nouns, status, report } = hosted;
  const [dialog, setDialog] = useState<"close" | "delete" | "again" | "second" | "opens" | "due" | "reopen" | null>(
    null,
  );
  const { problem, run } = useTask();
  const dismiss = (): void => setDialog(null);
  const { state, words, live, locked, due, minutes = 0 } = status;
  const isClosed = state === "closed";
  const canEnd = !isClosed && isDecided(status);
  const isEarly = !!opensAt(status);
  const canLock = !isClosed && (!nouns.isClass || locked);
  const group = groups?.find((each) => each.code === status.group);
  const otherGroup = group && groups?.find((each) => each !== group);
  const finish = (route: typeof api.start | typeof api.close): Promise<void> =>
    run(() => send(route, asHost).then(keepFocus));
  const button = (label: string, onClick: () => void, isPrimary = false): JSX.Element => (
    <button key={label} type="button" class={isPrimary ? "primary" : ""} onClick={onClick}>
      {label}
    </button>
  );
  const addTime = (more: number): JSX.Element | false =>
    minutes + more <= MAX_MINUTES &&
    button(`Add ${counted(more, "minute")}`, () =>
      run(() => send(api.editContest, { ...asHost, body: { minutes: minutes + more } })),
    );

  return (
    <section id="controls" class="card panel stack" tabindex={-1} ref={takeFocus} aria-label={`The ${nouns.work}`}>
      <div class="contest-bar">
        <Title {...hosted} />
        {status.clock && <Clock followed={followed} />}
      </div>
      <output class="state">
        {canEnd ? "Everyone has finished" : progressText(hosted)}
        {due && !isClosed && `. ${dueText(due)}`}
      </output>
      <div class="actions">
        {state === "lobby" && button(live ? "Start" : "Open it now", () => finish(api.start), live)}
        {canEnd && button("End the race", () => finish(api.close), true)}
        {nouns.work !== "homework" && (
          <a class="button" href={boardLink("", asHost.code, report.watch)} target="_blank" rel="noopener">
            Projector view
          </a>
        )}
        {isEarly && button("Change when it opens", () => setDialog("opens"))}
        {state === "open" && !live && status.entrants === 0 && button("Open it later", () => setDialog("opens"))}
        {!isClosed && live && MINUTES_TO_ADD.map(addTime)}
        {!isClosed && (!live || due) && button(due ? "Change the due date" : "Set a due date", () => setDialog("due"))}
        {canLock && (
          <button type="button" onClick={() => run(() => send(locked ? api.unlock : api.lock, asHost))}>
            {locked ? "Unlock" : "Lock"}
          </button>
        )}
        {!isClosed && !canEnd && button("Close", () => setDialog("close"))}
        {isClosed && button("Reopen", () => setDialog("reopen"))}
        {button("Run again", () => setDialog("again"))}
        {otherGroup && button(`Set for another ${nouns.group}`, () => setDialog("second"))}
        {button("Delete", () => setDialog("delete"))}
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
      {dialog === "close" && (
        <Confirm
          title={`Close the ${nouns.work}?`}
          yes="Close it"
          no="Keep it open"
          onYes={() => finish(api.close)}
          onClose={dismiss}
        >
          It ends for everyone who has no extension, and the results are kept. If you reopen it, all go on from where
          they stopped.
          {status.group &&
            (isEarly
              ? " It has not opened, so it will be in nobody's total."
              : " Words that were not played count as missed.")}
        </Confirm>
      )}
      {dialog === "delete" && (
        <Confirm
          title={`Delete the ${nouns.work}?`}
          yes="Delete it"
          no="Keep it"
          onYes={() => run(() => send(api.deleteContest, asHost).then(onDeleted))}
          onClose={dismiss}
        >
          Its results go for good{status.group && ", from the gradebook too"}, and its code stops working.
        </Confirm>
      )}
      {(dialog === "opens" || dialog === "due") && <TimeDialog hosted={hosted} name={dialog} onClose={dismiss} />}
      {dialog === "reopen" && <ReopenDialog hosted={hosted} onReopened={keepFocus} onClose={dismiss} />}
      {(dialog === "again" || dialog === "second") && (
        <AgainDialog
          hosted={hosted}
          groups={groups}
          secondGroup={dialog === "second" ? otherGroup?.code : undefined}
          onCreate={onCreate}
          onClose={dismiss}
        />
      )}
    </section>
  );
}

function progressText({ nouns, status, marks: { entrants, notStarted = [] } }: Hosted): string {
  if (opensAt(status)) return `Opens ${opensAt(status)}`;
  if (nouns.work !== "homework") return stateText(status, nouns.person);
  const pupils = new Set([...entrants.map(({ name }) => name), ...notStarted]).size;
  return `${status.state === "closed" ? "Closed" : "Open"}, ${status.finished} of ${counted(pupils, "pupil")} finished`;
}

function Title({ send, asHost, status }: Hosted): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const { problem, run } = useTask();
  const stop = (): void => {
    setEditing(false);
    keepFocus();
  };
  const save = (title: string | undefined): Promise<void> =>
    run(async () => {
      if (!title) throw new Error("Type a title first.");
      await send(api.editContest, { ...asHost, body: { title } });
      stop();
    });
  if (!isEditing) {
    return (
      <div class="title">
        <h2 dir="auto">{status.title}</h2>
        <button type="button" class="quiet" aria-label="Edit the title" onClick={() => setEditing(true)}>
          Edit
        </button>
      </div>
    );
  }
  return (
    <form
      class="title"
      onSubmit={submitting(({ title }) => save(title))}
      onKeyDown={({ key }) => key === "Escape" && stop()}
    >
      <input
        name="title"
        aria-label="Title"
        defaultValue={status.title}
        maxlength={MAX_TITLE_LENGTH}
        dir="auto"
        autocomplete="off"
        ref={takeFocus}
      />
      <button type="submit" class="primary">
        Save
      </button>
      <button type="button" onClick={stop}>
        Cancel
      </button>
      <output class="problem">{problem}</output>
    </form>
  );
}
