import type { Rated } from "../api/boards.ts";
import { type Player, UNRATED } from "../api/responses.ts";
import { type Sql, upsert } from "../base/sql.ts";
import type { Difficulty } from "../game/difficulty.ts";
import { FIRST_RATING, isProvisional, nextRating, type RatingChange } from "../game/rating.ts";
import type { Game } from "../game/rules.ts";
import type { PlayerRow } from "./players.ts";

interface RatingRow {
  /** Kept unrounded, so that small changes add up. */
  exact: number;
  rating: number;
  games: number;
  course: string;
  words: string;
}

const COURSE_KEPT = 60;
/** Fewer than the shortest list, so that there are always hundreds of words that could come next. */
const WORDS_KEPT = 400;

export class RatingTable {
  constructor(private readonly sql: Sql) {}

  summary(playerId: string): Pick<Player, "rating" | "ratedGames" | "provisional"> {
    const row = this.find(playerId);
    return row ? { rating: row.rating, ratedGames: row.games, provisional: isProvisional(row.games) } : UNRATED;
  }

  course(playerId: string): number[] {
    return JSON.parse(this.find(playerId)?.course ?? "[]") as number[];
  }

  /** The words of the player's latest rated games. */
  words(playerId: string): string[] {
    return JSON.parse(this.find(playerId)?.words ?? "[]") as string[];
  }

  add({ id, name, foldedName }: PlayerRow, game: Game, difficulty: Difficulty): RatingChange {
    const old = this.find(id) ?? { exact: FIRST_RATING, rating: FIRST_RATING, games: 0, course: "[]", words: "[]" };
    const exact = nextRating(old.exact, old.games, game, difficulty);
    const rating = Math.round(exact);
    const games = old.games + 1;
    const extended = (list: string, item: unknown, kept: number): string =>
      JSON.stringify([...(JSON.parse(list) as unknown[]), item].slice(-kept));
    const changed = {
      exact,
      rating,
      games,
      provisional: Number(isProvisional(games)),
      course: extended(old.course, rating, COURSE_KEPT),
      words: extended(old.words, game.word, WORDS_KEPT),
    };
    upsert(this.sql, "ratings", { playerId: id, name, foldedName }, changed);
    return { before: old.rating, after: rating };
  }

  top(limit: number): Rated[] {
    return this.sql.query(
      "SELECT name, rating, games FROM ratings ORDER BY provisional, rating DESC, foldedName LIMIT ?",
      limit,
    );
  }

  private find(playerId: string): RatingRow | undefined {
    return this.sql.query<RatingRow>("SELECT * FROM ratings WHERE playerId = ?", playerId)[0];
  }
}
