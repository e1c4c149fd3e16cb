import { useState } from "preact/hooks";
import * as v from "valibot";
import { foldName } from "../../../shared/api/names.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { type Stored, stored } from "../ui/storage.ts";

export interface Identity {
  name: string;
  key: string;
}

/** Takes a name for a key, and answers with the name as the server spells it. */
export type Claim = (key: string, name: string) => Promise<{ name: string }>;

// An identity is `unclaimed` until the server has answered for it, and `away` while its player is not the one playing.
const Identities = v.array(
  v.object({ name: v.string(), key: v.string(), state: v.picklist(["unclaimed", "away", "in"]) }),
);
type Identities = v.InferOutput<typeof Identities>;

/** The names that this browser holds keys for. Each `scope` has names of its own. */
export class Keyring {
  readonly #identities: Stored<Identities>;

  constructor(scope = "players") {
    this.#identities = stored(scope, Identities, []);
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
    this.leave();
    this.#identities.set([{ name, key, state: "in" }, ...this.without(name)]);
    return { name, key };
  }

  leave(): void {
    this.#identities.set(
      this.#identities.get().map((identity) => (identity.state === "in" ? { ...identity, state: "away" } : identity)),
    );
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

  private without(name: string): Identities {
    return this.#identities.get().filter((identity) => foldName(identity.name) !== foldName(name));
  }
}

interface SignIn {
  identity?: Identity;
  /** Why the identity was left, if its player did not ask to. */
  notice?: string;
  signIn(identity: Identity): void;
  leave(why?: string): void;
}

/** Who is playing on this page. */
export function useSignIn(keyring: Keyring): SignIn {
  const [state, setState] = useState<Pick<SignIn, "identity" | "notice">>({ identity: keyring.current });
  return {
    ...state,
    signIn: (identity) => setState({ identity }),
    leave(why) {
      keyring.leave();
      setState({ notice: why });
    },
  };
}
