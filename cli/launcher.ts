// The installed command. It does nothing but start the bundled CLI sooner than `require` would.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const SQLITE = "@photostructure/sqlite";

/** The package spends longer looking for its binary than loading it. Where this guess fails, it still looks. */
function loadSqlite(): unknown {
  const binary = join(SQLITE, "prebuilds", `${process.platform}-${process.arch}`, "@photostructure+sqlite.glibc.node");
  const path = module.paths.map((folder) => join(folder, binary)).find((candidate) => existsSync(candidate));
  try {
    return require(path && !existsSync("/etc/alpine-release") ? path : SQLITE);
  } catch {
    return require(SQLITE);
  }
}

// The cache is the code that V8 compiled during the build. Another version of V8 ignores it and compiles as usual.
const filename = join(__dirname, "main.js");
const cache = join(__dirname, "main.cache");
export const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

script.runInThisContext()((name: string): unknown => (name === SQLITE ? loadSqlite() : require(name)), __dirname);
