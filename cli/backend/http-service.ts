import * as api from "../../shared/api/routes.ts";
import type { Service } from "../../shared/api/service.ts";
import type { Send } from "../../shared/client/send.ts";

/** The service, as its HTTP routes. `reader` is a key to send with reads, so that they do not share an address's allowance. */
export function httpService(send: Send, reader?: string): Service {
  return {
    packs: () => send(api.packs, { key: reader }),
    words: (query) => send(api.words, { key: reader, query }),
    claim: (key, name, code) => send(api.claim, { key, name, body: { code } }),
    deleteSelf: (key, name) => send(api.deleteSelf, { key, name }),
    player: (name, { difficulty, period }) => send(api.player, { key: reader, name, query: { difficulty, period } }),
    stats: (name) => send(api.stats, { key: reader, name }),
    pick: (key, body) => send(api.pick, { key, body }),
    daily: (key, body = {}) => send(api.daily, { key, body }),
    report: (key, body) => send(api.result, { key, body }),
    leaderboard: (query) => send(api.leaderboard, { key: reader, query: { ...query, limit: String(query.limit) } }),
    ratings: (limit) => send(api.ratings, { key: reader, query: { limit: String(limit) } }),
    league: ({ week, limit }) => send(api.league, { key: reader, query: { week, limit: String(limit) } }),
    leaguePlayer: (name, week) => send(api.leaguePlayer, { key: reader, name, query: { week } }),
    game: (key, body) => send(api.game, { key, body }),
    guess: (key, id, guess) => send(api.guess, { key, id, body: { guess } }),
    resign: (key, id) => send(api.resign, { key, id }),
  };
}
