// An entrant's way through a contest: the lobby, each word, and the results.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestAnswer, ContestGame, ContestStatus, NextWord, Standing } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import { causeOf, counted } from "../../../shared/base/text.ts";
import { contestClient } from "../../../shared/client/contest.ts";
import { type RefereedMatch, refereedMatch } from "../../../shared/game/match.ts";
import { standingText } from "../../../shared/messages/contest.ts";
import { Game } from "../game/game.tsx";
import type { Identity } from "../player/keyring.ts";
import { ContestLinks } from "../ui/contest-links.tsx";
import { useCancellable } from "../ui/effects.ts";
import { Away, Notice } from "../ui/notices.tsx";
import { StandingsTable } from "../ui/standings.tsx";
import { sendPatiently } from "../ui/transport.ts";
import { type Followed, useContest } from "./following.ts";
import { Absent, Clock, Names, Podium, standingsOf, termsText } from "./parts.tsx";

interface EntrantProps {
  code: string;
  identity: Identity;
  /** The contest no longer knows the key. */
  onUnknown(): void;
  /** For a member of a group: leads back to their own page. */
  onBack?(): void;
}

/** What came of asking for the next word. `id` is new for each answer. */
interface Progress {
  id: number;
  next?: NextWord;
  match?: RefereedMatch<ContestAnswer>;
  error?: unknown;
}

export function Entrant({ code, identity, onUnknown, onBack }: EntrantProps): JSX.Element {
  const followed = useContest(code, identity.name);
  const [away, setAway] = useState("");
  const [{ id, next, match, error }, setProgress] = useState<Progress>({ id: 0 });
  const [asks, setAsks] = useState(0);
  const goOn = (): void => setAsks(asks + 1);
  const { status, fault, isGone } = followed;
  const listed = status?.standings.find(({ name }) => name === identity.name);

  function fail(cause: unknown): void {
    if (isRefusal(cause, "bad_key")) onUnknown();
    else setProgress((last) => ({ id: last.id + 1, error: cause }));
  }

  // The start, the end, a removal and its undoing each change what there is to play.
  useCancellable(
    (signal) => {
      if (!status) return;
      const client = contestClient(sendPatiently(signal, setAway), code);
      client.next(identity.key).then((answer) => {
        const { game } = answer;
        const dealt = game ? refereedMatch<ContestAnswer>({ game }, client.referee(identity.key)) : undefined;
        setProgress((last) => ({ id: last.id + 1, next: answer, match: dealt }));
      }, fail);
    },
    [asks, status?.state, !listed],
  );

  function screen(): JSX.Element {
    if (!status || isGone || id === 0) return <Absent code={code} followed={followed} />;
    if (isRefusal(error, "not_started")) return <Lobby status={status} name={identity.name} />;
    if (!next) return <Stopped code={code} error={error} onRetry={goOn} />;
    // A push can be behind the answer to a guess, or ahead of it.
    const standing = (): Standing => {
      const answered = match?.answer.standing ?? next.standing;
      return listed && listed.done >= answered.done ? listed : answered;
    };
    if (!match) return <Results followed={followed} status={status} standing={standing()} played={next.played ?? []} />;
    const { number } = match.answer.game;
    return (
      <div>
        <div class="contest-bar">
          <bdi>{status.title}</bdi>
          <Clock followed={followed} />
        </div>
        <Game
          match={match}
          heading={`Word ${number} of ${status.words}`}
          status={() => standingText(standing(), status.entrants)}
          ending={() => (
            <>
              <div id="result" class="result-lines">
                <p>+{counted(match.view.points ?? 0, "point")}</p>
              </div>
              <div class="actions">
                <button type="button" class="primary" onClick={goOn}>
                  {number < status.words ? "Next word" : "See the results"}
                </button>
              </div>
            </>
          )}
          onFailure={fail}
        />
      </div>
    );
  }

  return (
    <div>
      <Away reason={status && !isGone ? away || fault : ""} comfort="Nothing is lost." />
      <div key={id}>{screen()}</div>
      {onBack && (
        <button type="button" class="quiet" onClick={onBack}>
          Back to my page
        </button>
      )}
    </div>
  );
}

function Lobby({ status, name }: { status: ContestStatus; name: string }): JSX.Element {
  const { title, entrants, standings } = status;
  return (
    <Notice title={title} text={`You are in, ${name}. Your first word comes when the host starts.`}>
      <output class="faint">
        {termsText(status)}
        <br />
        {counted(entrants, "entrant")} so far
      </output>
      <Names names={standings.map((row) => row.name)} />
    </Notice>
  );
}

function Stopped({ code, error, onRetry }: { code: string; error: unknown; onRetry(): void }): JSX.Element {
  const isRemoved = isRefusal(error, "removed");
  const isFinal = isRemoved || isRefusal(error, "no_entry");
  const advice = isRemoved ? " If they readmit you, this page carries on by itself." : "";
  return (
    <Notice
      title={isFinal ? "You cannot play this contest" : "The contest cannot go on just now"}
      text={causeOf(error) + advice}
    >
      <div class="actions">
        {!isFinal && (
          <button type="button" class="primary" onClick={onRetry}>
            Try again
          </button>
        )}
        <a class="button" href={`/c/${code}/board`}>
          Watch the standings
        </a>
        <a class="button" href="/play">
          Play on your own
        </a>
      </div>
    </Notice>
  );
}

interface ResultsProps {
  followed: Followed;
  status: ContestStatus;
  standing: Standing;
  played: ContestGame[];
}

function Results({ followed, status, standing, played }: ResultsProps): JSX.Element {
  const isOver = status.state === "closed";
  const title = !isOver ? "You have finished" : followed.isTimeUp ? "Time is up" : "The contest is over";
  const note = !isOver
    ? " Your place can still change as others play."
    : standing.done < status.words
      ? " A word that was not finished scores nothing."
      : "";
  return (
    <div class="results stack">
      <Notice title={title} text={`${standingText(standing, status.entrants)}.${note}`}>
        {isOver ? <Podium standings={status.standings} /> : <Clock followed={followed} />}
      </Notice>
      {played.length > 0 && <PlayedWords played={played} />}
      <div class="card">
        <StandingsTable standings={standingsOf(status)} you={standing.name} />
      </div>
      <ContestLinks />
    </div>
  );
}

function PlayedWords({ played }: { played: ContestGame[] }): JSX.Element {
  return (
    <div class="card panel">
      <table class="details played">
        <caption>Your words</caption>
        <thead>
          <tr>
            {["Word", "Result", "Misses", "Points"].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {played.map(({ word, written, clue, language, outcome, livesLeft, gaveUp, misses, points }, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi lang={language}>{written ?? word}</bdi> <small dir="auto">{clue}</small>
              </th>
              <td class={outcome === "won" ? "right" : "wrong"}>
                {outcome === "lost" && livesLeft > 0 && !gaveUp ? "unfinished" : outcome}
              </td>
              <td>{misses.length}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
