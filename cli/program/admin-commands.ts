import type { Command } from "commander";
import type { Consent } from "../commands/admin-players.ts";
import { type InSession, packName, playerName, yesOption } from "../commands/arguments.ts";

export function addAdminCommands(program: Command, inSession: InSession): void {
  const admin = program.command("admin").description("run a server that you host");
  admin.addHelpText("after", "\nThe admin token is asked for, or taken from HANGMAN_ADMIN_TOKEN.");

  admin
    .command("add-pack")
    .description("add or replace a pack, grading it if need be")
    .argument("<name>", "the pack", packName)
    .argument("<path>", "a file or folder of words")
    .action((name: string, path: string) =>
      inSession(async (session) => (await import("../commands/admin-packs.ts")).addPackCommand(session, name, path)),
    );

  admin
    .command("remove-pack")
    .description("remove a pack")
    .argument("<name>", "the pack", packName)
    // It does not ask, but a script may well say --yes to every removal.
    .addOption(yesOption().hideHelp())
    .action((name: string) =>
      inSession(async (session) => (await import("../commands/admin-packs.ts")).removePackCommand(session, name)),
    );

  admin
    .command("remove-player")
    .description("remove a player and their scores")
    .argument("<name>", "the player", playerName)
    .addOption(yesOption())
    .action((name: string, options: Consent) =>
      inSession(async (session) =>
        (await import("../commands/admin-players.ts")).removePlayerCommand(session, name, options),
      ),
    );

  admin
    .command("reset-key")
    .description("make a new key for someone who lost theirs")
    .argument("<name>", "the player", playerName)
    .addOption(yesOption())
    .action((name: string, options: Consent) =>
      inSession(async (session) =>
        (await import("../commands/admin-players.ts")).resetKeyCommand(session, name, options),
      ),
    );

  admin
    .command("reset-scores")
    .description("erase all scores, keeping players and packs")
    .addOption(yesOption())
    .action((options: Consent) =>
      inSession(async (session) => (await import("../commands/admin-players.ts")).resetScoresCommand(session, options)),
    );

  admin
    .command("export [file]")
    .description("save a backup, or print it")
    .option("--force", "overwrite the file without asking")
    .action((file: string | undefined, options: { force?: boolean }) =>
      inSession(async (session) => (await import("../commands/backup.ts")).exportCommand(session, file, options)),
    );

  admin
    .command("import <file>")
    .description("restore a backup on an empty server")
    .action((file: string) =>
      inSession(async (session) => (await import("../commands/backup.ts")).importCommand(session, file)),
    );
}
