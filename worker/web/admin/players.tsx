// Finding a player, giving them a new key, and removing or blocking them.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PlayerList } from "../../../shared/api/admin.ts";
import { foldName } from "../../../shared/api/names.ts";
import * as api from "../../../shared/api/routes.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { counted, shellQuoted } from "../../../shared/base/text.ts";
import { allPlayers, type ListedPlayer } from "../../../shared/client/admin.ts";
import { signInLink } from "../../../shared/client/sign-in-link.ts";
import { playerRemovedText } from "../../../shared/messages/admin.ts";
import { hostedText } from "../../../shared/messages/hosting.ts";
import { InputField, newNameIn } from "../host/form-parts.tsx";
import { Button, Panel, Row, Rows } from "../host/parts.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { Dialog, Loaded } from "../ui/dialog.tsx";
import { swallowStrayTaps, useLoading } from "../ui/effects.ts";
import { submitting, type Values, VERBATIM } from "../ui/fields.tsx";
import { QrCode } from "../ui/invitation.tsx";
import { ownOrigin } from "../ui/page.ts";
import { SearchField, type TabProps, useChanges } from "./parts.tsx";

type NewKey = { name: string; key: string; page: "play" | "host" };

const BLOCKING =
  "Nobody can claim a blocked name or enter a contest under it, and it is taken out of open contests. It stays in the results of closed ones, and in any group whose host gave it to a member.";

export function Players({ send }: TabProps): JSX.Element {
  // `starts` has where each page began, up to the one that is shown.
  const [{ search, starts }, setPlace] = useState({ search: "", starts: [""] });
  const list = useLoading(() => send(api.adminPlayers, { query: { search, after: starts.at(-1) } }), [search, starts]);
  const blocked = useLoading(() => send(api.blocked, {}));
  const { run, ask, outcome } = useChanges(() => {
    list.retry();
    blocked.retry();
  });
  const form = useRef<HTMLFormElement>(null);
  const [given, setGiven] = useState<NewKey>();

  const askToGiveLink = ({ name, ...hosted }: ListedPlayer): void =>
    ask({
      title: `Give ${name} a new sign-in link?`,
      text: "Their old key and link stop working, on every device. They keep their scores, contests and groups.",
      yes: "Make the link",
      async work() {
        const key = newKey();
        await send(api.setKey, { name, body: { key } });
        setGiven({ name, key, page: hostedText(hosted) ? "host" : "play" });
        return "";
      },
    });

  const askToRemove = (player: ListedPlayer, blocks: boolean): void =>
    ask({
      title: `${blocks ? "Remove and block" : "Remove"} ${player.name}?`,
      text: `${lossText(player)} ${blocks ? BLOCKING : "Anyone can then claim the name."}`,
      yes: blocks ? "Remove and block" : "Remove",
      async work() {
        await send(blocks ? api.block : api.removePlayer, { name: player.name });
        return playerRemovedText(player.name, blocks);
      },
    });

  const block = (values: Values): Promise<void> =>
    run(async () => {
      const name = newNameIn(values);
      const holder = (await allPlayers(send, name)).find((player) => foldName(player.name) === foldName(name));
      form.current?.reset();
      if (holder) askToRemove(holder, true);
      return holder ? "" : playerRemovedText((await send(api.block, { name })).name, true);
    });

  const unblock = (name: string): Promise<void> =>
    run(async () => `${(await send(api.unblock, { name })).name} can be claimed again.`);

  const row = (player: ListedPlayer): JSX.Element => {
    const hosted = hostedText(player);
    const actions = {
      "New link": () => askToGiveLink(player),
      Remove: () => askToRemove(player, false),
      Block: () => askToRemove(player, true),
    };
    return (
      <Row key={player.name} name={player.name} actions={actions}>
        {counted(player.points, "point")} in {counted(player.games, "game")}.{hosted && ` Hosts ${hosted}.`}
      </Row>
    );
  };
  const nobody = search ? "No player's name has that in it." : "There are no players yet.";
  const drawPlayers = ({ players, next }: PlayerList): JSX.Element => (
    <>
      <Rows none={starts.length > 1 ? "There are no more." : nobody}>{players.map(row)}</Rows>
      <div class="actions">
        {starts.length > 1 && <Button onClick={() => turnTo(starts.slice(0, -1))}>Previous page</Button>}
        {next !== null && <Button onClick={() => starts.includes(next) || turnTo([...starts, next])}>Next page</Button>}
      </div>
    </>
  );

  function turnTo(starts: string[]): void {
    setPlace({ search, starts });
    scrollTo(0, 0);
    swallowStrayTaps();
  }

  const drawBlocked = ({ names }: { names: string[] }): JSX.Element => (
    <Rows none="No name is blocked.">
      {names.map((name) => (
        <Row key={name} name={name} actions={{ Unblock: () => unblock(name) }} />
      ))}
    </Rows>
  );

  return (
    <div class="panels beside">
      <Panel title="Players" isFirst>
        <SearchField title="Find a name" onSearch={(search) => setPlace({ search, starts: [""] })} />
        <Loaded from={list} draw={drawPlayers} />
      </Panel>
      <Panel title="Blocked names">
        <p class="faint">{BLOCKING}</p>
        <form ref={form} class="stack" method="post" onSubmit={submitting(block)}>
          <InputField title="A name to block" {...VERBATIM} name="name" required />
          <button type="submit">Block the name</button>
        </form>
        <Loaded from={blocked} draw={drawBlocked} />
      </Panel>
      {outcome}
      {given && <LinkDialog player={given} onClose={() => setGiven(undefined)} />}
    </div>
  );
}

function lossText(player: ListedPlayer): string {
  const hosted = hostedText(player);
  const scores = `This erases their ${counted(player.points, "point")}, their games and their rating for good.`;
  return hosted
    ? `${scores} It also erases the ${hosted} that they host, with everyone's names and marks there.`
    : scores;
}

function LinkDialog({ player, onClose }: { player: NewKey; onClose(): void }): JSX.Element {
  const link = signInLink(ownOrigin, player.page, player);
  return (
    <Dialog title={`${player.name}'s sign-in link`} onClose={onClose}>
      <div class="stack sign-in-link">
        <p>Give this to them alone: whoever opens it is signed in as them. It is shown only now.</p>
        <QrCode url={link} label="QR code for the sign-in link" />
        <Copyable text={link} label="Copy link" />
        <details>
          <summary>For a terminal</summary>
          <p class="for-terminal">
            They run{" "}
            <code>
              hangman join {ownOrigin} --name {shellQuoted(player.name)} --key
            </code>{" "}
            and enter this key.
          </p>
          <Copyable text={player.key} label="Copy key" />
        </details>
      </div>
    </Dialog>
  );
}
