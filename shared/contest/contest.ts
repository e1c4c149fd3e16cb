import { type ContestEdit, type ContestStatus, notHost, type ReopenRequest } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { notSignedIn } from "../api/groups.ts";
import { foldName } from "../api/names.ts";
import { isoTime } from "../base/calendar.ts";
import { fingerprint, sameSecret } from "../base/secrets.ts";
import { closedBefore } from "../group/cells.ts";
import type { Briefing, Roster } from "../group/sign-ins.ts";
import type { Entrant, GameRow } from "./archive.ts";
import { withWords } from "./edits.ts";
import { Entrants, standingOf } from "./entrants.ts";
import { endingOf } from "./handover.ts";
import { type Clock, isRace, Schedule } from "./schedule.ts";
import type { Change, ContestStore } from "./store.ts";

/** An entrant is sent this many of the standings and their own, so that the bytes pushed grow only as the entrants do. */
const LEADERS_SHOWN = 30;

/** Who is asking for a status. With a `name`, the standings are only the leaders and that entrant. */
export interface Watcher {
  name?: string;
  /** They have the key of the host or of a member, or the watch key. */
  isKnown: boolean;
}

/** One contest: what anyone may know of it, and what its host can change. play.ts has its games. No method awaits. */
export class Contest {
  readonly schedule: Schedule;
  readonly entrants: Entrants;

  constructor(
    readonly store: ContestStore,
    readonly clock: Clock,
  ) {
    this.schedule = new Schedule(store, clock);
    this.entrants = new Entrants(store, this.schedule);
  }

  /** Whether its entrants' names and marks are only in its host's report. */
  get isPrivate(): boolean {
    const { setup } = this.store;
    return setup.group?.openStandings === false && !isRace(setup);
  }

  status({ name, isKnown }: Watcher = { isKnown: true }): ContestStatus {
    const { setup, words } = this.store;
    const { terms, locked, opens, due, group, edits } = setup;
    const { state, closesAt, isRacing } = this.schedule;
    const all = this.entrants.ranked();
    const isHidden = this.isPrivate || (!!group && !isKnown);
    const own = name && !isHidden ? this.entrants.knownAs(name)?.name : undefined;
    const shown = isHidden ? [] : all.filter((row, at) => !name || at < LEADERS_SHOWN || row.entrant.name === own);
    return {
      title: terms.title,
      state,
      words: words.length,
      live: isRace(setup),
      locked,
      entrants: all.length,
      finished: all.filter(({ done }) => done === words.length).length,
      standings: shown.map(standingOf),
      answers: terms.answers,
      edition: edits?.count ?? 0,
      ...(isRace(setup) && { minutes: terms.minutes }),
      ...(isRacing && closesAt && { clock: { endsAt: isoTime(closesAt), now: isoTime(this.clock.now()) } }),
      ...(opens !== undefined && { opens: isoTime(opens) }),
      ...(due !== undefined && { due: isoTime(due) }),
      ...(terms.spell && { spell: true }),
      ...(terms.say && {
        say: true,
        language: terms.language,
        needsVoice: terms.clues === "none" || words.some(({ clue }) => !clue),
      }),
      ...(group && { group: group.code, private: isHidden }),
      ...(own && own !== name && { renamedTo: own }),
    };
  }

  isHost(key: string): boolean {
    return fingerprint(key) === this.store.setup.hostKeyHash;
  }

  requireHost(key: string): void {
    if (!this.isHost(key)) throw notHost();
  }

  isWatchKey(given: string | undefined): boolean {
    const { watch } = this.store.setup;
    return !!given && !!watch && sameSecret(given, watch);
  }

  unknownKey(): Refusal {
    if (this.store.setup.group) return notSignedIn();
    return new Refusal("bad_key", "This contest does not know that key. Enter it with a name first.").because(
      "signed-out",
    );
  }

  follow({ hostKeyHash, roster, blocked }: Briefing): void {
    if (hostKeyHash && hostKeyHash !== this.store.setup.hostKeyHash) this.store.save({ setup: { hostKeyHash } });
    if (roster) this.entrants.applyRoster(roster);
    if (blocked && this.schedule.state !== "closed") this.entrants.removeBlocked(blocked);
  }

  /** `members` are those of its group, who need not have entered. */
  extend(name: string, due: string | null, members?: Roster): { name: string; due: string | null } {
    const time = due === null ? undefined : this.schedule.extension(due);
    if (this.schedule.state === "closed") this.store.save(this.toldAsLost());
    const entrant = this.entrants.except(name, members, time ? { due: time, excused: false } : { due: undefined });
    return { name: entrant.name, due: time ? isoTime(time) : null };
  }

  excuse(name: string, excused: boolean, members?: Roster): { name: string; excused: boolean } {
    if (!excused && this.withNoChance(members).some((member) => foldName(member.name) === foldName(name))) {
      throw new Refusal("no_entry", `It closed before ${name} could play it. To have it count, give them more time.`);
    }
    return { name: this.entrants.except(name, members, { excused }).name, excused };
  }

  /** The members who are excused because it closed before they could play. */
  withNoChance(members: Roster = []): Roster {
    if (this.schedule.state !== "closed") return [];
    return members.filter((member) => {
      const entrant = this.entrants.ofMember(member.id);
      return !entrant?.due && !entrant?.member?.hasStarted && closedBefore(member, endingOf(this.store.setup));
    });
  }

  edit({ title, words, ...times }: ContestEdit): void {
    const retimed = { ...this.store.setup, ...this.schedule.retimed(times) };
    const change = words && withWords(this.store, words, this.schedule.state === "closed");
    const terms = { ...retimed.terms, title: title ?? retimed.terms.title };
    this.store.save({ ...change, setup: { ...retimed, terms, ...change?.setup } });
  }

  /** A game that the close cut short goes on. */
  reopen(request: ReopenRequest): void {
    const isOver = this.schedule.state === "closed";
    // One that is not over yet, as a host may find in its last seconds, also gets the time that is asked for.
    if (!isOver && !request.due && !request.minutes) return;
    this.store.save({ ...(isOver && this.toldAsLost()), setup: this.schedule.reopened(request) });
  }

  /** Nobody scores on a word that an earlier release told them when the contest closed on it. */
  private toldAsLost(): Change {
    const entrants = new Map<number, Entrant>();
    const games: GameRow[] = [];
    const stored = new Map(this.store.entrants.map((entrant) => [entrant.id, entrant]));
    for (const row of this.store.toldRows()) {
      const entrant = entrants.get(row.entrant) ?? stored.get(row.entrant);
      if (!entrant || entrant.scores.some(([word]) => word === row.word)) continue;
      entrants.set(entrant.id, { ...entrant, scores: [...entrant.scores, [row.word, 0]] });
      games.push({ ...row, gaveUp: 1 });
    }
    return { entrants: [...entrants.values()], games };
  }
}
