import * as v from "valibot";
import { foldName } from "../../shared/api/names.ts";
import { Key, Name } from "../../shared/api/requests.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { type JsonFile, LATER_VERSION } from "./json-file.ts";

const Account = v.object({
  kind: v.picklist(["player", "entrant", "member"]),
  /** A player's server, or the link of an entrant's contest or a member's group. */
  place: v.string(),
  name: Name,
  key: Key,
  /** Set for a player once the server is known to have the key. */
  claimed: v.optional(v.boolean()),
});
export type Account = v.InferOutput<typeof Account>;

/** Whose key it is. */
type Holder = Pick<Account, "kind" | "place" | "name">;

/** Versions 1 and 2 told what a key was only by the shape of the address that it was filed under. */
const EarlierAccount = v.pipe(
  v.object({ server: v.string(), name: Name, key: Key, claimed: v.boolean() }),
  v.transform(({ server: place, name, key, claimed }): Account => {
    const letter = claimed ? undefined : /\/([cg])\/\w+$/.exec(place)?.[1];
    if (!letter) return { kind: "player", place, name, key, claimed };
    return { kind: letter === "c" ? "entrant" : "member", place, name, key };
  }),
);

export const Keys = v.variant(
  "version",
  [
    v.object({ version: v.literal(3), accounts: v.array(Account) }),
    v.object({ version: v.picklist([1, 2]), accounts: v.array(EarlierAccount) }),
  ],
  LATER_VERSION,
);
export type Keys = v.InferOutput<typeof Keys>;
export const NO_KEYS: Keys = { version: 3, accounts: [] };

/** One key for each name at each server, contest and group. Every list is oldest first. */
export class Keyring {
  constructor(private readonly file: JsonFile<Keys>) {}

  /** The players that a server is known to have, on one server or on all. */
  players(server?: string): Account[] {
    return this.all("player", server).filter(({ claimed }) => claimed);
  }

  player(server: string, name: string): Account | undefined {
    return this.players(server).find(matching({ kind: "player", place: server, name }));
  }

  /** Those who entered by name from this machine, in one contest or in all. */
  entrants(link?: string): Account[] {
    return this.all("entrant", link);
  }

  /** The member who is signed in to one group, or to each. */
  members(link?: string): Account[] {
    return this.all("member", link);
  }

  /** A new key is stored before it is sent, or a lost answer would lock the player out of their own name. */
  findOrMake(holder: Holder): Account {
    const found = this.all(holder.kind).find(matching(holder));
    if (found) return found;
    const made = { ...holder, key: newKey() };
    const { accounts } = this.file.update((keys) =>
      keys.accounts.some(matching(holder)) ? keys : { ...keys, accounts: [...keys.accounts, made] },
    );
    return accounts.find(matching(holder)) ?? made;
  }

  put(account: Account): void {
    this.replace(account, [account]);
  }

  remove(holder: Holder): void {
    this.replace(holder, []);
  }

  private all(kind: Account["kind"], place?: string): Account[] {
    return this.file.read().accounts.filter((each) => each.kind === kind && each.place === (place ?? each.place));
  }

  private replace(holder: Holder, accounts: Account[]): void {
    const isReplaced = matching(holder);
    this.file.update((keys) => ({
      ...keys,
      accounts: [...keys.accounts.filter((old) => !isReplaced(old)), ...accounts],
    }));
  }
}

function matching({ kind, place, name }: Holder): (account: Account) => boolean {
  return (account) => account.kind === kind && account.place === place && foldName(account.name) === foldName(name);
}
