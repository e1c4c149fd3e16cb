// Every catalogue, for the server and for cards. A page never imports this: it loads one.
import type { Catalogue } from "./current.ts";
import * as en from "./en.ts";
import type { Locale } from "./locales.ts";

export const CATALOGUES: Record<Locale, Catalogue> = { en, es: en, fr: en, de: en, pt: en };

/** Apart, so that whatever prints cards does not carry five whole catalogues. */
export const FOR_GROUPS: Record<Locale, Catalogue["forGroup"]> = {
  en: en.forGroup,
  es: en.forGroup,
  fr: en.forGroup,
  de: en.forGroup,
  pt: en.forGroup,
};
