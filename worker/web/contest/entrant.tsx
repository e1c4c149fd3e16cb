// An entrant's way through a contest: the lobby, each word, and the results.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardLink, type ContestStatus } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Art } from "../../../shared/game/picture.ts";
import { movesIn } from "../../../shared/game/view.ts";
import { changesBetween, opensAt, standingText, timeText } from "../../../shared/messages/contest.ts";
import { Game } from "../game/game.tsx";
import type { Identity } from "../player/keyring.ts";
import { Name } from "../ui/as-written.tsx";
import { Away, Notice, useNews } from "../ui/notices.tsx";
import { useContest } from "./following.ts";
import { Absent, Clock, Names, termsText, VoiceWarning } from "./parts.tsx";
import { useProgress } from "./progress.ts";
import { type OwnTerms, Results } from "./results.tsx";

/** What a contest has said of a member, which their group learns only some seconds later. */
export interface Heard {
  done: number;
  points: number;
  started: boolean;
  /** They are playing against the clock. */
  isRacing: boolean;
}

interface EntrantProps {
  code: string;
  identity: Identity;
  /** Given for a member of a group. */
  own?: OwnTerms;
  art?: Art;
  /** The contest no longer knows the key. */
  onUnknown(): void;
  /** The host has changed the entrant's name. */
  onRenamed?(name: string): void;
  onHeard?(heard: Heard): void;
}

export function Entrant({ code, identity, own, art, onUnknown, onRenamed, onHeard }: EntrantProps): JSX.Element {
  const [name, setName] = useState(identity.name);
  const { key } = identity;
  const followed = useContest(code, { key, name, watch: own?.watch });
  const { status, fault, isGone } = followed;
  const { news, tell } = useNews();
  const listed = status?.standings.find((row) => row.name === (status.renamedTo ?? name));
  const hint = [!listed, own?.state, own?.due].join();
  const onDropped = (): void => tell(t.refusals["word-dropped"]);
  const progress = useProgress({ code, key, status, hint, onDropped, onUnknown });
  const { id, match, played, error, standing: answered, extendedTo, goOn } = progress;
  const [started, setStarted] = useState(false);

  const before = useRef(status);
  useLayoutEffect(() => {
    if (status && before.current) tell(...changesBetween(before.current, status));
    before.current = status;
  }, [status]);
  useLayoutEffect(() => {
    if (extendedTo && match) tell(t.entrant.moreTime(timeText(extendedTo)));
  }, [extendedTo, !match]);
  const isWarned = progress.isDueSoon && !!match && (!!extendedTo || !status?.clock);

  const isRacing = !!match && !!status?.clock;
  useLayoutEffect(() => {
    if (answered) onHeard?.({ done: answered.done, points: answered.points, started, isRacing });
  }, [answered, started, isRacing]);

  function rename(newName: string | undefined): void {
    if (!newName || newName === name) return;
    setName(newName);
    onRenamed?.(newName);
  }
  useLayoutEffect(() => rename(status?.renamedTo), [status?.renamedTo]);
  useLayoutEffect(() => rename(answered?.name), [answered?.name]);

  function screen(): JSX.Element {
    if (!status || isGone || id === 0) return <Absent code={code} followed={followed} isMember={!!own} />;
    const bar = (
      <div class={isWarned ? "contest-bar due-soon" : "contest-bar"}>
        <Name>{status.title}</Name>
        <Clock followed={followed} extendedTo={extendedTo} />
      </div>
    );
    if (isRefusal(error, "not_started")) return <Lobby status={status} name={name} />;
    const wasMissed = isRefusal(error, "no_entry") && error.reason === "over";
    if (error && !wasMissed) {
      return <Stopped key={causeOf(error)} code={code} error={error} isMember={!!own} onRetry={goOn} />;
    }
    // A push can be behind the answer to a guess, or ahead of it.
    const standing = listed && answered && listed.done >= answered.done ? listed : answered;
    if (!match || !standing) {
      const ended = { followed, status, standing, played, own, extendedTo };
      return (
        <div>
          {bar}
          <Results {...ended} onGiveUp={progress.giveUp} />
        </div>
      );
    }
    const { number } = match.answer.game;
    return (
      <div>
        {bar}
        <Game
          key={id}
          match={match}
          art={art}
          heading={t.game.wordOf(number, Math.max(number, status.words))}
          status={() =>
            isWarned ? (
              <b class="wrong" role="alert">
                {t.entrant.fewMinutes}
              </b>
            ) : (
              standingText(standing, status.entrants)
            )
          }
          isAnswerKept={status.answers === "at-end"}
          ending={() => (
            <>
              <div id="result" class="result-lines">
                <p>+{t.ui.pointCount(match.view.points ?? 0)}</p>
              </div>
              <div class="actions">
                <button type="button" class="primary" onClick={goOn}>
                  {standing.done < status.words ? t.game.nextWord : t.entrant.seeResults}
                </button>
              </div>
            </>
          )}
          onProgress={(view) => {
            if (movesIn(view) > 0) setStarted(true);
            if (match.answer.standing) progress.setStanding(match.answer.standing);
          }}
          onFailure={progress.fail}
        />
      </div>
    );
  }

  const reason = status && !isGone ? progress.away || fault : "";
  return (
    <div class="entrant">
      <Away reason={reason} comfort={t.ui.nothingLost} />
      <output class="news">{reason ? "" : news}</output>
      {screen()}
    </div>
  );
}

function Lobby({ status, name }: { status: ContestStatus; name: string }): JSX.Element {
  const { title, entrants, standings, live } = status;
  const text = opensAt(status) && !live ? t.entrant.inUntilOpen(name) : t.entrant.inUntilStart(name);
  return (
    <Notice title={title} text={text} quoted={name}>
      <output class="faint">
        {termsText(status)}
        <br />
        {t.entrant.soFar(entrants)}
      </output>
      <VoiceWarning status={status} />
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

/** A title, and what it means. */
function whyStopped(error: unknown, isMember: boolean): [string, string] {
  if (!isRefusal(error, "removed", "no_entry")) return [t.entrant.stopped, causeOf(error)];
  if (error.reason === "locked") return [t.entrant.locked, t.entrant.ifUnlocked];
  if (error.code === "no_entry") return [t.entrant.cannotPlay, error.message];
  if (isMember) return [t.entrant.excused, t.entrant.excusedNote];
  return [t.entrant.cannotPlay, `${error.message} ${t.entrant.ifReadmitted}`];
}

function Stopped({ code, error, isMember, onRetry }: StoppedProps): JSX.Element {
  const [title, text] = whyStopped(error, isMember);
  return (
    <Notice title={title} text={text}>
      <div class="actions">
        {!isRefusal(error, "removed", "no_entry") && (
          <button type="button" class="primary" onClick={onRetry}>
            {t.ui.tryAgain}
          </button>
        )}
        {!isMember && (
          <>
            <a class="button" href={boardLink("", code)}>
              {t.entrant.watch}
            </a>
            <a class="button" href="/play">
              {t.entrant.playAlone}
            </a>
          </>
        )}
      </div>
    </Notice>
  );
}
