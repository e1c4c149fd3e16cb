import type { ContestStatus } from "../../shared/api/contests.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import * as api from "../../shared/api/routes.ts";
import { follow } from "../../shared/client/follow.ts";
import { socketUrl } from "../../shared/client/send.ts";
import { changesBetween, deadlineOf, isDecided, timeLeftText, timeText } from "../../shared/messages/contest.ts";
import type { Remote } from "../backend/remote.ts";
import { watchScreen } from "../screens/contest.ts";
import { pause } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";

const CLOCK_MS = 1000;
/** For this long before it is due, a player sees a clock. */
const WARNING_MS = 5 * 60_000;

/** Who is looking. A group's contest tells names only for a key that it knows, or for its watch key. */
export interface Watcher {
  key?: string;
  watch?: string;
  /** An entrant, who is told of the host's changes. */
  name?: string;
}

export function statusOf({ http, code }: Remote, { key, watch, name }: Watcher): Promise<ContestStatus> {
  return http.send(api.contestStatus, { code, key, query: { name, watch } });
}

/** The latest that is known of a contest. It draws the screen again as that changes, and as the clock runs. */
export class Watch {
  status: ContestStatus;
  /** Called after each new status, and each failure to get one. */
  onChange: (() => void) | undefined;
  /** The entrant's own extension, which no pushed status tells. */
  extendedTo: string | undefined;
  readonly stop: () => void;
  #warnedOf: string | undefined;
  #deadline: number | undefined;
  #fault: unknown;

  constructor(
    private readonly terminal: Terminal,
    private readonly contest: Remote,
    first: ContestStatus,
    private readonly watcher: Watcher,
  ) {
    this.status = first;
    this.#deadline = deadlineOf(first);
    const { http, code } = contest;
    const { key, ...query } = watcher;
    const unfollow = follow({
      poll: () => statusOf(contest, watcher),
      openSocket: () => http.connection.openSocket(socketUrl(http.server, api.contestLive, { code, query }), key),
      onStatus: (status) => this.take(status),
      onFault: (error) => this.take(this.status, error),
    });
    const clock = setInterval(() => this.tick(), CLOCK_MS);
    this.stop = () => {
      clearInterval(clock);
      unfollow();
    };
  }

  get isDeleted(): boolean {
    return isRefusal(this.#fault, "not_found");
  }

  get you(): string | undefined {
    return this.status.renamedTo ?? this.watcher.name;
  }

  get note(): string {
    const { due } = this;
    if (this.#fault) return "the server is not answering";
    if (this.#deadline) return timeLeftText(this.#deadline);
    if (!due) return "";
    return this.isNearlyDue ? timeLeftText(Date.parse(due)) : `due ${timeText(due)}`;
  }

  private get due(): string | undefined {
    return this.extendedTo ?? (this.status.state === "closed" ? undefined : this.status.due);
  }

  private get isNearlyDue(): boolean {
    return !!this.due && Date.parse(this.due) - Date.now() <= WARNING_MS;
  }

  private tick(): void {
    const { due } = this;
    if (due && this.isNearlyDue && this.watcher.name && this.#warnedOf !== due) {
      this.#warnedOf = due;
      this.terminal.note(
        `This closes soon: it is due ${timeText(due)}. Only the words that you finish by then can score.`,
      );
    }
    if (this.#deadline || this.isNearlyDue) this.terminal.paint();
  }

  async refresh(): Promise<void> {
    this.take(await statusOf(this.contest, this.watcher));
  }

  /** Shows the standings until `isDone`. Where the screen cannot be redrawn, they are printed at each change. */
  async showUntil(isDone: (status: ContestStatus) => boolean): Promise<void> {
    if (isDone(this.status)) return;
    const waiting = new AbortController();
    const showing = this.showChanges(isDone);
    const dropping = this.terminal.redraws ? [dropKeystrokes(this.terminal, waiting.signal)] : [];
    await Promise.race([showing, ...dropping]).finally(() => waiting.abort());
  }

  private take(status: ContestStatus, fault?: unknown): void {
    const changes = this.watcher.name ? changesBetween(this.status, status) : [];
    if (changes.length > 0) this.terminal.note(...changes);
    if (!fault) this.#deadline = deadlineOf(status);
    this.status = status;
    this.#fault = fault;
    this.terminal.paint();
    this.onChange?.();
  }

  private async showChanges(isDone: (status: ContestStatus) => boolean): Promise<void> {
    const { terminal } = this;
    for (let shown = ""; !isDone(this.status); ) {
      if (this.isDeleted) throw this.#fault;
      const latest = JSON.stringify({ ...this.status, clock: undefined });
      if (latest !== shown)
        terminal.show((page) => watchScreen(this.status, { note: this.waitingNote, you: this.you }, page));
      shown = latest;
      await new Promise<void>((resolve) => {
        this.onChange = resolve;
      });
    }
  }

  private get waitingNote(): string {
    if (this.#fault || this.status.state === "closed" || !isDecided(this.status)) return this.note;
    const end = this.watcher.name ? "" : ` To end it: hangman contest close ${this.contest.code}`;
    return `Everyone has finished.${end}`;
  }
}

/** What is typed in a lobby must not become guesses at the start. */
async function dropKeystrokes(terminal: Terminal, signal: AbortSignal): Promise<never> {
  for (;;) await pause(terminal, "Waiting. Ctrl-C leaves", signal);
}

export async function watchContest(
  terminal: Terminal,
  contest: Remote,
  first: ContestStatus,
  watcher: Watcher,
): Promise<void> {
  const watch = new Watch(terminal, contest, first, watcher);
  await watch.showUntil(({ state }) => state === "closed").finally(watch.stop);
  const { page } = terminal;
  terminal.printAll(watchScreen(watch.status, { note: "" }, { ...page, rows: page.rows - 1 }));
}
