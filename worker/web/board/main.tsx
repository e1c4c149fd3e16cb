import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../../shared/api/errors.ts";
import { isName } from "../../../shared/api/names.ts";
import * as api from "../../../shared/api/routes.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { playerKey, players } from "../player/keyring.ts";
import { useCancellable, useLoading, useStored } from "../ui/effects.ts";
import { adoptServed } from "../ui/language.tsx";
import { Away } from "../ui/notices.tsx";
import { PagedStandings } from "../ui/paged-standings.tsx";
import { sendUntil } from "../ui/transport.ts";
import {
  type Boards,
  findPlayer,
  isListed,
  type Leaderboard,
  LeaderboardBody,
  readScores,
  ScoreList,
  standingsOf,
  standingText,
} from "./leaderboard.tsx";

const LIVE_POLL_MS = 3000;
/** Each poll spends one of a free plan's daily requests. */
const POLL_MS = 15_000;
const MINUTE_MS = 60_000;

/** The latest board, and the reason if it could not be refreshed. */
function useLatest(first: Leaderboard): { state: Leaderboard; fault?: string } {
  const [clockError] = useState(Date.now() - first.now);
  const [{ scores, fault }, setLatest] = useState<Pick<Leaderboard, "scores"> & { fault?: string }>(first);

  useCancellable((signal) => {
    const send = sendUntil(signal);
    const boards: Boards = {
      leaderboard: (query) =>
        send(api.leaderboard, { key: playerKey(), query: { ...query, limit: String(query.limit) } }),
      ratings: (limit) => send(api.ratings, { key: playerKey(), query: { limit: String(limit) } }),
      league: ({ week, limit }) => send(api.league, { key: playerKey(), query: { week, limit: String(limit) } }),
    };
    let [asked, answered, restUntil] = [0, 0, 0];
    async function refresh(): Promise<void> {
      if (document.hidden || Date.now() < restUntil) return;
      const poll = ++asked;
      try {
        const fresh = await readScores(boards, first.query);
        if (poll > answered) setLatest({ scores: fresh });
        answered = Math.max(answered, poll);
      } catch (error) {
        if (error instanceof Refusal) restUntil = Date.now() + 1000 * (error.retryAfterSeconds ?? 0);
        if (poll > answered) setLatest((old) => ({ ...old, fault: causeOf(error) }));
      }
    }
    const timer = setInterval(refresh, first.isLive ? LIVE_POLL_MS : POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", refresh, { signal });
  }, []);

  return { state: { ...first, scores, now: Date.now() - clockError }, fault };
}

/** Where a player stands who is not among the rows. The ledger is asked when the board changes, or after a minute. */
function useUnlisted(name: string | undefined, { query, scores, now }: Leaderboard): string | undefined {
  const unlisted = name && isName(name) && !isListed(scores, name) ? name : undefined;
  const { value } = useLoading(
    async (send) => (unlisted ? standingText(await findPlayer(send, unlisted, query, playerKey()), query) : ""),
    [unlisted, scores.updatedAt, Math.floor(now / MINUTE_MS)],
  );
  return value;
}

function LiveList({ state }: { state: Leaderboard }): JSX.Element {
  const { query, scores } = state;
  const you = useStored(() => players.current?.name);
  const yours = useUnlisted(scores.rows.length >= query.limit ? you : undefined, state);
  const unlisted = useUnlisted(query.find, state) ?? state.unlisted;
  return <ScoreList state={{ ...state, unlisted }} you={you} yours={yours} />;
}

function LiveLeaderboard({ first }: { first: Leaderboard }): JSX.Element {
  const { state, fault } = useLatest(first);
  return (
    <>
      <Away reason={fault} comfort={t.board.lastSeen} />
      {state.query.view === "projector" ? (
        <LeaderboardBody state={state}>
          <PagedStandings standings={standingsOf(state)} />
        </LeaderboardBody>
      ) : (
        <LiveList state={state} />
      )}
    </>
  );
}

const root = document.getElementById("scores");
const first = root?.querySelector("script")?.textContent;
void adoptServed().then(() => {
  if (!root || !first) return;
  root.replaceChildren();
  render(<LiveLeaderboard first={JSON.parse(first)} />, root);
});
