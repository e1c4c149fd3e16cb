import type { ComponentChildren, JSX } from "preact";
import { BOARD_SIZE, OVERALL, PERIOD_TITLES, PERIODS } from "../../shared/api/boards.ts";
import { WEEKS } from "../../shared/api/league.ts";
import { LEAGUE_TITLES } from "../../shared/messages/league.ts";
import { type Leaderboard, LeaderboardBody, type PageQuery, ScoreList } from "../web/board/leaderboard.tsx";
import { ContestLinks } from "../web/ui/contest-links.tsx";
import { Logo } from "../web/ui/icons.tsx";
import { Invitation, publicOrigin } from "../web/ui/invitation.tsx";
import { ProjectorLayout, StandingsColumns } from "../web/ui/standings.tsx";
import { htmlDocument, joinCommand } from "./document.tsx";

export { isListed, readScores, standingText } from "../web/board/leaderboard.tsx";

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
const PAGE_DEFAULTS = { ...OVERALL, limit: BOARD_SIZE, board: "points", week: "this", view: "list" } as const;
const DIFFICULTY_TITLES = { any: "All words", easy: "Easy", medium: "Medium", hard: "Hard" } as const;

export function boardPage(page: BoardPage): string {
  const { query, scores } = page.state;
  const body = query.view === "projector" ? <ForProjector {...page} /> : <ForReading {...page} />;
  return htmlDocument({ title: `Hangman leaderboard: ${scores.title}`, script: "board" }, body);
}

function ForProjector(page: BoardPage): JSX.Element {
  const { query, scores } = page.state;
  return (
    <ProjectorLayout title={scores.title} invitation={<JoinIn {...page} />}>
      <Scores state={page.state}>
        <LeaderboardBody state={page.state}>
          <StandingsColumns standings={scores} page={0} />
        </LeaderboardBody>
      </Scores>
      <a class="way-out" href={addressOf({ ...query, view: "list" })}>
        Full list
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
          <Logo /> <small>leaderboard</small>
        </h1>
        <a class="button round" href={addressOf({ ...query, view: "projector" })}>
          Projector view
        </a>
        <a class="button primary" href={gameOf(query)}>
          Play
        </a>
      </header>
      <search>
        <form action="/#found">
          {parametersOf(query).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <input name="find" type="search" aria-label="Find a player" placeholder="Find a player" value={query.find} />
          <button type="submit">Find</button>
        </form>
      </search>
      <main>
        <Tabs query={query} />
        <Scores state={page.state}>
          <ScoreList state={{ ...page.state, scores: { ...scores, rows } }} />
          {rows.length < scores.rows.length && <a href={`/?${whole}`}>Show all {scores.rows.length} players</a>}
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
        Play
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
      <nav class="tabs" aria-label="Board">
        {tab("League", { board: "league" })}
        {PERIODS.map((period) => tab(PERIOD_TITLES[period], { board: "points", period }))}
        {tab("Ratings", { board: "ratings" })}
      </nav>
      {query.board === "league" && (
        <nav class="tabs" aria-label="Week">
          {WEEKS.map((week) => tab(LEAGUE_TITLES[week], { week }))}
        </nav>
      )}
      {query.board === "points" && query.period !== "daily" && (
        <nav class="tabs" aria-label="Difficulty">
          {(["any", "easy", "medium", "hard"] as const).map((difficulty) =>
            tab(DIFFICULTY_TITLES[difficulty], { difficulty }),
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
