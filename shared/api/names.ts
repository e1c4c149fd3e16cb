export const NAME_RULE = "A name is 2 to 20 letters, digits, _, - or ., and starts with a letter or digit.";
export const PACK_NAME_RULE = "A pack's name is 1 to 32 of a-z, 0-9, _ and -, and starts with a letter or digit.";

const ASCII_NAME = /^[a-zA-Z0-9][\w.-]{1,19}$/;

export function isName(name: string): boolean {
  if (ASCII_NAME.test(name)) return true;
  // Some letters and marks have no shape; they would let one player pass for another.
  if (/\p{Default_Ignorable_Code_Point}/u.test(name)) return false;
  return /^(?![_.-])(?:\p{L}\p{M}{0,4}|[\p{Nd}_.-]){2,20}$/u.test(name.normalize("NFC"));
}

/** What makes two names the same. The trip through upper case folds ß to ss and ς to σ. */
export function foldName(name: string): string {
  return name.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** The nearest valid name to a login name. */
export function nameFromLogin(login: string): string {
  if (isName(login)) return login;
  const allowed = login.normalize("NFC").replace(/[^\p{L}\p{M}\p{Nd}_.-]+/gu, "-");
  const name = [...allowed.replace(/^[_.-]+|-+$/g, "")].slice(0, 20).join("");
  return isName(name) ? name : "player";
}

export function isPackName(name: string): boolean {
  return /^[a-z0-9][a-z0-9_-]{0,31}$/.test(name);
}
