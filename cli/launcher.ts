// The installed command. It starts the bundled CLI from the code that V8 compiled during the build. Another version of
// V8 ignores that cache, and compiles as usual.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "main.js");
const cache = join(__dirname, "main.cache");
export const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

script.runInThisContext()(require, __dirname);
