import { placed } from "../api/boards.ts";
import type { Attempt, ContestGame, HostAction, Standing } from "../api/contests.ts";
import {
  type ContestAnswer,
  type ContestReport,
  type ContestStatus,
  KEPT_DAYS,
  MAX_ENTRANTS,
  type NextWord,
} from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { foldName } from "../api/names.ts";
import { DAY_MS } from "../base/calendar.ts";
import { hashOf, randomInteger } from "../base/random.ts";
import { fingerprint } from "../base/secrets.ts";
import type { Game, Outcome } from "../game/rules.ts";
import { giveUp, missesOf, outcomeOf, usedClue } from "../game/rules.ts";
import { pointsFor } from "../game/scoring.ts";
import { viewOf } from "../game/view.ts";
import type { ContestStore, Entrant, GameRow, Setup } from "./store.ts";

/** An entrant is sent this many of the standings and their own, so that the bytes pushed grow only as the entrants do. */
const LEADERS_SHOWN = 30;

/** One contest's rules: who may enter, what they play next, and how they stand. No method awaits. */
export class Contest {
  #standings: Standing[] | undefined;

  /** `onChange` is called whenever the public status changes. */
  constructor(
    readonly store: ContestStore,
    private readonly now: () => number,
    private readonly onChange: () => void,
  ) {}

  get state(): ContestStatus["state"] {
    const { closed, startedAt } = this.store.setup;
    if (closed || this.now() >= (this.endsAt ?? Number.POSITIVE_INFINITY)) return "closed";
    return startedAt === null ? "lobby" : "open";
  }

  get endsAt(): number | undefined {
    const { terms, startedAt, restartedAt } = this.store.setup;
    if (!terms.live || startedAt === null) return undefined;
    return (startedAt > this.now() ? (restartedAt ?? startedAt) : startedAt) + terms.minutes * 60_000;
  }

  get deletesAt(): number {
    return (
      Math.max(this.store.setup.createdAt, ...this.store.entrants.map(({ playedAt }) => playedAt)) + KEPT_DAYS * DAY_MS
    );
  }

  /** It must have been due for deletion over a whole day, so that a passing error of the clock deletes nothing. */
  private get expiresAt(): number | undefined {
    const { doomedAt } = this.store.setup;
    return doomedAt === undefined ? undefined : Math.max(doomedAt + DAY_MS, this.deletesAt);
  }

  get isExpired(): boolean {
    return this.now() >= (this.expiresAt ?? Number.POSITIVE_INFINITY);
  }

  /** When the contest next needs `keepTime`, if no request comes first. */
  get wakeAt(): number {
    return (this.state === "open" && this.endsAt) || (this.expiresAt ?? this.deletesAt - DAY_MS);
  }

  /** Stores what time has done. Returns whether that was anything. */
  keepTime(): boolean {
    const before = this.store.setup;
    const { closed, createdAt, startedAt, restartedAt, doomedAt, terms } = before;
    const now = this.now();
    if (!closed && this.state === "closed") this.changeSetup({ closed: true });
    if (terms.live && (startedAt ?? 0) > now && (restartedAt ?? Number.POSITIVE_INFINITY) > now)
      this.changeSetup({ restartedAt: now });
    const isDoomed = now >= createdAt + (KEPT_DAYS - 1) * DAY_MS && now >= this.deletesAt - DAY_MS;
    if (isDoomed !== (doomedAt !== undefined)) this.store.changeSetup({ doomedAt: isDoomed ? now : undefined });
    return this.store.setup !== before;
  }

  status(name?: string): ContestStatus {
    const { terms, locked } = this.store.setup;
    const { state, endsAt } = this;
    const all = this.standings();
    const own = name && this.named(name)?.name;
    const instant = (time: number): string => new Date(time).toISOString();
    return {
      title: terms.title,
      state,
      words: this.store.words.length,
      live: terms.live,
      locked,
      entrants: all.length,
      standings: name ? all.filter((row, at) => at < LEADERS_SHOWN || row.name === own) : all,
      ...(state === "open" && endsAt && { clock: { endsAt: instant(endsAt), now: instant(this.now()) } }),
    };
  }

  standings(): Standing[] {
    if (this.#standings) return this.#standings;
    const { live } = this.store.setup.terms;
    const ahead = (a: Entrant, b: Entrant): number => b.points - a.points || (live ? a.scoredAs - b.scoredAs : 0);
    const admitted = this.store.entrants.filter(({ admission }) => admission !== "removed").sort(ahead);
    this.#standings = placed(admitted, (a, b) => ahead(a, b) === 0).map(({ place, name, points, done }) => ({
      place,
      name,
      points,
      done,
    }));
    return this.#standings;
  }

  enter(key: string, name: string): { name: string; created: boolean } {
    const keyHash = fingerprint(key);
    const [holder, namesake] = [this.store.entrants.find((entrant) => entrant.keyHash === keyHash), this.named(name)];
    if (holder?.admission === "removed" || namesake?.admission === "removed") throw removal();
    if (holder && holder !== namesake) throw new Refusal("key_in_use", `That key belongs to ${holder.name}.`);
    if (namesake) {
      if (!holder && namesake.admission !== "reclaimable") {
        throw new Refusal(
          "name_taken",
          `The name ${name} is taken in this contest. If it is yours, ask the host to readmit you.`,
        );
      }
      if (namesake.admission !== "in") this.saveEntrant({ ...namesake, keyHash, admission: "in" });
      return { name: namesake.name, created: false };
    }
    if (this.state === "closed") throw new Refusal("no_entry", "This contest is over.");
    if (this.store.setup.locked)
      throw new Refusal("no_entry", "The host has locked this contest against new entrants.");
    // The removed are kept, to keep them out, and are bounded too.
    const id = this.store.entrants.length;
    if (this.standings().length >= MAX_ENTRANTS || id >= 2 * MAX_ENTRANTS) {
      throw new Refusal("no_entry", `This contest is full: it holds ${MAX_ENTRANTS} entrants.`);
    }
    const fresh = { points: 0, done: 0, scoredAs: 0, playedAt: 0, seed: randomInteger() };
    this.saveEntrant({ id, name: name.normalize("NFC"), keyHash, admission: "in", ...fresh });
    return { name: name.normalize("NFC"), created: true };
  }

  next(key: string): NextWord {
    const entrant = this.playing(key);
    const order = this.orderFor(entrant);
    const standing = this.standingOf(entrant);
    const word = order[entrant.done];
    if (word !== undefined && this.state === "open") {
      return {
        game: this.view(entrant, entrant.done, this.store.game(word, this.store.row(entrant.id, word))),
        standing,
      };
    }
    const rows = this.store.rowsOf(entrant.id);
    const played = order.flatMap((word, at) =>
      rows.has(word) ? this.view(entrant, at, this.store.game(word, rows.get(word))) : [],
    );
    return { game: null, standing, played };
  }

  /** Applies a guess or a resignation. Neither changes a game that is over, or one in a contest that is. */
  judge<Moved extends { game: Game }>(
    key: string,
    id: string,
    move: (game: Game) => Moved,
  ): Omit<Moved, "game"> & ContestAnswer {
    let entrant = this.playing(key);
    const at = Number(id.split("-").at(-1)) - 1;
    const word = at <= entrant.done && id === this.gameId(entrant, at) ? this.orderFor(entrant)[at] : undefined;
    if (word === undefined) throw new Refusal("not_found", "You have no such game in this contest.");
    const begun = this.store.row(entrant.id, word);
    // The end of a game tells its word, which is not for someone who never played it.
    if (!begun && this.state === "closed") throw new Refusal("no_entry", "This contest is over.");
    const stored = this.store.game(word, begun);
    const before = this.state === "closed" ? giveUp(stored) : stored;
    const { game, ...turn } = move(before);
    if (game !== before) {
      const row = {
        entrant: entrant.id,
        word,
        guesses: JSON.stringify(game.guesses),
        gaveUp: game.gaveUp ? 1 : 0,
      } as const;
      const isSettled = entrant.admission === "in";
      // Playing shows that they have their key after all, so nobody else may take the name.
      entrant = { ...entrant, admission: "in" };
      if (outcomeOf(game)) entrant = this.afterWord(entrant, pointsFor(game, 1));
      if (isSettled && !outcomeOf(game)) this.store.save({ game: row });
      else this.saveEntrant(entrant, row);
    }
    const view = this.view(entrant, at, game === before ? stored : game);
    return { ...turn, game: view, ...(view.outcome && { standing: this.standingOf(entrant) }) };
  }

  requireHost(key: string): void {
    if (fingerprint(key) !== this.store.setup.hostKeyHash)
      throw new Refusal("not_host", "Only this contest's host can do that.");
  }

  act(action: HostAction): void {
    if (action === "close") this.changeSetup({ closed: true });
    else if (action !== "start") this.changeSetup({ locked: action === "lock" });
    else if (this.state === "lobby") this.changeSetup({ startedAt: this.now() });
    else if (this.state === "closed")
      throw new Refusal("no_entry", "This contest is over. Run its words again as a new one.");
  }

  setAdmission(name: string, admission: "removed" | "reclaimable"): { name: string } {
    const entrant = this.named(name);
    if (!entrant) throw new Refusal("not_found", `This contest has no entrant called ${name}.`);
    this.saveEntrant({ ...entrant, admission });
    return { name: entrant.name };
  }

  private named(name: string): Entrant | undefined {
    const folded = foldName(name);
    const { entrants } = this.store;
    return (
      entrants.find((entrant) => entrant.name === name) ?? entrants.find((entrant) => foldName(entrant.name) === folded)
    );
  }

  private playing(key: string): Entrant {
    const keyHash = fingerprint(key);
    const entrant = this.store.entrants.find((entrant) => entrant.keyHash === keyHash);
    if (!entrant) throw new Refusal("bad_key", "This contest does not know that key. Enter it with a name first.");
    if (entrant.admission === "removed") throw removal();
    if (this.state === "lobby") throw new Refusal("not_started", "The host has not started this contest yet.");
    if (this.store.setup.startedAt === null) throw new Refusal("no_entry", "This contest was closed before it began.");
    return entrant;
  }

  private afterWord(entrant: Entrant, points: number): Entrant {
    const scoredAs =
      points > 0 ? 1 + Math.max(...this.store.entrants.map((other) => other.scoredAs)) : entrant.scoredAs;
    return { ...entrant, points: entrant.points + points, done: entrant.done + 1, scoredAs, playedAt: this.now() };
  }

  /** The places in the host's list of an entrant's words, in the order that they play them. */
  private orderFor({ seed }: Entrant): number[] {
    const order = [...this.store.words.keys()];
    if (!this.store.setup.terms.shuffle) return order;
    const lots = order.map((word) => hashOf(String(word), seed));
    return order.sort((a, b) => (lots[a] ?? 0) - (lots[b] ?? 0));
  }

  private gameId({ id }: Entrant, at: number): string {
    return `${this.store.setup.code}-${id}-${at + 1}`;
  }

  private view(entrant: Entrant, at: number, game: Game): ContestGame {
    const isCutShort = this.state === "closed" && !outcomeOf(game);
    const view = viewOf(this.gameId(entrant, at), isCutShort ? giveUp(game) : game);
    return { ...view, number: at + 1, ...(view.outcome && { points: pointsFor(game, 1), gaveUp: game.gaveUp }) };
  }

  private standingOf({ name, points, done }: Entrant): Standing {
    return this.standings().find((row) => row.name === name) ?? { place: 1, name, points, done };
  }

  private changeSetup(change: Partial<Setup>): void {
    this.store.changeSetup(change);
    this.onChange();
  }

  private saveEntrant(entrant: Entrant, game?: GameRow): void {
    this.store.save({ entrant, game });
    this.#standings = undefined;
    this.onChange();
  }
}

function removal(): Refusal {
  return new Refusal("removed", "The host has removed you from this contest.");
}

/** Each entrant against each word, for the host. */
export function reportOn(contest: Contest): ContestReport {
  const { store } = contest;
  const ids = new Map(store.entrants.map(({ name, id }) => [name, id]));
  const attemptAt = (word: number, row: GameRow): Attempt => {
    const game = store.game(word, row);
    return {
      outcome: outcomeOf(game),
      misses: missesOf(game).length,
      usedClue: usedClue(game),
      points: pointsFor(game, 1),
      guesses: [...game.guesses],
    };
  };
  const entrants = contest.standings().map((standing) => {
    const games = store.words.map((): Attempt | null => null);
    for (const [word, row] of store.rowsOf(ids.get(standing.name) ?? -1)) games[word] = attemptAt(word, row);
    return { ...standing, games };
  });
  const count = (word: number, outcome: Outcome): number =>
    entrants.filter(({ games }) => games[word]?.outcome === outcome).length;
  const { code, terms, locked } = store.setup;
  return {
    code,
    state: contest.state,
    locked,
    deletesAt: new Date(contest.deletesAt).toISOString(),
    terms,
    words: store.words.map((entry, at) => ({ ...entry, won: count(at, "won"), lost: count(at, "lost") })),
    entrants,
    removed: store.entrants.filter(({ admission }) => admission === "removed").map(({ name }) => name),
  };
}
