// The frame of the pages that are for a player of the server: it asks for a name first.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { httpService } from "../../../shared/client/service.ts";
import { Icon } from "../ui/icons.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Picture } from "../ui/picture.tsx";
import { sendOnce } from "../ui/transport.ts";
import { type Identity, Keyring, useSignIn } from "./keyring.ts";
import { NameForm } from "./name-form.tsx";
import { PlayerDialog } from "./player-dialog.tsx";
import { StatsDialog } from "./stats-dialog.tsx";

interface PlayerPageProps {
  /** The title and the button of the name form. */
  welcome: string;
  verb: string;
  needsCode: boolean;
  /** Call `onUnknown` if the server does not know the identity's key. */
  draw(identity: Identity, onUnknown: () => void): ComponentChildren;
}

const keyring = new Keyring();

export function PlayerPage({ welcome, verb, needsCode, draw }: PlayerPageProps): JSX.Element {
  const { identity, notice, signIn, leave } = useSignIn(keyring);
  return (
    <>
      <Masthead>{identity && <PlayerButtons identity={identity} onLeave={() => leave()} />}</Masthead>
      <main>
        {identity ? (
          draw(identity, () => leave(unknownText(identity)))
        ) : (
          <NameForm
            title={welcome}
            verb={verb}
            keyring={keyring}
            claim={httpService(sendOnce).claim}
            needsCode={needsCode}
            notice={notice}
            onJoined={signIn}
          >
            <Picture view={{ lives: 6, livesLeft: 6, outcome: "won" }} />
          </NameForm>
        )}
      </main>
    </>
  );
}

function unknownText({ name }: Identity): string {
  return `This server no longer knows ${name}: the player was removed or given a new key. Enter a name to play on, with the new key if you have one.`;
}

function PlayerButtons({ identity, onLeave }: { identity: Identity; onLeave(): void }): JSX.Element {
  const [dialog, setDialog] = useState<"stats" | "player" | null>(null);
  const close = (): void => setDialog(null);
  const forget = (): void => {
    keyring.forget(identity.name);
    onLeave();
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setDialog("stats")}>
        <Icon name="stats" /> <span class="roomy">Stats</span>
      </button>
      <button type="button" class="quiet" aria-label={`Player: ${identity.name}`} onClick={() => setDialog("player")}>
        <Icon name="player" /> <bdi class="roomy">{identity.name}</bdi>
      </button>
      {dialog === "stats" && <StatsDialog name={identity.name} onClose={close} />}
      {dialog === "player" && <PlayerDialog identity={identity} onSwitch={onLeave} onForget={forget} onClose={close} />}
    </>
  );
}
