import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

/** A folder may import those in earlier lines of its own list, and all of shared/. */
const LAYERS = {
  shared: [
    "base",
    "catalogues game",
    "words",
    "api packs",
    "ledger lists messages",
    "group reports",
    "contest",
    "backup",
    "client",
  ],
  cli: ["errors.ts", "screens storage", "backend terminal", "play", "commands", "launcher.ts main.ts"],
  worker: [
    "platform.ts web/ui",
    "http web/player",
    "contest ledger web/board web/game",
    "web/contest web/together",
    "web/group",
    "web/host",
    "pages web/admin",
    "front",
    "cloudflare node",
    "index.ts",
  ],
};

/** The packages that only some folders may import. `#server` is worker/node. */
const PACKAGES = [
  [/^node:/, /^(cli|worker\/node)\//],
  [/^(ws|@hono\/node-server)$/, /^worker\/node\//],
  [/^cloudflare:/, /^worker\/cloudflare\//],
  [/^hono/, /^worker\/(?!web)/],
  [/^preact/, /^worker\/(web|pages)\//],
  [/^#server$/, /^cli\/commands\/serve\.ts$/],
];

function placeOf(path) {
  const [top] = path.split("/");
  const folderIn = (layer) => layer.split(" ").find((folder) => `${path}/`.startsWith(`${top}/${folder}/`));
  const layer = LAYERS[top]?.findIndex(folderIn) ?? -1;
  return { top, layer, folder: layer >= 0 && folderIn(LAYERS[top][layer]) };
}

function mayImport(file, name) {
  if (!name.startsWith(".")) return PACKAGES.every(([packages, users]) => !packages.test(name) || users.test(file));
  const target = posix.join(posix.dirname(file), name);
  const [from, to] = [placeOf(file), placeOf(target)];
  if (from.top !== to.top) return to.top === "shared" || target === "package.json";
  // The browser's code never loads the server's.
  if (file.startsWith("worker/web/") && !target.startsWith("worker/web/")) return false;
  return to.layer >= 0 && (to.layer < from.layer || to.folder === from.folder);
}

/** Each source file, and each name that it imports: types and lazy imports too. */
const IMPORTS = Object.keys(LAYERS)
  .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import[ (]|require\()"([^"]+)"/g)].map(([, name]) => [
      file,
      name,
    ]),
  );

/** Each chain of imports that comes back to the file where it began. */
function circlesIn(imports) {
  const circles = [];
  const seen = new Set();
  function visit(file, chain) {
    if (chain.includes(file)) circles.push([...chain.slice(chain.indexOf(file)), file].join(" > "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const [from, name] of imports) {
      if (from === file && name.startsWith(".")) visit(posix.join(posix.dirname(file), name), [...chain, file]);
    }
  }
  for (const [file] of imports) visit(file, []);
  return circles;
}

it("has no folder import one that is not below it", () => {
  expect(IMPORTS.length).toBeGreaterThan(500);
  expect(IMPORTS.filter(([file, name]) => !mayImport(file, name))).toEqual([]);
});

it("has no file import one that imports it, however indirectly", () => {
  expect(circlesIn(IMPORTS)).toEqual([]);
});

it("would find a circle of three files", () => {
  const imports = [
    ["x/a.ts", "./b.ts"],
    ["x/b.ts", "../y/c.ts"],
    ["y/c.ts", "../x/a.ts"],
  ];
  expect(circlesIn(imports)).toEqual(["x/a.ts > x/b.ts > y/c.ts > x/a.ts"]);
});

it.each([
  ["shared/base/text.ts", "../game/rules.ts"],
  ["shared/game/rules.ts", "node:fs"],
  ["cli/screens/game.ts", "../storage/home.ts"],
  ["cli/play/loop.ts", "../../worker/platform.ts"],
  ["worker/web/game/main.tsx", "../../http/errors.ts"],
  ["worker/front/app.ts", "../node/server.ts"],
])("would stop %s from importing %s", (file, name) => {
  expect(mayImport(file, name)).toBe(false);
});
