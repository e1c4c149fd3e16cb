// Which member is signed in on this device, and how the device forgets them.
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { randomText } from "../../../shared/base/secrets.ts";
import { groupClient } from "../../../shared/client/group.ts";
import { usePageEvent, useStored } from "../ui/effects.ts";
import { stored, storedRecords } from "../ui/storage.ts";
import { sendUntil } from "../ui/transport.ts";

const Held = v.object({ group: v.string(), key: v.string() });
type Held = v.InferOutput<typeof Held>;
/** On a shared device the key is not stored. Only the tab that signed in holds it, until the `turn` changes. */
const Lent = v.object({ ...Held.entries, turn: v.string() });
type Lent = v.InferOutput<typeof Lent>;

/** A device of one's own keeps a key for each group. No name or passcode is stored. */
const kept = storedRecords("members", Held);
const shared = stored("shared", v.boolean(), false);
/** Random text that changes whenever anyone signs in or out. It tells a tab that its `Lent` key has been replaced. */
const turn = stored("turn", v.string(), "");

/** A page that is closing leaves its key here, so that a reload does not sign the member out. */
const Note = v.nullable(v.object({ ...Lent.entries, leftAt: v.number() }));
const reloading = stored("reloading", Note, null, "sessionStorage");
const CLOCK_SLACK_MS = 500;

/** If the server cannot be told, the key is still gone from here. */
function revoke({ group, key }: Held): void {
  groupClient(sendUntil(new AbortController().signal), group)
    .signOut(key)
    .catch(() => undefined);
}

function takeNote(): v.InferOutput<typeof Note> {
  const note = reloading.get();
  if (note) reloading.set(null);
  return note;
}

/**
 * Session storage also comes back with Back and with a reopened tab, when someone else may be there. A reload is told from
 * those by its timing: the new page began to load before the old one left its note.
 */
function keyBeforeReload(): Lent | undefined {
  const note = takeNote();
  if (note && note.leftAt > Date.now() - performance.now() - CLOCK_SLACK_MS) return note;
  if (note) revoke(note);
  return undefined;
}

export interface Membership {
  /** The key of whoever is signed in. Another tab can change it, so use it as the `key` of their components. */
  key?: string;
  isShared: boolean;
  signIn(key: string): void;
  signOut(): void;
  setShared(isShared: boolean): void;
}

export function useMembership(group: string): Membership {
  const [{ lent }, setState] = useState<{ lent?: Lent }>(() => ({ lent: keyBeforeReload() }));
  const ownKey = (): string | undefined => kept.get().find((held) => held.group === group)?.key;
  const isLent = lent?.group === group && lent.turn === turn.get();
  const key = useStored(() => (isLent ? lent.key : ownKey()));

  /** Gives the device to a key, or to nobody. */
  function membership(next: string | undefined): void {
    const [before, taken] = [kept.get(), next ? [{ group, key: next }] : []];
    const after = shared.get() ? [] : [...before.filter((held) => held.group !== group), ...taken];
    const gone = [...before, ...(lent ? [lent] : [])].filter((held) => !after.includes(held) && held.key !== next);
    for (const held of gone) revoke(held);
    kept.set(after);
    turn.set(randomText(9));
    setState({ lent: shared.get() && next ? { group, key: next, turn: turn.get() } : undefined });
  }

  useLayoutEffect(() => {
    if (!lent || isLent) return;
    revoke(lent);
    setState({});
  }, [lent, isLent]);
  usePageEvent("pagehide", () => {
    if (!isLent) return;
    reloading.set({ ...lent, leftAt: Date.now() });
    // Back may bring this very page out of the browser's cache.
    setState({});
  });
  usePageEvent("pageshow", ({ persisted }) => {
    const left = persisted && takeNote();
    if (left) revoke(left);
  });

  return {
    key,
    isShared: shared.get(),
    signIn: membership,
    signOut: () => membership(undefined),
    setShared(isShared) {
      shared.set(isShared);
      membership(key);
    },
  };
}
