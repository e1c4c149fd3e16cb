// Installs the package outside the checkout, in the ways that the README gives, and plays a game with each.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { devDependencies } from "../package.json";

const SAMPLES = ["spelling.xlsx", "khangman.kvtml", "js-objects.js"].map((name) => `test/fixtures/word-lists/${name}`);
const EVERY_LETTER = [..."eaiortnslcudpmhgbfywkvxzjq"].join("\n");
const STEP_MS = 10 * 60_000;
const scratch = mkdtempSync(join(tmpdir(), "hangman-install-"));
const npmCli = process.env.npm_execpath ?? assert.fail("Run this with: npm run test:install");

// `npm run` hands down its own settings, which would point the installs back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_|global_)?prefix$/.test(name)),
);

function npm(cwd: string, args: string[], input = ""): string {
  // A compiler that fails proves that none is needed.
  const settings = { ...env, CC: "false", CXX: "false", HANGMAN_HOME: join(cwd, "home") };
  return execFileSync(process.execPath, [npmCli, ...args], {
    cwd,
    input,
    env: settings,
    encoding: "utf8",
    timeout: STEP_MS,
  });
}

/** Plays against the installed `hangman serve`, and asks it for a page and its script. */
async function checkServe(folder: string): Promise<void> {
  const command = join(folder, "node_modules/hangman/dist/hangman.cjs");
  const server = spawn(process.execPath, [command, "serve", "--host", "127.0.0.1", "--port", "0"], {
    env: { ...env, JOIN_CODE: "", HANGMAN_HOME: join(folder, "home") },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: STEP_MS,
  });
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /hangman join (\S+)/.exec(line)?.[1];
      if (url) break;
    }
    assert.ok(url, "hangman serve did not start");
    const hangman = ["exec", "--no", "--", "hangman", "--server", url, "--name", "Ana"];
    assert.match(npm(folder, [...hangman, "play", "--difficulty", "hard"], EVERY_LETTER), /You (won|lost)/);
    assert.match(npm(folder, [...hangman, "leaderboard"]), /1 +Ana/);
    for (const path of ["/play", "/play.js"]) assert.equal((await fetch(url + path)).status, 200);
  } finally {
    server.kill("SIGKILL");
  }
}

async function check(route: string, source: string): Promise<void> {
  const folder = join(scratch, route);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, ["install", "--engine-strict", source]);

  const installed = readdirSync(join(folder, "node_modules"), { recursive: true }).map((path) =>
    String(path).replaceAll("\\", "/"),
  );
  const tools = Object.keys(devDependencies).filter((name) =>
    installed.some((path) => path === name || path.endsWith(`node_modules/${name}`)),
  );
  assert.deepEqual(tools, [], "development tools were installed");
  const sources = installed.filter((path) => /^hangman\/.*\.ts$/.test(path));
  assert.deepEqual(sources, [], "source files were packed");

  const hangman = (args: string[], input?: string): string =>
    npm(folder, ["exec", "--no", "--", "hangman", "--local", ...args], input);
  assert.match(hangman(["play", "-d", "hard"], EVERY_LETTER), /You (won|lost)[\s\S]* has \d+/);
  assert.equal(JSON.parse(hangman(["leaderboard", "--json"])).entries.length, 1);
  const wordsIn = (file: string): unknown =>
    JSON.parse(hangman(["words", "check", resolve(file), "--json"])).words.length;
  // Between them these load every reader that is a dependency.
  for (const file of SAMPLES) assert.ok(wordsIn(file), `${file} gave no words`);
  await checkServe(folder);
  console.log(`Installed from ${route}, played a game, read a workbook and ran a server.`);
}

try {
  npm(process.cwd(), ["pack", "--pack-destination", scratch, "--loglevel", "error"]);
  await check("a tarball", join(scratch, readdirSync(scratch).find((name) => name.endsWith(".tgz")) ?? ""));
  await check("a git URL", `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
