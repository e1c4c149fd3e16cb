import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageCount, type Standings, StandingsColumns } from "./standings.tsx";

const PAGE_MS = 10_000;

/** A projector's standings, which turn their own pages. */
export function PagedStandings({ standings }: { standings: Standings }): JSX.Element {
  const [turns, setTurns] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const pages = pageCount(standings);
  const turn = (): void => setTurns((last) => last + 1);

  useLayoutEffect(() => {
    const timer = isPaused || pages < 2 ? undefined : setTimeout(turn, PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns, isPaused, pages]);

  return (
    <>
      <StandingsColumns standings={standings} page={turns % pages} />
      {pages > 1 && (
        <nav class="pager" aria-label="Pages">
          Page {(turns % pages) + 1} of {pages}
          <button type="button" onClick={() => setPaused(!isPaused)}>
            {isPaused ? "Resume" : "Pause"}
          </button>
          <button type="button" onClick={turn}>
            Next
          </button>
        </nav>
      )}
    </>
  );
}
