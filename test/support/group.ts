import { newKey } from "../../shared/base/secrets.ts";
import { hostContest } from "./contest.ts";

let teachers = 0;

/** A group by a new host, and ways to call it as that host or as a member. */
export async function hostGroup(api, request = {}, host = undefined) {
  host ??= await api.join(`teacher${++teachers}`);
  const made = await host.post("/v1/groups", { title: "7b", members: ["Ana Silva", "Bo O'Neil", "Cyrus"], ...request });
  if (made.status !== 200) throw new Error(made.text);
  const { code, members } = made.json;
  const as =
    (key, address = `class-${code}`) =>
    (method, path = "", body = undefined) =>
      api.call(method, `/v1/groups/${code}${path}`, { key, body, address });

  async function signIn(index, key = newKey()) {
    const { name, passcode } = members[index];
    await as(key)("PUT", "/session", { passcode });
    return { name, key, call: as(key), home: async () => (await as(key)("GET", "/home")).json };
  }

  return {
    code,
    members,
    host,
    as,
    asHost: as(host.key),
    signIn,
    set: (terms) => hostContest(api, { group: code, ...terms }, host),
    results: async (query = "") => (await as(host.key)("GET", `/results${query}`)).json,
  };
}
