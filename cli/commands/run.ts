import { Option } from "commander";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { Runs } from "../play/run.ts";
import { agrees } from "../terminal/questions.ts";
import { packOption, refuseListOptions, withListOptions } from "./arguments.ts";
import type { Command } from "./command.ts";
import { practiceList } from "./play.ts";
import { practiser, type Session } from "./session.ts";

interface RunOptions extends ReadOptions {
  pack?: string;
  words?: string;
}

export function declareRun(command: Command): void {
  command
    .addOption(packOption())
    .addOption(new Option("--words <path>", "run on your own file or folder of words").conflicts("pack"));
  withListOptions(command).runs(run);
}

export async function run(session: Session, options: RunOptions = {}): Promise<void> {
  const { terminal, home, packs } = session;
  if (options.words === undefined) refuseListOptions(options);
  const runs = new Runs(terminal, home.games, home.runs, practiser(session), await practiceList(session, options));
  do await runs.play(packs);
  while (terminal.interactive && (await agrees(terminal, "Run again?", true)));
}
