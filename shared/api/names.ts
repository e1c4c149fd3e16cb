export const MAX_NAME_LENGTH = 40;
export const NAME_RULE = `Start your name with a letter or a number. It can have up to ${MAX_NAME_LENGTH} letters, numbers and spaces, and these marks: ' - . _`;
export const PACK_NAME_RULE = "A pack's name is 1 to 32 of a-z, 0-9, _ and -, and starts with a letter or digit.";

// Most names are ASCII, and are checked without the Unicode patterns, which are slow to compile.
const ASCII_NAME = /^[a-zA-Z0-9][\w.' -]{0,39}$/;

/** A name as it is stored and shown, from one as it was typed. */
export function tidyName(name: string): string {
  return name
    .replace(/[ \u00a0\u202f\u3000]+/g, " ")
    .replace(/^ | $/g, "")
    .normalize("NFC");
}

export function isName(typed: string): boolean {
  const name = tidyName(typed);
  if (ASCII_NAME.test(name)) return true;
  // Some letters and marks have no shape; they would let one player pass for another.
  if (/\p{Default_Ignorable_Code_Point}/u.test(name)) return false;
  return /^(?=[\p{L}\p{Nd}])(?:\p{L}\p{M}{0,4}|[\p{Nd}_.'‘’ -]){1,40}$/u.test(name);
}

/**
 * What makes two names the same. The trip through upper case folds ß to ss and ς to σ. Spaces and apostrophes are
 * folded first, because NFKC makes some out of letters, and the stored fold of such a name must not change.
 */
export function foldName(name: string): string {
  const plain = tidyName(name).replace(/[‘’]/g, "'");
  return plain.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** The nearest name to a login name. It keeps to release 1.0's rule, since a machine's own board knows its user by it. */
export function nameFromLogin(login: string): string {
  const isPlain = (name: string): boolean =>
    isName(name) && (/^[\w.-]{2,20}$/.test(name) || /^(?:\p{L}\p{M}*|[\p{Nd}_.-]){2,20}$/u.test(name.normalize("NFC")));
  if (isPlain(login)) return login;
  const allowed = login.normalize("NFC").replace(/[^\p{L}\p{M}\p{Nd}_.-]+/gu, "-");
  const name = [...allowed.replace(/^[_.-]+|-+$/g, "")].slice(0, 20).join("");
  return isPlain(name) ? name : "player";
}

export function isPackName(name: string): boolean {
  return /^[a-z0-9][a-z0-9_-]{0,31}$/.test(name);
}

export const NAME_ORDERS = ["first", "last"] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

type Named = { name: string };

/** Compares by name, as a register does. The language is never the machine's own, so that every client has one order. */
export function byName(order: NameOrder = "first", language = "en"): (a: Named, b: Named) => number {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const lead = (name: string): string => (order === "last" ? lastName(name) : "");
  return (a, b) => compare(lead(a.name), lead(b.name)) || compare(a.name, b.name) || (a.name < b.name ? -1 : 1);
}

function lastName(name: string): string {
  return name.replace(/ ([JS]r\.?|II|III|IV)$/, "").replace(/.* /, "");
}
