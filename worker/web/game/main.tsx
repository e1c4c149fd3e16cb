import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameRequest } from "../../../shared/api/requests.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Identity } from "../player/keyring.ts";
import { PlayerPage } from "../player/player-page.tsx";
import { ContestLinks } from "../ui/contest-links.tsx";
import { usePageEvent, useTitle } from "../ui/effects.ts";
import { showTranslated } from "../ui/language.tsx";
import { addressOf, GameChoice, requestIn } from "./game-choice.tsx";
import { Round } from "./round.tsx";

function Rounds({ identity, onUnknown }: { identity: Identity; onUnknown(): void }): JSX.Element {
  const [round, setRound] = useState(0);
  const [lastOver, setLastOver] = useState<number>();
  const request = requestIn(location.search);
  useTitle(t.ui.play);
  const deal = (): void => setRound((last) => last + 1);

  usePageEvent("popstate", deal);
  // Spelled out, so that options chosen later or in another tab do not change what this address means.
  useLayoutEffect(() => history.replaceState(history.state, "", addressOf(request)), []);

  const go = (next: GameRequest): void => {
    if (addressOf(next) === addressOf(request)) history.replaceState(null, "");
    else history.pushState(null, "", addressOf(next));
    deal();
  };

  return (
    <>
      <GameChoice request={request} isOver={lastOver === round} onChoose={go} />
      <Round
        key={round}
        identity={identity}
        request={request}
        onNext={go}
        onOver={() => setLastOver(round)}
        onUnknown={onUnknown}
      />
    </>
  );
}

void showTranslated(() => (
  <div class="play">
    <PlayerPage
      welcome={t.solo.welcome}
      verb={t.ui.play}
      draw={(identity, onUnknown) => <Rounds identity={identity} onUnknown={onUnknown} />}
    />
    <ContestLinks />
  </div>
));
