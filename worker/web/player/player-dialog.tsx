import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shellQuoted } from "../../../shared/base/text.ts";
import { Copyable } from "../ui/copyable.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { ownOrigin } from "../ui/page.ts";
import type { Identity } from "./keyring.ts";
import { SignInLink } from "./sign-in-link.tsx";

interface PlayerDialogProps {
  identity: Identity;
  onSwitch(): void;
  onForget(): void;
  onClose(): void;
}

export function PlayerDialog({ identity, onSwitch, onForget, onClose }: PlayerDialogProps): JSX.Element {
  const [isForgetting, setForgetting] = useState(false);
  return (
    <Dialog title={`Playing as ${identity.name}`} onClose={onClose}>
      <p>This browser keeps the key to your name. Your unfinished games wait for you on the server.</p>
      <div class="actions">
        <button type="button" class="primary" onClick={onSwitch}>
          Switch player
        </button>
        <button type="button" onClick={() => setForgetting(true)}>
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
      {isForgetting && (
        <Confirm
          title="Forget your key?"
          yes="Forget it"
          no="Keep it"
          onYes={onForget}
          onClose={() => setForgetting(false)}
        >
          Your scores stay on the board, but without a copy of the key you cannot play as {identity.name} again.
        </Confirm>
      )}
    </Dialog>
  );
}
