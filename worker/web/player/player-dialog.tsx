import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../shared/api/routes.ts";
import { shellQuoted } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Send } from "../../../shared/client/send.ts";
import { Quoting } from "../ui/as-written.tsx";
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
  const hosted = await Promise.all([send(api.listGroups, { key }), send(api.listContests, { key })]).then(
    ([{ groups }, { contests }]) =>
      groups.length + contests.length > 0 ? t.account.hostWarning(groups.length, contests.length) : "",
    () => t.account.hostedUnknown,
  );
  return `${t.account.forgetWarning(name)} ${hosted}`;
}

export function PlayerDialog({ identity, onSwitch, onForget, onClose }: PlayerDialogProps): JSX.Element {
  const send = useSend();
  const [warning, setWarning] = useState("");
  const { run } = useTask();
  const command = `hangman join ${ownOrigin} --name ${shellQuoted(identity.name)} --key`;
  const askToForget = (): Promise<void> => run(async () => setWarning(await lossText(send, identity)));
  return (
    <Dialog title={t.account.playingAs(identity.name)} quoted={identity.name} onClose={onClose}>
      <p>{t.account.keptHere}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={onSwitch}>
          {t.account.switchPlayer}
        </button>
        <button type="button" onClick={askToForget}>
          {t.account.forgetMe}
        </button>
      </div>
      <details>
        <summary>{t.account.showLink}</summary>
        <SignInLink identity={identity} />
      </details>
      <details>
        <summary>{t.account.showKey}</summary>
        <div class="stack">
          <p>{t.account.keyWarning}</p>
          <Copyable text={identity.key} label={t.account.copyKey} />
          <p class="faint">
            <Quoting text={t.account.enterKeyAt(command)} part={command} as="code" />
          </p>
        </div>
      </details>
      {warning && (
        <Confirm
          title={t.account.askForget}
          yes={t.account.forget}
          no={t.account.keep}
          onYes={onForget}
          onClose={() => setWarning("")}
        >
          {warning}
        </Confirm>
      )}
    </Dialog>
  );
}
