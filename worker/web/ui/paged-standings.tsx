import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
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
        <nav class="pager" aria-label={t.room.pages}>
          {t.room.page((turns % pages) + 1, pages)}
          <button type="button" onClick={() => setPaused(!isPaused)}>
            {isPaused ? t.room.resume : t.room.pause}
          </button>
          <button type="button" onClick={turn}>
            {t.room.next}
          </button>
        </nav>
      )}
    </>
  );
}
