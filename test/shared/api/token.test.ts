import { createDecipheriv, createHash, createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { openToken, signDeal, verifyToken } from "../../../shared/api/token.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";

const secret = newKey();
const deal = {
  id: "pick-1",
  playerId: "p1",
  issuedAt: 5,
  pack: "english",
  difficulty: "hard",
  lives: 5,
  word: "crème",
  clue: "A thick, rich topping",
};
const token = signDeal(deal, secret);
const [header, payload, signature] = token.split(".");
const decoded = (part) => JSON.parse(Buffer.from(part, "base64url").toString());
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

it("is the documented JWT, as another implementation reads it", () => {
  const { veil, ...claims } = decoded(payload);
  const cipher = createDecipheriv("aes-256-ctr", createHash("sha256").update("pick-1").digest(), Buffer.alloc(16));
  expect(decoded(header).alg).toBe("HS256");
  expect(claims).toEqual({ v: 1, jti: "pick-1", sub: "p1", iat: 5, pack: "english", difficulty: "hard", lives: 5 });
  expect(JSON.parse(cipher.update(veil, "base64url", "utf8"))).toEqual({ word: deal.word, clue: deal.clue });
  expect(signature).toBe(
    createHmac("sha256", Buffer.from(secret, "base64url")).update(`${header}.${payload}`).digest("base64url"),
  );
});

it("opens to its deal, and verifies", () => {
  expect(openToken(token)).toEqual({ ...deal, rules: 1 });
  expect(verifyToken(token, secret)).toEqual({ id: "pick-1", playerId: "p1", rules: 1 });
});

it.each([
  ["more lives", `${header}.${encoded({ ...decoded(payload), lives: 26 })}.${signature}`],
  ["no algorithm", `${encoded({ alg: "none" })}.${payload}.`],
  ["a respelled signature", token.slice(0, -1) + String.fromCharCode(token.charCodeAt(token.length - 1) + 1)],
  ["another server's key", signDeal(deal, newKey())],
])("does not verify with %s", (_, altered) => {
  expect(verifyToken(altered, secret)).toBeNull();
});

it("does not open under later rules", () => {
  expect(openToken(`${header}.${encoded({ ...decoded(payload), v: LATEST_RULES + 1 })}.${signature}`)).toBeNull();
});

it("opens without the control characters that a server put in", () => {
  expect(openToken(signDeal({ ...deal, clue: "\x1b[2JBoo\x07" }, secret)).clue).toBe("Boo");
});
