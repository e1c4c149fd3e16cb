// An entrant's way through a contest: the lobby, each word, and the results.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  boardLink,
  type ContestAnswer,
  type ContestGame,
  type ContestStatus,
  type NextWord,
  type Standing,
} from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import { causeOf, counted } from "../../../shared/base/text.ts";
import { contestReferee } from "../../../shared/client/contest.ts";
import { type RefereedMatch, refereedMatch } from "../../../shared/game/match.ts";
import { changesBetween, standingText } from "../../../shared/messages/contest.ts";
import { Game } from "../game/game.tsx";
import type { Identity } from "../player/keyring.ts";
import { useCancellable } from "../ui/effects.ts";
import { Away, Notice, useNews } from "../ui/notices.tsx";
import { sendPatiently } from "../ui/transport.ts";
import { useContest } from "./following.ts";
import { Absent, Clock, Names, termsText } from "./parts.tsx";
import { Results } from "./results.tsx";

interface EntrantProps {
  code: string;
  identity: Identity;
  /** For a member of a group who may see the standings. */
  watch?: string;
  /** The contest no longer knows the key. */
  onUnknown(): void;
  /** The host has changed the entrant's name. */
  onRenamed?(name: string): void;
  /** Hears of the entrant's own marks. */
  onProgress?(standing: Standing): void;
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

const DROPPED = "The host has taken out the word that you were on.";

export function Entrant({
  code,
  identity,
  watch,
  onUnknown,
  onRenamed,
  onProgress,
  onBack,
}: EntrantProps): JSX.Element {
  const [name, setName] = useState(identity.name);
  const { key } = identity;
  const followed = useContest(code, { key, name, watch });
  const [away, setAway] = useState("");
  const [{ id, next, match, error }, setProgress] = useState<Progress>({ id: 0 });
  const [answered, setAnswered] = useState<Standing>();
  const [asks, setAsks] = useState(0);
  const { news, tell } = useNews();
  const goOn = (): void => setAsks((last) => last + 1);
  const { status, fault, isGone } = followed;
  const listed = status?.standings.find((row) => row.name === (status.renamedTo ?? name));

  function fail(cause: unknown): void {
    if (isRefusal(cause, "bad_key")) onUnknown();
    else if (isRefusal(cause, "out_of_step") && match) {
      tell(DROPPED);
      goOn();
    } else setProgress((last) => ({ id: last.id + 1, error: cause }));
  }

  // Ask for the next word again when the contest starts or ends, and when the entrant leaves or rejoins the standings.
  useCancellable(
    (signal) => {
      if (!status) return;
      const send = sendPatiently(signal, setAway);
      send(api.nextWord, { code, key, body: { spell: true } }).then((answer) => {
        const { game } = answer;
        const dealt = game ? refereedMatch<ContestAnswer>({ game }, contestReferee(send, code, key)) : undefined;
        setProgress((last) => ({ id: last.id + 1, next: answer, match: dealt }));
        setAnswered(answer.standing);
      }, fail);
    },
    [asks, status?.state, !listed],
  );
  // A private contest has no standings, so there a readmission shows only as one more entrant.
  useLayoutEffect(() => {
    if (isRefusal(error, "removed")) goOn();
  }, [status?.entrants]);

  // An edit of other words must not disturb the one in play, nor hurry past its ending.
  useCancellable(
    (signal) => {
      if (!match) return id > 0 ? goOn() : undefined;
      const compare = ({ game, standing }: NextWord): void => {
        const shown = match.answer.game;
        setAnswered(standing);
        if (shown.outcome || (game && outlineOf(game) === outlineOf(shown))) return;
        if (game?.id !== shown.id && standing.done < shown.number) tell(DROPPED);
        goOn();
      };
      sendPatiently(signal, setAway)(api.nextWord, { code, key, body: { spell: true } }).then(compare, fail);
    },
    [status?.edition],
  );

  const before = useRef(status);
  useLayoutEffect(() => {
    if (status && before.current) tell(...changesBetween(before.current, status));
    before.current = status;
  }, [status]);

  useLayoutEffect(() => {
    if (answered) onProgress?.(answered);
  }, [answered]);

  function rename(newName: string | undefined): void {
    if (!newName || newName === name) return;
    setName(newName);
    onRenamed?.(newName);
  }
  useLayoutEffect(() => rename(status?.renamedTo), [status?.renamedTo]);
  useLayoutEffect(() => rename(answered?.name), [answered?.name]);

  function screen(): JSX.Element {
    if (!status || isGone || id === 0) return <Absent code={code} followed={followed} isMember={!!onBack} />;
    if (isRefusal(error, "not_started")) return <Lobby status={status} name={name} />;
    if (!next || !answered) return <Stopped code={code} error={error} isMember={!!onBack} onRetry={goOn} />;
    // A push can be behind the answer to a guess, or ahead of it.
    const standing = listed && listed.done >= answered.done ? listed : answered;
    if (!match) return <Results followed={followed} status={status} standing={standing} played={next.played ?? []} />;
    const { number } = match.answer.game;
    return (
      <div>
        <div class="contest-bar">
          <bdi>{status.title}</bdi>
          <Clock followed={followed} />
        </div>
        <Game
          match={match}
          heading={`Word ${number} of ${Math.max(number, status.words)}`}
          status={() => standingText(standing, status.entrants)}
          isAnswerKept={status.answers === "at-end"}
          ending={() => (
            <>
              <div id="result" class="result-lines">
                <p>+{counted(match.view.points ?? 0, "point")}</p>
              </div>
              <div class="actions">
                <button type="button" class="primary" onClick={goOn}>
                  {standing.done < status.words ? "Next word" : "See the results"}
                </button>
              </div>
            </>
          )}
          onProgress={() => match.answer.standing && setAnswered(match.answer.standing)}
          onFailure={fail}
        />
      </div>
    );
  }

  const reason = status && !isGone ? away || fault : "";
  return (
    <div class="entrant">
      <Away reason={reason} comfort="Nothing is lost." />
      <output class="news">{reason ? "" : news}</output>
      <div key={id}>{screen()}</div>
      {onBack && (
        <button type="button" class="back" onClick={onBack}>
          Back to my page
        </button>
      )}
    </div>
  );
}

/** All that a host's edit can change about a game in play. */
function outlineOf({ id, number, hasClue, clue }: ContestGame): string {
  return JSON.stringify([id, number, hasClue, clue]);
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

interface StoppedProps {
  code: string;
  error: unknown;
  isMember: boolean;
  onRetry(): void;
}

function Stopped({ code, error, isMember, onRetry }: StoppedProps): JSX.Element {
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
        {!isMember && (
          <>
            <a class="button" href={boardLink("", code)}>
              Watch the standings
            </a>
            <a class="button" href="/play">
              Play on your own
            </a>
          </>
        )}
      </div>
    </Notice>
  );
}
