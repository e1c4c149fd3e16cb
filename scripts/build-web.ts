import { mkdirSync } from "node:fs";

/** Makes the static files that the Worker serves. */
export async function buildWeb(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
}
