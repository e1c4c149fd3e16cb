// The gradebook's table, on the screen and on paper.

import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GroupResults } from "../../../../shared/api/groups.ts";
import { localDay } from "../../../../shared/base/calendar.ts";
import { timeText } from "../../../../shared/messages/contest.ts";
import type { GradeCell, GradeRow } from "../../../../shared/reports/gradebook.ts";
import { usePageEvent } from "../../ui/effects.ts";
import { Link } from "../../ui/navigation.tsx";
import { isAhead } from "../contests/time-fields.tsx";
import { Button } from "../parts.tsx";

/** As many as fit across a sheet of A4 or Letter. */
const COLUMNS_A_SHEET = 8;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Column = [at: number, contest: GroupResults["contests"][number]];

interface TableProps {
  rows: GradeRow[];
  columns: Column[];
  onChoose?(name: string, cell: GradeCell): void;
}

/** What a cell says under its mark, such as how far the work has got. */
export function noteOn({ kind, mark, due, contest }: GradeCell): string {
  if (kind === "excused") return "";
  if (kind === "late") return kind;
  if (kind === "to do" && due) return `until ${timeText(due).replace(/,.*/, "")}`;
  if (!mark) return kind === "final" ? "not started" : "";
  return mark.done < contest.words ? `${mark.done} of ${contest.words} played` : "";
}

export function markText({ kind, mark, contest }: GradeCell): string {
  return kind === "final" || kind === "late" ? `${mark?.won ?? 0}/${contest.words}` : kind;
}

function Mark({ cell }: { cell: GradeCell }): JSX.Element {
  const { kind, mark, contest } = cell;
  const isCounted = kind === "final" || kind === "late";
  const tone = !isCounted ? "is-open" : 2 * (mark?.won ?? 0) >= contest.words ? "is-won" : "is-lost";
  const note = noteOn(cell);
  return (
    <>
      <span class={`mark ${tone}`}>{markText(cell)}</span>
      {note && <small> {note}</small>}
    </>
  );
}

/** Tab stops at one cell of the thousand that there may be, and the arrow keys move among them. */
function moveFocus(event: KeyboardEvent): void {
  const [down, across] = ARROWS[event.key] ?? [];
  const cell = (event.target as HTMLElement).closest("td");
  const row = cell?.closest("tr");
  if (!cell || !row || down === undefined || across === undefined) return;
  event.preventDefault();
  row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector("button")?.focus();
}

export function GradeTable({ rows, columns, onChoose }: TableProps): JSX.Element {
  const cellOf = (name: string, cell: GradeCell, isFirst: boolean): JSX.Element =>
    onChoose ? (
      <Button tabindex={isFirst ? 0 : -1} onClick={() => onChoose(name, cell)}>
        <Mark cell={cell} />
      </Button>
    ) : (
      <Mark cell={cell} />
    );
  return (
    <table class="grid grades" onKeyDown={moveFocus}>
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Total</th>
          {columns.map(([, { code, title, createdAt, opens = createdAt, spell }]) => (
            <th key={code} scope="col">
              <Link to={`/host?contest=${code}`}>
                <bdi>{title}</bdi>
              </Link>
              <small>{spell ? "Spelling" : "Hangman"}</small>
              <small>
                {isAhead(opens) && "opens "}
                {localDay(opens)}
              </small>
            </th>
          ))}
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, won, outOf, percent, points, cells }, down) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{percent === null ? "–" : `${percent}%`}</b>
              {percent !== null && <small> {`${won}/${outOf}`}</small>}
            </td>
            {columns.map(([at, { code }], across) => (
              <td key={code}>{cells[at] && cellOf(name, cells[at], down + across === 0)}</td>
            ))}
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Makes the page print as the gradebook alone, with every column, in as many tables as that takes. */
export function usePrinting(heading: string, rows: GradeRow[], contests: GroupResults["contests"]): void {
  const [paper] = useState(() => Object.assign(document.createElement("div"), { className: "printed" }));
  usePageEvent("beforeprint", () => {
    const columns = [...contests.entries()];
    const sheets = columns.flatMap(([at]) => (at % COLUMNS_A_SHEET ? [] : [columns.slice(at, at + COLUMNS_A_SHEET)]));
    const draw = (some: Column[], at: number): JSX.Element => (
      <section key={at}>
        <h2>
          <bdi>{heading}</bdi> {sheets.length > 1 && `(${at + 1} of ${sheets.length})`}
        </h2>
        <GradeTable rows={rows} columns={some} />
      </section>
    );
    render(sheets.map(draw), paper);
    document.body.prepend(paper);
  });
  usePageEvent("afterprint", () => paper.remove());
  useLayoutEffect(() => () => paper.remove(), []);
}
