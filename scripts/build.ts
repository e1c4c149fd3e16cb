import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { dependencies } from "../package.json";
import { BUILT_IN_PACKS } from "../shared/pack.ts";
import { readPack } from "./pack-files.ts";

rmSync("dist", { recursive: true, force: true });

// CommonJS, because Node starts it sooner than a module.
buildSync({
  entryPoints: ["cli/main.ts"],
  outfile: "dist/hangman.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  supported: { "dynamic-import": false },
  external: Object.keys(dependencies),
  banner: { js: "#!/usr/bin/env node" },
});

chmodSync("dist/hangman.cjs", 0o755);

mkdirSync("dist/packs");
for (const name of BUILT_IN_PACKS) writeFileSync(`dist/packs/${name}.json`, JSON.stringify(readPack(name)));
