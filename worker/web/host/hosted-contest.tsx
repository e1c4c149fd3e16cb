// One contest as its host sees it: the invitation, the controls, the entrants and the report.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestReport, ContestRequest, ContestStatus, HostAction } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import { causeOf, counted } from "../../../shared/base/text.ts";
import { type ContestClient, contestClient, sameAgain } from "../../../shared/client/contest.ts";
import { deletionText, stateText } from "../../../shared/messages/contest.ts";
import { type Followed, useContest } from "../contest/following.ts";
import { Absent, Clock, ContestInvitation, linkTo, Names, standingsOf } from "../contest/parts.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { takeFocus, useSend, useTask } from "../ui/effects.ts";
import { Problem, submitting } from "../ui/fields.tsx";
import { Away, Notice } from "../ui/notices.tsx";
import { StandingsTable } from "../ui/standings.tsx";
import { TitleField } from "./contest-forms.tsx";
import { Report, useReport } from "./report.tsx";

interface HostedProps {
  code: string;
  hostKey: string;
  onCreate(request: ContestRequest): Promise<void>;
  onDeleted(): void;
}

interface PartProps extends HostedProps {
  client: ContestClient;
  status: ContestStatus;
  report: ContestReport;
}

export function HostedContest(props: HostedProps): JSX.Element {
  const { code, hostKey } = props;
  const client = contestClient(useSend(), code);
  const followed = useContest(code);
  const { status, fault, isGone } = followed;
  const load = (): Promise<ContestReport> => client.report(hostKey);
  const { report, error, refresh } = useReport(load, isGone ? undefined : status);

  if (isRefusal(error, "not_host")) {
    return (
      <Notice
        title="This is someone else's contest"
        text="Only its host can manage it. If that is you, switch to the name that made it."
      >
        <a class="button primary" href={`/c/${code}`}>
          Play it
        </a>
      </Notice>
    );
  }
  const trouble = fault ?? (error ? causeOf(error) : undefined);
  if (!status || !report || isGone) return <Absent code={code} followed={{ ...followed, fault: trouble }} />;

  const parts = { ...props, client, status, report };
  const isRacing = status.live && status.state === "open";
  return (
    <div class={`hosted ${status.state}`}>
      <Away reason={trouble} comfort="Nothing is lost." />
      <Controls {...parts} followed={followed} />
      {status.state !== "closed" && (
        <ContestInvitation code={code}>
          <Copyable text={linkTo(code)} what="link" />
        </ContestInvitation>
      )}
      <div class="hosted-main stack">
        <Entrants {...parts} />
        {isRacing && status.entrants > 0 && (
          <div class="card">
            <StandingsTable standings={standingsOf(status)} />
          </div>
        )}
        {status.state !== "lobby" && <Report report={report} isFolded={isRacing} load={load} onRefresh={refresh} />}
      </div>
    </div>
  );
}

function Controls(props: PartProps & { followed: Followed }): JSX.Element {
  const { code, hostKey, client, status, report, followed, onCreate, onDeleted } = props;
  const [dialog, setDialog] = useState<"close" | "delete" | "again" | null>(null);
  const { problem, run } = useTask();
  const dismiss = (): void => setDialog(null);
  const { state, title, words, live, locked } = status;
  // The button that was pressed is about to go.
  const finish = (action: HostAction): Promise<void> =>
    run(() => client.act(hostKey, action).then(() => takeFocus(document.getElementById("controls"))));
  return (
    <section id="controls" class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="The contest">
      <div class="contest-bar">
        <h2 dir="auto">{title}</h2>
        <Clock followed={followed} />
      </div>
      <output class="state">{stateText(status)}</output>
      <div class="actions">
        {state === "lobby" && (
          <button type="button" class="primary" onClick={() => finish("start")}>
            Start
          </button>
        )}
        <a class="button" href={`/c/${code}/board`} target="_blank" rel="noopener">
          Projector view
        </a>
        {state !== "closed" && (
          <button type="button" onClick={() => run(() => client.act(hostKey, locked ? "unlock" : "lock"))}>
            {locked ? "Unlock" : "Lock"}
          </button>
        )}
        {state !== "closed" && (
          <button type="button" onClick={() => setDialog("close")}>
            Close
          </button>
        )}
        <button type="button" onClick={() => setDialog("again")}>
          Run again
        </button>
        <button type="button" onClick={() => setDialog("delete")}>
          Delete
        </button>
      </div>
      <Problem text={problem && `${problem} Please try again.`} />
      <p class="faint">
        {counted(words, "word")}, {counted(report.terms.lives, "life", "lives")} each
        {live ? `, in ${counted(report.terms.minutes, "minute")}` : ""}.{" "}
        {state === "closed" ? "" : "Locking keeps new entrants out. "}
        {deletionText(report.deletesAt)}
      </p>
      {dialog === "close" && (
        <Confirm
          title="Close the contest?"
          yes="Close it"
          no="Keep it open"
          onYes={() => finish("close")}
          onClose={dismiss}
        >
          It ends for everyone and cannot be opened again. Unfinished words score nothing, and the results are kept.
        </Confirm>
      )}
      {dialog === "delete" && (
        <Confirm
          title="Delete the contest?"
          yes="Delete it"
          no="Keep it"
          onYes={() => run(() => client.delete(hostKey).then(onDeleted))}
          onClose={dismiss}
        >
          Its words and results go for good, and its code stops working.
        </Confirm>
      )}
      {dialog === "again" && <AgainDialog report={report} onCreate={onCreate} onClose={dismiss} />}
    </section>
  );
}

function AgainDialog({
  report,
  onCreate,
  onClose,
}: Pick<PartProps, "report" | "onCreate"> & { onClose(): void }): JSX.Element {
  const { problem, run } = useTask();
  return (
    <Dialog title="Run these words again" onClose={onClose}>
      <form class="stack" onSubmit={submitting(({ title }) => run(() => onCreate({ ...sameAgain(report), title })))}>
        <p>A new contest with the same words and rules, and a code and results of its own.</p>
        <TitleField title={report.terms.title} />
        <Problem text={problem} />
        <button type="submit" class="primary">
          Create the contest
        </button>
      </form>
    </Dialog>
  );
}

function Entrants({ client, hostKey, status, report }: PartProps): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [note, setNote] = useState("");
  const { problem, run } = useTask();
  // By name, so that a button does not move under the pointer as the places change.
  const names = status.standings.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const removed = report.removed.filter((name) => !names.includes(name));

  const decide = (action: "remove" | "readmit", outcome: string): void => {
    setChosen("");
    void run(async () => {
      await client[action](hostKey, chosen);
      setNote(outcome);
      takeFocus(document.getElementById("entrants"));
    });
  };
  const nameButton = (name: string): JSX.Element => (
    <button type="button" class="round" onClick={() => setChosen(name)}>
      <bdi>{name}</bdi>
    </button>
  );

  return (
    <section id="entrants" class="card panel stack" tabindex={-1} aria-label="Entrants">
      <h2>Entrants</h2>
      <p class="faint">
        {names.length > 0
          ? "Choose a name to remove it, or to move it to another device."
          : "Nobody yet. Names appear here as people enter."}
      </p>
      <Names names={names} draw={nameButton} />
      {removed.length > 0 && (
        <div class="stack">
          <h3>Removed</h3>
          <Names names={removed} draw={nameButton} />
        </div>
      )}
      <output class="right">{problem ? "" : note}</output>
      <output class="problem">{problem && `${problem} Please try again.`}</output>
      {chosen && (
        <Dialog title={chosen} onClose={() => setChosen("")}>
          <p>
            Readmitting gives this name and its progress to the next device that asks for it, even when the contest is
            locked.
          </p>
          {!removed.includes(chosen) && (
            <p>Removing keeps this name and device out. Lock the contest too, to stop a new name.</p>
          )}
          <div class="actions">
            <button
              type="button"
              onClick={() => decide("readmit", `${chosen} can now enter that name again, on any device.`)}
            >
              Readmit
            </button>
            {!removed.includes(chosen) && (
              <button type="button" class="danger" onClick={() => decide("remove", `${chosen} was removed.`)}>
                Remove
              </button>
            )}
          </div>
        </Dialog>
      )}
    </section>
  );
}
