import type { Home } from "./home.ts";
import { JsonFile } from "./json-file.ts";
import { type Account, Keys } from "./keyring.ts";

/** The keys of the contests that were entered from this machine, oldest first. Each one's `server` is its link. */
export function enteredContests(home: Home): Account[] {
  const keys = new JsonFile<Keys>(home.paths.keys, Keys, { version: 1, accounts: [] }, (work) => work());
  return keys.read().accounts.filter(({ server }) => /\/c\/\w+$/.test(server));
}
