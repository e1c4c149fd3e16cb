// /c/CODE/board: a contest on a projector.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestStatus } from "../../../shared/api/contests.ts";
import { isDecided, ordinal, stateText } from "../../../shared/messages/contest.ts";
import { usePageEvent } from "../ui/effects.ts";
import { Logo } from "../ui/icons.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Away } from "../ui/notices.tsx";
import { pageData, showPage } from "../ui/page.ts";
import { PagedStandings } from "../ui/paged-standings.tsx";
import { Confetti } from "../ui/picture.tsx";
import { ProjectorLayout, pageCount, sizeOf } from "../ui/standings.tsx";
import { useContest } from "./following.ts";
import { Absent, Clock, ContestInvitation, medallists, Names, Podium, standingsOf, termsText } from "./parts.tsx";

/** About how many letters of names fit in the lobby at full size, and how many the space around one name costs. */
const LOBBY_LETTERS = 350;
const CHIP_LETTERS = 4;

function watchKey(): string | undefined {
  return location.hash.slice(1) || undefined;
}

function Board({ code }: { code: string }): JSX.Element {
  const [watch, setWatch] = useState(watchKey);
  usePageEvent("hashchange", () => setWatch(watchKey()));
  const followed = useContest(code, { watch });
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
  const isOver = isDecided(status);
  const isPaged = !isOver && status.state === "open" && pageCount(standingsOf(status)) > 1;
  // Someone may still join a race that everyone present has finished.
  const invitation = status.state !== "closed" && (
    <ContestInvitation code={code}>
      {!status.clock && <Logo />}
      <Clock followed={followed} />
    </ContestInvitation>
  );
  return (
    <div class={`watching ${status.state} ${isPaged ? "paged" : ""}`}>
      <ProjectorLayout title={status.title} invitation={invitation}>
        <div>
          {status.private ? (
            <Tally status={status} hasKey={!!watch} />
          ) : isOver ? (
            <Finish status={status} />
          ) : status.state === "lobby" || status.entrants === 0 ? (
            <Lobby status={status} />
          ) : (
            <PagedStandings standings={standingsOf(status)} />
          )}
        </div>
        <Away reason={fault} comfort="These are the last standings seen." />
        <p class="age faint">
          <span role="status">{isOver && status.state === "open" ? "Everyone has finished" : stateText(status)}.</span>
        </p>
      </ProjectorLayout>
    </div>
  );
}

function Lobby({ status }: { status: ContestStatus }): JSX.Element {
  // The newest come first, so that everyone sees their own name arrive in a room too full to show all.
  const names = status.standings.map(({ name }) => name).reverse();
  const length = names.reduce((sum, name) => sum + name.length + CHIP_LETTERS, 0);
  return (
    <section class={`card lobby-card ${length > LOBBY_LETTERS ? "crowded" : ""}`}>
      <h2>Scan the QR code or open the address to join</h2>
      <p class="faint">{termsText(status)}</p>
      <Names names={names} />
    </section>
  );
}

/** Where marks are private, the room sees only how far it has got. */
function Tally({ status, hasKey }: { status: ContestStatus; hasKey: boolean }): JSX.Element {
  const { finished, entrants } = status;
  return (
    <section class="card lobby-card">
      <h2>{termsText(status)}</h2>
      <div class="tally">
        <b>{finished}</b> finished, of {entrants} who began
        <progress aria-hidden="true" max={entrants || 1} value={finished} />
      </div>
      {hasKey && !status.live ? (
        <p class="faint">Names and marks are private in this group.</p>
      ) : (
        <p>
          This link shows no names. For the standings of a race or a team, the host presses <b>Projector view</b> on the
          contest's page. To use another computer, copy all of that link.
        </p>
      )}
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
              <small>{ordinal(place)}</small> <bdi class={sizeOf(name)}>{name}</bdi> <b class="right">{points}</b>
            </li>
          ))}
      </ul>
      {named.length > 0 && <Confetti />}
    </div>
  );
}

showPage(<Board code={pageData.code} />);
