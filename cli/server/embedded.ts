import { userInfo } from "node:os";
import { foldName, nameFromLogin } from "../../shared/api/names.ts";
import { calendarIn } from "../../shared/ledger/calendar.ts";
import { GameService } from "../../shared/ledger/game-service.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { LEDGER_MIGRATIONS } from "../../shared/ledger/migrations.ts";
import type { Session } from "../commands/session.ts";
import { WrongCall } from "../errors.ts";
import { type Backend, LOCAL } from "./backend.ts";

/** The server's own service, in this process. */
export function embeddedBackend({ home, env, builtInPacks }: Session): Backend {
  const zone = env.TIME_ZONE || "UTC";
  const calendar = calendarIn(zone);
  if (!calendar) throw new WrongCall(`TIME_ZONE is "${zone}", which is not an IANA time zone such as Europe/Oslo.`);
  const sql = home.database("ledger", LEDGER_MIGRATIONS);
  const service = new GameService(new Ledger({ sql, now: Date.now, calendar, builtInPacks }));
  // Whoever can open the file can change it, so a secret key would guard nothing and could be lost.
  const keyOf = foldName;
  const backend: Backend = {
    id: LOCAL,
    label: "this machine's board",
    service,
    usualName: loginName(env),
    keyOf,
    async signIn(name) {
      await service.claim(keyOf(name), name);
      return keyOf(name);
    },
    within: () => backend,
  };
  return backend;
}

export function loginName(env: Session["env"]): string {
  try {
    return nameFromLogin(env.USER || env.LOGNAME || env.USERNAME || userInfo().username);
  } catch {
    // A container may run as a user that has no name.
    return nameFromLogin("");
  }
}
