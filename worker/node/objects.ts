import { ContestApp } from "../contest/app.ts";
import { LedgerApp } from "../ledger/app.ts";
import type { ObjectApp, Platform, Storage } from "../platform.ts";
import { Alarms } from "./alarms.ts";
import { type DataFolder, LEDGER } from "./data-folder.ts";
import type { SocketHub } from "./sockets.ts";

/** Beyond these, a contest that nobody is using or watching is dropped from memory. */
const MOST_AWAKE = 40;

/** The ledger and the contests, each with its file, its alarm and its sockets. */
export class Objects {
  readonly ledger: LedgerApp;
  readonly alarms: Alarms;
  /** By code, with the one last used at the end. */
  readonly #contests = new Map<string, { app: ContestApp; calls: number }>();

  constructor(
    private readonly folder: DataFolder,
    private readonly sockets: SocketHub,
    private readonly platform: Platform,
  ) {
    this.alarms = new Alarms(folder.host, (name) => this.call(name, (app) => app.alarm()), platform.jumped);
    this.ledger = new LedgerApp(this.storageOf(LEDGER), this.platformOf(LEDGER));
  }

  /** As on Cloudflare, an object's answer is held until all that it has stored is on the disk. */
  async call<T>(name: string, work: (app: ObjectApp) => Promise<T>): Promise<T> {
    try {
      return await this.run(name, work);
    } finally {
      await this.folder.onDisk(name);
    }
  }

  private async run<T>(name: string, work: (app: ObjectApp) => Promise<T>): Promise<T> {
    if (name === LEDGER) return work(this.ledger);
    const contest = this.#contests.get(name) ?? this.wake(name);
    this.#contests.delete(name);
    this.#contests.set(name, contest);
    contest.calls += 1;
    try {
      return await work(contest.app);
    } finally {
      contest.calls -= 1;
    }
  }

  private wake(code: string): { app: ContestApp; calls: number } {
    for (const [other, { app, calls }] of this.#contests) {
      if (this.#contests.size < MOST_AWAKE) break;
      if (calls === 0 && !app.isRacing && !this.sockets.isWatched(other)) this.#contests.delete(other);
    }
    return { app: new ContestApp(this.storageOf(code), this.platformOf(code)), calls: 0 };
  }

  /** An object's calls to another are held like its answers, so that after a power cut the other is not ahead of it. */
  private platformOf(name: string): Platform {
    const { platform, folder } = this;
    return {
      ...platform,
      askLedger: (request) => folder.onDisk(name).then(() => platform.askLedger(request)),
      askContest: (code, request) => folder.onDisk(name).then(() => platform.askContest(code, request)),
      askChat: (url, init) => folder.onDisk(name).then(() => platform.askChat(url, init)),
    };
  }

  private storageOf(name: string): Storage {
    const { databases } = this.folder;
    const file = this.folder.fileOf(name);
    return {
      sql: databases.at(file),
      alarm: this.alarms.of(name),
      sockets: this.sockets.of(name),
      scrub: () => databases.scrub(file),
      erase: async () => {
        databases.remove(file);
        this.alarms.clear(name);
      },
    };
  }
}
