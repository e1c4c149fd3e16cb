import { isName, NAME_RULE } from "../../shared/api/names.ts";
import type { Art } from "../../shared/game/picture.ts";
import type { BuiltInPacks } from "../../shared/words/pack.ts";
import type { Seat } from "../backend/backend.ts";
import { Backends } from "../backend/backends.ts";
import { WrongCall } from "../errors.ts";
import { builtInPacksIn } from "../storage/built-in-packs.ts";
import type { Config } from "../storage/config.ts";
import { Home } from "../storage/home.ts";
import { askLine } from "../terminal/questions.ts";
import type { System } from "../terminal/system.ts";
import { Terminal } from "../terminal/terminal.ts";

/** The flags that every command takes. */
export interface GlobalFlags {
  server?: string;
  local?: boolean;
  name?: string;
  plain?: boolean;
  instant?: boolean;
  art?: Art;
}

/** What one run works with. Only the commands see it, and they hand on the parts that a function needs. */
export interface Session {
  env: System["env"];
  flags: GlobalFlags;
  config: Config;
  home: Home;
  terminal: Terminal;
  packs: BuiltInPacks;
  backends: Backends;
}

/** Makes a commander action of a handler, which is given a session before the command's own arguments. */
export type Action = <Args extends unknown[]>(
  handler: (session: Session, ...args: Args) => Promise<void> | void,
) => (...args: Args) => Promise<void>;

export function openSession(system: System, flags: GlobalFlags): Session {
  const { env } = system;
  const home = new Home(env.HANGMAN_HOME);
  const config = home.config.read();
  const packs = builtInPacksIn(system.packsFolder);
  const terminal = new Terminal(system, {
    plain: flags.plain ?? config.plain ?? false,
    instant: flags.instant ?? config.instant ?? false,
    art: flags.art ?? config.art,
  });
  const backends = new Backends({ env, flags, joined: config.joined }, home, packs);
  return { env, flags, config, home, terminal, packs, backends };
}

/** Settles who is playing, on the chosen backend or the one given. */
export async function takeSeat({ flags, terminal, backends }: Session, id?: string): Promise<Seat> {
  const backend = backends.open(id);
  return { backend, name: flags.name ?? backend.usualName ?? (await askName(terminal, backend.label)) };
}

export async function askName(terminal: Terminal, place: string, usual?: string): Promise<string> {
  if (!terminal.canAsk) throw new WrongCall(`Say who you are on ${place} with --name NAME.`);
  for (;;) {
    const name = (await askLine(terminal, `Your name on ${place}${usual ? ` [${usual}]` : ""}`)) || usual || "";
    if (isName(name)) return name;
    terminal.note(NAME_RULE);
  }
}
