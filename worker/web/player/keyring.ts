import { useState } from "hono/jsx/dom";
import * as v from "valibot";
import { foldName } from "../../../shared/api/names.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { type Stored, stored } from "../ui/storage.ts";

export interface Seat {
  name: string;
  key: string;
}

/** Takes a name for a key, and answers with the name as the server spells it. */
export type Claim = (key: string, name: string) => Promise<{ name: string }>;

// A seat is `unclaimed` until the server has answered for it, and `away` while its player is not the one playing.
const Seats = v.array(v.object({ name: v.string(), key: v.string(), state: v.picklist(["unclaimed", "away", "in"]) }));
type Seats = v.InferOutput<typeof Seats>;

/** The names that this browser holds keys for. Each `scope` has names of its own. */
export class Keyring {
  readonly #seats: Stored<Seats>;

  constructor(scope = "players") {
    this.#seats = stored(scope, Seats, []);
  }

  get current(): Seat | undefined {
    return this.#seats.get().find(({ state }) => state === "in");
  }

  get names(): string[] {
    return this.#seats.get().flatMap(({ name, state }) => (state === "unclaimed" ? [] : name));
  }

  /** A key that was given is kept only once it is accepted, so that a wrong one replaces nothing. */
  async join(claim: Claim, wanted: string, givenKey?: string): Promise<Seat> {
    const key = givenKey ?? this.keyFor(wanted);
    const { name } = await claim(key, wanted);
    this.leave();
    this.#seats.set([{ name, key, state: "in" }, ...this.without(name)]);
    return { name, key };
  }

  leave(): void {
    this.#seats.set(this.#seats.get().map((seat) => (seat.state === "in" ? { ...seat, state: "away" } : seat)));
  }

  forget(name: string): void {
    this.#seats.set(this.without(name));
  }

  /** A new key is stored before it is sent, so that a lost answer cannot lose the name. */
  private keyFor(name: string): string {
    const seats = this.#seats.get();
    const known = seats.find((seat) => foldName(seat.name) === foldName(name));
    if (known) return known.key;
    const key = newKey();
    this.#seats.set([...seats, { name, key, state: "unclaimed" }]);
    return key;
  }

  private without(name: string): Seats {
    return this.#seats.get().filter((seat) => foldName(seat.name) !== foldName(name));
  }
}

interface Seating {
  seat?: Seat;
  /** Why the seat was left, if its player did not ask to. */
  notice?: string;
  sit(seat: Seat): void;
  leave(why?: string): void;
}

/** Who is playing on this page. */
export function useSeat(keyring: Keyring): Seating {
  const [state, setState] = useState<Pick<Seating, "seat" | "notice">>({ seat: keyring.current });
  return {
    ...state,
    sit: (seat) => setState({ seat }),
    leave(why) {
      keyring.leave();
      setState({ notice: why });
    },
  };
}
