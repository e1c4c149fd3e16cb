import { placed } from "../api/boards.ts";
import { contestIsOver, MAX_ENTRANTS, type Standing } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import type { Mark } from "../api/groups.ts";
import { foldName } from "../api/names.ts";
import { randomInteger } from "../base/random.ts";
import { fingerprint } from "../base/secrets.ts";
import type { Admitted, Roster } from "../group/sign-ins.ts";
import { type Entrant, totalsOf } from "./archive.ts";
import type { Schedule } from "./schedule.ts";
import type { ContestStore } from "./store.ts";

type Who = Pick<Entrant, "name" | "keyHash" | "member">;
export type Ranked = Mark & { entrant: Entrant; place: number };

const FORMER_NAMES_KEPT = 3;

/** Who is in a contest, under what name and key, and how they stand. */
export class Entrants {
  /** The last ranking, with what it was made from. The store replaces those values whenever they change. */
  #ranking: { entrants: unknown; places: unknown; rows: Ranked[] } | undefined;
  /** An entrant's totals stay the same until the entrant or the list is replaced. */
  readonly #totals = new WeakMap<Entrant, { places: unknown; totals: Mark }>();

  constructor(
    private readonly store: ContestStore,
    private readonly schedule: Schedule,
  ) {}

  totals(entrant: Entrant): Mark {
    const { setup, places } = this.store;
    const known = this.#totals.get(entrant);
    if (known?.places === places) return known.totals;
    const totals = totalsOf(entrant, setup, places);
    this.#totals.set(entrant, { places, totals });
    return totals;
  }

  /** Those who are in the standings, in order. */
  ranked(): Ranked[] {
    const { entrants, places, setup } = this.store;
    if (this.#ranking?.places === places && this.#ranking.entrants === entrants) return this.#ranking.rows;
    const unplaced = entrants
      .filter(({ admission, member }) => admission !== "removed" && !member?.isAbsent)
      .map((entrant) => ({ entrant, ...this.totals(entrant) }));
    const ahead = (a: Omit<Ranked, "place">, b: Omit<Ranked, "place">): number =>
      b.points - a.points || (setup.terms.live ? a.entrant.scoredAs - b.entrant.scoredAs : 0);
    this.#ranking = { entrants, places, rows: placed(unplaced.sort(ahead), (a, b) => ahead(a, b) === 0) };
    return this.#ranking.rows;
  }

  named(name: string): Entrant | undefined {
    const { entrants } = this.store;
    const folded = foldName(name);
    return entrants.find((each) => each.name === name) ?? entrants.find((each) => foldName(each.name) === folded);
  }

  /** Also by a name that the host has since changed. */
  knownAs(name: string): Entrant | undefined {
    return this.named(name) ?? this.store.entrants.find((entrant) => wasCalled(entrant, name));
  }

  withKey(key: string): Entrant | undefined {
    const keyHash = fingerprint(key);
    return this.store.entrants.find((each) => each.keyHash === keyHash || each.member?.keyHashes.includes(keyHash));
  }

  ofMember(id: string): Entrant | undefined {
    return this.store.entrants.find(({ member }) => member?.id === id);
  }

  enter(key: string, name: string): { name: string; created: boolean } {
    const keyHash = fingerprint(key);
    const holder = this.withKey(key);
    // A member, or someone whom the host has renamed, is themselves whatever name they ask for.
    const namesake = holder && (holder.member || wasCalled(holder, name)) ? holder : this.named(name);
    if (holder?.admission === "removed" || namesake?.admission === "removed") throw removal();
    if (holder && holder !== namesake)
      throw new Refusal("key_in_use", `That key belongs to ${holder.name}.`).because("other-name", holder.name);
    if (holder) {
      if (holder.admission !== "in") this.store.save({ entrants: [playingOn(holder)] });
    } else if (namesake?.admission === "reclaimable") {
      this.store.save({ entrants: [{ ...namesake, keyHash, admission: "in", readmission: undefined }] });
    } else if (namesake) {
      throw new Refusal(
        "name_taken",
        `The name ${name} is taken in this contest. If it is yours, ask the host to readmit you.`,
      ).because("entrant-name-taken", name);
    } else this.add({ name, keyHash });
    return { name: namesake?.name ?? name, created: !namesake };
  }

  /** Enters a member, or adds a key to them. */
  admit(key: string, { id, name }: Admitted): void {
    const known = this.ofMember(id);
    const { keyHashes = [], hasStarted = false } = known?.member ?? {};
    const member = { id, hasStarted, keyHashes: [...new Set([...keyHashes, fingerprint(key)])] };
    if (known) this.store.save({ entrants: [{ ...known, name, member }] });
    else this.add({ name, keyHash: "", member });
  }

  /** Erases those who have left the group, renames the others, and forgets keys that are signed out. */
  applyRoster(members: Roster): void {
    const byId = new Map(members.map((member) => [member.id, member]));
    const entrants: Entrant[] = [];
    const erased: number[] = [];
    for (const entrant of this.store.entrants) {
      const listed = byId.get(entrant.member?.id ?? "");
      if (!entrant.member || !listed) {
        erased.push(entrant.id);
        continue;
      }
      const keyHashes = entrant.member.keyHashes.filter((keyHash) => listed.keyHashes.includes(keyHash));
      if (listed.name === entrant.name && keyHashes.length === entrant.member.keyHashes.length) continue;
      entrants.push({ ...entrant, name: listed.name, member: { ...entrant.member, keyHashes } });
    }
    this.store.save({ entrants, erased });
  }

  remove(name: string, members?: Roster): { name: string } {
    return this.change(this.among(members, name), { admission: "removed", readmission: undefined });
  }

  /** `names` are folded. */
  removeBlocked(names: readonly string[]): void {
    const blocked = this.store.entrants.filter(
      ({ name, admission }) => admission !== "removed" && names.includes(foldName(name)),
    );
    for (const { name } of blocked) this.remove(name);
  }

  /** Gives an entrant or a member an extension or an excuse, or takes one back. */
  except(name: string, members: Roster | undefined, exception: Pick<Entrant, "due" | "excused">): Entrant {
    const known = this.among(members, name);
    // A member who was removed shows as excused, so undoing that lets them back in.
    const admission = members && exception.excused === false ? "in" : known.admission;
    const entrant = { ...known, ...exception, admission };
    if (entrant.admission === "removed" && exception.due) {
      throw new Refusal("bad_request", `${entrant.name} is removed from this contest. Readmit them first.`);
    }
    this.store.save({ entrants: [entrant] });
    return entrant;
  }

  /** Lets a removed entrant back in, and lets the next device that asks for the name have it. */
  readmit(name: string): { name: string } {
    const entrant = this.required(name);
    if (entrant.member) return this.change(entrant, { admission: "in" });
    const readmission = entrant.admission === "in" ? "waiting" : entrant.readmission;
    return this.change(entrant, { admission: "reclaimable", readmission });
  }

  rename(name: string, newName: string): { name: string } {
    const namesake = this.named(newName);
    // The same request may have been sent twice.
    if (namesake && !this.named(name) && wasCalled(namesake, name)) return { name: namesake.name };
    const entrant = this.required(name);
    if (entrant.member)
      throw new Refusal("bad_request", "This contest is for a group. Rename the member in the group.");
    if (namesake && namesake !== entrant)
      throw new Refusal("name_taken", `The name ${newName} is taken in this contest.`);
    const formerNames = [...(entrant.formerNames ?? []), entrant.name].slice(-FORMER_NAMES_KEPT);
    return this.change(entrant, { name: newName, formerNames });
  }

  private add(who: Who): void {
    const { entrants, setup } = this.store;
    if (this.schedule.state === "closed") throw contestIsOver();
    if (setup.locked)
      throw new Refusal("no_entry", "The host has locked this contest against new entrants.").because("locked");
    // Removed entrants stay stored, to keep them out, so there is a limit that counts them too.
    if (this.ranked().length >= MAX_ENTRANTS || entrants.length >= 2 * MAX_ENTRANTS) {
      throw new Refusal("no_entry", `This contest is full: it holds ${MAX_ENTRANTS} entrants.`).because("full");
    }
    this.store.save({ entrants: [this.fresh(who)] });
  }

  /** The entrant of that name. One of a group's `members` need not have entered. */
  private among(members: Roster | undefined, name: string): Entrant {
    if (!members) return this.required(name);
    const listed = members.find((each) => foldName(each.name) === foldName(name));
    if (!listed) throw new Refusal("not_found", `This contest's group has no member called ${name}.`);
    const member = { id: listed.id, keyHashes: [], hasStarted: false, isAbsent: true };
    return this.ofMember(listed.id) ?? this.fresh({ name: listed.name, keyHash: "", member });
  }

  private fresh(who: Who): Entrant {
    const id = 1 + (this.store.entrants.at(-1)?.id ?? -1);
    return { id, ...who, admission: "in", scores: [], scoredAs: 0, playedAt: 0, seed: randomInteger() };
  }

  private required(name: string): Entrant {
    const entrant = this.named(name);
    if (!entrant) throw new Refusal("not_found", `This contest has no entrant called ${name}.`);
    return entrant;
  }

  private change(entrant: Entrant, change: Partial<Entrant>): { name: string } {
    this.store.save({ entrants: [{ ...entrant, ...change }] });
    return { name: change.name ?? entrant.name };
  }
}

export function standingOf({ place, entrant, points, done }: Ranked): Standing {
  return { place, name: entrant.name, points, done };
}

/** A readmitted entrant who plays on with their old key has not lost it, so no new device may take their name. */
export function playingOn(entrant: Entrant): Entrant {
  return { ...entrant, admission: "in", readmission: entrant.readmission && "lapsed" };
}

export function removal(): Refusal {
  return new Refusal("removed", "The host has removed you from this contest.");
}

function wasCalled({ formerNames = [] }: Entrant, name: string): boolean {
  return formerNames.some((former) => foldName(former) === foldName(name));
}
