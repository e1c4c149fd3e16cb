// The fixture is every request that the CLI of release 1.0.0 sent in a sitting, and what that release's Worker
// answered. It is never recorded again, and nothing here may use the product's code to read an answer.
import { createDecipheriv, createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { startWorker } from "../support/worker.ts";

const steps = JSON.parse(readFileSync("test/fixtures/released-cli/1.0.0.json", "utf8"));

/** Fields that chance, the clock or the wording decide. Only their type must stay. */
const MAY_DIFFER = new Set("at day guesses message nextAt token updatedAt version word".split(" "));

/** Reads a token as that CLI does, which refuses any other rules than version 1. */
function openAsReleased(token) {
  const { veil, ...claims } = JSON.parse(Buffer.from(token.split(".")[1], "base64url"));
  const text = expect.any(String);
  expect(claims).toMatchObject({ v: 1, jti: text, sub: text, iat: expect.any(Number) });
  const cipher = createDecipheriv("aes-256-ctr", createHash("sha256").update(claims.jti).digest(), Buffer.alloc(16));
  const { word } = JSON.parse(cipher.update(veil, "base64url", "utf8"));
  return { word, terms: [claims.pack, claims.difficulty, claims.lives] };
}

/** A matcher for a recorded answer, which allows fields and packs to be added. */
function like(recorded, field) {
  if (recorded === null) return null;
  if (MAY_DIFFER.has(field)) return expect.any(recorded.constructor);
  if (field === "packs") return expect.arrayContaining(recorded.map(likePack));
  if (Array.isArray(recorded)) return recorded.map((item) => like(item));
  if (typeof recorded !== "object") return recorded;
  return expect.objectContaining(Object.fromEntries(Object.entries(recorded).map(([k, v]) => [k, like(v, k)])));
}

function likePack({ name }) {
  const count = expect.any(Number);
  return expect.objectContaining({ name, counts: { easy: count, medium: count, hard: count } });
}

async function emptyServer() {
  const worker = await startWorker({ JOIN_CODE: "sesame" });
  onTestFinished(worker.stop);
  return worker.api;
}

it("answers all that the released CLI sends as it needs", async () => {
  let api = await emptyServer();
  const tokens = new Map();
  let exported;

  /** The recorded result, for the pick that this server dealt in place of the recorded one. */
  function liveResult({ token, guesses, ...rest }) {
    const [recorded, live] = [token, tokens.get(token)].map(openAsReleased);
    return { ...rest, token: tokens.get(token), guesses: guesses.map((g) => (g === recorded.word ? live.word : g)) };
  }

  for (const { command, onEmptyServer, exchanges } of steps) {
    if (onEmptyServer) api = await emptyServer();
    for (const { method, path, headers, body, status, answer } of exchanges) {
      const send = () => api.call(method, path, { headers, body: body?.token ? liveResult(body) : body });
      const isExport = "signingKey" in answer;
      const envelope = { format: answer.format, version: expect.any(Number), players: expect.any(Array) };
      const json = isExport ? envelope : like(answer);
      const message = `${command}: ${method} ${path}`;
      if (path.startsWith("/v1/leaderboard")) {
        await expect.poll(send, { timeout: 20_000, message }).toMatchObject({ status, json });
        continue;
      }
      const live = await send();
      expect(live, message).toMatchObject({ status, json });
      if (isExport) exported = live.json;
      if (!answer.token) continue;
      expect(openAsReleased(live.json.token).terms, message).toEqual(openAsReleased(answer.token).terms);
      tokens.set(answer.token, live.json.token);
    }
  }

  expect((await (await emptyServer()).admin("PUT", "/backup", exported)).json).toEqual({ players: 2 });
});
