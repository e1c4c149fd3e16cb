import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameRequest } from "../../../shared/api/requests.ts";
import type { Identity } from "../player/keyring.ts";
import { PlayerPage } from "../player/player-page.tsx";
import { ContestLinks } from "../ui/contest-links.tsx";
import { addressOf, GameChoice, requestIn } from "./game-choice.tsx";
import { Round } from "./round.tsx";

function Rounds({ identity, onUnknown }: { identity: Identity; onUnknown(): void }): JSX.Element {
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
      <Round key={round} identity={identity} request={request} onNext={go} onUnknown={onUnknown} />
    </>
  );
}

const root = document.getElementById("app");
if (root)
  render(
    <div class="play">
      <PlayerPage
        welcome="Guess the word, one letter at a time"
        verb="Play"
        needsCode={root.dataset.needsCode === "true"}
        draw={(identity, onUnknown) => <Rounds identity={identity} onUnknown={onUnknown} />}
      />
      <ContestLinks />
    </div>,
    root,
  );
