import { useState } from "preact/hooks";
import * as v from "valibot";
import { foldName } from "../../../shared/api/names.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { useStored } from "../ui/effects.ts";
import { type Stored, storedRecords } from "../ui/storage.ts";

export interface Identity {
  name: string;
  key: string;
}

/** Takes a name for a key, and answers with the name as the server spells it. */
export type Claim = (key: string, name: string) => Promise<{ name: string }>;

// An identity is `unclaimed` until the server has answered for it, and `away` while its player is not the one playing.
const Held = v.object({
  name: v.string(),
  key: v.string(),
  state: v.fallback(v.picklist(["unclaimed", "away", "in"]), "away"),
});
type Held = v.InferOutput<typeof Held>;

function signedOut(identity: Held): Held {
  return identity.state === "in" ? { ...identity, state: "away" } : identity;
}

/** The names that this browser holds keys for. Each `scope` has names of its own. */
export class Keyring {
  readonly #identities: Stored<Held[]>;

  constructor(scope: string) {
    this.#identities = storedRecords(scope, Held);
  }

  get current(): Identity | undefined {
    return this.#identities.get().find(({ state }) => state === "in");
  }

  get names(): string[] {
    return this.#identities.get().flatMap(({ name, state }) => (state === "unclaimed" ? [] : name));
  }

  /** A key that was given is kept only once it is accepted, so that a wrong one replaces nothing. */
  async join(claim: Claim, wanted: string, givenKey?: string): Promise<Identity> {
    const key = givenKey ?? this.keyFor(wanted);
    const { name } = await claim(key, wanted);
    this.#identities.set([{ name, key, state: "in" }, ...this.without(name).map(signedOut)]);
    return { name, key };
  }

  /** Follows a host's change of a name. */
  rename(key: string, name: string): void {
    const others = this.#identities.get().filter((held) => held.key === key || foldName(held.name) !== foldName(name));
    this.#identities.set(others.map((held) => (held.key === key ? { ...held, name } : held)));
  }

  leave(): void {
    this.#identities.set(this.#identities.get().map(signedOut));
  }

  forget(name: string): void {
    this.#identities.set(this.without(name));
  }

  /** A new key is stored before it is sent, so that a lost answer cannot lose the name. */
  private keyFor(name: string): string {
    const identities = this.#identities.get();
    const known = identities.find((identity) => foldName(identity.name) === foldName(name));
    if (known) return known.key;
    const key = newKey();
    this.#identities.set([...identities, { name, key, state: "unclaimed" }]);
    return key;
  }

  private without(name: string): Held[] {
    return this.#identities.get().filter((identity) => foldName(identity.name) !== foldName(name));
  }
}

export const players = new Keyring("players");

/** Send it even where no key is needed: a request without one shares its address's allowance with strangers. */
export function playerKey(): string | undefined {
  return players.current?.key;
}

interface SignIn {
  identity?: Identity;
  /** Why the identity was left, if its player did not ask to. */
  notice?: string;
  /** Call once the keyring has joined, or has changed a name. */
  signIn(): void;
  leave(why?: string): void;
}

/** Who is playing on this device. Another tab can change that, so give their components the identity's key as `key`. */
export function useSignIn(keyring: Keyring): SignIn {
  const [{ notice }, setState] = useState<{ notice?: string }>({});
  return {
    identity: useStored(() => keyring.current),
    notice,
    signIn: () => setState({}),
    leave(why) {
      keyring.leave();
      setState({ notice: why });
    },
  };
}
