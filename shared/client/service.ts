import * as api from "../api/routes.ts";
import type { Service } from "../api/service.ts";
import type { Send } from "./send.ts";

/** The service, as its HTTP routes. */
export function httpService(send: Send): Service {
  return {
    packs: () => send(api.packs, {}),
    words: (query) => send(api.words, { query }),
    claim: (key, name, code) => send(api.claim, { key, name, body: { code } }),
    deleteSelf: (key, name) => send(api.deleteSelf, { key, name }),
    player: (name, { difficulty, period }) => send(api.player, { name, query: { difficulty, period } }),
    stats: (name) => send(api.stats, { name }),
    pick: (key, body) => send(api.pick, { key, body }),
    daily: (key, body = {}) => send(api.daily, { key, body }),
    report: (key, body) => send(api.result, { key, body }),
    leaderboard: (query) => send(api.leaderboard, { query: { ...query, limit: String(query.limit) } }),
    ratings: (limit) => send(api.ratings, { query: { limit: String(limit) } }),
    game: (key, body) => send(api.game, { key, body }),
    guess: (key, id, guess) => send(api.guess, { key, id, body: { guess } }),
    resign: (key, id) => send(api.resign, { key, id }),
  };
}
