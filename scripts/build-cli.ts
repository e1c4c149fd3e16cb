import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { dependencies } from "../package.json";
import { unicodeEscape } from "../shared/base/text.ts";
import { DIFFICULTIES } from "../shared/game/difficulty.ts";
import { dictionaryFiles } from "./dictionary.ts";
import { readPacks } from "./pack-files.ts";

// CommonJS, because Node starts it sooner than a module.
const COMMON: BuildOptions = { bundle: true, platform: "node", target: "node20", format: "cjs" };

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/packs/dictionary", { recursive: true });
const writePackFile = (name: string, value: unknown): void =>
  writeFileSync(`dist/packs/${name}.json`, JSON.stringify(value));
const packs = await readPacks();
const index = [...packs].map(([name, { language }]) => ({ name, language }));
writePackFile("index", index);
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

// The Node host is apart from the CLI, so that no other command has to load it.
const server = buildSync({
  ...COMMON,
  entryPoints: ["worker/node/server.ts"],
  outfile: "dist/server.cjs",
  // Names are kept, for the stack traces in its log.
  minifySyntax: true,
  // ws uses these if they happen to be installed.
  external: ["bufferutil", "utf-8-validate"],
  metafile: true,
});
cpSync("build/public", "dist/public", { recursive: true });
writeFileSync("dist/LICENSES.txt", licencesOf(Object.keys({ ...metafile.inputs, ...server.metafile.inputs })));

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

/** The licence of each package that these bundled files come from, which a bundle must carry with it. */
function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} is bundled and has no licence file.`);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, licence), "utf8")}`;
  });
  return texts.join("\n----\n\n");
}
