// Each fixture is every request that a release's CLI sent in a sitting, and what that release's Worker answered. They
// are never recorded again, and nothing here may use the product's code to read an answer.
import { createDecipheriv, createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { HOSTS } from "../support/server.ts";

/** Fields that chance, the clock or the wording decide. Only their type must stay. */
const MAY_DIFFER = "at createdAt day deletesAt endsAt message nextAt now roomUrl token updatedAt version".split(" ");
/** The same, where the server chose the word. */
const BY_THE_WORD = "guesses word".split(" ");
const BY_A_RATED_WORD = "after clue difficulty lives livesLeft losses misses rating verdict".split(" ");

/** Reads a token as a released CLI does, which refuses later rules than its own. */
function openAsReleased(token, rules) {
  const { veil, ...claims } = JSON.parse(Buffer.from(token.split(".")[1], "base64url"));
  const text = expect.any(String);
  expect(claims).toMatchObject({ v: rules, jti: text, sub: text, iat: expect.any(Number) });
  const cipher = createDecipheriv("aes-256-ctr", createHash("sha256").update(claims.jti).digest(), Buffer.alloc(16));
  const { word } = JSON.parse(cipher.update(veil, "base64url", "utf8"));
  return { word, terms: [claims.pack, claims.difficulty, claims.lives, claims.language] };
}

/** A matcher for a recorded answer, which allows fields and packs to be added. */
function like(recorded, loose, field) {
  if (recorded === null || recorded.asymmetricMatch) return recorded;
  if (loose.includes(field)) return expect.any(recorded.constructor);
  if (field === "packs") return expect.arrayContaining(recorded.map(likePack));
  if (Array.isArray(recorded)) return recorded.map((item) => like(item, loose));
  if (typeof recorded !== "object") return recorded;
  const fields = Object.entries(recorded).filter(([name]) => name !== "roomUrl");
  return expect.objectContaining(Object.fromEntries(fields.map(([name, value]) => [name, like(value, loose, name)])));
}

function likePack({ name }) {
  const count = expect.any(Number);
  return expect.objectContaining({ name, counts: { easy: count, medium: count, hard: count } });
}

function matcherFor(command, path, answer, rules) {
  if (path.startsWith("/v1/admin/backup") && "signingKey" in answer)
    return { format: answer.format, version: expect.any(Number), players: expect.any(Array) };
  if (command.includes("contest")) return like(answer, MAY_DIFFER);
  // A restored record is as old as the recording, so today's word is not the one that was played.
  if (path.endsWith("/stats") && rules > 1) answer.daily = { done: expect.any(Boolean), streak: expect.any(Number) };
  const rated = rules > 1 ? [...BY_A_RATED_WORD, "cells", "ratingCourse"] : [];
  return like(answer, [...MAY_DIFFER, ...BY_THE_WORD, ...rated]);
}

/** That CLI follows each cursor and copies each step to its file, both unread. It refuses a later version. */
async function expectStepsLike({ headers, answer: { format, version } }, api) {
  for (let query = ""; query !== null; ) {
    const { status, json } = await api.call("GET", `/v1/admin/export${query}`, { headers });
    expect([status, json]).toMatchObject([200, { format, version, signingKey: expect.any(String), step: {} }]);
    query = json.next && `?${new URLSearchParams({ next: json.next })}`;
  }
}

it.each(
  HOSTS.flatMap((host) => [
    [...host, "1.0.0", 1, { JOIN_CODE: "sesame" }, 2],
    [...host, "1.1.0", 2, { LIVE_BOARDS: "true" }, 0],
  ]),
)("%s answers all that is sent by a released CLI (%#)", async (_, start, release, rules, settings, playersExported) => {
  async function emptyServer() {
    const worker = await start(settings);
    onTestFinished(worker.stop);
    return worker.api;
  }
  let api = await emptyServer();
  let wholeBackup;
  /** What this server made up in place of each recorded token, code and id. */
  const made = new Map();
  const asLive = (text) => [...made].reduce((now, [recorded, live]) => now.replaceAll(recorded, live), text);

  /** The recorded result, for the pick that this server dealt in place of the recorded one. */
  function liveResult({ token, guesses, ...rest }) {
    const [recorded, live] = [token, made.get(token)].map((each) => openAsReleased(each, rules));
    return { ...rest, token: made.get(token), guesses: guesses.map((g) => (g === recorded.word ? live.word : g)) };
  }

  function remember(recorded, live) {
    const pairs = [
      [recorded.token, live.token],
      [recorded.code, live.code],
      [recorded.game?.mode && recorded.game.id, live.game?.id],
    ];
    for (const [then, now] of pairs) if (then && now && !made.has(then)) made.set(then, now);
  }

  for (const { command, onEmptyServer, exchanges } of JSON.parse(
    readFileSync(`test/fixtures/released-cli/${release}.json`, "utf8"),
  )) {
    if (onEmptyServer) {
      api = await emptyServer();
      // A backup that is restored from the recording brings the recorded codes back.
      if (rules > 1) made.clear();
    }
    if (exchanges[0]?.path === "/v1/admin/export") {
      await expectStepsLike(exchanges[0], api);
      continue;
    }
    for (const { method, path, headers, body, status, answer } of exchanges) {
      const send = () => api.call(method, asLive(path), { headers, body: body?.token ? liveResult(body) : body });
      const wanted = () => ({
        status,
        json: matcherFor(command, path, JSON.parse(asLive(JSON.stringify(answer))), rules),
      });
      const message = `${command}: ${method} ${path}`;
      if (/^\/v1\/(leaderboard|ratings)/.test(path)) {
        await expect.poll(send, { timeout: 20_000, message }).toMatchObject(wanted());
        continue;
      }
      const live = await send();
      remember(answer, live.json);
      expect(live, message).toMatchObject(wanted());
      if (path === "/v1/admin/backup" && method === "GET") wholeBackup = live.json;
      if (answer.token)
        expect(openAsReleased(live.json.token, rules).terms, message).toEqual(
          openAsReleased(answer.token, rules).terms,
        );
    }
  }

  if (playersExported)
    expect((await (await emptyServer()).admin("PUT", "/backup", wholeBackup)).json).toEqual({ players: 2 });
});
