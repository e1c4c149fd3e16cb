// The controls that have something to ask: a date, a reopening, and the same contest again.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_MINUTES } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { freshAgain, sameAgain } from "../../../../shared/client/contest.ts";
import { Radios, type Values } from "../../ui/fields.tsx";
import { FormDialog, NumberField } from "../form-parts.tsx";
import { focusPanel } from "../parts.tsx";
import type { Hosted } from "./hosting.ts";
import { useCreating, useRules, valuesLike } from "./rules.tsx";
import { checkOrder, TimeFields, type TimeName, timeIn, timeValues } from "./time-fields.tsx";

interface DialogProps {
  hosted: Hosted;
  onClose(): void;
}

export function TimeDialog({ hosted, name, onClose }: DialogProps & { name: TimeName }): JSX.Element {
  const { send, code, status, refresh } = hosted;
  async function save(values: Values): Promise<void> {
    // A slip in the day must not open it at once. "Open it now" is for that.
    const time = timeIn(values, name, true);
    checkOrder({ ...status, [name]: time });
    await send(api.editContest, { code, body: { [name]: time ?? null } });
    refresh();
  }
  const title = name === "due" ? "When is it due?" : "When does it open?";
  const withNothing = name === "due" && status.due ? "Have no due date" : undefined;
  return (
    <FormDialog title={title} withNothing={withNothing} onSend={save} onClose={onClose}>
      <TimeFields name={name} values={timeValues(status[name], name)} isRequired />
    </FormDialog>
  );
}

const WAYS = { race: "Against the clock", date: "Until a date, with no clock" };

export function ReopenDialog({ hosted, onClose }: DialogProps): JSX.Element {
  const { send, code, nouns, status, report } = hosted;
  const [way, setWay] = useState(status.live ? "race" : "date");
  const planned = report.plannedMinutes ?? report.terms.minutes;
  const reopen = async (values: Values): Promise<void> => {
    const body = way === "race" ? { minutes: Number(values.minutes) } : { due: timeIn(values, "due") };
    await send(api.reopen, { code, body });
    focusPanel("controls");
  };
  return (
    <FormDialog title={`Reopen the ${nouns.work}`} verb="Reopen it" onSend={reopen} onClose={onClose}>
      <p>
        Everyone keeps their points and goes on from where they stopped. To give just one {nouns.person} more time,
        choose their name instead.
        {status.locked && " It stays locked, so unlock it for anyone who has not entered."}
      </p>
      {report.terms.live && <Radios title="Played" name="way" choices={WAYS} chosen={way} onChoose={setWay} />}
      {way === "race" ? (
        <NumberField title="Minutes from now" name="minutes" max={MAX_MINUTES} defaultValue={planned} />
      ) : (
        <TimeFields name="due" values={timeValues(status.due, "due")} isRequired={report.terms.live} />
      )}
    </FormDialog>
  );
}

interface AgainProps extends DialogProps {
  /** The group to offer the same words and dates to, in place of the contest's own. */
  secondGroup?: string;
}

export function AgainDialog({ hosted, secondGroup, onClose }: AgainProps): JSX.Element {
  const { nouns, status, report } = hosted;
  const dates = { ...timeValues(status.opens, "opens"), ...timeValues(status.due, "due") };
  const first = { ...valuesLike(report), title: status.title, ...(secondGroup && { group: secondGroup, ...dates }) };
  const rules = useRules(first);
  const create = useCreating();
  const fresh = !secondGroup && freshAgain(report);
  const [words, setWords] = useState("fresh");
  const { spell, say, ...source } = (words === "fresh" && fresh) || sameAgain(report);
  const labels = { fresh: `Fresh ones from ${report.source?.pack}`, same: "The same ones" };
  return (
    <FormDialog
      title={secondGroup ? `Set it for another ${nouns.group}` : "Run it again"}
      verb={rules.verb}
      onSend={async (values) => create(rules.requests(values, () => source))}
      onClose={onClose}
    >
      <p>It gets a code and results of its own{fresh ? "" : ", and the same words"}.</p>
      {fresh && <Radios title="Words" name="words" choices={labels} chosen={words} onChoose={setWords} />}
      {rules.fields(source.words && { words: source.words, language: source.language })}
    </FormDialog>
  );
}
