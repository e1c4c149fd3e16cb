import { rethrowWithAdvice } from "../backend/backend.ts";
import { flushOutbox } from "../backend/outbox.ts";
import { statsScreen } from "../screens/stats.ts";
import { playerName } from "./arguments.ts";
import type { Command } from "./command.ts";
import { type Session, takeSeat } from "./session.ts";

export function declareStats(command: Command): void {
  command.argument("[name]", "someone other than you", playerName).json().runs(stats);
}

export async function stats(session: Session, other?: string): Promise<void> {
  const { terminal, home, backends } = session;
  const { backend, name } = other ? { backend: backends.open(), name: other } : await takeSeat(session);
  terminal.note(...(await flushOutbox(home.games, backend)));
  const kept = await (other ? backend.service.stats(name) : backend.ownStats(name)).catch(rethrowWithAdvice);
  // Runs are kept only on the machine that they were played on.
  const record = other ? kept : { ...kept, bestRun: home.runs.best(name) };
  terminal.give(record, (_, page) => statsScreen(record, backend.label, page));
}
