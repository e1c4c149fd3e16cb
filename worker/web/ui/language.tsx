// A player's language: their own choice, then their group's, then their browser's.
import { type JSX, render } from "preact";
import * as v from "valibot";
import { type Catalogue, setCatalogue, t } from "../../../shared/catalogues/current.ts";
import { LANGUAGE_NAMES, LOCALES, type Locale, localeAmong } from "../../../shared/catalogues/locales.ts";
import { refusalText } from "../../../shared/messages/refusal.ts";
import { AS_WRITTEN } from "./as-written.tsx";
import { Icon } from "./icons.tsx";
import { showPage } from "./page.ts";
import { stored } from "./storage.ts";
import { loadScript, wordRefusalsBy } from "./transport.ts";

const RETRY_MS = 2000;

const choice = stored<Locale | "">("language", v.picklist(LOCALES), "");

/** The build makes a file for each page and language, of the sections that the page reads. */
function catalogueOf(locale: string): Promise<Catalogue> {
  const name = `catalogues${new URL(import.meta.url).pathname.replace(/js$/, locale)}`;
  const later = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return loadScript<Catalogue>(name).catch(() => later().then(() => catalogueOf(locale)));
}

function readIn(catalogue: Catalogue): void {
  setCatalogue(catalogue);
  wordRefusalsBy(refusalText);
  document.documentElement.lang = t.ui.locale;
}

function showMenu(onChoose: () => void): void {
  const choose = (locale: string): void => {
    choice.set(locale as Locale | "");
    onChoose();
  };
  const menu = (
    <label>
      <Icon name="language" />
      <select
        id="language"
        aria-label={t.ui.language}
        value={t.ui.locale}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale} lang={locale} {...AS_WRITTEN}>
            {LANGUAGE_NAMES[locale]}
          </option>
        ))}
        {choice.get() && <option value="">{t.ui.automatic}</option>}
      </select>
    </label>
  );
  render(menu, document.querySelector(".language") ?? document.body);
}

/** Draws a player's page once its catalogue has come. Another language draws it again, and loses nothing. */
export async function showTranslated(draw: () => JSX.Element, groupLocale?: Locale): Promise<void> {
  const wanted = (): Locale => localeAmong([choice.get(), groupLocale, ...navigator.languages]);
  const locale = wanted();
  const catalogue = await catalogueOf(locale);
  if (locale !== wanted()) return showTranslated(draw, groupLocale);
  readIn(catalogue);
  showPage(draw());
  showMenu(() => showTranslated(draw, groupLocale));
}

/** Takes over a page that the server drew. The server cannot see the player's choice, so it is told in the address. */
export async function adoptServed(): Promise<void> {
  const { lang } = document.documentElement;
  const address = new URL(location.href);
  const askAgain = (): void => {
    if (choice.get()) address.searchParams.set("lang", choice.get());
    else address.searchParams.delete("lang");
    history.replaceState(null, "", address);
    location.reload();
  };
  if (choice.get() && ![lang, address.searchParams.get("lang")].includes(choice.get())) askAgain();
  readIn(await catalogueOf(lang));
  showMenu(askAgain);
}
