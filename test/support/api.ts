import { openToken } from "../../shared/api/token.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { lettersOf as everyLetterOf } from "../../shared/game/letters.ts";

export const ADMIN_TOKEN = "test-admin-token";

export const lettersOf = (word, rules) => [...new Set(everyLetterOf(word, rules))];
export const absentFrom = (word, count) =>
  [..."zqxjkvwfbgypmhducltnrsoiae"].filter((letter) => !word.includes(letter)).slice(0, count);

let addresses = 0;

/** Talks to any `fetch`-like server the way a third-party client would. */
export function apiOf(fetcher, origin = "http://hangman.test") {
  async function call(method, path, { key, body, address, headers } = {}) {
    const response = await fetcher(origin + path, {
      method,
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(address && { "cf-connecting-ip": address, "x-forwarded-for": address }),
        ...headers,
      },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json, code: json?.error?.code };
  }

  /** A player at an address of their own, so that no test trips over another's rate limit. */
  async function join(name, options = {}) {
    addresses += 1;
    const as = { key: newKey(), address: `test-${addresses}`, ...options };
    const claimed = await call("PUT", `/v1/players/${encodeURIComponent(name)}`, as);
    if (claimed.status >= 300) throw new Error(`${name} could not join: ${claimed.text}`);
    const post = (path, body) => call("POST", path, { ...as, body });
    const opened = async ({ json }) => ({ ...json, ...openToken(json.token) });
    const player = {
      name,
      ...as,
      post,
      pick: async (difficulty = "hard", pack = undefined) => opened(await post("/v1/picks", { difficulty, pack })),
      daily: async () => opened(await post("/v1/daily")),
      win: ({ token, word }) => post("/v1/results", { token, guesses: lettersOf(word) }),
      lose: ({ token, word, lives }) => post("/v1/results", { token, guesses: absentFrom(word, lives) }),
      playWin: async (difficulty) => player.win(await player.pick(difficulty)),
    };
    return player;
  }

  const get = async (path) => (await call("GET", path)).json;
  return {
    call,
    join,
    get,
    admin: (method, path, body) => call(method, `/v1/admin${path}`, { key: ADMIN_TOKEN, body }),
    board: async (query = "") => (await get(`/v1/leaderboard${query}`)).entries,
  };
}
