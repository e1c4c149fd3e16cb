// The bundler lowers syntax for Safari 15.4 and Chrome 100, but adds nothing that they lack.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFile } from "../support/scratch.ts";

const FOLDER = "build/public";
/** Both browsers have the first two. @exodus/bytes looks for the third before it calls it. */
const ALLOWED = "ArrayFindLast,ArrayFindLastIndex,Uint8ArrayFromBase64";
/** What es-check does not look for: look-behind, which Safari got in 16.4, and the web's own additions. */
const NEWER_IN_SCRIPTS =
  /\(\?<[=!]|AbortSignal\.(timeout|any)|URL\.(canParse|parse)\b|Response\.json|Intl\.Segmenter|[cC]ompressionStream|\.(requestSubmit|checkVisibility|showPopover|randomUUID)\(/g;
/** A ticked choice is tinted with :has, and shows its dot without it. */
const NEWER_IN_STYLES =
  /:has\((?!:checked)|@container|container-type|\dcq[a-z]+|color-mix|light-dark|subgrid|[{;](rotate|scale|translate):/g;

function tooNew(path) {
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".css")) return text.match(NEWER_IN_STYLES) ?? [];
  const flags = ["--module", "--checkFeatures", "--noCache", "--noColor", "--ignore", ALLOWED];
  const check = spawnSync("node_modules/.bin/es-check", ["es2022", path, ...flags], { encoding: "utf8" });
  const said = check.stdout + check.stderr;
  return [
    ...(check.status === 0 ? [] : [/· error: (.*)/.exec(said)?.[1] ?? said]),
    ...(text.match(NEWER_IN_SCRIPTS) ?? []),
  ];
}

const names = readdirSync(FOLDER, { recursive: true }).filter((name) => /^[\w-]+\.(js|css)$|play\.\w+\.js$/.test(name));

it.each(names)("%s has nothing that they lack", (name) => {
  expect(tooNew(join(FOLDER, name))).toEqual([]);
});

it.each([
  ["[2, 1].toSorted()", "new.js"],
  ["Object.groupBy([], String)", "new.js"],
  ["/[a--b]/v", "new.js"],
  ['new RegExp("(?<!a)b")', "new.js"],
  ["AbortSignal.timeout(1)", "new.js"],
  ["p{width:9cqw}", "new.css"],
])("finds %s", (text, name) => {
  expect(tooNew(scratchFile(text, name))).toHaveLength(1);
});
