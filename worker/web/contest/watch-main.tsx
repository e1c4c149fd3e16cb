// /c/CODE/board: a contest on a projector.
import { type JSX, render } from "preact";
import type { ContestStatus } from "../../../shared/api/contests.ts";
import { ordinal, stateText } from "../../../shared/messages/contest.ts";
import { Logo } from "../ui/icons.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { PagedStandings } from "../ui/paged-standings.tsx";
import { Confetti } from "../ui/picture.tsx";
import { ProjectorLayout } from "../ui/standings.tsx";
import { useContest } from "./following.ts";
import { Absent, Clock, ContestInvitation, medallists, Names, Podium, standingsOf, termsText } from "./parts.tsx";

function Board({ code }: { code: string }): JSX.Element {
  const followed = useContest(code);
  const { status, fault, isGone } = followed;
  if (!status || isGone) {
    return (
      <div class="play">
        <Masthead />
        <main>
          <Absent code={code} followed={followed} />
        </main>
      </div>
    );
  }
  const isOver = status.state === "closed";
  const invitation = !isOver && (
    <ContestInvitation code={code}>{status.clock ? <Clock followed={followed} /> : <Logo />}</ContestInvitation>
  );
  return (
    <div class={`watching ${status.state}`}>
      <ProjectorLayout title={status.title} invitation={invitation}>
        <div>
          {isOver ? (
            <Finish status={status} />
          ) : status.state === "lobby" || status.entrants === 0 ? (
            <Lobby status={status} />
          ) : (
            <PagedStandings standings={standingsOf(status)} />
          )}
        </div>
        <p class="age faint">
          <span role="status">{stateText(status)}.</span> <output>{fault && `${fault} Trying again…`}</output>
        </p>
      </ProjectorLayout>
    </div>
  );
}

function Lobby({ status }: { status: ContestStatus }): JSX.Element {
  return (
    <section class="card lobby-card">
      <h2>Scan the QR code or open the address to join</h2>
      <p class="faint">{termsText(status)}</p>
      {/* The newest come first, so that everyone sees their own name arrive in a room too full to show all. */}
      <Names names={status.standings.map(({ name }) => name).reverse()} />
    </section>
  );
}

function Finish({ status: { standings } }: { status: ContestStatus }): JSX.Element {
  const named = medallists(standings);
  return (
    <div class="finish">
      {named.length > 0 ? <Podium standings={standings} /> : <h2>Nobody scored this time</h2>}
      <ul class="names" aria-label="The other places">
        {standings
          .filter((row) => !named.includes(row))
          .map(({ place, name, points }) => (
            <li key={name}>
              <small>{ordinal(place)}</small> <bdi>{name}</bdi> <b class="right">{points}</b>
            </li>
          ))}
      </ul>
      {named.length > 0 && <Confetti />}
    </div>
  );
}

const root = document.getElementById("app");
if (root?.dataset.code) render(<Board code={root.dataset.code} />, root);
