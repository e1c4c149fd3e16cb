// The private link that signs a player in: showing it, and arriving by it.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRefusal } from "../../../shared/api/errors.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { signInFrom, signInLink } from "../../../shared/client/sign-in-link.ts";
import { Copyable } from "../ui/copyable.tsx";
import { usePageEvent } from "../ui/effects.ts";
import { QrCode } from "../ui/invitation.tsx";
import { takeFragment } from "../ui/navigation.tsx";
import { Notice } from "../ui/notices.tsx";
import { ownOrigin, roomOrigin } from "../ui/page.ts";
import type { Identity } from "./keyring.ts";

export function SignInLink({ identity }: { identity: Identity }): JSX.Element {
  const link = signInLink(ownOrigin, location.pathname === "/host" ? "host" : "play", identity);
  return (
    <div class="stack sign-in-link">
      <p>{t.account.linkWarning}</p>
      {roomOrigin && <QrCode url={link} label={t.account.linkQr} />}
      <Copyable text={link} label={t.account.copyLink} />
      <p class="faint">{t.account.linkMoved}</p>
    </div>
  );
}

type Linked = Identity | "damaged";

function takeLink(): Linked | undefined {
  if (!/^#n(a|am|ame)?$|[#&](name|key)=/.test(location.hash)) return undefined;
  return signInFrom(takeFragment()) ?? "damaged";
}

/** Whom the link that opened this page is for, until that has been dealt with. */
export function useLinkedIdentity(): [Linked | undefined, (linked: undefined) => void] {
  const [linked, setLinked] = useState(takeLink);
  // A link to the page that is already open does not load it again.
  usePageEvent("popstate", () => {
    const next = takeLink();
    if (next) setLinked(next);
  });
  return [linked, setLinked];
}

interface ArrivalProps {
  linked: Linked;
  arrive(identity: Identity): Promise<void>;
  onDone(): void;
}

export function Arrival({ linked, arrive, onDone }: ArrivalProps): JSX.Element {
  const [error, setError] = useState<unknown>();
  function attempt(): void {
    setError(linked === "damaged" ? t.naming.cutShort : undefined);
    if (linked !== "damaged") arrive(linked).then(onDone, setError);
  }
  useLayoutEffect(attempt, []);

  if (!error) return <output class="dealing faint">{t.account.signingIn}</output>;
  const isStale = isRefusal(error, "not_found", "name_taken", "key_in_use");
  return (
    <Notice title={t.account.linkFailed} text={isStale ? t.account.linkStale : causeOf(error)}>
      <div class="actions">
        {!isStale && linked !== "damaged" && (
          <button type="button" class="primary" onClick={attempt}>
            {t.ui.tryAgain}
          </button>
        )}
        <button type="button" onClick={onDone}>
          {t.account.withoutLink}
        </button>
      </div>
    </Notice>
  );
}
