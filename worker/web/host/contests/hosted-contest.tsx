// One contest as its host sees it: the invitation, the controls, the entrants, the marks and the words.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRefusal } from "../../../../shared/api/errors.ts";
import * as api from "../../../../shared/api/routes.ts";
import { causeOf } from "../../../../shared/base/text.ts";
import { useContest } from "../../contest/following.ts";
import { Absent, ContestInvitation, linkTo, standingsOf } from "../../contest/parts.tsx";
import { Copyable } from "../../ui/copyable.tsx";
import { Away, Notice } from "../../ui/notices.tsx";
import { StandingsTable } from "../../ui/standings.tsx";
import { useNameOrder } from "../form-parts.tsx";
import { LinkOffer } from "../link-offer.tsx";
import { nounsOf } from "../nouns.ts";
import { useHost } from "../signed-in.ts";
import { Controls } from "./controls.tsx";
import { Entrants } from "./entrants.tsx";
import { pauseAfter, usePaced } from "./hosting.ts";
import { Report } from "./report.tsx";
import { Words } from "./words.tsx";

export function HostedContest({ code }: { code: string }): JSX.Element {
  const { identity, send, groups } = useHost();
  const marks = usePaced(() => send(api.marks, { code }));
  const report = usePaced(() => send(api.report, { code }), pauseAfter);
  const followed = useContest(code, { key: identity.key, watch: report.value?.watch });
  const { status, fault, isGone } = followed;
  // Until the contest closes, this screen may be on a projector, so the answers are hidden unless asked for.
  const [isAskedFor, setAskedFor] = useState(false);
  const [order, orderField] = useNameOrder();
  const isShown = isAskedFor || status?.state === "closed";

  function refresh(): void {
    marks.now();
    report.now();
  }
  useLayoutEffect(() => {
    if (status && !isGone) refresh();
  }, [status?.state, status?.edition]);
  // `sight` changes when there may be new marks. A private status hides them, so there every new status counts.
  const sight = status?.private && status.state === "open" ? status : JSON.stringify({ ...status, clock: undefined });
  useLayoutEffect(() => {
    if (marks.value) marks.soon();
  }, [sight]);
  useLayoutEffect(() => {
    if (report.value && isShown) report.soon();
  }, [sight, isAskedFor]);
  // A guess on the old device cancels a readmission. Only the report shows that, so keep loading it.
  useLayoutEffect(() => {
    const isWaiting = report.value?.entrants.some(({ readmission }) => readmission === "waiting");
    if (isWaiting && status?.state !== "closed") report.soon();
  }, [report.value]);

  const error = report.error ?? marks.error;
  if (isRefusal(error, "not_host")) {
    return (
      <Notice
        title="This is someone else's contest"
        text="Only its host can manage it. If that is you, switch to the name that made it, or open your sign-in link."
      >
        <a class="button primary" href={`/c/${code}`}>
          Play it
        </a>
      </Notice>
    );
  }
  const trouble = fault ?? (error ? causeOf(error) : undefined);
  if (!status || !marks.value || !report.value || isGone)
    return <Absent code={code} followed={{ ...followed, fault: trouble }} />;

  const group = status.group ? (groups.value?.find((each) => each.code === status.group) ?? {}) : undefined;
  const nouns = nounsOf(group, status.live);
  const hosted = { send, code, nouns, status, marks: marks.value, report: report.value, refresh };
  return (
    <div class={`panels hosted ${status.state} is-${nouns.work}`}>
      <Away reason={trouble} comfort="Nothing is lost." />
      <Controls hosted={hosted} followed={followed} />
      {status.state !== "closed" && (
        <ContestInvitation code={code}>
          <Copyable text={linkTo(code)} label="Copy link" />
        </ContestInvitation>
      )}
      <div class="hosted-main stack">
        <LinkOffer focusAfter="entrants" />
        <Entrants hosted={hosted} order={order} />
        {status.clock && status.standings.length > 0 && (
          <div class="card">
            <StandingsTable standings={standingsOf(status)} />
          </div>
        )}
        {status.state !== "lobby" && (
          <Report hosted={hosted} order={order} orderField={orderField} isShown={isShown} onShow={setAskedFor} />
        )}
        <Words {...hosted} />
      </div>
    </div>
  );
}
