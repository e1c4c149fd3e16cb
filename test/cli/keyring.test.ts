import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { Home } from "../../cli/storage/home.ts";
import { scratchFolder } from "../support/scratch.ts";

function homeFrom(release) {
  const folder = scratchFolder();
  if (release) cpSync(`test/fixtures/${release}/home`, folder, { recursive: true });
  const home = new Home(folder);
  onTestFinished(() => home.close());
  return home;
}
const stored = (path) => JSON.parse(readFileSync(path, "utf8"));

it.each([
  ["version-1", ["player"]],
  ["version-2", ["player", "entrant"]],
  ["release-1.2.0", ["player", "player", "entrant", "member"]],
])("reads the keys and settings of %s, and writes them whole in the latest version", (release, kinds) => {
  const { keyring, config, paths } = homeFrom(release);
  const expected = stored(paths.keys).accounts.map(({ server, name, key, claimed }, at) => ({
    kind: kinds[at],
    place: server,
    name,
    key,
    ...(claimed && { claimed }),
  }));
  expect([...keyring.players(), ...keyring.entrants(), ...keyring.members()]).toEqual(expected);
  const added = keyring.findOrMake({ kind: "entrant", place: "http://hangman.test/c/AAAAAA", name: "Bo" });
  expect(stored(paths.keys)).toEqual({ version: 3, accounts: [...expected, added] });

  const settings = stored(paths.config);
  config.update((same) => same);
  expect(stored(paths.config)).toEqual({ ...settings, version: 2 });
});

it("keeps the key of a claim that version 2 had not heard back about", () => {
  const { keyring, paths } = homeFrom();
  const [server, name, key] = ["http://hangman.test", "Ana", "k".repeat(43)];
  writeFileSync(paths.keys, JSON.stringify({ version: 2, accounts: [{ server, name, key, claimed: false }] }));
  expect([keyring.players(), keyring.findOrMake({ kind: "player", place: server, name }).key]).toEqual([[], key]);
});

it("does not take a server whose address looks like a group's link for a group", () => {
  const { keyring } = homeFrom();
  keyring.findOrMake({ kind: "player", place: "https://school.test/g/hangman", name: "Ana" });
  expect(keyring.members()).toEqual([]);
});

it("leaves the keys of a later version as they are", () => {
  const { keyring, paths } = homeFrom();
  writeFileSync(paths.keys, '{"version":4}');
  expect(() => keyring.findOrMake({ kind: "player", place: "s", name: "Ana" })).toThrow("Install a later hangman");
  expect(stored(paths.keys)).toEqual({ version: 4 });
});
