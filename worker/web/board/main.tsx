import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { causeOf } from "../../../shared/base/text.ts";
import { httpService } from "../../../shared/client/service.ts";
import { Keyring } from "../player/keyring.ts";
import { useDocumentEvent, useLoading } from "../ui/effects.ts";
import { PagedStandings } from "../ui/paged-standings.tsx";
import { isSameName, StandingsTable } from "../ui/standings.tsx";
import { sendOnce } from "../ui/transport.ts";
import { type Leaderboard, LeaderboardBody, playerText, readScores } from "./leaderboard.tsx";

const LIVE_POLL_MS = 3000;
/** Each poll spends one of a free plan's daily requests. */
const POLL_MS = 15_000;

const service = httpService(sendOnce);
const you = new Keyring().current?.name;

function LiveLeaderboard({ first }: { first: Leaderboard }): JSX.Element {
  const { query } = first;
  const [clockError] = useState(Date.now() - first.now);
  const [{ scores, note }, setLatest] = useState({ scores: first.scores, note: "" });

  const refresh = (): void => {
    if (document.hidden) return;
    readScores(service, query).then(
      (fresh) => setLatest({ scores: fresh, note: "" }),
      (error: unknown) => setLatest((old) => ({ ...old, note: `${causeOf(error)} These are the last scores seen.` })),
    );
  };
  useDocumentEvent("visibilitychange", refresh);
  useLayoutEffect(() => void setInterval(refresh, first.isLive ? LIVE_POLL_MS : POLL_MS), []);

  const isLeftOut = scores.rows.length >= query.limit && !scores.rows.some(({ name }) => isSameName(name, you));
  return (
    <LeaderboardBody state={{ ...first, scores, now: Date.now() - clockError }} note={note}>
      {query.view === "projector" ? (
        <PagedStandings standings={scores} />
      ) : (
        <div class="card">
          {you && isLeftOut && <YourStanding name={you} query={query} />}
          <StandingsTable standings={scores} you={you} found={query.find} />
        </div>
      )}
    </LeaderboardBody>
  );
}

function YourStanding({ name, query }: { name: string; query: Leaderboard["query"] }): JSX.Element {
  const { value: player } = useLoading(() => service.player(name, query));
  return <p class="finding">{player && playerText(player, query)}</p>;
}

const root = document.getElementById("scores");
if (root?.dataset.state) {
  root.replaceChildren();
  render(<LiveLeaderboard first={JSON.parse(root.dataset.state)} />, root);
}
