// Which member is signed in on this device, and how the device forgets them.
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import * as api from "../../../shared/api/routes.ts";
import { randomText } from "../../../shared/base/secrets.ts";
import { useStored, useUntilLeft } from "../ui/effects.ts";
import { stored, storedRecords, tabSecret } from "../ui/storage.ts";
import { sendUntil } from "../ui/transport.ts";

const Held = v.object({ group: v.string(), key: v.string() });
export type Held = v.InferOutput<typeof Held>;

/** A key for each group, and no name or passcode. Version 1 stored keys without asking, so those are not `isKept`. */
const onDevice = storedRecords("members", v.object({ ...Held.entries, isKept: v.optional(v.boolean(), false) }));
/** Random text that changes whenever anyone signs in or out, so that every other tab forgets its member. */
const turn = stored("turn", v.string(), "");
/** The key of a member who has not asked to be kept. It is good until the `turn` changes. */
const inTab = tabSecret("member", v.optional(v.object({ ...Held.entries, turn: v.string() })), undefined);

/** If the server cannot be told, the key is still gone from here. */
function revoke({ group, key }: Held): void {
  sendUntil()(api.signOut, { code: group, key }).catch(() => undefined);
}

/** A key that was stored without asking opens its page once more, and then ends with that tab like any other. */
function moveUnaskedToTab(group: string): void {
  const unasked = onDevice.get().find((held) => held.group === group && !held.isKept);
  if (!unasked) return;
  inTab.set({ group, key: unasked.key, turn: turn.get() });
  onDevice.set(onDevice.get().filter((held) => held.group !== group));
}

export interface Membership {
  /** The key of whoever is signed in. Another tab can change it, so use it as the `key` of their components. */
  key?: string;
  isKept: boolean;
  /** The other groups of a member who is kept signed in. */
  others: Held[];
  signIn(key: string, isKept: boolean): void;
  /** A device that is not the member's own keeps none of their groups. */
  setKept(isKept: boolean): void;
  /** Signs out of every group. */
  signOut(): void;
  /** Drops a key that this group no longer knows. */
  lapse(): void;
}

export function useMembership(group: string): Membership {
  useState(() => moveUnaskedToTab(group));
  const [lent, setLent] = useUntilLeft(inTab);
  const [, setChanges] = useState(0);
  const kept = useStored(onDevice.get).filter((held) => held.isKept);
  const others = kept.filter((held) => held.group !== group);
  const isLent = lent?.group === group && lent.turn === turn.get();
  const key = isLent ? lent.key : kept.find((held) => held.group === group)?.key;
  const isKept = !!key && !isLent;

  /** Leaves the device with these keys alone. */
  function hold(toKeep: Held[], forTab?: string): void {
    const staying = [forTab, ...toKeep.map((held) => held.key)];
    for (const held of [...onDevice.get(), ...(lent ? [lent] : [])]) if (!staying.includes(held.key)) revoke(held);
    onDevice.set(toKeep.map((held) => ({ ...held, isKept: true })));
    turn.set(randomText(9));
    setLent(forTab ? { group, key: forTab, turn: turn.get() } : undefined);
    setChanges((last) => last + 1);
  }

  useLayoutEffect(() => {
    if (!lent || isLent) return;
    revoke(lent);
    setLent(undefined);
  }, [lent, isLent]);

  return {
    key,
    isKept,
    others: isKept ? others : [],
    signIn: (next, keeps) => (keeps ? hold([...others, { group, key: next }]) : hold(others, next)),
    setKept: (keeps) => (keeps && key ? hold([...others, { group, key }]) : hold([], key)),
    signOut: () => hold([]),
    lapse: () => hold(others),
  };
}
