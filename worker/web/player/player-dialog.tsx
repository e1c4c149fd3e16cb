import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../shared/api/routes.ts";
import { shellQuoted } from "../../../shared/base/text.ts";
import type { Send } from "../../../shared/client/send.ts";
import { hostedText } from "../../../shared/messages/hosting.ts";
import { Copyable } from "../ui/copyable.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { useSend, useTask } from "../ui/effects.ts";
import { ownOrigin } from "../ui/page.ts";
import type { Identity } from "./keyring.ts";
import { SignInLink } from "./sign-in-link.tsx";

interface PlayerDialogProps {
  identity: Identity;
  onSwitch(): void;
  onForget(): void;
  onClose(): void;
}

async function lossText(send: Send, { name, key }: Identity): Promise<string> {
  const hosted = await Promise.all([send(api.listContests, { key }), send(api.listGroups, { key })]).then(
    ([{ contests }, { groups }]) => hostedText({ contests: contests.length, groups: groups.length }),
    () => "contests and groups",
  );
  const lost = hosted && ` You would also lose the way into the ${hosted} that you host, with everyone's marks there.`;
  return `Your scores stay on the board, but without a copy of the key or your sign-in link you cannot play as ${name} again.${lost}`;
}

export function PlayerDialog({ identity, onSwitch, onForget, onClose }: PlayerDialogProps): JSX.Element {
  const send = useSend();
  const [warning, setWarning] = useState("");
  const { run } = useTask();
  const askToForget = (): Promise<void> => run(async () => setWarning(await lossText(send, identity)));
  return (
    <Dialog title={`Playing as ${identity.name}`} onClose={onClose}>
      <p>This browser keeps the key to your name. Your unfinished games wait for you on the server.</p>
      <div class="actions">
        <button type="button" class="primary" onClick={onSwitch}>
          Switch player
        </button>
        <button type="button" onClick={askToForget}>
          Forget me here
        </button>
      </div>
      <details>
        <summary>Show my sign-in link, for another device</summary>
        <SignInLink identity={identity} />
      </details>
      <details>
        <summary>Show my key, for a terminal</summary>
        <div class="stack">
          <p>Keep it secret: whoever has it can play as you.</p>
          <Copyable text={identity.key} what="key" />
          <p class="faint">
            Enter it at <code>{`hangman join ${ownOrigin} --name ${shellQuoted(identity.name)} --key`}</code>
          </p>
        </div>
      </details>
      {warning && (
        <Confirm title="Forget your key?" yes="Forget it" no="Keep it" onYes={onForget} onClose={() => setWarning("")}>
          {warning}
        </Confirm>
      )}
    </Dialog>
  );
}
