import { newKey } from "../../shared/base/secrets.ts";

export const WORDS = [
  { word: "zebra", clue: "A striped grazer" },
  { word: "kayak", clue: "A narrow boat" },
  { word: "fjord", clue: "A steep inlet" },
];

let hosts = 0;

/** A contest by a new host, and ways to call it as that host or as an entrant. */
export async function hostContest(api, terms = {}, host = undefined) {
  host ??= await api.join(`host${++hosts}`);
  const made = await host.post("/v1/contests", { words: WORDS, ...terms });
  if (made.status !== 200) throw new Error(made.text);
  const { code } = made.json;
  const as =
    (key) =>
    (method, path = "", body = undefined) =>
      api.call(method, `/v1/contests/${code}${path}`, { key, body, address: `class-${code}` });

  async function enter(name, key = newKey()) {
    return { entered: await as(key)("PUT", `/players/${encodeURIComponent(name)}`), ...playing({ key }) };
  }

  function playing({ key }) {
    const call = as(key);
    const next = async () => (await call("POST", "/games", { spell: true })).json;
    const guess = async (...guesses) => {
      const { id } = (await next()).game;
      let answer;
      for (const guess of guesses) answer = await call("POST", `/games/${id}/guesses`, { guess });
      return answer.json;
    };
    return { key, call, next, guess };
  }

  return { code, host, asHost: as(host.key), as, enter, playing, status: async () => (await as()("GET")).json };
}
