import { isRefusal } from "../../shared/api/errors.ts";
import { Failure } from "../errors.ts";
import { statsScreen } from "../screens/stats.ts";
import { LOCAL } from "../server/backend.ts";
import { openBackend } from "../server/choice.ts";
import { sendOutboxAndTell } from "../server/outbox.ts";
import { forgottenAdvice, takeSeat, withAdvice } from "../server/seat.ts";
import type { Session } from "./session.ts";

export async function statsCommand(session: Session, options: { json?: boolean }, other?: string): Promise<void> {
  const { terminal } = session;
  const backend = await openBackend(session);
  const name = other ?? (await takeSeat(session, backend)).name;
  // Someone who has not played here yet has empty stats, not an error.
  if (!other && backend.id === LOCAL) await backend.signIn(name);
  await sendOutboxAndTell(session, backend);
  const stats = await backend.service.stats(name).catch((error: unknown) => {
    const wasOurs = isRefusal(error, "not_found") && session.home.keyring.findClaimed(backend.id, name);
    throw wasOurs ? new Failure(forgottenAdvice({ backend, name })) : withAdvice(error);
  });
  if (options.json) terminal.printJson(stats);
  else terminal.printAll(statsScreen(stats, backend.label, terminal.size.columns, terminal.style));
}
