import type { BoardChoice } from "./boards.ts";
import type { League, LeaguePlayer, LeagueQuery, Week } from "./league.ts";
import type { BoardQuery, DailyRequest, GameRequest, PickRequest, ResultRequest, WordsQuery } from "./requests.ts";
import type * as Out from "./responses.ts";

/** The game service, in this process or across HTTP. Every call is safe to repeat, and may throw a Refusal. */
export interface Service {
  packs(): Promise<Out.Packs>;
  words(query: WordsQuery): Promise<Out.Words>;
  claim(key: string, name: string, joinCode?: string): Promise<{ name: string; created: boolean }>;
  deleteSelf(key: string, name: string): Promise<{ name: string }>;
  player(name: string, board: BoardChoice): Promise<Out.Player>;
  stats(name: string): Promise<Out.Stats>;
  pick(key: string, request: PickRequest): Promise<Out.Picked>;
  daily(key: string, request?: DailyRequest): Promise<Out.Daily>;
  report(key: string, result: ResultRequest): Promise<Out.Receipt>;
  leaderboard(query: BoardQuery): Promise<Out.Board>;
  ratings(limit: number): Promise<Out.Ratings>;
  league(query: LeagueQuery): Promise<League>;
  leaguePlayer(name: string, week: Week): Promise<LeaguePlayer>;
  /** The player's open refereed game of this kind, or a new one. */
  game(key: string, request: GameRequest): Promise<Out.Refereed>;
  guess(key: string, id: string, guess: string): Promise<Out.RefereedTurn>;
  resign(key: string, id: string): Promise<Out.Refereed>;
}
