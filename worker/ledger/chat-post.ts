// What the server tells a team's chat each morning.

import { DAILY } from "../../shared/api/boards.ts";
import { placedLeague, weekFrom, winnersOf } from "../../shared/api/league.ts";
import { addDays, mondayOf } from "../../shared/base/calendar.ts";
import { counted } from "../../shared/base/text.ts";
import { t } from "../../shared/catalogues/current.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { winnersText } from "../../shared/messages/league.ts";

const NAMES_TOLD = 5;
const LONGEST_NAME = 40;

export interface ChatPost {
  /** Empty if nobody played. */
  news: string[];
  /** The day whose word it tells. */
  tells?: string;
}

/** On Monday it has the week that has ended, even if nobody played on Sunday. */
export function chatPost({ scores, league, dealer }: Ledger, today: string): ChatPost {
  const yesterday = addDays(today, -1);
  const { played, found } = scores.turnout(yesterday);
  const week = today === mondayOf(today) ? "last" : "this";
  const table = league.top(weekFrom(today, week)).map((score) => ({ ...score, name: inert(score.name) }));
  if (played === 0 && (week === "this" || table.length === 0)) return { news: [] };

  const best = scores.top(DAILY, yesterday, NAMES_TOLD).filter(({ wins }) => wins > 0);
  const leaders = placedLeague(table.slice(0, NAMES_TOLD));
  const news = [
    played > 0 &&
      `Yesterday's hangman word was "${inert(dealer.dailyWord(yesterday).word)}". ${found} of ${counted(played, "player")} found it.`,
    best.length > 0 && `Best scores: ${best.map(({ name, points }) => `${inert(name)} (${points})`).join(", ")}.`,
    week === "last" && winnersText(winnersOf(table)),
    leaders.length > 0 &&
      `${t.board.leagues[week]}: ${leaders.map(({ place, name, points }) => `${place}. ${name} (${points})`).join(", ")}.`,
  ];
  return { news: news.flatMap((line) => line || []), tells: played > 0 ? yesterday : undefined };
}

/**
 * The chats have no escape in common, so a name keeps only what none of them reads. A dot could make a link, and an
 * underscore italics, so each becomes a character that only looks like it.
 */
function inert(name: string): string {
  const plain = [...name.replace(/[^\p{L}\p{M}\p{Nd} '‘’._-]/gu, " ")].slice(0, LONGEST_NAME).join("");
  return plain.replaceAll(".", "\u2024").replaceAll("_", "\uff3f");
}
