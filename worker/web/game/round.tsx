// One game of /play, from its deal to its ending.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRefusal } from "../../../shared/api/errors.ts";
import type { GameRequest } from "../../../shared/api/requests.ts";
import type { Refereed } from "../../../shared/api/responses.ts";
import type { Service } from "../../../shared/api/service.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { httpService } from "../../../shared/client/service.ts";
import { type RefereedMatch, refereedMatch } from "../../../shared/game/match.ts";
import { SHARE_MARKS, shareLine } from "../../../shared/messages/game.ts";
import { alreadyPlayedText, dayStreakText, endingLines } from "../../../shared/messages/player.ts";
import type { Identity } from "../player/keyring.ts";
import { StatsDialog } from "../player/stats-dialog.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { takeFocus } from "../ui/effects.ts";
import { sendPatiently } from "../ui/transport.ts";
import { Game } from "./game.tsx";
import { casualGame, MODE_TITLES } from "./game-choice.tsx";
import { ReviewDialog } from "./review-dialog.tsx";

interface RoundProps {
  identity: Identity;
  request: GameRequest;
  onNext(request: GameRequest): void;
  /** The server does not know the identity's key. */
  onUnknown(): void;
}

interface Playing {
  match: RefereedMatch<Refereed>;
  wasOver: boolean;
}

export function Round({ identity, request, onNext, onUnknown }: RoundProps): JSX.Element {
  const [away, setAway] = useState("");
  const [{ playing, problem }, setState] = useState<{ playing?: Playing; problem?: string }>({});
  const [life] = useState({ isOver: false });

  const fail = (error: unknown): void => {
    if (life.isOver) return;
    if (isRefusal(error, "bad_key")) onUnknown();
    else setState({ problem: causeOf(error) });
  };

  useLayoutEffect(() => {
    const service = httpService(sendPatiently(setAway));
    openGame(service, identity.key, request).then((start) => {
      if (life.isOver) return;
      history.replaceState({ game: start.game.id }, "");
      const match = refereedMatch<Refereed>(start, {
        guess: (id, input) => service.guess(identity.key, id, input),
        resign: (id) => service.resign(identity.key, id),
      });
      setState({ playing: { match, wasOver: !!start.game.outcome } });
    }, fail);
    return () => {
      life.isOver = true;
    };
  }, []);

  return (
    <div>
      <output class="away">{away && `${away} Your game is safe. Trying again…`}</output>
      {playing ? (
        <Game
          match={playing.match}
          heading={headingOf(playing.match.answer)}
          ending={() => <Result playing={playing} identity={identity} request={request} onNext={onNext} />}
          onFailure={fail}
        />
      ) : problem ? (
        <section class="card notice stack">
          <h2>The game cannot go on just now</h2>
          <p role="alert">{problem}</p>
          <button type="button" class="primary" ref={takeFocus} onClick={() => onNext(request)}>
            Try again
          </button>
          <p class="faint">Nothing is lost. You can also choose another game above.</p>
        </section>
      ) : (
        <p class="dealing faint" tabindex={-1} ref={takeFocus}>
          Dealing a word…
        </p>
      )}
    </div>
  );
}

/** A reload or Back returns to the game that was on the page, even one that is over. The daily word is always today's. */
async function openGame(service: Service, key: string, request: GameRequest): Promise<Refereed> {
  const shown: unknown = history.state?.game;
  if (typeof shown !== "string" || request.mode === "daily") return service.game(key, request);
  return service.guess(key, shown, "").catch((error: unknown) => {
    if (!isRefusal(error, "not_found")) throw error;
    return service.game(key, request);
  });
}

function headingOf({ game: { mode, day, difficulty, pack } }: Refereed): string {
  return (mode === "casual" ? [difficulty, pack] : [MODE_TITLES[mode], day ?? difficulty]).join(" · ");
}

function resultLines({ match: { answer }, wasOver }: Playing): string[] {
  const { game, daily } = answer;
  if (!daily || !(wasOver || daily.erased)) return endingLines(answer, Date.now());
  return [alreadyPlayedText(daily.erased ? undefined : game.points), dayStreakText(daily, Date.now())];
}

function Result({
  playing,
  identity,
  request,
  onNext,
}: { playing: Playing } & Omit<RoundProps, "onUnknown">): JSX.Element {
  const [dialog, setDialog] = useState<"review" | "stats" | null>(null);
  const close = (): void => setDialog(null);
  const { game } = playing.match.answer;
  return (
    <>
      <div id="result" class="result-lines">
        {resultLines(playing).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {game.day && <Copyable text={shareLine(game.day, game, SHARE_MARKS)} what="result" />}
      <div class="actions">
        <button type="button" class="primary" onClick={() => onNext(game.day ? casualGame() : request)}>
          {game.day ? "Play another word" : "Play again"}
        </button>
        {game.guesses.length > 0 && (
          <button type="button" onClick={() => setDialog("review")}>
            Review
          </button>
        )}
        <button type="button" onClick={() => setDialog("stats")}>
          Your stats
        </button>
      </div>
      {dialog === "review" && <ReviewDialog view={game} pack={game.pack} onClose={close} />}
      {dialog === "stats" && <StatsDialog name={identity.name} onClose={close} />}
    </>
  );
}
