// Reading a request's body, within bounds on its size, its time, and the memory that all unfinished bodies hold.

import type { Context } from "hono";
import { Refusal } from "../../shared/api/errors.ts";
import { networkOf } from "../http/limits.ts";
import type { Front } from "../platform.ts";

type Chunk = Uint8Array<ArrayBuffer>;

/** How much of a refused body is read and thrown away: one that states its length, and one that may never end. */
const MOST_DISCARDED = { stated: 128 * 1024 * 1024, endless: 2 * 1024 * 1024 };
/** A sender is cut off once they fall this far behind the slowest pace. Getting ahead of it earns no longer pause. */
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_A_SECOND = 4000;
const MOST_HELD_BYTES = 16 * 1024 * 1024;
/** About what it takes to keep a chunk, beside its bytes. */
const CHUNK_COST = 256;

/** One body, as it arrives. */
class Arrival {
  #stopWaiting: ((why: Refusal) => void) | undefined;
  #refusal: Refusal | undefined;

  constructor(private readonly request: Request) {}

  /** Returns whether the body ended within `most` bytes. A body that was cut off stays locked, so nobody waits for it again. */
  async readUpTo(most: number, take: (chunk: Chunk) => void): Promise<boolean> {
    const reader = this.request.body?.getReader();
    if (!reader) return true;
    let deadline = performance.now() + PATIENCE_MS;
    for (let size = 0; size <= most; ) {
      const chunk = await this.next(reader, deadline);
      if (!chunk) return true;
      size += chunk.length;
      deadline = Math.min(performance.now() + PATIENCE_MS, deadline + (1000 * chunk.length) / SLOWEST_BYTES_A_SECOND);
      take(chunk);
    }
    reader.releaseLock();
    return false;
  }

  cutOff(why: Refusal): void {
    this.#refusal = why;
    this.#stopWaiting?.(why);
  }

  private next(reader: ReadableStreamDefaultReader<Chunk>, deadline: number): Promise<Chunk | undefined> {
    if (this.#refusal) throw this.#refusal;
    const giveUp = (): void =>
      this.cutOff(new Refusal("unavailable", "The request did not arrive in time. Try again."));
    const timer = setTimeout(giveUp, deadline - performance.now());
    return new Promise<Chunk | undefined>((resolve, reject) => {
      this.#stopWaiting = reject;
      // A read fails when the sender hangs up, which is no fault of ours.
      reader.read().then(({ value }) => resolve(value), giveUp);
    }).finally(() => clearTimeout(timer));
  }
}

/** The memory that unfinished bodies hold. The address that holds the most makes room, so nobody can crowd others out. */
class HeldBodies {
  /** Oldest first. */
  readonly #held = new Map<Arrival, { address: string; bytes: number }>();
  #total = 0;

  add(arrival: Arrival, address: string, bytes: number): void {
    this.#held.set(arrival, { address, bytes: bytes + (this.#held.get(arrival)?.bytes ?? 0) });
    this.#total += bytes;
    if (this.#total > MOST_HELD_BYTES) this.makeRoom();
  }

  release(arrival: Arrival): void {
    this.#total -= this.#held.get(arrival)?.bytes ?? 0;
    this.#held.delete(arrival);
  }

  private makeRoom(): void {
    const byAddress = new Map<string, number>();
    for (const { address, bytes } of this.#held.values()) byAddress.set(address, bytes + (byAddress.get(address) ?? 0));
    const [greediest] = [...byAddress].reduce((most, each) => (each[1] > most[1] ? each : most));
    for (const [arrival, { address }] of this.#held) {
      if (address !== greediest || this.#total <= MOST_HELD_BYTES) continue;
      this.release(arrival);
      arrival.cutOff(new Refusal("overloaded", "Too many requests from your address are unfinished. Try again.", 5));
    }
  }
}

const held = new HeldBodies();

export async function bodyWithin(c: Context<Front>, most: number): Promise<BodyInit | undefined> {
  const stated = Number(c.req.header("Content-Length") ?? 0);
  // Only the operator may send more than the total, and their token has been checked by now.
  const isOperator = most > MOST_HELD_BYTES;
  // Read chunk by chunk, a large restore takes 40 MB more of a Worker's memory.
  if (isOperator && stated > 0 && stated <= most) return c.req.arrayBuffer();
  const arrival = new Arrival(c.req.raw);
  const chunks: Chunk[] = [];
  const keep = (chunk: Chunk): void => {
    chunks.push(chunk);
    if (!isOperator) held.add(arrival, networkOf(c.env.address), chunk.length + CHUNK_COST);
  };
  try {
    if (stated <= most && (await arrival.readUpTo(most, keep))) return chunks[1] ? new Blob(chunks) : chunks[0];
  } finally {
    held.release(arrival);
  }
  throw new Refusal("too_large", `The body is over ${most} bytes.`);
}

/**
 * Call before refusing a request. If its sender is still sending when the connection closes, they get a reset in place
 * of the refusal.
 */
export async function discardBody(c: Context): Promise<void> {
  const most = c.req.header("Content-Length") ? MOST_DISCARDED.stated : MOST_DISCARDED.endless;
  await new Arrival(c.req.raw).readUpTo(most, () => undefined).catch(() => undefined);
}
