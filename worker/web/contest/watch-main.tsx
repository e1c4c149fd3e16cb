// /c/CODE/board: a contest on a projector.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestStatus } from "../../../shared/api/contests.ts";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Locale } from "../../../shared/catalogues/locales.ts";
import { isDecided, stateText } from "../../../shared/messages/contest.ts";
import { usePageEvent } from "../ui/effects.ts";
import { Logo } from "../ui/icons.tsx";
import { showTranslated } from "../ui/language.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Away } from "../ui/notices.tsx";
import { pageData } from "../ui/page.ts";
import { PagedStandings } from "../ui/paged-standings.tsx";
import { Confetti } from "../ui/picture.tsx";
import { FittedName, ProjectorLayout, pageCount } from "../ui/standings.tsx";
import { sendUntil } from "../ui/transport.ts";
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
        <Away reason={fault} comfort={t.room.lastSeen} />
        <p class="age faint">
          <span role="status">{isOver && status.state === "open" ? t.room.allFinished : stateText(status)}.</span>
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
      <h2>{t.room.scan}</h2>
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
        <b>{finished}</b> {t.room.tally(finished, entrants)}
        <progress aria-hidden="true" max={entrants || 1} value={finished} />
      </div>
      {hasKey && !status.live ? <p class="faint">{t.room.private}</p> : <p>{t.room.noNames}</p>}
    </section>
  );
}

function Finish({ status: { standings } }: { status: ContestStatus }): JSX.Element {
  const named = medallists(standings);
  return (
    <div class="finish">
      {named.length > 0 ? <Podium standings={standings} /> : <h2>{t.room.nobodyScored}</h2>}
      <ul class="names" aria-label={t.room.otherPlaces}>
        {standings
          .filter((row) => !named.includes(row))
          .map(({ place, name, points }) => (
            <li key={name}>
              <small>{t.contest.ordinal(place)}</small> <FittedName name={name} /> <b class="right">{points}</b>
            </li>
          ))}
      </ul>
      {named.length > 0 && <Confetti />}
    </div>
  );
}

async function groupLocale(code: string): Promise<Locale | undefined> {
  const send = sendUntil();
  const { group } = await send(api.contestStatus, { code });
  return group ? (await send(api.group, { code: group })).locale : undefined;
}

void groupLocale(pageData.code)
  .catch(() => undefined)
  .then((locale) => showTranslated(() => <Board code={pageData.code} />, locale));
