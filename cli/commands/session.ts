import type { BuiltInPacks } from "../../shared/ledger/packs.ts";
import { builtInPacksIn } from "../built-in-packs.ts";
import type { Art } from "../screens/art.ts";
import type { Config } from "../storage/config.ts";
import { Home } from "../storage/home.ts";
import type { Host } from "../terminal/host.ts";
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

/** What one run of a command works with. */
export interface Session {
  env: Host["env"];
  flags: GlobalFlags;
  config: Config;
  home: Home;
  terminal: Terminal;
  builtInPacks: BuiltInPacks;
}

export function openSession(host: Host, flags: GlobalFlags): Session {
  const home = new Home(host.env.HANGMAN_HOME);
  const config = home.config.read();
  const terminal = new Terminal(host, {
    plain: flags.plain ?? config.plain ?? false,
    instant: flags.instant ?? config.instant ?? false,
  });
  return { env: host.env, flags, config, home, terminal, builtInPacks: builtInPacksIn(host.packsFolder) };
}
