import { type BoardChoice, boardId, placedRatings, placedScores } from "../api/boards.ts";
import { Refusal } from "../api/errors.ts";
import { type League, type LeaguePlayer, type LeagueQuery, leagueOf, type Week, weekFrom } from "../api/league.ts";
import { foldName } from "../api/names.ts";
import type { BoardQuery, DailyRequest, GameRequest, PickRequest, ResultRequest, WordsQuery } from "../api/requests.ts";
import type * as Out from "../api/responses.ts";
import type { Service } from "../api/service.ts";
import { signDeal, verifyToken } from "../api/token.ts";
import { isoTime } from "../base/calendar.ts";
import { sameSecret } from "../base/secrets.ts";
import { byDifficulty, listsOf } from "../game/difficulty.ts";
import { rulesFor } from "../game/letters.ts";
import { giveUp, play } from "../game/rules.ts";
import type { Ledger } from "./ledger.ts";
import { dailySlot, type PickRow } from "./picks.ts";
import type { PlayerRow } from "./players.ts";
import { dailyForTerminal, judge, openGame } from "./referee.ts";
import { countReported } from "./results.ts";

const MOST_ANSWERS_KEPT = 2000;

/** What players can ask of a ledger. No method awaits, so no other request can come between a check and its write. */
export class GameService implements Service {
  #remembered = { edition: "", answers: new Map<string, unknown>() };

  constructor(
    private readonly ledger: Ledger,
    private readonly joinCode?: string,
  ) {}

  async packs(): Promise<Out.Packs> {
    return { packs: this.ledger.packs.summaries() };
  }

  async words({ pack, difficulty }: WordsQuery): Promise<Out.Words> {
    const lists = this.ledger.packs.get(pack);
    const words = listsOf(difficulty).flatMap((list) => lists[list].map(({ word }) => word));
    return { pack, difficulty, words, language: lists.language };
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
      if (holder)
        throw new Refusal("key_in_use", `That key belongs to ${holder.name}.`).because("other-name", holder.name);
      if (players.findByName(name))
        throw new Refusal("name_taken", `The name ${name} is taken.`).because("name-taken", name);
      players.refuseIfBlocked(name);
      if (!this.mayJoin(joinCode))
        throw new Refusal(
          "bad_join_code",
          joinCode ? "The join code is wrong." : "This server needs a join code.",
        ).because(joinCode ? "wrong-join-code" : "needs-join-code");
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

  async player(name: string, board: BoardChoice): Promise<Out.Player> {
    const player = this.ledger.players.named(name);
    return this.remembering(`${player.id} ${boardId(board)}`, () => this.ledger.standing(player, board));
  }

  async stats(name: string): Promise<Out.Stats> {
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
      const ratingCourse = this.ledger.ratings.course(player.id);
      return { ...this.ledger.standing(player), byDifficulty: games, missesPerWin, recent, ratingCourse, daily };
    });
  }

  async pick(key: string, { pack, difficulty, rules }: PickRequest): Promise<Out.Picked> {
    const { picks, dealer } = this.ledger;
    const slot = `${pack}/${difficulty}`;
    const pick = this.asPlayer(
      key,
      ({ id }) => picks.inSlot(id, slot) ?? picks.open(id, slot, dealer.deal(id, pack, difficulty)),
    );
    return { token: this.tokenFor(pick, rules) };
  }

  async daily(key: string, request: DailyRequest = {}): Promise<Out.Daily> {
    const { ledger } = this;
    const day = ledger.today();
    const { given, ...standing } = this.asPlayer(key, ({ id }) => {
      const pick = ledger.dailyPick(id);
      return {
        given: dailyForTerminal(ledger, pick, request),
        streak: ledger.picks.dayStreak(id, day),
        result: pick.result,
      };
    });
    const nextAt = isoTime(ledger.nextMidnight());
    return { day, nextAt, token: given && this.tokenFor(given, request.rules), ...standing };
  }

  async report(key: string, report: ResultRequest): Promise<Out.Receipt> {
    const { picks } = this.ledger;
    const deal = verifyToken(report.token, this.ledger.signingSecret());
    return this.asPlayer(key, (player) => {
      if (!deal) throw new Refusal("bad_token", "This server did not issue that pick.");
      if (deal.playerId !== player.id) throw new Refusal("not_your_pick", "That pick was dealt to another player.");
      const pick = picks.withId(player.id, deal.id);
      if (!pick) throw new Refusal("pick_gone", "The server no longer has that pick.");
      const { outcome, points } = countReported(this.ledger, player, { ...pick, rules: deal.rules ?? 1 }, report);
      return { outcome, points, player: this.ledger.standing(player) };
    });
  }

  async leaderboard({ limit, ...board }: BoardQuery): Promise<Out.Board> {
    const { scores } = this.ledger;
    return {
      updatedAt: scores.revision().updatedAt,
      entries: placedScores(scores.top(board, this.ledger.today(), limit)),
    };
  }

  async ratings(limit: number): Promise<Out.Ratings> {
    const { scores, ratings } = this.ledger;
    return { updatedAt: scores.revision().updatedAt, entries: placedRatings(ratings.top(limit)) };
  }

  async league(query: LeagueQuery): Promise<League> {
    const { league, scores } = this.ledger;
    const { updatedAt } = scores.revision();
    return { updatedAt, ...leagueOf(query, this.ledger.today(), (monday) => league.top(monday)) };
  }

  async leaguePlayer(name: string, week: Week): Promise<LeaguePlayer> {
    const { players, league } = this.ledger;
    const player = players.named(name);
    return this.remembering(`${player.id} league ${week}`, () =>
      league.standing(player, weekFrom(this.ledger.today(), week)),
    );
  }

  async game(key: string, request: GameRequest): Promise<Out.Refereed> {
    return this.asPlayer(key, (player) => openGame(this.ledger, player, request));
  }

  async guess(key: string, id: string, guess: string): Promise<Out.RefereedTurn> {
    return this.asPlayer(key, (player) => judge(this.ledger, player, id, (game) => play(game, guess)));
  }

  async resign(key: string, id: string): Promise<Out.Refereed> {
    return this.asPlayer(key, (player) => judge(this.ledger, player, id, (game) => ({ game: giveUp(game) })));
  }

  /** One pick can go to clients of different ages, so a token has the latest rules that both sides know. */
  private tokenFor(pick: PickRow, known?: number): string {
    return signDeal({ ...pick, rules: rulesFor(known) }, this.ledger.signingSecret());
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
}
