import { Command as Commander, Option } from "commander";
import type { System } from "../terminal/system.ts";
import type { Flags, Session } from "./session.ts";

/** Commander's command, with a session for its handler and the flags that many commands share. */
export class Command extends Commander {
  constructor(
    name: string,
    private readonly system: System,
  ) {
    super(name);
  }

  override createCommand(name: string): Command {
    return new Command(name, this.system);
  }

  /** Adds a subcommand, and returns it. */
  sub(name: string, description: string): Command {
    return this.command(name).description(description);
  }

  json(): this {
    return this.option("--json", "print JSON");
  }

  csv(): this {
    return this.addOption(new Option("--csv", "print CSV, for a spreadsheet").conflicts("json"));
  }

  yes(): this {
    return this.option("-y, --yes", "do not ask first");
  }

  /** For a command that does not ask, since a script may well say --yes to every change. */
  needlessYes(): this {
    return this.addOption(new Option("-y, --yes").hideHelp());
  }

  force(): this {
    return this.option("--force", "overwrite the file without asking");
  }

  /** The handler is given a session before the command's own arguments and options. */
  runs<Args extends unknown[]>(handler: (session: Session, ...args: Args) => Promise<void> | void): this {
    return this.action((...args) => this.inSession((session) => handler(session, ...(args as Args))));
  }

  async inSession(work: (session: Session) => Promise<void> | void): Promise<void> {
    const session = (await import("./session.ts")).openSession(this.system, this.optsWithGlobals<Flags>());
    try {
      await work(session);
    } finally {
      session.terminal.close();
      session.home.close();
    }
  }
}
