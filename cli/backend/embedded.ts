import { userInfo } from "node:os";
import { isRefusal } from "../../shared/api/errors.ts";
import { foldName, nameFromLogin } from "../../shared/api/names.ts";
import { emptyStats } from "../../shared/api/responses.ts";
import { calendarIn } from "../../shared/base/calendar.ts";
import { GameService } from "../../shared/ledger/game-service.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { LEDGER_MIGRATIONS } from "../../shared/ledger/migrations.ts";
import type { BuiltInPacks } from "../../shared/words/pack.ts";
import { WrongCall } from "../errors.ts";
import type { Home } from "../storage/home.ts";
import { LOCAL } from "./address.ts";
import type { Backend } from "./backend.ts";

/** The server's own service, in this process. */
export function embeddedBackend(home: Home, env: NodeJS.ProcessEnv, builtInPacks: BuiltInPacks): Backend {
  const zone = env.TIME_ZONE || "UTC";
  const calendar = calendarIn(zone);
  if (!calendar) throw new WrongCall(`TIME_ZONE is "${zone}", which is not an IANA time zone such as Europe/Oslo.`);
  const sql = home.database(home.paths.ledger, LEDGER_MIGRATIONS);
  const service = new GameService(new Ledger({ sql, now: Date.now, calendar, builtInPacks, dailyByDate: true }));
  // Whoever can open the file can change it, so a secret key would guard nothing and could be lost.
  const signIn = async (name: string): Promise<string> => {
    await service.claim(foldName(name), name);
    return foldName(name);
  };
  const backend: Backend = {
    id: LOCAL,
    label: "this machine's board",
    service,
    usualName: loginName(env),
    signIn,
    // A key here is only the name, so a player who was deleted is simply made again.
    keyOf: signIn,
    // Someone who has not played here yet has empty stats, not an error.
    ownStats: (name) =>
      service.stats(name).catch((error: unknown) => {
        if (!isRefusal(error, "not_found")) throw error;
        return emptyStats(name);
      }),
    within: () => backend,
  };
  return backend;
}

export function loginName(env: NodeJS.ProcessEnv): string {
  try {
    return nameFromLogin(env.USER || env.LOGNAME || env.USERNAME || userInfo().username);
  } catch {
    // A container may run as a user that has no name.
    return nameFromLogin("");
  }
}
