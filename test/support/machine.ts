import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect } from "vitest";
import { absentFrom, lettersOf } from "./api.ts";
import { apiAt } from "./http.ts";
import { scratchFolder } from "./scratch.ts";
import { until } from "./waiting.ts";

export const CLI = resolve("dist/hangman.cjs");

/** Someone's computer: the built CLI, with a home folder and an environment of its own. */
export class Machine {
  home = scratchFolder();
  /** Where commands are typed, if not in the project. */
  cwd = undefined;

  constructor(env = {}) {
    const { PATH, SystemRoot } = process.env;
    this.env = { PATH, SystemRoot, HOME: this.home, HANGMAN_HOME: this.home, USER: "tester", LANG: "C.UTF-8", ...env };
  }

  start(args, env = {}, timeout = 80_000) {
    const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
    const child = spawn(process.execPath, [CLI, ...words], {
      env: { ...this.env, ...env },
      cwd: this.cwd,
      timeout,
      killSignal: "SIGKILL",
    });
    const running = { child, stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        running[stream] += text;
        child.emit("change");
      });
    }
    child.stdin.on("error", () => {});
    running.done = once(child, "close").then(([code]) => ({ code, stdout: running.stdout, stderr: running.stderr }));
    running.printed = (text, times = 1) =>
      until(
        child,
        () => running.stdout.split(text).length > times,
        () => `"${text}" was not printed ${times} times:\n${running.stdout}${running.stderr}`,
      );
    running.prompted = (times = 1) => running.printed("Guess >", times);
    running.type = (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join(""));
    running.finish = (...lines) => {
      running.type(...lines);
      child.stdin.end();
      return running.done;
    };
    running.kill = () => child.kill("SIGKILL") && running.done;
    return running;
  }

  run(args, lines = [], env = {}) {
    return this.start(args, env).finish(...lines);
  }

  /** Runs a shell script in which `hangman` is the CLI. */
  async inShell(script) {
    const hangman = `hangman() { "${process.execPath}" "${CLI}" "$@"; }`;
    const child = spawn("sh", ["-c", `${hangman}; ${script}`], {
      env: this.env,
      stdio: ["ignore", "ignore", "pipe"],
      timeout: 80_000,
    });
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    return { status, stderr };
  }

  async json(args) {
    const { code, stdout, stderr } = await this.run(`${args} --json`);
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  /** The saved games in one state, oldest first. */
  games(state) {
    const database = new DatabaseSync(join(this.home, "games.db"), { timeout: 5000 });
    const rows = database.prepare("SELECT game FROM games WHERE state = ? ORDER BY rowid").all(state);
    database.close();
    return rows.map((row) => JSON.parse(row.game));
  }

  get game() {
    return this.games("open").at(-1);
  }

  async play(args, guessesFor) {
    const running = this.start(args);
    await running.prompted();
    const { game } = this;
    return { ...(await running.finish(...guessesFor(game))), game };
  }

  win(args = "play -d hard") {
    return this.play(args, (game) => lettersOf(game.word, game));
  }

  lose(args = "play -d hard") {
    return this.play(args, ({ word, lives }) => absentFrom(word, lives));
  }
}

/** A machine as `hangman join` leaves it. Running that command for every test would be slow. */
export async function joinedMachine(server, name, env = {}) {
  const machine = new Machine(env);
  const { key } = await apiAt(server).join(name);
  const write = (file, content) =>
    writeFileSync(join(machine.home, file), JSON.stringify({ version: 1, ...content }), { mode: 0o600 });
  write("config.json", { joined: { server, name } });
  write("keys.json", { accounts: [{ server, name, key, claimed: true }] });
  return machine;
}
