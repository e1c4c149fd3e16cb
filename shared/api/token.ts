import { ctr } from "@noble/ciphers/aes.js";
import { equalBytes } from "@noble/ciphers/utils.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { base64urlnopad } from "@scure/base";
import * as v from "valibot";
import { digestOf } from "../base/secrets.ts";
import { DIFFICULTIES, type Difficulty, MOST_LIVES } from "../game/difficulty.ts";
import { RULES_VERSIONS } from "../game/letters.ts";
import type { Puzzle } from "../game/rules.ts";
import { Count, Language, parseJson, Text } from "./schema.ts";

const { encode, decode } = base64urlnopad;
const utf8 = new TextEncoder();

/** A word dealt to one player. */
export interface Deal extends Puzzle {
  id: string;
  playerId: string;
  /** Seconds since 1970. */
  issuedAt: number;
  pack: string;
  difficulty: Difficulty;
}

// There is no expiry: it would lose a result sent late, and let a player wait out a loss.
const Claims = v.object({
  v: v.picklist(RULES_VERSIONS),
  jti: v.string(),
  sub: v.string(),
  iat: Count,
  pack: Text,
  difficulty: v.picklist(DIFFICULTIES),
  lives: v.pipe(Count, v.minValue(1), v.maxValue(MOST_LIVES)),
  language: v.optional(Language),
  veil: v.string(),
});
type Claims = v.InferOutput<typeof Claims>;

const Veiled = v.object({ word: v.pipe(Text, v.nonEmpty()), clue: v.nullish(Text) });

/** A JWT. The same deal always gives the same token. */
export function signDeal(deal: Deal, secret: string): string {
  const { id, playerId, issuedAt, pack, difficulty, lives, word, clue, rules = 1 } = deal;
  const language = rules === 1 ? undefined : deal.language;
  const veil = encode(toggleVeil(id, toBytes({ word, clue })));
  const claims: Claims = { v: rules, jti: id, sub: playerId, iat: issuedAt, pack, difficulty, lives, language, veil };
  return signed(`${encode(toBytes({ alg: "HS256", typ: "JWT" }))}.${encode(toBytes(claims))}`, secret);
}

/** Null unless this secret signed the token. It is signed again and compared whole, so nothing forged is ever parsed. */
export function verifyToken(token: string, secret: string): Pick<Deal, "id" | "playerId" | "rules"> | null {
  const expected = signed(token.slice(0, token.lastIndexOf(".")), secret);
  if (!equalBytes(utf8.encode(token), utf8.encode(expected))) return null;
  const claims = v.safeParse(Claims, payloadOf(token));
  return claims.success ? { id: claims.output.jti, playerId: claims.output.sub, rules: claims.output.v } : null;
}

/** Reads a token as a client must, without checking its signature. Null if it is not a pick under rules that are known here. */
export function openToken(token: string): Deal | null {
  try {
    const { v: rules, jti: id, sub: playerId, iat: issuedAt, veil, ...terms } = v.parse(Claims, payloadOf(token));
    const { word, clue } = v.parse(Veiled, fromBytes(toggleVeil(id, decode(veil))));
    return { id, playerId, issuedAt, ...terms, rules, word, clue: clue || undefined };
  } catch {
    return null;
  }
}

function payloadOf(token: string): unknown {
  return fromBytes(decode(token.split(".")[1] ?? ""));
}

function signed(content: string, secret: string): string {
  return `${content}.${encode(hmac(sha256, decode(secret), utf8.encode(content)))}`;
}

/** CTR mode is its own inverse. The veil keeps the word out of logs; it is no secret from the player. */
function toggleVeil(id: string, bytes: Uint8Array): Uint8Array {
  return ctr(digestOf(id), new Uint8Array(16)).encrypt(bytes);
}

function toBytes(value: object): Uint8Array {
  return utf8.encode(JSON.stringify(value));
}

function fromBytes(bytes: Uint8Array): unknown {
  return parseJson(new TextDecoder().decode(bytes));
}
