// The host's report. All that its workbook has can be read here.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestMarks, ContestReport } from "../../../../shared/api/contests.ts";
import type { NameOrder } from "../../../../shared/api/names.ts";
import * as api from "../../../../shared/api/routes.ts";
import { csvOf } from "../../../../shared/base/csv.ts";
import { mostFailed, timeText } from "../../../../shared/messages/contest.ts";
import { contestSheets, marksTable, misspellingsText, percent, reportRows } from "../../../../shared/reports/marks.ts";
import { download } from "../../ui/download.ts";
import { useTask } from "../../ui/effects.ts";
import { TableHead } from "../../ui/table-head.tsx";
import { downloadWorkbook } from "../download.ts";
import { Games } from "./games.tsx";
import type { Hosted } from "./hosting.ts";

const FAILED_AT_FIRST = 10;

interface ReportProps {
  hosted: Hosted;
  order: NameOrder;
  orderField: JSX.Element;
  /** Whether the answers and any private marks are on the screen. */
  isShown: boolean;
  onShow(isShown: boolean): void;
}

export function Report({ hosted, order, orderField, isShown, onShow }: ReportProps): JSX.Element {
  const { send, asHost, nouns, status, marks, report, refresh } = hosted;
  const { problem, run } = useTask();
  const isOpen = status.state !== "closed";
  const hasEntrants = marks.entrants.length > 0;
  const saveWorkbook = async (): Promise<void> =>
    downloadWorkbook(`hangman-${asHost.code}.xlsx`, contestSheets(await send(api.report, asHost), order));
  const saveCsv = async (): Promise<void> => {
    const csv = await csvOf(reportRows(await send(api.report, asHost)));
    download(`hangman-${asHost.code}.csv`, new Blob([csv], { type: "text/csv;charset=utf-8" }));
  };
  const toggle = (): void => {
    if (!isShown) refresh();
    onShow(!isShown);
  };
  return (
    <section class="card panel report stack" aria-label="Report">
      <div class="actions">
        <h2>Report</h2>
        <div class="actions">
          <button type="button" onClick={() => run(saveWorkbook)}>
            Download for Excel
          </button>
          <button type="button" class="quiet" aria-label="Download CSV" onClick={() => run(saveCsv)}>
            CSV
          </button>
        </div>
      </div>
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
          <button type="button" onClick={toggle}>
            {isShown ? "Hide" : "Show"} the {status.private || status.clock ? "marks and answers" : "answers"}
          </button>
          {isShown && (
            <button type="button" onClick={refresh}>
              Refresh
            </button>
          )}
        </div>
      )}
      {isShown && report.entrants.length > 0 && (
        <div class="stack">
          {(report.words.length > 1 || status.spell) && <MostFailed report={report} />}
          <Games report={report} person={nouns.person} order={nouns.work === "homework" ? order : undefined} />
        </div>
      )}
    </section>
  );
}

function Marks({ marks, order, spell }: { marks: ContestMarks; order: NameOrder; spell?: boolean }): JSX.Element {
  const rows = marksTable(marks, order)
    .slice(1)
    .filter(([, won]) => won !== null);
  return (
    <table class="details marks" aria-label="Marks">
      <TableHead titles={["Name", spell ? "Spelled" : "Won", "Percent", "Points"]} />
      <tbody>
        {rows.map(([name, won, words, share, points, finished, note]) => (
          <tr key={String(name)}>
            <th scope="row">
              <bdi>{String(name)}</bdi>{" "}
              <small>
                {finished instanceof Date ? `Finished ${timeText(finished.toISOString())}` : String(finished)}
                {note && `, ${note}`}
              </small>
            </th>
            <td>{`${won} of ${words}`}</td>
            <td>{`${share}%`}</td>
            <td>{String(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function MostFailed({ report }: { report: ContestReport }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const failed = mostFailed(report);
  return (
    <section class="stack" aria-label="Most often missed">
      <h3>Most often missed</h3>
      {failed.length === 0 && <p class="faint">No word has been missed.</p>}
      <div class="findings">
        {failed.slice(0, isWhole ? undefined : FAILED_AT_FIRST).map((entry) => {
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
      {failed.length > FAILED_AT_FIRST && (
        <button type="button" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${failed.length}`}
        </button>
      )}
    </section>
  );
}
