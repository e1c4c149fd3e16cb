/** The languages that a player's pages and cards come in, each by its own name. */
export const LANGUAGE_NAMES = { en: "English", es: "Español", fr: "Français", de: "Deutsch", pt: "Português" };
export type Locale = keyof typeof LANGUAGE_NAMES;
export const LOCALES = Object.keys(LANGUAGE_NAMES) as [Locale, ...Locale[]];

/** The first of these that there is a catalogue for. They may have regions and weights, as "de-AT;q=0.8" does. */
export function localeAmong(tags: readonly (string | undefined)[]): Locale {
  const languages = tags.map((tag) => /[a-z]+/.exec(tag?.toLowerCase() ?? "")?.[0]);
  return languages.find((tag): tag is Locale => LOCALES.some((locale) => locale === tag)) ?? "en";
}
