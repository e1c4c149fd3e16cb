// What the entrant's page, the host's page and the projector all show of a contest. None of it holds a word.
import type { ComponentChildren, JSX } from "preact";
import { type ContestStatus, contestLink, type Standing } from "../../../shared/api/contests.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { dueText, opensAt, timeLeftText } from "../../../shared/messages/contest.ts";
import { AS_WRITTEN, Name } from "../ui/as-written.tsx";
import { CodeForm } from "../ui/contest-links.tsx";
import { useTicking } from "../ui/effects.ts";
import { Invitation } from "../ui/invitation.tsx";
import { Notice } from "../ui/notices.tsx";
import { ownOrigin, roomOrigin } from "../ui/page.ts";
import { FittedName, MEDALS, type Standings } from "../ui/standings.tsx";
import { useVoice } from "../ui/voice.ts";
import type { Followed } from "./following.ts";

const CLOCK_MS = 250;
const LAST_STRETCH_MS = 30_000;
const NAMES_A_STEP = 3;

export function standingsOf({ standings, words }: ContestStatus): Standings {
  const rows = standings.map(({ place, name, points, done }) => ({
    place,
    name,
    done,
    deservesMedal: points > 0,
    score: points,
    details: [],
  }));
  return { title: t.contest.standings, scoreTitle: t.ui.points, detailTitles: [], words, rows };
}

export function termsText(status: ContestStatus): string {
  const { live, spell, due } = status;
  const opens = opensAt(status);
  const sentences = [
    t.contest.terms(status.words, !!spell, live),
    opens && t.contest.opens(opens),
    due && dueText(due),
  ];
  return sentences.filter(Boolean).join(". ");
}

/** Says before any word is at stake that this device cannot speak a spelling's words. */
export function VoiceWarning({ status: { language, say, needsVoice } }: { status: ContestStatus }): JSX.Element {
  const isMute = useVoice(language, !!say).state === "missing";
  const text = needsVoice ? t.entrant.mute : t.entrant.muteWithClues;
  return <output class="warning">{isMute && text}</output>;
}

/** The time left in a race, or else when the contest is due. An entrant's own extension comes before both. */
export function Clock({ followed, extendedTo }: { followed: Followed; extendedTo?: string }): JSX.Element | null {
  const { status, deadline } = followed;
  if (!extendedTo && status?.clock && deadline) return <Countdown deadline={deadline} />;
  const due = extendedTo ?? (status?.state !== "closed" && status?.due);
  return due ? <span class="due">{dueText(due)}</span> : null;
}

function Countdown({ deadline }: { deadline: number }): JSX.Element {
  const now = useTicking(Date.now, CLOCK_MS);
  const isEnding = deadline - now <= LAST_STRETCH_MS;
  return (
    <span class={`clock ${isEnding ? "wrong" : ""}`}>
      <b role="timer">{timeLeftText(deadline)}</b>
      <output class="unseen">{isEnding ? t.contest.nearlyUp : ""}</output>
    </span>
  );
}

/** Stands in for a contest that has not been reached yet, or is not there. */
export function Absent({
  code,
  followed,
  isMember,
}: {
  code: string;
  followed: Followed;
  isMember?: boolean;
}): JSX.Element {
  const { status, fault, isGone } = followed;
  if (!isGone)
    return <output class="dealing faint">{fault ? `${fault} ${t.ui.tryingAgain}` : t.contest.finding}</output>;
  if (isMember) return <Notice title={t.contest.deleted} text={t.contest.deletedForMember} />;
  if (!status) return <CodeForm title={t.contest.noSuch} typed={code} problem={fault ?? ""} />;
  return (
    <Notice title={t.contest.deleted} text={t.contest.deletedNote}>
      <a class="button primary" href="/c">
        {t.contest.anotherCode}
      </a>
    </Notice>
  );
}

export function Names({ names, draw }: { names: string[]; draw?(name: string): ComponentChildren }): JSX.Element {
  return (
    <ul class={draw ? "names bare" : "names"}>
      {names.map((name) => (
        <li key={name}>{draw ? draw(name) : <Name>{name}</Name>}</li>
      ))}
    </ul>
  );
}

/** Those who are named on the podium. A step that many share has room for only the first few. */
export function medallists(standings: Standing[]): Standing[] {
  return MEDALS.flatMap((_, at) => onStep(standings, at + 1).slice(0, NAMES_A_STEP));
}

function onStep(standings: Standing[], step: number): Standing[] {
  return standings.filter(({ place, points }) => place === step && points > 0);
}

export function Podium({ standings }: { standings: Standing[] }): JSX.Element {
  return (
    <ol class="podium" aria-label={t.contest.podium}>
      {MEDALS.flatMap((medal, at) => {
        const sharing = onStep(standings, at + 1);
        if (!sharing[0]) return [];
        return (
          <li key={medal} class={`step-${at + 1}`}>
            {sharing.slice(0, NAMES_A_STEP).map(({ name }) => (
              <FittedName key={name} name={name} />
            ))}
            {sharing.length > NAMES_A_STEP && <small>{t.contest.andMore(sharing.length - NAMES_A_STEP)}</small>}
            <p class={medal}>
              <b>{t.contest.ordinal(at + 1)}</b> {t.ui.pointCount(sharing[0].points)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

export function linkTo(code: string): string {
  return contestLink(ownOrigin, code);
}

/** The code, the link and the QR code, together. */
export function ContestInvitation({ code, children }: { code: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Invitation origin={roomOrigin} path={`/c/${code}`} command={`hangman contest play ${linkTo(code)}`}>
      {children}
      <p class="code">
        <small>{t.room.code}</small> <b {...AS_WRITTEN}>{code}</b>
      </p>
    </Invitation>
  );
}
