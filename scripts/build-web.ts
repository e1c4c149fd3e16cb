import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, transformSync } from "esbuild";

/** Each is bundled whole under a fixed name, because a running server knows only the names that it started with. */
const ENTRIES = {
  play: "game/main.tsx",
  together: "together/main.tsx",
  board: "board/main.tsx",
  contest: "contest/main.tsx",
  watch: "contest/watch-main.tsx",
  host: "host/main.tsx",
  group: "group/main.tsx",
  admin: "admin/main.tsx",
  grading: "admin/grading-main.ts",
  workbook: "host/workbook-main.ts",
  "class-list": "host/lists/class-list-main.ts",
  lists: "host/lists/word-list-main.ts",
  jschardet: "jschardet",
  review: "game/review-main.ts",
  practice: "group/practice-main.ts",
  difference: "../../shared/messages/difference.ts",
  style: "style.css",
  icon: "ui/icon.svg",
};

/** The detector of encodings is several times the size of the list reader, and a pasted list does not need it. */
const detectorApart: Plugin = {
  name: "detector-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^jschardet$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "/jschardet.js", external: true } : undefined,
    ),
};

/**
 * Lets a page leave out the API's schemas that it does not use. Making one has no side effect, but esbuild must be told so
 * of each constant. Its own output is matched, where a statement's later lines always begin with a space or a bracket.
 */
const pureSchemas: Plugin = {
  name: "pure-schemas",
  setup: ({ onLoad }) =>
    onLoad({ filter: /shared[\\/]api[\\/]\w+\.ts$/ }, ({ path }) => {
      const { code } = transformSync(readFileSync(path, "utf8"), { loader: "ts" });
      const constant = /^((?:export )?const \w+ = )(.*?);\n(?![ })\]])/gms;
      return { contents: code.replace(constant, "$1/* @__PURE__ */ (() => ($2))();\n") };
    }),
};

/** Makes the static files that the Worker serves. */
export async function buildWeb(folder: string): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("../worker/web", import.meta.url)),
    entryPoints: ENTRIES,
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome100", "firefox104", "safari15.4"],
    loader: { ".svg": "copy" },
    plugins: [detectorApart, pureSchemas],
    write: false,
  });
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    // Written outside the folder and moved in, so that half a file is never served.
    const draft = join(folder, "..", `${basename(path)}.${process.pid}`);
    writeFileSync(draft, text);
    renameSync(draft, path);
  }
}
