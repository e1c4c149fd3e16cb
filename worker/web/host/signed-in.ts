// The host who is signed in, and calling the server as them.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GroupList } from "../../../shared/api/groups.ts";
import type { AnswerOf, InputOf, Route } from "../../../shared/api/route.ts";
import { fingerprint, randomText } from "../../../shared/base/secrets.ts";
import type { Send } from "../../../shared/client/send.ts";
import type { Identity } from "../player/keyring.ts";
import { type Loading, useLoading } from "../ui/effects.ts";
import type { Draft } from "./draft.ts";

/** A `Send` that adds the host's key. */
export type HostSend = <R extends Route>(route: R, input: Omit<InputOf<R>, "key">) => Promise<AnswerOf<R>>;

export function withKey(send: Send, key: string): HostSend {
  return (route, input) => send(route, { ...input, key } as InputOf<typeof route>);
}

interface Host {
  identity: Identity;
  send: HostSend;
  /** In order of title. */
  groups: Loading<GroupList["groups"]>;
}

export const SignedIn = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = useContext(SignedIn);
  if (!host) throw new Error("No host is signed in.");
  return host;
}

/** As `useLoading`, with the host's key. What was loaded for another `subject` is never given. */
export function useHostLoading<T>(load: (send: HostSend) => Promise<T | undefined>, subject?: string): Loading<T> {
  const { key } = useHost().identity;
  const loading = useLoading(async (send) => ({ subject, answer: await load(withKey(send, key)) }), [subject]);
  return { ...loading, value: loading.value?.subject === subject ? loading.value?.answer : undefined };
}

/**
 * Gives the same request the same id, so that pressing a button again after a lost answer makes nothing twice.
 * With a draft, that holds after a reload too.
 */
export function useRequestIds(draft?: Draft): (request: object) => string {
  const [salt] = useState(() => draft?.salt.get() || randomText(16));
  return (request) => {
    draft?.salt.set(salt);
    return fingerprint(salt + JSON.stringify(request));
  };
}
