import { decode, encode } from "jose/base64url";
import { CompactSign } from "jose/jws/compact/sign";
import { compactVerify } from "jose/jws/compact/verify";
import * as v from "valibot";
import { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
import type { Puzzle } from "./game.ts";
import { Count, parseJson, Text } from "./schema.ts";
import { sha256 } from "./secrets.ts";

const RULES_VERSION = 1;

/** A word dealt to one player. */
export interface Deal extends Puzzle {
  id: string;
  playerId: string;
  /** Seconds since 1970. */
  issuedAt: number;
  pack: string;
  difficulty: Difficulty;
}

export type SigningKey = Awaited<ReturnType<typeof crypto.subtle.importKey>>;

// There is no expiry: it would lose a result sent late, and let a player wait out a loss.
const Claims = v.object({
  v: v.literal(RULES_VERSION),
  jti: v.string(),
  sub: v.string(),
  iat: Count,
  pack: Text,
  difficulty: v.picklist(DIFFICULTIES),
  lives: v.pipe(Count, v.minValue(1), v.maxValue(99)),
  veil: v.string(),
});
type Claims = v.InferOutput<typeof Claims>;

const Veiled = v.object({ word: v.pipe(Text, v.nonEmpty()), clue: v.nullish(Text) });

export function importSigningKey(secret: string): Promise<SigningKey> {
  const bytes = new Uint8Array(decode(secret));
  return crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
}

/** The same deal always gives the same token. */
export async function signDeal(deal: Deal, key: SigningKey): Promise<string> {
  const { id, playerId, issuedAt, pack, difficulty, lives, word, clue } = deal;
  const veil = encode(await toggleVeil(id, toBytes({ word, clue })));
  const claims: Claims = { v: RULES_VERSION, jti: id, sub: playerId, iat: issuedAt, pack, difficulty, lives, veil };
  return new CompactSign(toBytes(claims)).setProtectedHeader({ alg: "HS256", typ: "JWT" }).sign(key);
}

/** Null unless this key signed the token. */
export async function verifyToken(token: string, key: SigningKey): Promise<Pick<Deal, "id" | "playerId"> | null> {
  try {
    const { payload } = await compactVerify(token, key, { algorithms: ["HS256"] });
    // Base64 has spare bits and optional padding, so an altered signature can still decode to the right bytes.
    const signature = token.slice(token.lastIndexOf(".") + 1);
    if (signature !== encode(decode(signature))) return null;
    const claims = v.parse(Claims, fromBytes(payload));
    return { id: claims.jti, playerId: claims.sub };
  } catch {
    return null;
  }
}

/** Reads a token as a client must, without checking its signature. Null if it is not a pick under these rules. */
export async function openToken(token: string): Promise<Deal | null> {
  try {
    const { jti, sub, iat, pack, difficulty, lives, veil } = v.parse(
      Claims,
      fromBytes(decode(token.split(".")[1] ?? "")),
    );
    const { word, clue } = v.parse(Veiled, fromBytes(await toggleVeil(jti, new Uint8Array(decode(veil)))));
    return { id: jti, playerId: sub, issuedAt: iat, pack, difficulty, lives, word, clue: clue || undefined };
  } catch {
    return null;
  }
}

/** CTR mode is its own inverse. The veil keeps the word out of logs; it is no secret from the player. */
async function toggleVeil(id: string, bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const key = await crypto.subtle.importKey("raw", await sha256(id), "AES-CTR", false, ["encrypt"]);
  const cipher = { name: "AES-CTR", counter: new Uint8Array(16), length: 64 };
  return new Uint8Array(await crypto.subtle.encrypt(cipher, key, bytes));
}

function toBytes(value: object): Uint8Array<ArrayBuffer> {
  return new Uint8Array(new TextEncoder().encode(JSON.stringify(value)));
}

function fromBytes(bytes: Uint8Array): unknown {
  return parseJson(new TextDecoder().decode(bytes));
}
