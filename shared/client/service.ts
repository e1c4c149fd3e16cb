import type * as v from "valibot";
import {
  Board,
  Daily,
  Named,
  Packs,
  Picked,
  Player,
  Ratings,
  Receipt,
  Refereed,
  RefereedTurn,
  Stats,
  Words,
} from "../api/responses.ts";
import type { Service } from "../api/service.ts";
import type { Call, Send } from "./send.ts";

/** The service, as its HTTP routes. */
export function httpService(send: Send): Service {
  const ask = async <Answer>(call: Call, schema: v.GenericSchema<unknown, Answer>): Promise<Answer> =>
    (await send(call, schema)).answer;
  const get = (path: string, query?: Record<string, string>): Call => ({
    method: "GET",
    path: query ? `${path}?${new URLSearchParams(query)}` : path,
  });
  const gamePath = (id: string): string => `/v1/games/${encodeURIComponent(id)}`;
  const playerPath = (name: string): string => `/v1/players/${encodeURIComponent(name)}`;

  return {
    packs: () => ask(get("/v1/packs"), Packs),
    words: (query) => ask(get("/v1/words", query), Words),
    async claim(bearer, name, code) {
      const { status, answer } = await send({ method: "PUT", path: playerPath(name), bearer, body: { code } }, Named);
      return { name: answer.name, created: status === 201 };
    },
    deleteSelf: (bearer, name) => ask({ method: "DELETE", path: playerPath(name), bearer }, Named),
    player: (name, { difficulty, period }) => ask(get(playerPath(name), { difficulty, period }), Player),
    stats: (name) => ask(get(`${playerPath(name)}/stats`), Stats),
    pick: (bearer, body) => ask({ method: "POST", path: "/v1/picks", bearer, body }, Picked),
    daily: (bearer, body) => ask({ method: "POST", path: "/v1/daily", bearer, body }, Daily),
    report: (bearer, body) => ask({ method: "POST", path: "/v1/results", bearer, body }, Receipt),
    leaderboard: (query) => ask(get("/v1/leaderboard", { ...query, limit: String(query.limit) }), Board),
    ratings: (limit) => ask(get("/v1/ratings", { limit: String(limit) }), Ratings),
    game: (bearer, body) => ask({ method: "POST", path: "/v1/games", bearer, body }, Refereed),
    guess: (bearer, id, guess) =>
      ask({ method: "POST", path: `${gamePath(id)}/guesses`, bearer, body: { guess } }, RefereedTurn),
    resign: (bearer, id) => ask({ method: "POST", path: `${gamePath(id)}/resign`, bearer }, Refereed),
  };
}
