import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type OutputFile, type Plugin, transformSync } from "esbuild";
import * as english from "../shared/catalogues/en.ts";
import { LOCALES } from "../shared/catalogues/locales.ts";

/** A player's pages. They carry no language, and each loads one catalogue. */
const TRANSLATED = {
  play: "game/main.tsx",
  together: "together/main.tsx",
  board: "board/main.tsx",
  contest: "contest/main.tsx",
  watch: "contest/watch-main.tsx",
  group: "group/main.tsx",
  served: "ui/served-main.ts",
};

/** Each is bundled whole under a fixed name, because a running server knows only the names that it started with. */
const OTHERS = {
  host: "host/main.tsx",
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

const withoutEnglish: Plugin = {
  name: "without-english",
  setup: ({ onLoad }) => onLoad({ filter: /catalogues[\\/]en\.ts$/ }, () => ({ contents: "" })),
};

/** Makes a module named "de:ui,game" of those sections of that catalogue. */
const catalogueSections: Plugin = {
  name: "catalogue-sections",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\w+:[\w,]+$/ }, ({ path }) => ({ path, namespace: "sections" }));
    onLoad({ filter: /./, namespace: "sections" }, ({ path }) => {
      const [locale, sections] = path.split(":");
      const resolveDir = fileURLToPath(new URL("../shared/catalogues", import.meta.url));
      return { contents: `export { ${sections} } from "./${locale}.ts";`, resolveDir };
    });
  },
};

/** A whole catalogue would take a page past 40 KB, so each page's has only the sections that its script names. */
function cataloguesOf({ path, text }: OutputFile): [string, string][] {
  const sections = Object.keys(english).filter((section) => new RegExp(`\\.${section}\\b`).test(text));
  return LOCALES.map((locale) => [`catalogues/${basename(path, ".js")}.${locale}`, `${locale}:${sections}`]);
}

async function bundle(folder: string, entryPoints: Record<string, string>, plugins: Plugin[]): Promise<OutputFile[]> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("../worker/web", import.meta.url)),
    entryPoints,
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome100", "firefox104", "safari15.4"],
    loader: { ".svg": "copy" },
    plugins,
    write: false,
  });
  return outputFiles;
}

/** Makes the static files that the Worker serves. */
export async function buildWeb(folder: string): Promise<void> {
  const pages = await bundle(folder, TRANSLATED, [withoutEnglish, pureSchemas]);
  const catalogues = await bundle(folder, Object.fromEntries(pages.flatMap(cataloguesOf)), [catalogueSections]);
  const others = await bundle(folder, OTHERS, [detectorApart, pureSchemas]);
  mkdirSync(join(folder, "catalogues"), { recursive: true });
  for (const { path, text } of [...catalogues, ...pages, ...others]) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    // Written outside the folder and moved in, so that half a file is never served.
    const draft = join(folder, "..", `${basename(path)}.${process.pid}`);
    writeFileSync(draft, text);
    renameSync(draft, path);
  }
}
