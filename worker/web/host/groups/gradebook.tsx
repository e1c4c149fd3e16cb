// A group's marks on the host's page: members against contests, the words most failed, and the contests themselves.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GroupResults, Mark } from "../../../../shared/api/groups.ts";
import * as api from "../../../../shared/api/routes.ts";
import { localDay, localStartOf } from "../../../../shared/base/calendar.ts";
import { counted } from "../../../../shared/base/text.ts";
import { gradebookSheets, gradeRows } from "../../../../shared/reports/gradebook.ts";
import { Loaded } from "../../ui/dialog.tsx";
import { useLoading, usePageEvent, useTask } from "../../ui/effects.ts";
import { Field, Problem } from "../../ui/fields.tsx";
import { Link } from "../../ui/navigation.tsx";
import { downloadWorkbook } from "../download.ts";
import type { OwnGroup } from "./members.tsx";

/** More would make a large group's page slow. The totals and the workbook have them all. */
const MOST_MARKS = 8000;

export function Marks({ group: { send, asHost, title } }: { group: OwnGroup }): JSX.Element {
  const [since, setSince] = useState("");
  const load = (): Promise<GroupResults> =>
    send(api.results, { ...asHost, query: { since: since ? localStartOf(since) : undefined } });
  const loading = useLoading(async () => ({ since, results: await load() }), [since]);
  usePageEvent("visibilitychange", () => document.hidden || loading.retry());
  const { problem, run } = useTask();
  const save = (): Promise<void> =>
    run(async () => downloadWorkbook(`${title} gradebook.xlsx`, gradebookSheets(await load(), since || undefined)));
  const results = loading.value?.since === since ? loading.value.results : undefined;
  const draw = (shown: GroupResults): JSX.Element => {
    if (shown.contests.length > 0) return <Gradebook results={shown} />;
    return (
      <p>{since ? "No contest has been set since that day." : "Set a contest, and its marks will appear here."}</p>
    );
  };
  return (
    <>
      <section class="card panel stack" aria-label="Gradebook">
        <div class="gradebook-tools">
          <h2>Gradebook</h2>
          <Field title="Contests set since">
            <input
              type="date"
              min="2000-01-01"
              max="9999-12-31"
              onChange={({ currentTarget }) => setSince(currentTarget.validity.valid ? currentTarget.value : "")}
            />
          </Field>
          <button type="button" onClick={loading.retry}>
            Refresh
          </button>
          <button type="button" onClick={save}>
            Download the workbook
          </button>
        </div>
        <Problem text={problem || (results && loading.problem)} />
        <Loaded from={{ ...loading, value: results }} draw={draw} />
      </section>
      {results && results.contests.length > 0 && (
        <div class="groups even">
          <Contests results={results} />
          <Failed failed={results.failed ?? []} />
        </div>
      )}
    </>
  );
}

/** The newest contest comes first, beside the totals. */
function Gradebook({ results }: { results: GroupResults }): JSX.Element {
  const { contests, members } = results;
  const columns = [...contests.entries()].reverse().slice(0, MOST_MARKS / Math.max(1, members.length));
  return (
    <>
      <section class="scrolls gradebook" tabindex={0} aria-label="Words won by each member">
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Total</th>
              <th scope="col">Points</th>
              {columns.map(([, { code, title, createdAt }]) => (
                <th key={code} scope="col">
                  <Link to={`/host?contest=${code}`}>
                    <bdi>{title}</bdi>
                  </Link>
                  <small>{localDay(createdAt)}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {gradeRows(results).map(({ name, points, ...total }) => {
              const marks = total.cells.map(({ mark }) => mark);
              return (
                <tr key={name}>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  <td>
                    <b>{total.percent}%</b> <small>{`${total.won}/${total.outOf}`}</small>
                  </td>
                  <td>{points}</td>
                  {columns.map(([at, { code, words }]) => (
                    <MarkCell key={code} mark={marks[at]} words={words} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <p class="faint">
        A mark is the words won, out of those set, and is red under half. A dash means not started, and the total counts
        it as none won.
        {contests.length > columns.length &&
          ` The newest ${columns.length} contests are shown; the totals and the workbook have all ${contests.length}.`}
      </p>
    </>
  );
}

function MarkCell({ mark, words }: { mark?: Mark | null; words: number }): JSX.Element {
  if (!mark) return <td aria-label="not started">–</td>;
  const tone = mark.done < words ? "" : 2 * mark.won >= words ? "is-won" : "is-lost";
  return (
    <td>
      <span class={`mark ${tone}`}>{`${mark.won}/${words}`}</span>
      {mark.done < words && <small class="unplayed">{words - mark.done} to play</small>}
    </td>
  );
}

function Contests({ results: { contests, members } }: { results: GroupResults }): JSX.Element {
  const rows = contests.map(({ code, title, words, createdAt }, at) => {
    const started = members.flatMap(({ marks }) => marks[at] ?? []);
    const finished = started.filter(({ done }) => done >= words).length;
    return (
      <li key={code}>
        <Link to={`/host?contest=${code}`}>
          <bdi>{title}</bdi>
          <small>
            {counted(words, "word")}, set on {localDay(createdAt)}. {finished} finished,{" "}
            {members.length - started.length} not started.
          </small>
        </Link>
      </li>
    );
  });
  return (
    <section class="card panel stack" aria-label="Contests">
      <h2>Contests</h2>
      <ul class="contests">{rows.reverse()}</ul>
    </section>
  );
}

function Failed({ failed }: { failed: NonNullable<GroupResults["failed"]> }): JSX.Element {
  return (
    <section class="card panel stack" aria-label="Most failed words">
      <h2>Most failed words</h2>
      <div>
        {failed.length === 0 && <p class="faint">Nobody has lost a word.</p>}
        {failed.map(({ word, lost }) => (
          <p key={word} class="failed">
            <bdi>{word}</bdi> <span class="faint">lost {lost === 1 ? "once" : `${lost} times`}</span>
            <progress aria-hidden="true" max={failed[0]?.lost} value={lost} />
          </p>
        ))}
      </div>
    </section>
  );
}
