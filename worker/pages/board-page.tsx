import type { ComponentChildren, JSX } from "preact";
import { BOARD_SIZE, OVERALL, PERIODS } from "../../shared/api/boards.ts";
import { WEEKS } from "../../shared/api/league.ts";
import { t } from "../../shared/catalogues/current.ts";
import {
  type Leaderboard,
  LeaderboardBody,
  type PageQuery,
  ScoreList,
  standingsOf,
} from "../web/board/leaderboard.tsx";
import { ContestLinks } from "../web/ui/contest-links.tsx";
import { Logo } from "../web/ui/icons.tsx";
import { Invitation, publicOrigin } from "../web/ui/invitation.tsx";
import { ProjectorLayout, StandingsColumns } from "../web/ui/standings.tsx";
import { htmlDocument, joinCommand } from "./document.tsx";

export { findPlayer, isListed, readScores, standingText } from "../web/board/leaderboard.tsx";

interface BoardPage {
  state: Leaderboard;
  url: string;
  roomUrl?: string;
  needsCode: boolean;
  /** Whether to draw every row, and not leave most to the script. */
  isWhole: boolean;
}

/** Drawing a hundred rows takes longer than a Worker may. */
const FIRST_ROWS = 20;
const PAGE_DEFAULTS = {
  ...OVERALL,
  limit: BOARD_SIZE,
  board: "points",
  week: "this",
  view: "list",
  lang: undefined,
} as const;

export function boardPage(page: BoardPage): string {
  const body = page.state.query.view === "projector" ? <ForProjector {...page} /> : <ForReading {...page} />;
  return htmlDocument({ title: t.board.title(standingsOf(page.state).title), script: "board" }, body);
}

function ForProjector(page: BoardPage): JSX.Element {
  const { query } = page.state;
  const standings = standingsOf(page.state);
  return (
    <ProjectorLayout title={standings.title} invitation={<JoinIn {...page} />}>
      <Scores state={page.state}>
        <LeaderboardBody state={page.state}>
          <StandingsColumns standings={standings} page={0} />
        </LeaderboardBody>
      </Scores>
      <a class="way-out" href={addressOf({ ...query, view: "list" })}>
        {t.board.fullList}
      </a>
    </ProjectorLayout>
  );
}

function ForReading(page: BoardPage): JSX.Element {
  const { query, scores } = page.state;
  const rows = page.isWhole ? scores.rows : scores.rows.slice(0, FIRST_ROWS);
  const whole = new URLSearchParams([...parametersOf(query), ["limit", `${query.limit}`]]);
  return (
    <div class="leaderboard">
      <header class="masthead">
        <h1>
          <Logo /> <small>{t.board.heading}</small>
        </h1>
        <a class="button round" href={addressOf({ ...query, view: "projector" })}>
          {t.board.projector}
        </a>
        <a class="button primary" href={gameOf(query)}>
          {t.ui.play}
        </a>
      </header>
      <search>
        <form action="/#found">
          {parametersOf(query).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <input
            name="find"
            type="search"
            aria-label={t.board.findPlayer}
            placeholder={t.board.findPlayer}
            value={query.find}
          />
          <button type="submit">{t.board.find}</button>
        </form>
      </search>
      <main>
        <Tabs query={query} />
        <Scores state={page.state}>
          <ScoreList state={{ ...page.state, scores: { ...scores, rows } }} />
          {rows.length < scores.rows.length && <a href={`/?${whole}`}>{t.board.showAll(scores.rows.length)}</a>}
        </Scores>
      </main>
      <JoinIn {...page} />
      <ContestLinks />
    </div>
  );
}

/** The browser takes over from the same state that this was drawn from. With no < in it, that cannot end its element. */
function Scores({ state, children }: { state: Leaderboard; children: ComponentChildren }): JSX.Element {
  return (
    <div id="scores">
      <script
        type="application/json"
        dangerouslySetInnerHTML={{ __html: JSON.stringify(state).replaceAll("<", "\\u003c") }}
      />
      {children}
    </div>
  );
}

/** The address of the game that counts on this board. */
function gameOf({ board, period, difficulty }: PageQuery): string {
  if (board === "ratings") return "/play?mode=rated";
  if (period === "daily" || board === "league") return "/play?mode=daily";
  return difficulty === "any" ? "/play" : `/play?difficulty=${difficulty}`;
}

function JoinIn({ state: { query }, url, roomUrl, needsCode }: BoardPage): JSX.Element {
  const origin = publicOrigin(url, roomUrl);
  return (
    <Invitation
      origin={origin}
      path={gameOf(query)}
      qrSource={`/qr.svg?${new URLSearchParams({ url: origin + gameOf(query) })}`}
      command={joinCommand(origin ?? new URL(url).origin, needsCode)}
    >
      {query.view === "projector" && <Logo />}
      <a class="button primary" href={gameOf(query)}>
        {t.ui.play}
      </a>
    </Invitation>
  );
}

function Tabs({ query }: { query: PageQuery }): JSX.Element {
  const tab = (title: string, change: Partial<PageQuery>): JSX.Element => {
    const isCurrent = Object.entries(change).every(([name, value]) => query[name as keyof PageQuery] === value);
    return (
      <a
        key={title}
        href={addressOf({ ...query, week: "this", ...change })}
        aria-current={isCurrent ? "page" : "false"}
      >
        {title}
      </a>
    );
  };
  return (
    <div class="filters">
      <nav class="tabs" aria-label={t.board.board}>
        {tab(t.board.league, { board: "league" })}
        {PERIODS.map((period) => tab(t.ui.periods[period], { board: "points", period }))}
        {tab(t.board.ratings, { board: "ratings" })}
      </nav>
      {query.board === "league" && (
        <nav class="tabs" aria-label={t.board.week}>
          {WEEKS.map((week) => tab(t.board.leagues[week], { week }))}
        </nav>
      )}
      {query.board === "points" && query.period !== "daily" && (
        <nav class="tabs" aria-label={t.choosing.difficulty}>
          {(["any", "easy", "medium", "hard"] as const).map((difficulty) =>
            tab(t.board.lists[difficulty], { difficulty }),
          )}
        </nav>
      )}
    </div>
  );
}

/** Those that differ from the defaults. A search is not carried from page to page. */
function parametersOf(query: PageQuery): [string, string][] {
  const names = Object.keys(PAGE_DEFAULTS) as (keyof typeof PAGE_DEFAULTS)[];
  return names.filter((name) => query[name] !== PAGE_DEFAULTS[name]).map((name) => [name, String(query[name])]);
}

function addressOf(query: PageQuery): string {
  const parameters = parametersOf(query);
  return parameters.length > 0 ? `/?${new URLSearchParams(parameters)}` : "/";
}
