// On a shared browser, whoever opens a contest's link may not be the one who entered it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Identity } from "../player/keyring.ts";
import { useLoading, usePageEvent } from "../ui/effects.ts";
import { Notice } from "../ui/notices.tsx";
import { stored } from "../ui/storage.ts";

const AWAY_MS = 10 * 60_000;

interface ReturningProps {
  code: string;
  identity: Identity;
  /** They have only just given their name. */
  isNew: boolean;
  onSomeoneElse(): void;
  children: ComponentChildren;
}

/** Asks "Are you …?" before it draws its children, if the entrant has finished or been away. */
export function Returning({ code, identity, isNew, onSomeoneElse, children }: ReturningProps): JSX.Element {
  const lastSeen = useMemo(() => stored(`seen.${code}`, v.number(), 0), []);
  const [isConfirmed, setConfirmed] = useState<boolean | undefined>(isNew || undefined);
  const { value: isMidway } = useLoading(async (send) => {
    if (isNew || Math.abs(Date.now() - lastSeen.get()) > AWAY_MS) return false;
    // If the contest refuses the key, there are no answers to protect, so go on to the screen that explains why.
    return send(api.nextWord, { code, key: identity.key, body: { spell: true } }).then(
      ({ game }) => !!game,
      (error: unknown) => !isRefusal(error, "unavailable"),
    );
  });
  const isKnown = isConfirmed ?? isMidway;

  const noteSeen = (): void => (isKnown ? lastSeen.set(Date.now()) : undefined);
  useLayoutEffect(noteSeen, [isKnown]);
  usePageEvent("pointerdown", noteSeen);
  usePageEvent("keydown", noteSeen);
  // Back can bring the page out of the browser's cache, for someone else.
  usePageEvent("pageshow", ({ persisted }) => persisted && setConfirmed(false));

  if (isKnown) return <>{children}</>;
  if (isKnown === undefined) return <output class="dealing faint">{t.contest.finding}</output>;
  return (
    <Notice
      title={t.door.areYou(identity.name)}
      text={`${t.door.lastHere} ${t.door.forgetting(identity.name)}`}
      quoted={identity.name}
    >
      <div class="actions">
        <button type="button" class="primary" onClick={() => setConfirmed(true)}>
          {t.door.me}
        </button>
        <button type="button" onClick={onSomeoneElse}>
          {t.door.notMe}
        </button>
      </div>
    </Notice>
  );
}
