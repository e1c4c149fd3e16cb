import type { Command } from "commander";
import { rethrowWithAdvice } from "../backend/backend.ts";
import { flushOutbox } from "../backend/outbox.ts";
import { statsScreen } from "../screens/stats.ts";
import { jsonOption, playerName } from "./arguments.ts";
import type { Action, Session } from "./session.ts";
import { takeSeat } from "./session.ts";

export function declareStats(command: Command, action: Action): void {
  command.argument("[name]", "someone other than you", playerName).addOption(jsonOption()).action(action(stats));
}

export async function stats(session: Session, other: string | undefined, options: { json?: boolean }): Promise<void> {
  const { terminal, home, backends } = session;
  const { backend, name } = other ? { backend: backends.open(), name: other } : await takeSeat(session);
  terminal.note(...(await flushOutbox(home.games, backend)));
  const kept = await (other ? backend.service.stats(name) : backend.ownStats(name)).catch(rethrowWithAdvice);
  // Runs are kept only on the machine that they were played on.
  const record = other ? kept : { ...kept, bestRun: home.runs.bestOfAll(name) };
  if (options.json) terminal.printJson(record);
  else terminal.printAll(statsScreen(record, backend.label, terminal.size, terminal.style));
}
