import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { dependencies } from "../package.json";
import { unicodeEscape } from "../shared/base/text.ts";
import { DIFFICULTIES } from "../shared/game/difficulty.ts";
import { buildServer } from "./build-server.ts";
import { dictionaryFiles } from "./dictionary.ts";
import { licencesOf } from "./licences.ts";
import { readPacks } from "./pack-files.ts";

// CommonJS, because Node starts it sooner than a module.
const COMMON: BuildOptions = { bundle: true, platform: "node", target: "node20", format: "cjs" };

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/packs/dictionary", { recursive: true });
const writePackFile = (name: string, value: unknown): void =>
  writeFileSync(`dist/packs/${name}.json`, JSON.stringify(value));
const packs = await readPacks();
writePackFile(
  "index",
  [...packs].map(([name, { language }]) => ({ name, language })),
);
for (const [name, pack] of packs) {
  for (const list of DIFFICULTIES) writePackFile(`${name}-${list}`, pack[list]);
}
for (const [path, text] of dictionaryFiles()) writeFileSync(`dist/packs/${path}`, text);

const { metafile, outputFiles } = buildSync({
  ...COMMON,
  entryPoints: ["cli/main.ts"],
  write: false,
  minify: true,
  metafile: true,
  // The launcher calls this function.
  banner: { js: "(function (require, __dirname) {" },
  footer: { js: "})" },
  supported: { "dynamic-import": false },
  external: [...Object.keys(dependencies), "#server"],
});
// Node reads a file of plain ASCII several times faster. Esbuild escapes other characters, except inside patterns.
writeFileSync("dist/main.js", (outputFiles[0]?.text ?? "").replace(/[^\0-\x7f]/g, unicodeEscape));
writeFileSync("dist/LICENSES.txt", licencesOf([...Object.keys(metafile.inputs), ...buildServer()]));

buildSync({
  ...COMMON,
  entryPoints: ["cli/launcher.ts"],
  outfile: "dist/hangman.cjs",
  banner: { js: "#!/usr/bin/env node" },
});
chmodSync("dist/hangman.cjs", 0o755);

// V8 compiles a function when it first runs, so the cache is taken after a game has begun, as if on a terminal.
const home = mkdtempSync(join(tmpdir(), "hangman-build-"));
const warmUp = `process.stdin.isTTY = process.stdout.isTTY = true;
  Object.assign(process.stdout, { columns: 170, rows: 50 });
  const { script } = require("./dist/hangman.cjs");
  process.on("exit", () => require("node:fs").writeFileSync("dist/main.cache", script.createCachedData()));`;
try {
  execFileSync(process.execPath, ["-e", warmUp, "hangman", "play", "--local", "-d", "any"], {
    env: { ...process.env, HANGMAN_HOME: home, TIME_ZONE: "", TERM: "xterm", NO_COLOR: "" },
    input: "",
  });
} finally {
  rmSync(home, { recursive: true, force: true });
}
