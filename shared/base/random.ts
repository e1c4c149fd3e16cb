export function randomInteger(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** A quick 32-bit hash (FNV-1a, then mixed) for seeding and shuffling. Not for secrets. */
export function hashOf(text: string, seed: number): number {
  let hash = seed ^ 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The list must not be empty. */
export function randomOf<T>(items: readonly T[]): T {
  return items[randomInteger() % items.length] as T;
}

/** Up to `count` different items, in a random order. `random` gives whole numbers. */
export function sampleOf<T>(items: readonly T[], count: number, random: () => number = randomInteger): T[] {
  const left = [...items];
  return items.slice(0, count).flatMap(() => left.splice(random() % left.length, 1));
}
