import * as v from "valibot";
import { foldName } from "../../shared/api/names.ts";
import { Key, Name } from "../../shared/api/requests.ts";
import { fingerprint, newKey } from "../../shared/base/secrets.ts";
import { FormatVersion, type JsonFile } from "./json-file.ts";

const Account = v.object({
  server: v.string(),
  name: Name,
  key: Key,
  /** False from making the key until the server is known to have it. */
  claimed: v.boolean(),
});
export type Account = v.InferOutput<typeof Account>;

export const Keys = v.looseObject({
  version: FormatVersion,
  accounts: v.array(Account),
  /** Random text that stands for this machine. */
  device: v.optional(v.string()),
});
export type Keys = v.InferOutput<typeof Keys>;

/** One key for each server and name. A contest's or group's key is filed under its link, and never marked as claimed. */
export class Keyring {
  constructor(private readonly file: JsonFile<Keys>) {}

  /** The accounts that a server is known to have, on one server or on all. */
  claimed(server?: string): Account[] {
    return this.file
      .read()
      .accounts.filter((account) => account.claimed && account.server === (server ?? account.server));
  }

  at(link: string): Account[] {
    return this.file.read().accounts.filter(({ server }) => server === link);
  }

  /** The keys of the contests that were entered by name from this machine, oldest first. */
  entries(): Account[] {
    return this.file.read().accounts.filter(({ server, claimed }) => !claimed && /\/c\/\w+$/.test(server));
  }

  /** The member who is signed in to each group, oldest first. */
  memberships(): Account[] {
    return this.file.read().accounts.filter(({ server, claimed }) => !claimed && /\/g\/\w+$/.test(server));
  }

  /** What a contest knows this machine by. It differs for each, so that no server can follow the machine by it. */
  deviceFor(code: string): string {
    const { device } = this.file.update((keys) => ({ ...keys, device: keys.device ?? newKey() }));
    return fingerprint(`${device} ${code}`);
  }

  findClaimed(server: string, name: string): Account | undefined {
    const account = this.find(server, name);
    return account?.claimed ? account : undefined;
  }

  /** A new key is stored before it is sent, or a lost answer would lock the player out of their own name. */
  findOrMake(server: string, name: string): Account {
    const found = this.find(server, name);
    if (found) return found;
    const made = { server, name, key: newKey(), claimed: false };
    const { accounts } = this.file.update((keys) =>
      keys.accounts.some(matching(server, name)) ? keys : { ...keys, accounts: [...keys.accounts, made] },
    );
    return accounts.find(matching(server, name)) ?? made;
  }

  put(account: Account): void {
    this.replace(account.server, account.name, [account]);
  }

  remove(server: string, name: string): void {
    this.replace(server, name, []);
  }

  private find(server: string, name: string): Account | undefined {
    return this.file.read().accounts.find(matching(server, name));
  }

  private replace(server: string, name: string, accounts: Account[]): void {
    const isReplaced = matching(server, name);
    this.file.update((keys) => ({
      ...keys,
      accounts: [...keys.accounts.filter((old) => !isReplaced(old)), ...accounts],
    }));
  }
}

function matching(server: string, name: string): (account: Account) => boolean {
  return (account) => account.server === server && foldName(account.name) === foldName(name);
}
