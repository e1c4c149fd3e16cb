import { type Command, Option } from "commander";
import { BOARD_SIZE, DEFAULT_BOARD_LIMIT, GAME_PERIODS } from "../../shared/api/boards.ts";
import {
  difficultyOption,
  type InSession,
  jsonOption,
  packOption,
  playerName,
  wholeNumber,
} from "../commands/arguments.ts";
import type { LeaderboardOptions } from "../commands/leaderboard.ts";
import type { PlayOptions } from "../commands/play.ts";

const MOST_LIVES = 99;

export function addGameCommands(program: Command, inSession: InSession): void {
  program
    .command("play")
    .description("play a game")
    .addOption(difficultyOption())
    .addOption(packOption())
    .addOption(new Option("--words <path>", "practise on your own file or folder of words").conflicts("pack"))
    .option("--lives <n>", "practise with this many lives", wholeNumber(1, MOST_LIVES))
    .action((options: PlayOptions) =>
      inSession(async (session) => (await import("../commands/play.ts")).playCommand(session, options)),
    );

  program
    .command("daily")
    .description("play today's word, the same for everyone")
    .action(() => inSession(async (session) => (await import("../commands/daily.ts")).dailyCommand(session)));

  program
    .command("review")
    .description("tell skill from luck in your last game")
    .addOption(jsonOption())
    .action((options: { json?: boolean }) =>
      inSession(async (session) => (await import("../commands/review.ts")).reviewCommand(session, options)),
    );

  program
    .command("leaderboard")
    .description("show who is ahead")
    .addOption(difficultyOption())
    .addOption(new Option("--period <period>", "which games count").choices(GAME_PERIODS))
    .addOption(new Option("--daily", "the board of today's word").conflicts(["period", "difficulty"]))
    .option("--limit <n>", `how many rows (default ${DEFAULT_BOARD_LIMIT})`, wholeNumber(1, BOARD_SIZE))
    .addOption(jsonOption())
    .action((options: LeaderboardOptions) =>
      inSession(async (session) => (await import("../commands/leaderboard.ts")).leaderboardCommand(session, options)),
    );

  program
    .command("stats")
    .description("show a player's record")
    .argument("[name]", "someone other than you", playerName)
    .addOption(jsonOption())
    .action((name: string | undefined, options: { json?: boolean }) =>
      inSession(async (session) => (await import("../commands/stats.ts")).statsCommand(session, options, name)),
    );
}
