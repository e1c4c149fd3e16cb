// The fixture is every request that the CLI of release 1.2.0 sent in a sitting, and what that release's server answered.
// It is never recorded again, and nothing here may use the product's code to read an answer.
import { createDecipheriv, createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { HOSTS } from "../support/server.ts";

const SITTING = JSON.parse(readFileSync("test/fixtures/released-cli/1.2.0.json", "utf8"));

/** Fields that chance, the clock or the wording decide. Only their type must stay. */
const MAY_DIFFER = /^(at|day|message|now|rating|token|version)$|At$/;
/** Only some hosts send the first, and CHANGELOG.md tells of the second. */
const NOT_EXPECTED = ["roomUrl", "deletesAt"];
/** Fields whose values the server makes up, and that later requests or answers repeat. */
const MADE_UP = ["token", "code", "id", "passcode"];

/** Reads a token as that CLI does, which refuses later rules than its own. */
function openAsReleased(token) {
  const { veil, ...claims } = JSON.parse(Buffer.from(token.split(".")[1], "base64url"));
  const text = expect.any(String);
  expect(claims).toMatchObject({ v: 3, jti: text, sub: text, iat: expect.any(Number) });
  const cipher = createDecipheriv("aes-256-ctr", createHash("sha256").update(claims.jti).digest(), Buffer.alloc(16));
  expect(JSON.parse(cipher.update(veil, "base64url", "utf8"))).toMatchObject({ word: text });
  return [claims.pack, claims.difficulty, claims.lives, claims.language];
}

/** A matcher for a recorded answer, which allows fields and packs to be added. */
function like(recorded, typesOnly, field) {
  if (recorded === null) return null;
  if (recorded.constructor === Object) {
    const fields = Object.entries(recorded).filter(([name]) => !NOT_EXPECTED.includes(name));
    return Object.fromEntries(fields.map(([name, value]) => [name, like(value, typesOnly, name)]));
  }
  if (typesOnly || MAY_DIFFER.test(field)) return expect.any(recorded.constructor);
  if (field === "packs") return expect.arrayContaining(recorded.map(likePack));
  return Array.isArray(recorded) ? recorded.map((item) => like(item, typesOnly)) : recorded;
}

function likePack({ name }) {
  const count = expect.any(Number);
  return expect.objectContaining({ name, counts: { easy: count, medium: count, hard: count } });
}

/** A group's standings now need a key, which that CLI does not send for them. */
function withoutNames({ headers, answer }) {
  const isHidden = answer.group && answer.standings && !headers.authorization;
  return isHidden ? { ...answer, private: true, standings: [] } : answer;
}

/** That CLI follows each cursor and copies each step to its file, both unread. It refuses today's version of a backup. */
async function expectStepsLike({ path, headers, answer: { format } }, api) {
  for (let query = ""; query !== null; ) {
    const { status, json } = await api.call("GET", path + query, { headers });
    expect([status, json]).toMatchObject([
      200,
      { format, version: expect.any(Number), signingKey: expect.any(String), step: {} },
    ]);
    query = json.next && `&${new URLSearchParams({ next: json.next })}`;
  }
}

it.each(HOSTS)("%s answers all that the CLI of release 1.2.0 sends", async (_, start) => {
  const { api, stop } = await start({ JOIN_CODE: "sesame", LIVE_BOARDS: "true" });
  onTestFinished(stop);
  /** What this server made up in place of each recorded value. */
  const made = new Map();
  const asLive = (value) =>
    JSON.parse([...made].reduce((text, [then, now]) => text.replaceAll(then, now), JSON.stringify(value)));

  function remember(recorded, live) {
    for (const [field, then] of Object.entries(recorded ?? {})) {
      const now = live?.[field];
      if (typeof then === "object") field !== "error" && remember(then, now);
      else if (MADE_UP.includes(field) && typeof now === "string" && !made.has(then)) made.set(then, now);
    }
  }

  for (const { command, exchanges } of SITTING) {
    if (command.includes("admin export")) {
      await expectStepsLike(exchanges[0], api);
      continue;
    }
    for (const exchange of exchanges) {
      const message = `${command}: ${exchange.method} ${exchange.path}`;
      async function expectSameAnswer() {
        const { method, path, headers, body } = asLive(exchange);
        const { status, json } = await api.call(method, path, { headers, body });
        remember(exchange.answer, json);
        // In these games the server chose the word.
        const wanted = like(asLive(withoutNames(exchange)), /daily|--rated/.test(command));
        expect([status, json], message).toMatchObject([exchange.status, wanted]);
        if (json.token) expect(openAsReleased(json.token), message).toEqual(openAsReleased(exchange.answer.token));
      }
      // Boards and a group's marks come a moment late.
      if (exchange.method === "GET") await vi.waitFor(expectSameAnswer, 20_000);
      else await expectSameAnswer();
    }
  }
});
