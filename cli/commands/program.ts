import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { ARTS } from "../../shared/game/picture.ts";
import { causeOf, printable } from "../../shared/game/text.ts";
import { Failure, Quit, WrongCall } from "../errors.ts";
import type { Host } from "../terminal/host.ts";
import { addAdmin } from "./admin.ts";
import { playerName } from "./arguments.ts";
import { addConfig } from "./config.ts";
import { addContest } from "./contest.ts";
import { addDaily } from "./daily.ts";
import { addJoin } from "./join.ts";
import { addLeaderboard } from "./leaderboard.ts";
import { menu } from "./menu.ts";
import { addPlay } from "./play.ts";
import { addPlayer } from "./player.ts";
import { addReview } from "./review.ts";
import type { Action, GlobalFlags } from "./session.ts";
import { openSession } from "./session.ts";
import { addStats } from "./stats.ts";
import { addWords } from "./words.ts";

const EXAMPLES = `Guess the word before your lives run out.

Examples:
  hangman play --difficulty hard
  hangman play --words spelling.txt
  hangman join https://hangman.example.org --name Sam
  hangman leaderboard --period week
  hangman contest create --words week3.xlsx --title "Week 3"
`;

const COMMANDS = [
  addPlay,
  addDaily,
  addReview,
  addLeaderboard,
  addStats,
  addContest,
  addWords,
  addJoin,
  addPlayer,
  addConfig,
  addAdmin,
];

/** Runs a command line and returns its exit code. */
export async function run(args: string[], host: Host): Promise<number> {
  try {
    await programFor(host).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof Quit) return 0;
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    host.stderr.write(`error: ${printable(causeOf(error))}\n`);
    return error instanceof Failure ? error.exitCode : 1;
  }
}

function programFor(host: Host): Command {
  const program = new Command("hangman")
    .version(version)
    .addHelpText("before", EXAMPLES)
    .addOption(new Option("--server <url>", "use this server (or HANGMAN_SERVER)").conflicts("local"))
    .option("--local", "use this machine's board")
    .option("--name <name>", "play as this player", playerName)
    .option("--instant", "one key is one guess; Esc quits")
    .option("--no-instant", "type a line and press Enter")
    .option("--plain", "for screen readers: no art, no redrawing")
    .option("--no-plain", "draw the game")
    .addOption(new Option("--art <picture>", "what a miss draws").choices(ARTS))
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      // One line, and without the value of an unknown --option=value, which may be a secret.
      outputError: (text, write) =>
        write(
          `${printable(text)
            .replace(/(unknown option '[^=']*)=.*'/, "$1'")
            .trim()}\n`,
        ),
    })
    .exitOverride();

  const action: Action =
    (handler) =>
    async (...args) => {
      const session = openSession(host, program.opts<GlobalFlags>());
      try {
        await handler(session, ...args);
      } finally {
        session.terminal.close();
        session.home.close();
      }
    };
  for (const add of COMMANDS) add(program, action);

  // Set last, so that the commands do not inherit it.
  return program.allowExcessArguments().action(async () => {
    if (program.args.length > 0) throw new WrongCall(`There is no command "${program.args[0]}". See: hangman --help`);
    if (!host.stdout.isTTY || !host.stdin.isTTY) program.help();
    await action(menu)();
  });
}
