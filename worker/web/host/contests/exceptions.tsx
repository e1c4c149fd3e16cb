// Giving one person more time for a contest, or excusing them from it.

import type { JSX } from "preact";
import type { ContestMarks, ContestStatus } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { addDays, localDay } from "../../../../shared/base/calendar.ts";
import { timeText } from "../../../../shared/messages/contest.ts";
import { useTask } from "../../ui/effects.ts";
import { Problem, submitting } from "../../ui/fields.tsx";
import { Button } from "../parts.tsx";
import { useHost } from "../signed-in.ts";
import { isAhead, TimeFields, timeIn, timeValues } from "./time-fields.tsx";

const DAYS_OFFERED = 7;

interface ExceptionProps {
  contest: Pick<ContestStatus, "state" | "due" | "live"> & { code: string };
  marks: ContestMarks;
  name: string;
  onDone(outcome: string): void;
}

/** Such as "excused", or "" for someone who is treated as all the others are. */
export function exceptionText({ excused, late, due }: Partial<ContestMarks["exceptions"][number]> = {}): string {
  return excused ? "excused" : late ? "late" : due ? `until ${timeText(due)}` : "";
}

export function ExtendOrExcuse({ contest, marks, name, onDone }: ExceptionProps): JSX.Element {
  const { send } = useHost();
  const { code } = contest;
  const { problem, run } = useTask();
  const { excused, due } = marks.exceptions.find((each) => each.name === name) ?? {};
  const hasFinished = marks.entrants.some((each) => each.name === name && each.finishedAt);
  const hasEnd = contest.state === "closed" || !!contest.due || contest.live;
  const offered = { dueDay: addDays(localDay(isAhead(contest.due) ? contest.due : Date.now()), DAYS_OFFERED) };

  async function extend(until: string | undefined): Promise<void> {
    if (until && contest.state !== "closed" && Date.parse(until) <= Date.parse(contest.due ?? ""))
      throw new Error("That is no later than everyone's due date. Choose a later time.");
    await send(api.extend, { code, name, body: { due: until ?? null } });
    onDone(until ? `${name} has until ${timeText(until)}.` : `${name} no longer has an extension.`);
  }
  async function excuse(): Promise<void> {
    await send(api.excuse, { code, name, body: { excused: !excused } });
    onDone(excused ? `${name} is no longer excused.` : `${name} is excused.`);
  }

  return (
    <div class="stack exception">
      {hasEnd && !hasFinished && (
        <form class="stack" onSubmit={submitting((values) => run(() => extend(timeIn(values, "due"))))}>
          <h3>More time, for them alone</h3>
          <TimeFields name="due" values={isAhead(due) ? timeValues(due, "due") : offered} isRequired />
          <div class="actions">
            <button type="submit" class="primary">
              Extend
            </button>
            {isAhead(due) && <Button onClick={() => run(() => extend(undefined))}>Take back the extension</Button>}
          </div>
        </form>
      )}
      <div class="rename">
        <p>{excused ? "They are excused, so it is not in their total." : "Excused work is left out of their total."}</p>
        <Button onClick={() => run(excuse)}>{excused ? "Count it again" : "Excuse"}</Button>
      </div>
      {problem && <Problem text={problem} />}
    </div>
  );
}
