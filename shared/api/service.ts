import type { BoardChoice } from "./boards.ts";
import type { League, LeaguePlayer, LeagueQuery, Week } from "./league.ts";
import type { BoardQuery, DailyRequest, GameRequest, PickRequest, ResultRequest, WordsQuery } from "./requests.ts";
import type {
  Board,
  Daily,
  Packs,
  Picked,
  Player,
  Ratings,
  Receipt,
  Refereed,
  RefereedTurn,
  Stats,
  Words,
} from "./responses.ts";

/** The game service, in this process or across HTTP. Every call is safe to repeat, and may throw a Refusal. */
export interface Service {
  packs(): Promise<Packs>;
  words(query: WordsQuery): Promise<Words>;
  claim(key: string, name: string, joinCode?: string): Promise<{ name: string; created: boolean }>;
  deleteSelf(key: string, name: string): Promise<{ name: string }>;
  player(name: string, board: BoardChoice): Promise<Player>;
  stats(name: string): Promise<Stats>;
  pick(key: string, request: PickRequest): Promise<Picked>;
  daily(key: string, request?: DailyRequest): Promise<Daily>;
  report(key: string, result: ResultRequest): Promise<Receipt>;
  leaderboard(query: BoardQuery): Promise<Board>;
  ratings(limit: number): Promise<Ratings>;
  league(query: LeagueQuery): Promise<League>;
  leaguePlayer(name: string, week: Week): Promise<LeaguePlayer>;
  /** The player's open refereed game of this kind, or a new one. */
  game(key: string, request: GameRequest): Promise<Refereed>;
  guess(key: string, id: string, guess: string): Promise<RefereedTurn>;
  resign(key: string, id: string): Promise<Refereed>;
}
