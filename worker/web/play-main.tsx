import { render, useLayoutEffect, useState } from "hono/jsx/dom";
import type { JSX } from "hono/jsx/jsx-runtime";
import { httpService } from "../../shared/api/client.ts";
import type { GameRequest } from "../../shared/api/requests.ts";
import { addressOf, GameChoice, requestIn } from "./game-choice.tsx";
import { Icon, Logo } from "./icons.tsx";
import { Keyring, type Seat } from "./keyring.ts";
import { NameForm } from "./name-form.tsx";
import { Picture } from "./picture.tsx";
import { PlayerDialog } from "./player-dialog.tsx";
import { Round } from "./round.tsx";
import { StatsDialog } from "./stats-dialog.tsx";
import { sendOnce } from "./transport.ts";

const keyring = new Keyring();

function PlayPage({ needsCode }: { needsCode: boolean }): JSX.Element {
  const [{ seat, notice }, setPlayer] = useState<{ seat?: Seat; notice?: string }>({ seat: keyring.current });
  const leave = (why?: string): void => {
    keyring.leave();
    setPlayer({ notice: why });
  };
  return (
    <div class="play">
      <header class="masthead">
        <h1>
          <Logo />
        </h1>
        <a class="button quiet" href="/">
          <Icon name="board" /> <span class="roomy">Leaderboard</span>
        </a>
        {seat && <PlayerButtons seat={seat} onLeave={() => leave()} />}
      </header>
      <main>
        {seat ? (
          <Rounds seat={seat} onUnknown={() => leave(unknownText(seat))} />
        ) : (
          <NameForm
            title="Guess the word, one letter at a time"
            keyring={keyring}
            claim={httpService(sendOnce).claim}
            needsCode={needsCode}
            notice={notice}
            onJoined={(joined) => setPlayer({ seat: joined })}
          >
            <Picture view={{ lives: 6, livesLeft: 6, outcome: "won" }} />
          </NameForm>
        )}
      </main>
    </div>
  );
}

function unknownText({ name }: Seat): string {
  return `This server no longer knows ${name}: the player was removed or given a new key. Enter a name to play on, with the new key if you have one.`;
}

function PlayerButtons({ seat, onLeave }: { seat: Seat; onLeave(): void }): JSX.Element {
  const [dialog, setDialog] = useState<"stats" | "player" | null>(null);
  const close = (): void => setDialog(null);
  const forget = (): void => {
    keyring.forget(seat.name);
    onLeave();
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setDialog("stats")}>
        <Icon name="stats" /> <span class="roomy">Stats</span>
      </button>
      <button type="button" class="quiet" aria-label={`Player: ${seat.name}`} onClick={() => setDialog("player")}>
        <Icon name="player" /> <bdi class="roomy">{seat.name}</bdi>
      </button>
      {dialog === "stats" && <StatsDialog name={seat.name} onClose={close} />}
      {dialog === "player" && <PlayerDialog seat={seat} onSwitch={onLeave} onForget={forget} onClose={close} />}
    </>
  );
}

function Rounds({ seat, onUnknown }: { seat: Seat; onUnknown(): void }): JSX.Element {
  const [round, setRound] = useState(0);
  const request = requestIn(location.search);
  const deal = (): void => setRound((last) => last + 1);

  useLayoutEffect(() => {
    // Spelled out, so that options chosen later or in another tab do not change what this address means.
    history.replaceState(history.state, "", addressOf(request));
    addEventListener("popstate", deal);
    return () => removeEventListener("popstate", deal);
  }, []);

  const go = (next: GameRequest, state: unknown = null): void => {
    if (addressOf(next) === addressOf(request)) history.replaceState(state, "");
    else history.pushState(null, "", addressOf(next));
    deal();
  };

  return (
    <>
      <GameChoice request={request} onChoose={(next) => go(next, history.state)} />
      <Round key={round} seat={seat} request={request} onNext={go} onUnknown={onUnknown} />
    </>
  );
}

const root = document.getElementById("app");
if (root) render(<PlayPage needsCode={root.dataset.needsCode === "true"} />, root);
