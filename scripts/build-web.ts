import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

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

/** Makes the static files that the Worker serves. */
export async function buildWeb(folder: string): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("../worker/web", import.meta.url)),
    entryPoints: ENTRIES,
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome100", "firefox104", "safari15.4"],
    loader: { ".svg": "copy" },
    plugins: [detectorApart],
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
