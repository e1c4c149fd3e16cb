// Not WebCrypto: these calls are synchronous, so they can stand inside a transaction, and they start sooner.
import { equalBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { base64urlnopad } from "@scure/base";

export function randomText(bytes: number): string {
  return base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(bytes)));
}

export function newKey(): string {
  return randomText(32);
}

export function digestOf(text: string): Uint8Array {
  return sha256(new TextEncoder().encode(text));
}

export function fingerprint(text: string): string {
  return base64urlnopad.encode(digestOf(text));
}

/** Compares digests in constant time, which says nothing of the secret, not even its length. */
export function sameSecret(given: string, secret: string): boolean {
  return equalBytes(digestOf(given), digestOf(secret));
}
