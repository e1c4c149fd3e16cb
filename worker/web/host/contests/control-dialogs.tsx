// The controls that have something to ask: a due date, a reopening, and the same contest again.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ContestRequest, MAX_MINUTES } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { freshAgain, sameAgain } from "../../../../shared/client/contest.ts";
import { Radios, type Values } from "../../ui/fields.tsx";
import { FormDialog } from "../form-parts.tsx";
import type { Hosted } from "./hosting.ts";
import { DueFields, dueIn, dueValues, GroupField, type Groups, NumberField, TitleField } from "./terms-fields.tsx";

interface DialogProps {
  hosted: Hosted;
  onClose(): void;
}

export function DueDialog({ hosted: { send, asHost, status, refresh }, onClose }: DialogProps): JSX.Element {
  return (
    <FormDialog
      title="When is it due?"
      verb="Save"
      withNothing={status.due && "Have no due date"}
      onSend={(values) => send(api.editContest, { ...asHost, body: { due: dueIn(values) ?? null } }).then(refresh)}
      onClose={onClose}
    >
      <DueFields values={dueValues(status.due)} isRequired />
    </FormDialog>
  );
}

const WAYS = { race: "Against the clock", date: "Until a date, with no clock" };

export function ReopenDialog({ hosted, onReopened, onClose }: DialogProps & { onReopened(): void }): JSX.Element {
  const { send, asHost, status, report } = hosted;
  const [way, setWay] = useState(status.live ? "race" : "date");
  const reopen = async (values: Values): Promise<void> => {
    const body = way === "race" ? { minutes: Number(values.minutes) } : { due: dueIn(values) };
    await send(api.reopen, { ...asHost, body });
    setTimeout(onReopened);
  };
  return (
    <FormDialog title="Reopen the contest" verb="Reopen it" onSend={reopen} onClose={onClose}>
      <p>
        Everyone keeps their points and goes on from where they stopped. Nobody scores on a word that they have been
        told.
        {status.locked && " It stays locked, so unlock it for anyone who has not entered."}
      </p>
      {report.terms.live && <Radios title="Played" name="way" choices={WAYS} chosen={way} onChoose={setWay} />}
      {way === "race" ? (
        <NumberField
          title="Minutes from now"
          name="minutes"
          most={MAX_MINUTES}
          initial={status.minutes ?? report.terms.minutes}
        />
      ) : (
        <DueFields values={dueValues(status.due)} isRequired={report.terms.live} />
      )}
    </FormDialog>
  );
}

interface AgainProps extends DialogProps {
  groups: Groups;
  /** The group to offer the same words and due date to, in place of the contest's own. */
  secondGroup?: string;
  onCreate(request: ContestRequest): Promise<void>;
}

export function AgainDialog({ hosted, groups, secondGroup, onCreate, onClose }: AgainProps): JSX.Element {
  const { status, report } = hosted;
  const fresh = !secondGroup && freshAgain(report);
  const labels = { fresh: `Fresh ones from ${report.source?.pack}`, same: "The same ones" };
  const create = async (values: Values): Promise<void> =>
    onCreate({
      ...((values.words === "fresh" && fresh) || sameAgain(report)),
      title: values.title,
      group: groups.length > 0 ? values.group : status.group,
      due: dueIn(values),
    });
  return (
    <FormDialog
      title={secondGroup ? "Set it for another group" : "Run it again"}
      verb="Create the contest"
      onSend={create}
      onClose={onClose}
    >
      <p>A new contest with the same {fresh ? "" : "words and "}rules, and a code and results of its own.</p>
      {fresh && <Radios title="Words" name="words" choices={labels} chosen="fresh" />}
      <TitleField title={status.title} />
      <GroupField groups={groups} initial={secondGroup ?? status.group} />
      {!report.terms.live && <DueFields values={dueValues(secondGroup && status.due)} />}
    </FormDialog>
  );
}
