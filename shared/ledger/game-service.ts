import { type BoardChoice, boardId, OVERALL } from "../api/boards.ts";
import { Refusal } from "../api/errors.ts";
import { foldName } from "../api/names.ts";
import type { BoardQuery, PickRequest, ResultRequest, WordsQuery } from "../api/requests.ts";
import type { Board, Daily, Packs, Picked, Player, Receipt, Stats, Words } from "../api/responses.ts";
import { sameSecret } from "../api/secrets.ts";
import type { Service } from "../api/service.ts";
import { signDeal, verifyToken } from "../api/token.ts";
import { byDifficulty, listsOf } from "../game/difficulty.ts";
import { addDays } from "./calendar.ts";
import type { Ledger } from "./ledger.ts";
import { dailySlot } from "./picks.ts";
import type { PlayerRow } from "./players.ts";
import { countOnce } from "./results.ts";

const MOST_ANSWERS_KEPT = 2000;

/** What players can ask of a ledger. No method awaits, so no other request can come between a check and its write. */
export class GameService implements Service {
  #remembered = { edition: "", answers: new Map<string, unknown>() };

  constructor(
    private readonly ledger: Ledger,
    private readonly joinCode?: string,
  ) {}

  async packs(): Promise<Packs> {
    return { packs: this.ledger.packs.summaries() };
  }

  async words({ pack, difficulty }: WordsQuery): Promise<Words> {
    const lists = this.ledger.packs.get(pack);
    return { pack, difficulty, words: listsOf(difficulty).flatMap((list) => lists[list].map(({ word }) => word)) };
  }

  /** Whether this claim would add a player, which is all that the limit on new names should count. */
  wouldAdd(key: string, name: string, joinCode = ""): boolean {
    const { players } = this.ledger;
    return this.mayJoin(joinCode) && !players.findByKey(key) && !players.findByName(name);
  }

  async claim(key: string, name: string, joinCode = ""): Promise<{ name: string; created: boolean }> {
    const { players, sql } = this.ledger;
    return sql.transaction(() => {
      const holder = players.findByKey(key);
      if (holder?.foldedName === foldName(name)) return { name: holder.name, created: false };
      if (holder) throw new Refusal("key_in_use", `That key belongs to ${holder.name}.`);
      if (players.findByName(name)) throw new Refusal("name_taken", `The name ${name} is taken.`);
      if (players.isBlocked(name)) throw new Refusal("name_taken", `The name ${name} is not allowed here.`);
      if (!this.mayJoin(joinCode))
        throw new Refusal("bad_join_code", joinCode ? "The join code is wrong." : "This server needs a join code.");
      const composed = name.normalize("NFC");
      players.add(composed, key);
      return { name: composed, created: true };
    });
  }

  async deleteSelf(key: string, name: string): Promise<{ name: string }> {
    return this.asPlayer(key, (player) => {
      if (player.foldedName !== foldName(name)) throw new Refusal("bad_key", `That is not the key of ${name}.`);
      this.ledger.removePlayer(player.id);
      return { name: player.name };
    });
  }

  async player(name: string, board: BoardChoice): Promise<Player> {
    const player = this.ledger.players.named(name);
    return this.remembering(`${player.id} ${boardId(board)}`, () => this.standing(player, board));
  }

  async stats(name: string): Promise<Stats> {
    const { players, scores, picks } = this.ledger;
    const player = players.named(name);
    const today = this.ledger.today();
    return this.remembering(`${player.id} stats`, () => {
      const { missesPerWin, recent } = player.history;
      const games = byDifficulty((difficulty) => {
        const { wins, losses } = scores.totals(player, { difficulty, period: "all" }, today);
        return { wins, losses };
      });
      const daily = {
        done: !!picks.inSlot(player.id, dailySlot(today))?.result,
        streak: picks.dayStreak(player.id, today),
      };
      return { ...this.standing(player, OVERALL), byDifficulty: games, missesPerWin, recent, daily };
    });
  }

  async pick(key: string, { pack, difficulty }: PickRequest): Promise<Picked> {
    const { picks, dealer } = this.ledger;
    const slot = `${pack}/${difficulty}`;
    const pick = this.asPlayer(
      key,
      ({ id }) => picks.inSlot(id, slot) ?? picks.open(id, slot, dealer.deal(id, pack, difficulty)),
    );
    return { token: signDeal(pick, this.ledger.signingSecret()) };
  }

  async daily(key: string): Promise<Daily> {
    const { picks, dealer, calendar } = this.ledger;
    const day = this.ledger.today();
    const slot = dailySlot(day);
    const { pick, streak } = this.asPlayer(key, ({ id }) => ({
      pick: picks.inSlot(id, slot) ?? picks.open(id, slot, dealer.dailyWord(day), day),
      streak: picks.dayStreak(id, day),
    }));
    const nextAt = new Date(calendar.startOf(addDays(day, 1))).toISOString();
    return { day, nextAt, token: signDeal(pick, this.ledger.signingSecret()), streak, result: pick.result };
  }

  async report(key: string, report: ResultRequest): Promise<Receipt> {
    const { picks } = this.ledger;
    const deal = verifyToken(report.token, this.ledger.signingSecret());
    return this.asPlayer(key, (player) => {
      if (!deal) throw new Refusal("bad_token", "This server did not issue that pick.");
      if (deal.playerId !== player.id) throw new Refusal("not_your_pick", "That pick was dealt to another player.");
      const pick = picks.withId(player.id, deal.id);
      if (!pick) throw new Refusal("pick_gone", "The server no longer has that pick.");
      const { outcome, points } = countOnce(this.ledger, player, pick, report);
      return { outcome, points, player: this.standing(player, OVERALL) };
    });
  }

  async leaderboard({ limit, ...board }: BoardQuery): Promise<Board> {
    const { scores } = this.ledger;
    const entries = scores
      .top(board, this.ledger.today(), limit)
      .map((score, index) => ({ rank: index + 1, ...score }));
    return { updatedAt: scores.revision().updatedAt, entries };
  }

  private mayJoin(given: string): boolean {
    return !this.joinCode || sameSecret(given, this.joinCode);
  }

  /** A rank costs up to 100 rows read, and anyone can ask for one, so answers are kept until a score or the day changes. */
  private remembering<T>(question: string, answer: () => T): T {
    const edition = `${this.ledger.scores.revision().count} ${this.ledger.today()}`;
    if (this.#remembered.edition !== edition || this.#remembered.answers.size >= MOST_ANSWERS_KEPT) {
      this.#remembered = { edition, answers: new Map() };
    }
    const { answers } = this.#remembered;
    if (!answers.has(question)) answers.set(question, answer());
    return answers.get(question) as T;
  }

  private asPlayer<T>(key: string, work: (player: PlayerRow) => T): T {
    return this.ledger.sql.transaction(() => work(this.ledger.players.withKey(key)));
  }

  private standing(player: PlayerRow, board: BoardChoice): Player {
    const { scores } = this.ledger;
    const today = this.ledger.today();
    const totals = scores.totals(player, board, today);
    const { streak, bestStreak } = player.history;
    return { name: player.name, ...totals, streak, bestStreak, rank: scores.rank(player, totals, board, today) };
  }
}
