import { html } from "hono/html";
import { boardTitle, PERIOD_TITLES, PERIODS, winPercent } from "../../shared/api/boards.ts";
import type { BoardQuery } from "../../shared/api/requests.ts";
import type { Board } from "../../shared/api/responses.ts";
import { counted } from "../../shared/game/text.ts";

type Html = ReturnType<typeof html>;

interface PageView {
  board: Board;
  query: BoardQuery;
  origin: string;
  needsCode: boolean;
  now: number;
}

/** A whole class, with room to spare. */
export const PAGE_ROWS = 40;
const REFRESH_SECONDS = 30;
const DIFFICULTY_TITLES = { any: "All words", easy: "Easy", medium: "Medium", hard: "Hard" } as const;

export const PAGE_HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; style-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

export function boardPage({ board, query, origin, needsCode, now }: PageView): Html {
  const isDaily = query.period === "daily";
  const title = boardTitle(query);
  const difficulties = Object.keys(DIFFICULTY_TITLES) as (keyof typeof DIFFICULTY_TITLES)[];
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="refresh" content="${REFRESH_SECONDS}">
  <title>Hangman leaderboard: ${title}</title>
  <link rel="stylesheet" href="/style.css">
</head>
<body>
  <header>
    <h1><span class="tiles" role="img" aria-label="Hangman">${[..."HANGMAN"].map((letter) => html`<b>${letter}</b>`)}</span> leaderboard</h1>
    <p class="join">Join in <code>hangman join ${origin}${needsCode ? " --code" : ""}</code></p>
  </header>
  <nav aria-label="Period">${PERIODS.map((period) => link(PERIOD_TITLES[period], query, { period }))}</nav>
  ${
    isDaily
      ? ""
      : html`<nav aria-label="Difficulty">${difficulties.map((difficulty) => link(DIFFICULTY_TITLES[difficulty], query, { difficulty }))}</nav>`
  }
  <main>${board.entries.length > 0 ? table(board, title) : emptyState(query)}</main>
  <footer>${updated(board.updatedAt, now)} This page refreshes every ${REFRESH_SECONDS} seconds.</footer>
</body>
</html>`;
}

function link(title: string, current: BoardQuery, change: Partial<BoardQuery>): Html {
  const { difficulty, period, limit } = { ...current, ...change };
  const href = `/?difficulty=${difficulty}&period=${period}${limit === PAGE_ROWS ? "" : `&limit=${limit}`}`;
  const isCurrent = difficulty === current.difficulty && period === current.period;
  return html`<a href="${href}" aria-current="${isCurrent ? "page" : "false"}">${title}</a>`;
}

function table({ entries }: Board, title: string): Html {
  const rows = entries.map(
    (entry) => html`
    <tr>
      <td class="rank"><span>${entry.rank}</span></td>
      <th scope="row"><bdi>${entry.name}</bdi></th>
      <td class="points">${entry.points}</td>
      <td class="detail">${entry.wins}</td>
      <td class="detail">${entry.losses}</td>
      <td>${winPercent(entry)}</td>
    </tr>`,
  );
  return html`<table aria-label="${title}">
    <thead><tr>
      <th class="rank" scope="col">Rank</th><th scope="col">Player</th><th scope="col">Points</th>
      <th class="detail" scope="col">Won</th><th class="detail" scope="col">Lost</th><th scope="col">Win rate</th>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

function emptyState({ difficulty, period }: BoardQuery): Html {
  const play = difficulty === "any" ? "play" : `play --difficulty ${difficulty}`;
  return html`<section class="empty">
    <h2>No games on this board yet</h2>
    <p>Join with the line above, then run <code>hangman ${period === "daily" ? "daily" : play}</code> to take first place.</p>
  </section>`;
}

function updated(updatedAt: string | null, now: number): Html | "" {
  if (updatedAt === null) return "";
  const minutes = Math.floor((now - Date.parse(updatedAt)) / 60_000);
  const hours = Math.floor(minutes / 60);
  const age =
    hours >= 48
      ? counted(Math.floor(hours / 24), "day")
      : hours >= 1
        ? counted(hours, "hour")
        : counted(minutes, "minute");
  const exact = `${updatedAt.slice(0, 10)} ${updatedAt.slice(11, 16)} UTC`;
  return html`Updated ${minutes < 1 ? "just now" : `${age} ago`} (<time datetime="${updatedAt}">${exact}</time>).`;
}
