import { type Command, Option } from "commander";
import { type InSession, jsonOption, yesOption } from "../commands/arguments.ts";
import type { JoinOptions } from "../commands/join.ts";

export function addSetupCommands(program: Command, inSession: InSession): void {
  program
    .command("join <url>")
    .description("claim a name on a server and play there")
    .option("--code [code]", "the server's join code (asked for, or from HANGMAN_JOIN_CODE)")
    .option("--key", "bring your name with its key (asked for, or from HANGMAN_KEY)")
    .addOption(new Option("--moved-from <url>", "keep the name and key that you had at this address").conflicts("key"))
    .action((url: string, options: JoinOptions) =>
      inSession(async (session) => (await import("../commands/join.ts")).joinCommand(session, url, options)),
    );

  program
    .command("leave")
    .description("go back to this machine's board")
    .action(() => inSession(async (session) => (await import("../commands/leave.ts")).leaveCommand(session)));

  const player = program.command("player").description("move or delete your name");
  player
    .command("key")
    .description("print your key, to use your name on another machine")
    .action(() => inSession(async (session) => (await import("../commands/player.ts")).playerKeyCommand(session)));
  player
    .command("delete")
    .description("delete your name and scores")
    .addOption(yesOption())
    .action((options: { yes?: boolean }) =>
      inSession(async (session) => (await import("../commands/player.ts")).playerDeleteCommand(session, options)),
    );

  const config = program
    .command("config")
    .description("show or set defaults, and find your files")
    .addOption(jsonOption())
    .action((options: { json?: boolean }) =>
      inSession(async (session) => (await import("../commands/config.ts")).configCommand(session, options)),
    );
  const set = (name: string, value?: string): Promise<void> =>
    inSession(async (session) => (await import("../commands/config.ts")).configSetCommand(session, name, value));
  config.command("set <name> <value>").description("set difficulty, pack, art, instant or plain").action(set);
  config
    .command("unset <name>")
    .description("put a setting back to its default")
    .action((name: string) => set(name));
}
