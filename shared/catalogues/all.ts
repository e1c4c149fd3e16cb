// Every catalogue, for the server and for cards. A page never imports this: it loads one.
import type { Catalogue } from "./current.ts";
import * as de from "./de.ts";
import * as en from "./en.ts";
import * as es from "./es.ts";
import * as fr from "./fr.ts";
import type { Locale } from "./locales.ts";
import * as pt from "./pt.ts";

export const CATALOGUES: Record<Locale, Catalogue> = { en, es, fr, de, pt };

/** Apart, so that whatever prints cards does not carry five whole catalogues. */
export const FOR_GROUPS: Record<Locale, Catalogue["forGroup"]> = {
  en: en.forGroup,
  es: es.forGroup,
  fr: fr.forGroup,
  de: de.forGroup,
  pt: pt.forGroup,
};
