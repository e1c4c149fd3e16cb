import { cpSync } from "node:fs";
import { buildSync } from "esbuild";

/** Bundles the Node host apart from the CLI, so that no other command has to load it. Returns the files that went in. */
export function buildServer(): string[] {
  cpSync("build/public", "dist/public", { recursive: true });
  const { metafile } = buildSync({
    entryPoints: ["worker/node/server.ts"],
    outfile: "dist/server.cjs",
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    // Names are kept, for the stack traces in its log.
    minifySyntax: true,
    // ws uses these if they happen to be installed.
    external: ["bufferutil", "utf-8-validate"],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}
