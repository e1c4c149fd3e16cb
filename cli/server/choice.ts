import type { Session } from "../commands/session.ts";
import { serverUrl } from "./address.ts";
import { type Backend, LOCAL } from "./backend.ts";

/** Flags beat the environment, which beats the config. */
export function chosenServer({ flags, env, config }: Session): { server: string; explicit: boolean } {
  if (flags.local) return { server: LOCAL, explicit: true };
  const given = flags.server ?? (env.HANGMAN_SERVER || undefined);
  if (given !== undefined) return { server: serverUrl(given), explicit: true };
  return { server: config.joined?.server ?? LOCAL, explicit: false };
}

export async function openBackend(session: Session, server = chosenServer(session).server): Promise<Backend> {
  if (server === LOCAL) return (await import("./embedded.ts")).embeddedBackend(session);
  return (await import("./account.ts")).remoteBackend(session, server);
}
