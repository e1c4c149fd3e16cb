import * as v from "valibot";
import type { ChatTest } from "../../shared/api/admin.ts";
import { ChatSettings } from "../../shared/api/chat.ts";
import type { Problem } from "../../shared/api/responses.ts";
import { describeIssues } from "../../shared/api/schema.ts";
import { addDays } from "../../shared/base/calendar.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { Setting } from "../../shared/ledger/settings.ts";
import { ringBy } from "../http/alarm.ts";
import { logFault } from "../http/errors.ts";
import type { Alarm, Platform } from "../platform.ts";
import { type ChatPost, chatPost } from "./chat-post.ts";
import { type Delivery, deliver } from "./webhook.ts";

const POSTING_HOUR = "09";
/** The pauses between tries double from this, so the last try is about an hour after the first. */
const FIRST_PAUSE_MS = 60_000;
const MOST_TRIES = 7;

/** Stored before each try, so that no restart sends a post twice. */
interface State {
  day: string;
  tries: number;
  /** Null unless the day's post is known not to have arrived, and is to be tried again. */
  retryAt: number | null;
  isFailing: boolean;
}

/** Sends the team's chat one post a day. */
export class Chat {
  /** Resolves once the post under way has had its answer. Nothing but a server that is stopping waits for it. */
  posting: Promise<void> = Promise.resolve();
  readonly #state: Setting<State>;
  /** Undefined if there is no chat, or its settings are wrong. */
  readonly #settings: ChatSettings | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly platform: Pick<Platform, "settings" | "askChat">,
    private readonly alarm: Alarm,
    private readonly isPaused: () => boolean,
  ) {
    this.#state = new Setting(ledger.sql, "chat");
    const { success, output } = v.safeParse(ChatSettings, platform.settings.chat);
    this.#settings = success ? output : undefined;
  }

  problems(): Problem[] {
    return this.platform.settings.chat && (!this.#settings || this.state().isFailing) ? ["chat_failing"] : [];
  }

  /** Call at the start, and whenever the alarm rings. It begins a post that is due, and sets the alarm for the next. */
  async keepTime(): Promise<void> {
    if (!this.#settings) return;
    const now = this.ledger.now();
    if (now >= this.dueAt() && !this.isPaused()) {
      this.posting = this.post(this.#settings).catch((error: unknown) => logFault(error, "Posting to the chat failed"));
    }
    const dueAt = this.dueAt();
    await ringBy(this.alarm, dueAt > now ? dueAt : now + FIRST_PAUSE_MS, now);
  }

  /** Posts now. It does not take the place of the day's post. */
  async test(): Promise<ChatTest> {
    const { chat } = this.platform.settings;
    const settings = v.safeParse(ChatSettings, chat);
    if (!settings.success)
      return { lines: [], taken: false, answer: chat ? describeIssues(settings.issues) : "CHAT_WEBHOOK is not set." };
    const { news, tells } = chatPost(this.ledger, this.ledger.today());
    const post = { news: ["This is a test of hangman's daily post.", ...news], tells };
    const { lines, outcome, answer } = await this.send(settings.output, post);
    return { lines, taken: outcome === "taken", answer };
  }

  private async post(settings: ChatSettings): Promise<void> {
    const day = this.ledger.today();
    const before = this.state();
    const tries = before.day === day ? before.tries + 1 : 1;
    const post = chatPost(this.ledger, day);
    this.#state.set({ ...before, day, tries, retryAt: null });
    if (post.news.length === 0) return;
    const { outcome, answer } = await this.send(settings, post);
    if (outcome === "taken") return;
    const willRetry = outcome === "failed" && tries < MOST_TRIES;
    logFault(answer, `Posting to the chat failed${willRetry ? ", and will be tried again" : ""}`);
    const now = this.ledger.now();
    const change = willRetry ? { retryAt: now + FIRST_PAUSE_MS * 2 ** (tries - 1) } : { isFailing: true };
    this.#state.set({ ...this.state(), ...change });
    await ringBy(this.alarm, this.dueAt(), now);
  }

  private async send(settings: ChatSettings, { news, tells }: ChatPost): Promise<Delivery & { lines: string[] }> {
    const address = settings.PUBLIC_URL ?? this.platform.settings.roomUrl;
    const lines = [...news, `Play today's word: ${address ? new URL("/play?mode=daily", address) : "hangman daily"}`];
    const delivery = await deliver(this.platform.askChat, settings, lines);
    if (tells && delivery.outcome !== "failed") this.ledger.league.told.set(tells);
    if (delivery.outcome === "taken") this.#state.set({ ...this.state(), isFailing: false });
    return { ...delivery, lines };
  }

  private dueAt(): number {
    const { day, retryAt } = this.state();
    const today = this.ledger.today();
    if (day === today && retryAt !== null) return retryAt;
    // A new time zone can put the date back a day. A date that is further ahead was a wrong clock's.
    const wasTried = day === today || day === addDays(today, 1);
    return this.ledger.calendar.startOf(wasTried ? addDays(day, 1) : today, POSTING_HOUR);
  }

  private state(): State {
    return this.#state.get() ?? { day: "", tries: 0, retryAt: null, isFailing: false };
  }
}
