// The frame of the pages that are for a player of the server: it asks for a name first.
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { Name } from "../ui/as-written.tsx";
import { useSend } from "../ui/effects.ts";
import { Icon } from "../ui/icons.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { pageData } from "../ui/page.ts";
import { WelcomePicture } from "../ui/picture.tsx";
import { type Identity, players, useSignIn } from "./keyring.ts";
import { NameForm } from "./name-form.tsx";
import { PlayerDialog } from "./player-dialog.tsx";
import { Arrival, useLinkedIdentity } from "./sign-in-link.tsx";
import { StatsDialog } from "./stats-dialog.tsx";

interface PlayerPageProps {
  /** The title and the button of the name form. */
  welcome: string;
  verb: string;
  /** Call `onUnknown` if the server does not know the identity's key. */
  draw(identity: Identity, onUnknown: () => void): ComponentChildren;
}

export function PlayerPage({ welcome, verb, draw }: PlayerPageProps): JSX.Element {
  const { identity, notice, signIn, leave } = useSignIn(players);
  const send = useSend();
  const find = (name: string): Promise<unknown> => send(api.player, { name });
  const claim = (key: string, name: string, code?: string): Promise<{ name: string }> =>
    send(api.claim, { name, key, body: { code } });
  const [linked, setLinked] = useLinkedIdentity();
  if (linked) {
    const arrive = async ({ name, key }: Identity): Promise<void> => {
      // A claim would make a new player of a name and a key that the server does not know.
      await find(name);
      await players.join(claim, name, key);
      signIn();
    };
    return (
      <>
        <Masthead />
        <main>
          <Arrival key={JSON.stringify(linked)} linked={linked} arrive={arrive} onDone={() => setLinked(undefined)} />
        </main>
      </>
    );
  }
  return (
    <>
      <Masthead>
        {identity && <PlayerButtons key={identity.key} identity={identity} onLeave={() => leave()} />}
      </Masthead>
      <main>
        {identity ? (
          <Fragment key={identity.key}>{draw(identity, () => leave(t.account.unknown(identity.name)))}</Fragment>
        ) : (
          <NameForm
            title={welcome}
            verb={verb}
            keyring={players}
            claim={claim}
            find={find}
            needsCode={pageData.needsCode}
            notice={notice}
            onJoined={signIn}
          >
            <WelcomePicture />
          </NameForm>
        )}
      </main>
    </>
  );
}

function PlayerButtons({ identity, onLeave }: { identity: Identity; onLeave(): void }): JSX.Element {
  const [dialog, setDialog] = useState<"stats" | "player" | null>(null);
  const close = (): void => setDialog(null);
  const forget = (): void => {
    players.forget(identity.name);
    onLeave();
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setDialog("stats")}>
        <Icon name="stats" /> <span class="roomy">{t.account.stats}</span>
      </button>
      <button
        type="button"
        class="quiet who"
        aria-label={t.account.playerIs(identity.name)}
        onClick={() => setDialog("player")}
      >
        <Icon name="player" /> <Name>{identity.name}</Name>
      </button>
      {dialog === "stats" && <StatsDialog name={identity.name} onClose={close} />}
      {dialog === "player" && <PlayerDialog identity={identity} onSwitch={onLeave} onForget={forget} onClose={close} />}
    </>
  );
}
