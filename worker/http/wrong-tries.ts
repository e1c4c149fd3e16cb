import { LIMIT_SECONDS, type Platform } from "../platform.ts";
import { tooMany } from "./guards.ts";

const MOST_REMEMBERED = 10_000;

/** Limits guessing at a secret. Only wrong tries count, and an address with too many is refused all tries for a minute. */
export class WrongTries {
  readonly #shutAt = new Map<string, number>();

  /** `what` is the secret, in the plural. */
  constructor(private readonly what: string) {}

  refuseIfShut({ now }: Platform, address: string): void {
    const shutAt = this.#shutAt.get(address);
    if (shutAt !== undefined && Math.abs(now() - shutAt) < LIMIT_SECONDS * 1000) {
      throw tooMany(`wrong ${this.what} from this address`);
    }
  }

  async count(platform: Platform, address: string): Promise<void> {
    // This borrows the limiter of new names, under a key of its own.
    if (await platform.allows("NEW_NAMES", `${this.what} ${address}`)) return;
    if (this.#shutAt.size >= MOST_REMEMBERED) this.#shutAt.clear();
    this.#shutAt.set(address, platform.now());
    this.refuseIfShut(platform, address);
  }
}
