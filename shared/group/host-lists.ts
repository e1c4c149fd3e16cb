import { type EditedWords, entryOf, MAX_TITLE_LENGTH, type StoredEntry } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { foldTitle, MAX_LISTS, type SavedList, type SavedLists } from "../api/lists.ts";
import { fingerprint, randomText } from "../base/secrets.ts";
import { type Sql, upsert } from "../base/sql.ts";

type Listing = SavedLists["lists"][number] & { fingerprint: string };
export type ListRow = { id: string; title: string; language: string | null; words: string };

/** Each host's own lists of words, which outlive any contest or group. No method awaits. */
export class HostLists {
  constructor(private readonly sql: Sql) {}

  all(hostId: string): SavedLists {
    const { compare } = new Intl.Collator("en", { numeric: true });
    const lists = this.listings(hostId).map(({ id, title, words }) => ({ id, title, words }));
    return { lists: lists.sort((a, b) => compare(a.title, b.title)) };
  }

  get(hostId: string, id: string): SavedList {
    const list = this.find(hostId, id);
    if (!list) throw new Refusal("not_found", "You have no such list. It may have been deleted.");
    return list;
  }

  put(hostId: string, list: SavedList): SavedList {
    const others = this.listings(hostId).filter(({ id }) => id !== list.id);
    if (others.length >= MAX_LISTS) {
      throw new Refusal("bad_request", `A host can keep ${MAX_LISTS} lists. Delete old ones.`);
    }
    if (others.some(({ title }) => foldTitle(title) === foldTitle(list.title))) {
      throw new Refusal("name_taken", `You already have a list called ${list.title}.`);
    }
    return storeList(this.sql, hostId, list);
  }

  delete(hostId: string, id: string): { id: string; title: string } {
    const { title } = this.get(hostId, id);
    this.sql.query("DELETE FROM lists WHERE hostId = ? AND id = ?", hostId, id);
    return { id, title };
  }

  /** Saves words that were set, unless a list has them already. Returns that list's id, or "" if the host has no room. */
  saveOnce(hostId: string, list: Omit<SavedList, "id">): string {
    const listings = this.listings(hostId);
    const mark = fingerprintOf(list);
    const same = listings.find((each) => each.fingerprint === mark);
    if (same || listings.length >= MAX_LISTS) return same?.id ?? "";
    const taken = new Set(listings.map(({ title }) => foldTitle(title)));
    let { title } = list;
    for (let copy = 2; taken.has(foldTitle(title)); copy++) {
      const number = ` (${copy})`;
      title = list.title.slice(0, MAX_TITLE_LENGTH - number.length).replace(/[\ud800-\udbff]$/u, "") + number;
    }
    return storeList(this.sql, hostId, { ...list, title, id: randomText(9) }).id;
  }

  /** Corrects the list that a contest's words were saved as. */
  respell(contest: string, respelled: EditedWords): void {
    const [row] = this.sql.query<{ hostId: string; listId: string }>(
      "SELECT hostId, listId FROM contests WHERE code = ? AND listId <> ''",
      contest,
    );
    const list = row && this.find(row.hostId, row.listId);
    if (!list) return;
    const words = list.words.map((entry) => respelled.find(({ was }) => was === entry.word) ?? entry);
    // The list may have had the right spelling too.
    const byWord = new Map(words.map((entry) => [entry.word, entry]));
    storeList(this.sql, row.hostId, { ...list, words: [...byWord.values()] });
  }

  private find(hostId: string, id: string): SavedList | undefined {
    const [row] = this.sql.query<ListRow>("SELECT * FROM lists WHERE hostId = ? AND id = ?", hostId, id);
    return row && listOf(row);
  }

  private listings(hostId: string): Listing[] {
    return this.sql.query("SELECT id, title, count AS words, fingerprint FROM lists WHERE hostId = ?", hostId);
  }
}

export function listOf({ id, title, language, words }: ListRow): SavedList {
  return { id, title, language: language ?? undefined, words: JSON.parse(words) as StoredEntry[] };
}

export function storeList(sql: Sql, hostId: string, list: SavedList): SavedList {
  const { id, title, language } = list;
  const words = list.words.map(entryOf);
  const row = { title, count: words.length, fingerprint: fingerprintOf(list), language: language ?? null };
  upsert(sql, "lists", { hostId, id }, { ...row, words: JSON.stringify(words) });
  return { id, title, language, words };
}

/** The same for the same words and clues, in any order. */
function fingerprintOf({ words, language }: Pick<SavedList, "words" | "language">): string {
  const entries = words.map(({ word, also = [], clue = "" }) => JSON.stringify([word, also, clue]));
  return fingerprint(JSON.stringify([language, entries.sort()]));
}
