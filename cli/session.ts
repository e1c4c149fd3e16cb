import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuiltInPack, Pack } from "../shared/pack.ts";
import type { BuiltInPacks } from "../worker/service/packs.ts";
import type { Config } from "./files/config.ts";
import { Home } from "./files/home.ts";
import type { Host } from "./host.ts";
import type { Art } from "./screens/art.ts";
import { Terminal } from "./terminal/terminal.ts";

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
  // The build has already put the packs through the word-list reader, which a game then need not load.
  const builtInPacks = (name: BuiltInPack): Pack =>
    JSON.parse(readFileSync(join(host.packsFolder, `${name}.json`), "utf8")) as Pack;
  return { env: host.env, flags, config, home, terminal, builtInPacks };
}
