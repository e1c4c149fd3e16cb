// The code by which a contest or a group is found.

/** None of these can be misread for another: there is no 0, O, 1, I, L, 2, Z, 5, S, 8, B, G or U. */
export const CODE_CHARACTERS = "ACDEFHJKMNPQRTVWXY34679";
export const CODE_LENGTH = 6;

/** A contest's or group's code as it is stored, from one as it was typed. Undefined if it cannot be one. */
export function codeFrom(typed: string): string | undefined {
  if (typed.length > 100) return undefined;
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((character) => CODE_CHARACTERS.includes(character))
    ? code
    : undefined;
}
