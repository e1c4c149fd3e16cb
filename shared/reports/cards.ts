// The cards that members sign in with. The host's page and `hangman group cards` print the same HTML.

import { groupLink, type Member } from "../api/groups.ts";
import { qrPicture } from "../base/qr.ts";
import { FOR_GROUPS } from "../catalogues/all.ts";
import type { Locale } from "../catalogues/locales.ts";
import { passcodeText } from "../messages/group.ts";

export interface Cards {
  /** The address that members can reach, such as https://hangman.example. */
  server: string;
  code: string;
  title: string;
  locale?: Locale;
  members: readonly Member[];
}

const CARDS_A_SHEET = 10;
const LONG_NAME = 22;

/** A sheet is 180 by 240 mm, which fits A4 and Letter also in a browser that keeps its own margins. */
export const CARD_RULES = [
  "@page { margin: 12mm }",
  ".card-sheet { display: flex; flex-wrap: wrap; max-width: 180mm; margin: 0 auto; break-inside: avoid }",
  ".card-sheet + .card-sheet { break-before: page }",
  `.member-card { box-sizing: border-box; display: grid; grid-template: 1fr auto / minmax(0, 1fr) 33mm; align-items: center;
    width: 50%; min-width: min(100%, 80mm); height: 48mm; padding: 2mm 1mm 2mm 4mm; border: 0.2mm dashed #777;
    color: #000; background: #fff; font: 8pt/1.25 Verdana, "DejaVu Sans", sans-serif; overflow-wrap: anywhere }`,
  ".member-card p { margin: 0 0 1mm }",
  ".member-card svg { width: 33mm; height: 33mm }",
  ".member-card .card-group { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }",
  ".member-card .card-name { font-size: 12pt; font-weight: 700 }",
  ".member-card .card-name.long { font-size: 9pt }",
  ".member-card .card-link { font-size: 8.5pt; font-weight: 700 }",
  ".member-card .card-link span { display: inline-block }",
  ".member-card .card-words { grid-column: 1 / -1; font-size: 14pt; font-weight: 700; word-spacing: 2mm }",
];

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function qrCode(link: string, label: string): string {
  const { viewBox, path } = qrPicture(link);
  return `<svg viewBox="${viewBox}" shape-rendering="crispEdges" role="img" aria-label="${label}"><path d="${path}"/></svg>`;
}

function card({ server, code, title, locale = "en" }: Cards, { name, passcode }: Member): string {
  const { scan, typeDigits, typeWords, qrCode: qrLabel } = FOR_GROUPS[locale];
  // Each part is a block, so that a long address breaks after a dot or a slash, and not at a hyphen.
  const link = escaped(groupLink(server, code)).replace(/[^./]+[./]*/g, "<span>$&</span>");
  return `<div class="member-card" lang="${locale}" translate="no"><div>
<p class="card-group" dir="auto">${escaped(title)}</p>
<p class="card-name${name.length > LONG_NAME ? " long" : ""}"><bdi>${escaped(name)}</bdi></p>
<p>${scan}<br><span class="card-link">${link}</span><br>${/^\d/.test(passcode) ? typeDigits : typeWords}</p>
</div>${qrCode(groupLink(server, code, passcode), qrLabel)}
<p class="card-words">${escaped(passcodeText(passcode))}</p></div>`;
}

/** The sheets alone, which `CARD_RULES` style. */
export function cardSheets(cards: Cards): string {
  const drawn = cards.members.map((member) => card(cards, member));
  return Array.from({ length: Math.ceil(drawn.length / CARDS_A_SHEET) }, (_, sheet) => {
    const first = sheet * CARDS_A_SHEET;
    return `<div class="card-sheet">${drawn.slice(first, first + CARDS_A_SHEET).join("\n")}</div>`;
  }).join("\n");
}

/** A whole HTML file, which needs no other. */
export function cardsPage(cards: Cards): string {
  const { locale = "en", title } = cards;
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escaped(FOR_GROUPS[locale].cardsFor(title))}</title>
<style>
body { margin: 0 }
${CARD_RULES.join("\n")}
</style>
${cardSheets(cards)}
</html>
`;
}
