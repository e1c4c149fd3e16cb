// The host's report, and keeping it fresh.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Attempt, ContestReport, ContestStatus } from "../../../shared/api/contests.ts";
import { isRefusal, Refusal } from "../../../shared/api/errors.ts";
import { csvOf } from "../../../shared/base/csv.ts";
import { counted } from "../../../shared/base/text.ts";
import { jittered } from "../../../shared/client/send.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { CLUE_GUESS, missesOf, newGame } from "../../../shared/game/rules.ts";
import { attemptText, mostFailed, reportRows, unfinished } from "../../../shared/messages/contest.ts";
import { usePageEvent, useTask } from "../ui/effects.ts";
import { Icon } from "../ui/icons.tsx";

/** A report reads every game of the contest, and a free plan counts the rows read. */
const PAUSE_MS = 4000;
const ROWS_AT_ONCE = 50;
const MOST_FAILED_SHOWN = 10;
const DOWNLOAD_KEPT_MS = 60_000;

interface Latest {
  report?: ContestReport;
  error?: unknown;
}

/** Loads the report when the status has changed: one call at a time, a pause between them, and none while hidden. */
export function useReport(
  load: () => Promise<ContestReport>,
  status: ContestStatus | undefined,
): Latest & { refresh(): void } {
  const [latest, setLatest] = useState<Latest>({});
  const [pacer] = useState({ isStale: false, isResting: false });

  async function catchUp(): Promise<void> {
    if (!pacer.isStale || pacer.isResting || document.hidden) return;
    Object.assign(pacer, { isStale: false, isResting: true });
    let pause = PAUSE_MS;
    try {
      setLatest({ report: await load() });
    } catch (error) {
      pacer.isStale = !isRefusal(error, "not_host", "not_found");
      if (error instanceof Refusal) pause = Math.max(pause, jittered(1000 * (error.retryAfterSeconds ?? 0)));
      setLatest(({ report }) => ({ report, error }));
    }
    setTimeout(() => {
      pacer.isResting = false;
      void catchUp();
    }, pause);
  }
  function refresh(): void {
    pacer.isStale = true;
    void catchUp();
  }

  usePageEvent("visibilitychange", catchUp);
  useLayoutEffect(() => {
    if (status) refresh();
  }, [JSON.stringify({ ...status, clock: undefined })]);
  return { ...latest, refresh };
}

interface ReportProps {
  report: ContestReport;
  /** During a race the host's screen may be the room's, so the words wait to be asked for. */
  isFolded: boolean;
  load(): Promise<ContestReport>;
  onRefresh(): void;
}

export function Report({ report, isFolded, load, onRefresh }: ReportProps): JSX.Element {
  const [isAskedFor, setAskedFor] = useState(false);
  const { problem, run } = useTask();
  const isShown = !isFolded || isAskedFor;
  return (
    <section class="card panel report stack" aria-label="Report">
      <div class="actions">
        <h2>Report</h2>
        {isFolded && (
          <button type="button" onClick={() => setAskedFor(!isAskedFor)}>
            {isAskedFor ? "Hide the words" : "Show, with the words"}
          </button>
        )}
        {isShown && report.state !== "closed" && (
          <button type="button" onClick={onRefresh}>
            Refresh
          </button>
        )}
        <button type="button" onClick={() => run(async () => download(await load()))}>
          Download CSV
        </button>
      </div>
      <output class="problem">{problem && `${problem} Please try again.`}</output>
      {isShown && <Findings report={report} />}
    </section>
  );
}

async function download(report: ContestReport): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await csvOf(reportRows(report))], { type: "text/csv;charset=utf-8" }));
  link.download = `hangman-${report.code}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

function Findings({ report }: { report: ContestReport }): JSX.Element {
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const { words, entrants } = report;
  if (entrants.length === 0) return <p class="faint">Results appear here as people play.</p>;
  const shown = { ...report, entrants: entrants.slice(0, rows) };
  return (
    <div class="stack">
      {words.length === 1 ? <GuessByGuess report={shown} /> : <Summary report={report} />}
      {words.length > 1 && <Grid report={shown} />}
      {entrants.length > rows && (
        <button type="button" onClick={() => setRows(rows + ROWS_AT_ONCE)}>
          Show more entrants
        </button>
      )}
    </div>
  );
}

function Summary({ report }: { report: ContestReport }): JSX.Element {
  const [failed, behind] = [mostFailed(report).slice(0, MOST_FAILED_SHOWN), unfinished(report)];
  return (
    <div class="findings">
      <section aria-label="Most often failed">
        <h3>Most often failed</h3>
        {failed.length === 0 && <p class="faint">No word has been lost.</p>}
        {failed.map(({ word, won, lost }) => (
          <p key={word} class="failed">
            <bdi>{word}</bdi> <span class="faint">{`lost by ${lost} of ${won + lost}`}</span>
            <progress aria-hidden="true" max={won + lost} value={lost} />
          </p>
        ))}
      </section>
      <section aria-label="Not finished">
        <h3>Not finished</h3>
        {behind.length === 0 && <p class="faint">Everyone has finished.</p>}
        <ul class="names">
          {behind.map(({ name, done }) => (
            <li key={name}>
              <bdi>{name}</bdi> <small>{`${done}/${report.words.length}`}</small>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function Grid({ report: { words, entrants, terms } }: { report: ContestReport }): JSX.Element {
  return (
    <div class="stack">
      <section class="scrolls" tabindex={0} aria-label="Each entrant against each word">
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">Entrant</th>
              <th scope="col">Points</th>
              {words.map(({ word }) => (
                <th key={word} scope="col">
                  <bdi lang={terms.language}>{word}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entrants.map(({ place, name, points, games }) => (
              <tr key={name}>
                <th scope="row">
                  <small>{place}</small> <bdi>{name}</bdi>
                </th>
                <td>{points}</td>
                {games.map((attempt, at) => (
                  <td key={at}>
                    <Mark attempt={attempt} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="faint">
        ✓ won, ✗ lost, … unfinished, – not begun. The number is the misses, and a bulb means that the clue was used.
      </p>
    </div>
  );
}

function Mark({ attempt }: { attempt: Attempt | null }): JSX.Element {
  const outcome = attempt?.outcome ?? "unfinished";
  return (
    <span class={`mark is-${outcome}`} role="img" aria-label={attemptText(attempt)} title={attempt?.guesses.join(" ")}>
      {attempt ? `${{ won: "✓", lost: "✗", unfinished: "…" }[outcome]} ${attempt.misses}` : "–"}
      {attempt?.usedClue && <Icon name="clue" />}
    </span>
  );
}

function GuessByGuess({ report: { words, entrants, terms } }: { report: ContestReport }): JSX.Element {
  const word = words[0]?.word ?? "";
  const game = newGame({ ...terms, word, rules: LATEST_RULES });
  const isMiss = (guess: string): boolean => missesOf({ ...game, guesses: [guess] }).length > 0;
  return (
    <div class="stack">
      <p>
        The word is{" "}
        <b>
          <bdi lang={terms.language}>{word}</bdi>
        </b>
        .
      </p>
      {entrants.map(({ name, points, games: [attempt = null] }) => (
        <div key={name} class="attempt">
          <p>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            <span class="faint">{`${attemptText(attempt)}, ${counted(points, "point")}`}</span>
          </p>
          <ol aria-label={`Guesses of ${name}`}>
            {attempt?.guesses.map((guess) => (
              <li key={guess} class={isMiss(guess) ? "wrong" : ""}>
                {guess === CLUE_GUESS ? <i>clue</i> : <bdi>{guess}</bdi>}
                {isMiss(guess) && <span class="unseen">, a miss</span>}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
