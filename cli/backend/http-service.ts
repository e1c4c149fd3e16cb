import type { AnswerOf, InputOf } from "../../shared/api/route.ts";
import type * as api from "../../shared/api/routes.ts";
import type { Service } from "../../shared/api/service.ts";
import type { Send } from "../../shared/client/send.ts";

type Routes = typeof api;

/** The service, as its HTTP routes. `reader` is a key to send with reads, so that they do not share an address's allowance. */
export function httpService(send: Send, reader?: string): Service {
  // Loaded at the first call, so that a game on this machine's board does not wait for the routes and their schemas.
  const call = async <Name extends keyof Routes>(
    name: Name,
    input: InputOf<Routes[Name]>,
  ): Promise<AnswerOf<Routes[Name]>> => send((await import("../../shared/api/routes.ts"))[name], input);
  return {
    packs: () => call("packs", { key: reader }),
    words: (query) => call("words", { key: reader, query }),
    claim: (key, name, code) => call("claim", { key, name, body: { code } }),
    deleteSelf: (key, name) => call("deleteSelf", { key, name }),
    player: (name, { difficulty, period }) => call("player", { key: reader, name, query: { difficulty, period } }),
    stats: (name) => call("stats", { key: reader, name }),
    pick: (key, body) => call("pick", { key, body }),
    daily: (key, body = {}) => call("daily", { key, body }),
    report: (key, body) => call("result", { key, body }),
    leaderboard: (query) => call("leaderboard", { key: reader, query: { ...query, limit: String(query.limit) } }),
    ratings: (limit) => call("ratings", { key: reader, query: { limit: String(limit) } }),
    league: ({ week, limit }) => call("league", { key: reader, query: { week, limit: String(limit) } }),
    leaguePlayer: (name, week) => call("leaguePlayer", { key: reader, name, query: { week } }),
    game: (key, body) => call("game", { key, body }),
    guess: (key, id, guess) => call("guess", { key, id, body: { guess } }),
    resign: (key, id) => call("resign", { key, id }),
  };
}
