// Getting what was written onto the disk, where it outlasts a power cut.

import { closeSync, fsyncSync, openSync } from "node:fs";
import { open } from "node:fs/promises";

/** Runs the syncs of changed files, one at a time for each. All who wait for a file share its next sync. */
export class SharedSyncs {
  readonly #changed = new Set<string>();
  readonly #running = new Map<string, Promise<void>>();

  constructor(private readonly sync: (path: string) => Promise<void>) {}

  noteChange(path: string): void {
    this.#changed.add(path);
  }

  /** Resolves once every change to the file so far is on the disk. */
  async onDisk(path: string): Promise<void> {
    // A sync that is under way may have begun before the change.
    await this.#running.get(path);
    if (this.#changed.delete(path)) {
      const running = this.sync(path).catch((error: unknown) => {
        this.#changed.add(path);
        throw error;
      });
      this.#running.set(
        path,
        running.finally(() => this.#running.delete(path)),
      );
    }
    await this.#running.get(path);
  }
}

export async function syncFile(path: string): Promise<void> {
  // Windows syncs only a file that is open for writing.
  const file = await open(path, "r+");
  await file.datasync().finally(() => file.close());
}

/** Windows, and some network drives, have no way to sync a folder. */
const NO_SUCH_SYNC = ["EPERM", "EINVAL", "ENOTSUP", "EACCES"];

/** Call after making, renaming or deleting a file in it. */
export function syncFolder(path: string): void {
  try {
    const folder = openSync(path, "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch (error) {
    if (!NO_SUCH_SYNC.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
