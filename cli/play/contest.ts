import type { ContestAnswer, ContestGame, ContestStatus, Standing } from "../../shared/api/contests.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { counted } from "../../shared/base/text.ts";
import { refereedMatch } from "../../shared/game/match.ts";
import type { View } from "../../shared/game/view.ts";
import { deadlineOf, standingText, timeLeftText } from "../../shared/messages/contest.ts";
import type { RemoteContest } from "../backend/contests.ts";
import { playedScreen, watchScreen } from "../screens/contest.ts";
import type { Account } from "../storage/keyring.ts";
import type { SavedGames } from "../storage/saved-games.ts";
import { pause } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Round } from "./loop.ts";
import { playRound } from "./loop.ts";
import { keepForReview, persistent } from "./refereed.ts";

const CLOCK_MS = 1000;

/** The latest that is known of a contest. It draws the screen again as that changes, and as the clock runs. */
class Watch {
  status: ContestStatus;
  #deadline: number | undefined;
  #fault: unknown;
  #wake: (() => void) | undefined;
  readonly #ended = new AbortController();
  readonly stop: () => void;

  constructor(terminal: Terminal, contest: RemoteContest, first: ContestStatus, name?: string) {
    this.status = first;
    this.#deadline = deadlineOf(first);
    const changed = (): void => {
      if (this.status.state === "closed" || isRefusal(this.#fault, "not_found")) this.#ended.abort();
      terminal.paint();
      this.#wake?.();
    };
    const unfollow = contest.follow(name, {
      onStatus: (status) => {
        [this.status, this.#deadline, this.#fault] = [status, deadlineOf(status), undefined];
        changed();
      },
      onFault: (error) => {
        this.#fault = error;
        changed();
      },
    });
    const clock = setInterval(() => this.#deadline && terminal.paint(), CLOCK_MS);
    this.stop = () => {
      clearInterval(clock);
      unfollow();
    };
  }

  /** Aborted when the contest is closed or deleted. */
  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  get note(): string {
    if (this.#fault) return "the server is not answering";
    return this.#deadline ? timeLeftText(this.#deadline) : "";
  }

  /** Shows the standings until `isDone`. Where the screen cannot be redrawn, they are printed at each change. */
  async showUntil(terminal: Terminal, isDone: (status: ContestStatus) => boolean, you?: string): Promise<void> {
    if (isDone(this.status)) return;
    const waiting = new AbortController();
    const showing = this.showChanges(terminal, isDone, you);
    await (terminal.redraws ? Promise.race([showing, dropKeystrokes(terminal, waiting.signal)]) : showing).finally(() =>
      waiting.abort(),
    );
  }

  private async showChanges(
    terminal: Terminal,
    isDone: (status: ContestStatus) => boolean,
    you?: string,
  ): Promise<void> {
    for (let shown = ""; !isDone(this.status); ) {
      if (isRefusal(this.#fault, "not_found")) throw this.#fault;
      const latest = JSON.stringify({ ...this.status, clock: undefined });
      if (latest !== shown)
        terminal.show((size) => watchScreen(this.status, { note: this.note, you }, size, terminal.style));
      shown = latest;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}

/** What is typed in a lobby must not become guesses at the start. */
async function dropKeystrokes(terminal: Terminal, signal: AbortSignal): Promise<never> {
  for (;;) await pause(terminal, "Waiting. Ctrl-C leaves", signal);
}

export async function watchContest(terminal: Terminal, contest: RemoteContest): Promise<void> {
  const watch = new Watch(terminal, contest, await contest.calls.status());
  await watch.showUntil(terminal, ({ state }) => state === "closed").finally(watch.stop);
  terminal.printAll(
    watchScreen(watch.status, { note: "" }, { ...terminal.size, rows: terminal.size.rows - 1 }, terminal.style),
  );
}

/** Plays an entrant's words one after another, from the lobby to their answers. */
export async function playContest(
  terminal: Terminal,
  games: SavedGames,
  contest: RemoteContest,
  { name, key }: Pick<Account, "name" | "key">,
): Promise<void> {
  const watch = new Watch(terminal, contest, await contest.calls.status(name), name);
  const referee = persistent(
    terminal,
    (ms) => contest.within(ms).referee(key),
    `Resume it with: hangman contest play ${contest.link}`,
  );

  const keep = (view: View): void => keepForReview(games, view, { server: contest.link, player: name, origin: {} });

  function roundOn(game: ContestGame, before: Standing): Round {
    const match = refereedMatch<ContestAnswer>({ game }, referee);
    const standing = (): string => {
      const own =
        match.answer.standing ??
        watch.status.standings.find((row) => row.name === name && row.done >= before.done) ??
        before;
      return [standingText(own, watch.status.entrants), watch.note].filter(Boolean).join(", ");
    };
    return {
      match,
      resumed: game.guesses.length > 0,
      heading: [watch.status.title, `word ${game.number} of ${watch.status.words}`, name],
      status: standing,
      signal: watch.signal,
      async settle() {
        keep(match.view);
        return [`+${counted(match.view.points ?? 0, "point")}.`];
      },
    };
  }

  try {
    await watch.showUntil(terminal, ({ state }) => state !== "lobby", name);
    let next = await contest.calls.next(key);
    for (; next.game; next = await contest.calls.next(key)) {
      const isLast = next.game.number === watch.status.words;
      try {
        await playRound(terminal, roundOn(next.game, next.standing));
        if (terminal.interactive)
          await pause(terminal, `Press Enter for the ${isLast ? "results" : "next word"}`, watch.signal);
      } catch (error) {
        if (error !== watch.signal.reason && !isRefusal(error, "no_entry")) throw error;
        terminal.note("The contest is over. A word that was not finished scores nothing.");
      }
    }
    if (watch.status.live && terminal.redraws) await watch.showUntil(terminal, ({ state }) => state === "closed", name);
    // A contest may hold its answers back until it closes, so they are asked for again.
    if (next.played?.some(({ word }) => word === undefined)) next = await contest.calls.next(key);
    for (const game of next.played ?? []) if (game.guesses.length > 0) keep(game);
    const played = playedScreen(next.played ?? [], terminal.size.columns, terminal.style);
    const size = { ...terminal.size, rows: Number.POSITIVE_INFINITY };
    const standings = watchScreen(await contest.calls.status(name), { note: "", you: name }, size, terminal.style);
    terminal.printAll([...standings, ...played]);
  } finally {
    watch.stop();
  }
}
