import { boardId } from "../../shared/api/boards.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { BoardQuery } from "../../shared/api/requests.ts";
import type { Board } from "../../shared/api/responses.ts";
import { parseSnapshot, SNAPSHOT_KEY, type Snapshot } from "./snapshot.ts";

export interface BoardSources {
  kv: { get(key: string): Promise<string | null> };
  /** Asks the ledger for the boards, and tells it that KV needs mending. */
  recover(): Promise<string>;
}

const KEEP_MS = 500;

/** Serves boards from KV, keeping the parsed value for half a second. One lives as long as its isolate. */
export class BoardReader {
  #snapshot: Snapshot | null = null;
  #readAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly now: () => number) {}

  async board({ limit, ...choice }: BoardQuery, sources: BoardSources): Promise<Board> {
    if (!this.#snapshot || Math.abs(this.now() - this.#readAt) >= KEEP_MS) {
      // With KV and the ledger both away, the last boards seen are better than none.
      this.#snapshot = (await load(sources)) ?? this.#snapshot;
      this.#readAt = this.now();
    }
    if (!this.#snapshot)
      throw new Refusal("unavailable", "The leaderboard cannot be read just now. Try again shortly.");

    const { updatedAt, endsAt, boards } = this.#snapshot;
    const isOver = this.now() >= (endsAt[choice.period] ?? Number.POSITIVE_INFINITY);
    const rows = isOver ? [] : (boards[boardId(choice)] ?? []).slice(0, limit);
    const entries = rows.map(([name, points, wins, losses], index) => ({
      rank: index + 1,
      name,
      points,
      wins,
      losses,
    }));
    return { updatedAt, entries };
  }
}

async function load({ kv, recover }: BoardSources): Promise<Snapshot | null> {
  const published = await kv.get(SNAPSHOT_KEY).then(parseSnapshot, () => null);
  return published ?? recover().then(parseSnapshot, () => null);
}
