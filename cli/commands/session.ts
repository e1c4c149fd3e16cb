import { foldName, isName, NAME_RULE, tidyName } from "../../shared/api/names.ts";
import type { BuiltInPacks } from "../../shared/words/pack.ts";
import type { Seat } from "../backend/backend.ts";
import { Backends } from "../backend/backends.ts";
import { loginName } from "../backend/embedded.ts";
import { WrongCall } from "../errors.ts";
import { builtInPacksIn, dictionaryIn } from "../storage/built-in-packs.ts";
import type { Config } from "../storage/config.ts";
import { Home } from "../storage/home.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { askLine } from "../terminal/questions.ts";
import type { System } from "../terminal/system.ts";
import { Terminal, type TerminalFlags } from "../terminal/terminal.ts";

/** The flags that mean the same in every command that takes them. */
export interface Flags extends TerminalFlags {
  server?: string;
  local?: boolean;
  name?: string;
}

/** What one run works with. Only the commands see it, and they hand on the parts that a function needs. */
export interface Session {
  env: System["env"];
  flags: Flags;
  config: Config;
  home: Home;
  terminal: Terminal;
  packs: BuiltInPacks;
  readDictionary(file: string): Promise<string>;
  backends: Backends;
}

export function openSession(system: System, flags: Flags): Session {
  const { env } = system;
  const home = new Home(env.HANGMAN_HOME);
  const config = home.config.read();
  const packs = builtInPacksIn(system.packsFolder);
  const terminal = new Terminal(system, { plain: config.plain, instant: config.instant, art: config.art, ...flags });
  const backends = new Backends({ env, flags, joined: config.joined }, home, packs);
  return { env, flags, config, home, terminal, packs, readDictionary: dictionaryIn(system.packsFolder), backends };
}

/** Settles who is playing, on the chosen backend or the one given. */
export async function takeSeat({ flags, terminal, backends }: Session, id?: string): Promise<Seat> {
  const backend = backends.open(id);
  return { backend, name: flags.name ?? backend.usualName ?? (await askName(terminal, backend.label)) };
}

/** Whose name a game that is never posted is saved under. */
export function practiser({ flags, env }: Session): string {
  return flags.name ?? loginName(env);
}

/**
 * Tells the player's own games from those of others on this machine. Without `--name` one person can have several names:
 * their login name, their name on the server, and one for each group, and each contest that only they entered from here.
 */
export function ownGames(session: Session): (saved: SavedGame) => boolean {
  const { flags, backends, home } = session;
  if (flags.name) return ({ player }) => player === foldName(practiser(session));
  const usual = backends.server && backends.open().usualName;
  const names = [practiser(session), ...(usual ? [usual] : [])].map(foldName);
  const soleEntrants = [...home.keyring.entrants(), ...home.keyring.members()].filter(
    ({ place }, _, all) => all.filter((other) => other.place === place).length === 1,
  );
  return ({ server, player }) => names.includes(player) || soleEntrants.some(({ place }) => place === server);
}

export async function askName(terminal: Terminal, place: string, usual?: string): Promise<string> {
  if (!terminal.canAsk) throw new WrongCall(`Say who you are on ${place} with --name NAME.`);
  for (;;) {
    const name = (await askLine(terminal, `Your name on ${place}${usual ? ` [${usual}]` : ""}`)) || usual || "";
    if (isName(name)) return tidyName(name);
    terminal.note(NAME_RULE);
  }
}
