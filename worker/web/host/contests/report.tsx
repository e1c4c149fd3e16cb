// The host's report. All that its workbook has can be read here.

import type { JSX } from "preact";
import type { ContestMarks, ContestReport } from "../../../../shared/api/contests.ts";
import { byName, type NameOrder } from "../../../../shared/api/names.ts";
import * as api from "../../../../shared/api/routes.ts";
import { csvOf } from "../../../../shared/base/csv.ts";
import { mostFailed, timeText } from "../../../../shared/messages/contest.ts";
import { contestSheets, misspellingsText, percent, reportRows } from "../../../../shared/reports/marks.ts";
import { download } from "../../ui/download.ts";
import { useTask } from "../../ui/effects.ts";
import { downloadWorkbook } from "../download.ts";
import { Button, Panel, Table, useFirst } from "../parts.tsx";
import { exceptionText } from "./exceptions.tsx";
import { Games } from "./games.tsx";
import type { Hosted } from "./hosting.ts";

const FAILED_AT_ONCE = 10;

interface ReportProps {
  hosted: Hosted;
  order: NameOrder;
  orderField: JSX.Element;
  /** Whether the answers and any private marks are on the screen. */
  isShown: boolean;
  onShow(isShown: boolean): void;
}

export function Report({ hosted, order, orderField, isShown, onShow }: ReportProps): JSX.Element {
  const { send, code, nouns, status, marks, report, refresh } = hosted;
  const { problem, run } = useTask();
  const isOpen = status.state !== "closed";
  const hasEntrants = marks.entrants.length > 0;
  const saveWorkbook = async (): Promise<void> =>
    downloadWorkbook(`hangman-${code}.xlsx`, contestSheets(await send(api.report, { code }), order));
  const saveCsv = async (): Promise<void> => {
    const csv = await csvOf(reportRows(await send(api.report, { code })));
    download(`hangman-${code}.csv`, new Blob([csv], { type: "text/csv;charset=utf-8" }));
  };
  const toggle = (): void => {
    if (!isShown) refresh();
    onShow(!isShown);
  };
  const downloads = (
    <div class="actions">
      <Button onClick={() => run(saveWorkbook)}>Download for Excel</Button>
      <Button class="quiet" aria-label="Download CSV" onClick={() => run(saveCsv)}>
        CSV
      </Button>
    </div>
  );
  return (
    <Panel id="report" title="Report" tools={downloads}>
      <output class="problem">{problem && `${problem} Please try again.`}</output>
      <p class="faint">
        {`Set ${timeText(report.createdAt)}. `}
        {status.due && `Due ${timeText(status.due)}. `}
        {isOpen && !hasEntrants && "Results appear here as people play."}
      </p>
      {hasEntrants && (isShown || !(status.private || status.clock)) && (
        <>
          <div class="fields">{orderField}</div>
          <Marks marks={marks} order={order} spell={status.spell} />
        </>
      )}
      {isOpen && (hasEntrants || isShown) && (
        <div class="actions">
          <Button onClick={toggle}>
            {isShown ? "Hide" : "Show"} the {status.private || status.clock ? "marks and answers" : "answers"}
          </Button>
          {isShown && <Button onClick={refresh}>Refresh</Button>}
        </div>
      )}
      {isShown && report.entrants.length > 0 && (
        <div class="stack">
          {(report.words.length > 1 || status.spell) && <MostFailed report={report} />}
          <Games report={report} person={nouns.person} order={nouns.work === "homework" ? order : undefined} />
        </div>
      )}
    </Panel>
  );
}

function Marks({ marks, order, spell }: { marks: ContestMarks; order: NameOrder; spell?: boolean }): JSX.Element {
  const { words, entrants, notStarted = [], exceptions } = marks;
  const started = entrants.filter(({ name }) => !notStarted.includes(name)).sort(byName(order));
  const rows = started.map(({ name, done, won, points, finishedAt }) => {
    const progress = finishedAt ? `Finished ${timeText(finishedAt)}` : `${done} of ${words} played`;
    const exception = exceptionText(exceptions.find((each) => each.name === name));
    const who = (
      <>
        <bdi>{name}</bdi> <small>{exception ? `${progress}, ${exception}` : progress}</small>
      </>
    );
    return [who, `${won} of ${words}`, `${percent(won, words)}%`, points];
  });
  return <Table class="details marks" titles={["Name", spell ? "Spelled" : "Won", "Percent", "Points"]} rows={rows} />;
}

function MostFailed({ report }: { report: ContestReport }): JSX.Element {
  const [failed, more] = useFirst(mostFailed(report), FAILED_AT_ONCE);
  return (
    <section class="stack" aria-label="Most often missed">
      <h3>Most often missed</h3>
      {failed.length === 0 && <p class="faint">No word has been missed.</p>}
      <div class="findings">
        {failed.map((entry) => {
          const { word, written = word, clue, won, lost } = entry;
          const typed = misspellingsText(report, report.words.indexOf(entry));
          return (
            <p key={word} class="failed">
              <bdi lang={report.terms.language}>{written}</bdi>{" "}
              <span class="faint">{`missed by ${lost} of ${won + lost}, ${percent(lost, won + lost)}%`}</span>
              <progress aria-hidden="true" max={won + lost} value={lost} />
              <small class="faint" dir="auto">
                {clue}
              </small>
              {typed && (
                <small class="typed">
                  Typed as <bdi translate={false}>{typed}</bdi>
                </small>
              )}
            </p>
          );
        })}
      </div>
      {more}
    </section>
  );
}
