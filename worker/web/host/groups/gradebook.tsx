// A group's marks on the host's page: members against contests, the words most missed, and the contests themselves.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ContestMarks } from "../../../../shared/api/contests.ts";
import type { GroupResults } from "../../../../shared/api/groups.ts";
import * as api from "../../../../shared/api/routes.ts";
import { localDay, localStartOf } from "../../../../shared/base/calendar.ts";
import { counted } from "../../../../shared/base/text.ts";
import { dueText } from "../../../../shared/messages/contest.ts";
import { type GradeCell, gradebookSheets, gradeRows } from "../../../../shared/reports/gradebook.ts";
import { Dialog, Loaded } from "../../ui/dialog.tsx";
import { usePageEvent, useTask } from "../../ui/effects.ts";
import { Problem } from "../../ui/fields.tsx";
import { useNews } from "../../ui/notices.tsx";
import { ExtendOrExcuse } from "../contests/exceptions.tsx";
import { isAhead } from "../contests/time-fields.tsx";
import { downloadWorkbook } from "../download.ts";
import { InputField } from "../form-parts.tsx";
import { Button, Panel, Row, Rows, useFirst } from "../parts.tsx";
import { type HostSend, useHostLoading } from "../signed-in.ts";
import { GradeTable, markText, noteOn, usePrinting } from "./grade-table.tsx";
import type { OwnGroup } from "./members.tsx";

/** More would make a large group's page slow. The totals, a print and the workbook have them all. */
const MARKS_AT_ONCE = 3000;

export function Marks({ group }: { group: OwnGroup }): JSX.Element {
  const { send, code, title, nouns, order, orderField } = group;
  const [since, setSince] = useState("");
  const load = (send: HostSend): Promise<GroupResults> =>
    send(api.results, { code, query: { since: since ? localStartOf(since) : undefined } });
  const loading = useHostLoading(load, since);
  usePageEvent("visibilitychange", () => document.hidden || loading.retry());
  const { problem, run } = useTask();
  const save = (): Promise<void> =>
    run(async () =>
      downloadWorkbook(`${title} gradebook.xlsx`, gradebookSheets(await load(send), since || undefined, order)),
    );
  const results = loading.value;
  const draw = (shown: GroupResults): JSX.Element => {
    const heading = `${title}${since && `, since ${since}`}`;
    if (shown.contests.length > 0)
      return <Gradebook group={group} heading={heading} results={shown} onChange={loading.retry} />;
    return (
      <p>{since ? "Nothing has been set since that day." : "Set some words, and their marks will appear here."}</p>
    );
  };
  const tools = (
    <>
      {orderField}
      <InputField
        title="Work set since"
        type="date"
        min="2000-01-01"
        max="9999-12-31"
        onChange={({ currentTarget }) => setSince(currentTarget.validity.valid ? currentTarget.value : "")}
      />
      <div class="actions snug">
        <Button onClick={loading.retry}>Refresh</Button>
        <Button onClick={() => print()}>Print</Button>
        <Button onClick={save}>
          <span>
            Download <span class="roomy">the workbook</span>
          </span>
        </Button>
      </div>
    </>
  );
  return (
    <>
      <Panel title="Gradebook" tools={tools}>
        <Problem text={problem || (results && loading.problem)} />
        <Loaded from={loading} draw={draw} />
      </Panel>
      {results && results.contests.length > 0 && (
        <div class="panels even">
          <Contests title={nouns.isClass ? "Homework" : "Contests"} results={results} />
          <Failed failed={results.failed ?? []} />
        </div>
      )}
    </>
  );
}

interface GradebookProps {
  group: OwnGroup;
  heading: string;
  results: GroupResults;
  onChange(): void;
}

function Gradebook({ group, heading, results, onChange }: GradebookProps): JSX.Element {
  const { contests, members } = results;
  const [chosen, setChosen] = useState<{ name: string; cell: GradeCell }>();
  const { news, tell } = useNews();
  const rows = useMemo(() => gradeRows(results, group.order), [results, group.order]);
  usePrinting(heading, rows, contests);
  // The newest work comes first, beside the totals. What has not opened has no marks, and comes last.
  const all = [...contests.entries()];
  const early = all.filter(([, { opens }]) => isAhead(opens));
  const opened = all.filter((column) => !early.includes(column)).reverse();
  const [columns, more] = useFirst([...opened, ...early], Math.ceil(MARKS_AT_ONCE / Math.max(1, members.length)));
  const table = useMemo(
    () => <GradeTable rows={rows} columns={columns} onChoose={(name, cell) => setChosen({ name, cell })} />,
    [rows, columns.length],
  );
  const finish = (outcome: string): void => {
    setChosen(undefined);
    tell(outcome);
    onChange();
  };
  return (
    <>
      <section class="scrolls gradebook" tabindex={0} aria-label={`Each ${group.nouns.person}'s marks`}>
        {table}
      </section>
      <p class="faint">
        Choose a cell to extend or excuse. A number is a final mark, red under half, and only those are in the total. It
        counts the words spelled right, or in hangman the words found.
        {more &&
          ` The newest ${columns.length} are shown; the totals, a print and the workbook have all ${contests.length}.`}
        <output class="news">{news}</output>
      </p>
      {more}
      {chosen && <CellDialog {...chosen} onDone={finish} onClose={() => setChosen(undefined)} />}
    </>
  );
}

interface CellProps {
  name: string;
  cell: GradeCell;
  onDone(outcome: string): void;
  onClose(): void;
}

function CellDialog({ name, cell, onDone, onClose }: CellProps): JSX.Element {
  const { contest, kind } = cell;
  const loading = useHostLoading((send) => send(api.marks, { code: contest.code }));
  const draw = (marks: ContestMarks): JSX.Element => <ExtendOrExcuse {...{ contest, marks, name, onDone }} />;
  const isClosedEarly = contest.state === "closed" && isAhead(contest.due);
  return (
    <Dialog title={name} onClose={onClose}>
      <p>
        <b dir="auto">{contest.title}</b>:{" "}
        {[markText(cell), kind === "final" && kind, noteOn(cell)].filter(Boolean).join(", ")}.{" "}
        {isClosedEarly ? "You closed it early." : contest.due && `${dueText(contest.due)}.`}
      </p>
      <Loaded from={loading} draw={draw} />
    </Dialog>
  );
}

function Contests({ title, results: { contests, members } }: { title: string; results: GroupResults }): JSX.Element {
  const rows = contests.map(({ code, title, words, createdAt, opens = createdAt }, at) => {
    const expected = members.filter(({ states }) => states[at] !== "excused");
    const started = expected.flatMap(({ marks }) => marks[at] ?? []);
    const finished = started.filter(({ done }) => done >= words).length;
    const progress = `${finished} finished, ${expected.length - started.length} not started.`;
    return (
      <Row key={code} name={title} to={`/host?contest=${code}`}>
        {counted(words, "word")},{" "}
        {isAhead(opens) ? `opens on ${localDay(opens)}.` : `set on ${localDay(opens)}. ${progress}`}
      </Row>
    );
  });
  return (
    <Panel title={title}>
      <Rows>{rows.reverse()}</Rows>
    </Panel>
  );
}

function Failed({ failed }: { failed: NonNullable<GroupResults["failed"]> }): JSX.Element {
  return (
    <Panel title="Most missed words">
      <div>
        {failed.length === 0 && <p class="faint">Nobody has missed a word.</p>}
        {failed.map(({ word, lost }) => (
          <p key={word} class="failed">
            <bdi>{word}</bdi> <span class="faint">missed {lost === 1 ? "once" : `${lost} times`}</span>
            <progress aria-hidden="true" max={failed[0]?.lost} value={lost} />
          </p>
        ))}
      </div>
    </Panel>
  );
}
