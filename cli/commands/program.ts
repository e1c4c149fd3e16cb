import { CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { causeOf, printable } from "../../shared/base/text.ts";
import { ARTS } from "../../shared/game/picture.ts";
import { Failure, Quit, WrongCall } from "../errors.ts";
import type { System } from "../terminal/system.ts";
import { playerName } from "./arguments.ts";
import { Command } from "./command.ts";

const EXAMPLES = `Guess the word before your lives run out.

Examples:
  hangman play --difficulty hard
  hangman play --words spelling.txt
  hangman run --pack animals
  hangman join https://hangman.example.org --name Sam
  hangman leaderboard --period week
  hangman contest create --words week3.xlsx --title "Week 3"
`;

type Declare = (command: Command) => void;

/** Only a command that is named on the command line is loaded, which keeps start-up short. */
const COMMANDS: [name: string, description: string, load: () => Promise<Declare>][] = [
  ["play", "play a game", async () => (await import("./play.ts")).declarePlay],
  ["daily", "play today's word, the same for everyone", async () => (await import("./daily.ts")).declareDaily],
  ["run", "solve as many words as you can on one pool of lives", async () => (await import("./run.ts")).declareRun],
  ["review", "tell skill from luck in a game that you played", async () => (await import("./review.ts")).declareReview],
  ["history", "list your last games", async () => (await import("./history.ts")).declareHistory],
  ["leaderboard", "show who is ahead", async () => (await import("./leaderboard.ts")).declareLeaderboard],
  ["stats", "show a player's record", async () => (await import("./stats.ts")).declareStats],
  ["challenge", "set a friend one word", async () => (await import("./contest-making.ts")).declareChallenge],
  ["contest", "set words for others, or play theirs", async () => (await import("./contest.ts")).declareContest],
  ["group", "keep a class or a team, or sign in to yours", async () => (await import("./group.ts")).declareGroup],
  ["lists", "keep your own word lists, to set again", async () => (await import("./lists.ts")).declareLists],
  ["words", "list, check and grade words", async () => (await import("./words.ts")).declareWords],
  ["join", "claim a name on a server and play there", async () => (await import("./join.ts")).declareJoin],
  ["leave", "go back to this machine's board", async () => (await import("./join.ts")).declareLeave],
  ["player", "move or delete your name", async () => (await import("./player.ts")).declarePlayer],
  ["config", "show or set defaults, and find your files", async () => (await import("./config.ts")).declareConfig],
  ["serve", "run a server for a room, a school or a team", async () => (await import("./serve.ts")).declareServe],
  ["admin", "look after a server that you run", async () => (await import("./admin.ts")).declareAdmin],
];

/** Runs a command line and returns its exit code. */
export async function run(args: string[], system: System): Promise<number> {
  try {
    await (await programFor(args, system)).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof Quit) return 0;
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    system.stderr.write(`error: ${printable(causeOf(error))}\n`);
    return error instanceof Failure ? error.exitCode : 1;
  }
}

async function programFor(args: readonly string[], system: System): Promise<Command> {
  const program = new Command("hangman", system)
    .version(version)
    .addHelpText("before", EXAMPLES)
    .addOption(new Option("--server <url>", "use this server (or HANGMAN_SERVER)").conflicts("local"))
    .option("--local", "use this machine's board")
    .option("--name <name>", "play as this player", playerName)
    .option("--instant", "one key is one guess; Esc quits")
    .option("--no-instant", "type a line and press Enter")
    .option("--plain", "for screen readers: no art, no redrawing")
    .option("--no-plain", "draw the game")
    .option("--small-letters", "draw the word and the keys in small letters")
    .addOption(new Option("--art <picture>", "what a miss draws").choices(ARTS))
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => system.stdout.write(text),
      writeErr: (text) => system.stderr.write(text),
      // One line, and without the value of an unknown --option=value, which may be a secret.
      outputError: (text, write) =>
        write(
          `${printable(text)
            .replace(/(unknown option '[^=']*)=.*'/, "$1'")
            .trim()}\n`,
        ),
    })
    .exitOverride();

  for (const [name, description, load] of COMMANDS) {
    const command = program.sub(name, description);
    if (args.includes(name)) (await load())(command);
  }

  // Set last, so that the commands do not inherit it.
  return program.allowExcessArguments().action(async () => {
    if (program.args.length > 0) throw new WrongCall(`There is no command "${program.args[0]}". See: hangman --help`);
    if (!system.stdout.isTTY || !system.stdin.isTTY) program.help();
    await program.inSession((await import("./menu.ts")).menu);
  });
}
