// One game of /play, from its deal to its ending.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../shared/api/errors.ts";
import type { GameRequest } from "../../../shared/api/requests.ts";
import type { Refereed } from "../../../shared/api/responses.ts";
import * as api from "../../../shared/api/routes.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Send } from "../../../shared/client/send.ts";
import { type RefereedMatch, refereedMatch } from "../../../shared/game/match.ts";
import type { View } from "../../../shared/game/view.ts";
import type { Identity } from "../player/keyring.ts";
import { packTitle } from "../player/pack-radios.tsx";
import { AskingButton } from "../ui/dialog.tsx";
import { takeFocus, useCancellable } from "../ui/effects.ts";
import { Away, Notice } from "../ui/notices.tsx";
import { sendPatiently } from "../ui/transport.ts";
import { Game } from "./game.tsx";
import { casualGame, OtherWords } from "./game-choice.tsx";
import { Result } from "./result.tsx";
import { leftBehind, noteProgress } from "./unfinished.ts";

interface RoundProps {
  identity: Identity;
  request: GameRequest;
  onNext(request: GameRequest): void;
  onOver(): void;
  /** The server does not know the identity's key. */
  onUnknown(): void;
}

interface Dealt {
  match?: RefereedMatch<Refereed>;
  wasOver?: boolean;
  error?: unknown;
}

export function Round({ identity: { name, key }, request, onNext, onOver, onUnknown }: RoundProps): JSX.Element {
  const [away, setAway] = useState("");
  const [{ match, wasOver = false, error }, setDealt] = useState<Dealt>({});

  const fail = (cause: unknown): void => {
    if (isRefusal(cause, "bad_key")) onUnknown();
    // A terminal has taken the daily word meanwhile, which the next deal will say.
    else if (match && isRefusal(cause, "out_of_step")) onNext(request);
    else setDealt({ match, error: cause });
  };

  useCancellable((signal) => {
    const send = sendPatiently(signal, setAway);
    openGame(send, key, request).then((start) => {
      history.replaceState({ game: start.game.id }, "");
      const referee = {
        guess: (id: string, guess: string) => send(api.guess, { key, id, body: { guess } }),
        resign: (id: string) => send(api.resign, { key, id }),
      };
      setDealt({ match: refereedMatch<Refereed>(start, referee), wasOver: !!start.game.outcome });
    }, fail);
  }, []);

  const progress = (view: View): void => {
    noteProgress(name, request, view);
    if (view.outcome) onOver();
  };

  function screen(): JSX.Element {
    if (!match && isRefusal(error, "not_found")) return <OtherWords why={error.message} onChoose={onNext} />;
    if (error) return <Stopped why={causeOf(error)} onRetry={() => onNext(request)} />;
    if (!match) {
      return (
        <p class="dealing faint" tabindex={-1} ref={takeFocus}>
          {t.solo.dealing}
        </p>
      );
    }
    if (match.answer.elsewhere) {
      const giveUp = (): Promise<void> => match.resign().then(() => setDealt({ match }), fail);
      return <Elsewhere onLeave={() => onNext(casualGame())} onGiveUp={giveUp} />;
    }
    const left = request.mode === "casual" && leftBehind(name, request);
    const again = (): void => onNext(request.mode === "daily" ? casualGame() : request);
    return (
      <Game
        match={match}
        heading={headingOf(match.answer)}
        status={left ? () => <WayBack to={left} onGo={onNext} /> : undefined}
        ending={() => <Result answer={match.answer} wasOver={wasOver} name={name} onAgain={again} />}
        onProgress={progress}
        onFailure={fail}
      />
    );
  }

  return (
    <>
      <Away reason={away} comfort={t.solo.gameSafe} />
      {screen()}
    </>
  );
}

/** A reload or Back returns to the game that was on the page, even one that is over. The daily word is always today's. */
async function openGame(send: Send, key: string, request: GameRequest): Promise<Refereed> {
  const shown: unknown = history.state?.game;
  if (typeof shown !== "string" || request.mode === "daily") return send(api.game, { key, body: request });
  return send(api.guess, { key, id: shown, body: { guess: "" } }).catch((error: unknown) => {
    if (!isRefusal(error, "not_found")) throw error;
    return send(api.game, { key, body: request });
  });
}

function headingOf({ game: { mode, day, difficulty, pack } }: Refereed): string {
  const list = t.choosing.difficulties[difficulty];
  return (mode === "casual" ? [list, packTitle(pack)] : [t.solo.modes[mode], day ? t.solo.day(day) : list]).join(" · ");
}

function WayBack({ to, onGo }: { to: GameRequest; onGo(request: GameRequest): void }): JSX.Element {
  return (
    <button type="button" class="quiet way-back" onClick={() => onGo(to)}>
      {t.solo.wayBack(t.choosing.difficulties[to.difficulty ?? "any"], packTitle(to.pack))}
    </button>
  );
}

function Stopped({ why, onRetry }: { why: string; onRetry(): void }): JSX.Element {
  return (
    <section class="card notice stack">
      <h2>{t.solo.stopped}</h2>
      <p role="alert">{why}</p>
      <button type="button" class="primary" ref={takeFocus} onClick={onRetry}>
        {t.ui.tryAgain}
      </button>
      <p class="faint">{t.solo.stoppedNote}</p>
    </section>
  );
}

function Elsewhere({ onLeave, onGiveUp }: { onLeave(): void; onGiveUp(): void }): JSX.Element {
  return (
    <Notice title={t.solo.inTerminal} text={t.solo.inTerminalNote}>
      <div class="actions">
        <button type="button" class="primary" onClick={onLeave}>
          {t.solo.leaveThere}
        </button>
        <AskingButton
          title={t.solo.askGiveUp}
          warning={t.game.resignWarning}
          yes={t.solo.giveUp}
          no={t.solo.keepWord}
          onYes={onGiveUp}
        >
          {t.solo.giveUp}
        </AskingButton>
      </div>
    </Notice>
  );
}
