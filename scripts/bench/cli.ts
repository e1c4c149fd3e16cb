import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { spawn as spawnInTerminal } from "@lydell/node-pty";
import { amount, bounded, type Figure, interleaved, ratio } from "./figures.ts";

export const CLI = "dist/hangman.cjs";
export const PLAY = [CLI, "play", "-d", "hard"];
const BARE = ["-e", "0"];
const ROUNDS = 101;
const RUN_MS = 30_000;

type Env = Record<string, string>;

/** Only what a game needs: NODE_EXTRA_CA_CERTS alone would double the baseline. */
export function envIn(scratch: string): Env {
  return { HANGMAN_HOME: mkdtempSync(join(scratch, "home-")), LANG: "C.UTF-8", TERM: "xterm-256color" };
}

/** Milliseconds to the first prompt, or to the exit of a command that has none. `then` is typed at the prompt. */
export async function piped(args: string[], env: Env, then: () => string = () => "z\nquit\n"): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env, timeout: RUN_MS });
  let prompted: number | undefined;
  child.stdout.on("data", (text: Buffer) => {
    if (prompted || !text.includes("Guess >")) return;
    prompted = performance.now();
    child.stdin.end(then());
  });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${args.join(" ")} failed with ${code}.`);
  return (prompted ?? performance.now()) - start;
}

function inTerminal(args: string[], env: Env): Promise<number> {
  const start = performance.now();
  const terminal = spawnInTerminal(process.execPath, args, { env });
  const limit = setTimeout(() => terminal.kill(), RUN_MS);
  let prompted: number | undefined;
  terminal.onData((text) => {
    if (prompted || !text.includes("›")) return;
    prompted = performance.now();
    terminal.write("z\rquit\r");
  });
  return new Promise((resolve, reject) =>
    terminal.onExit(({ exitCode }) => {
      clearTimeout(limit);
      if (exitCode === 0) resolve((prompted ?? performance.now()) - start);
      else reject(new Error(`${args.join(" ")} failed with ${exitCode}.`));
    }),
  );
}

export async function* cliFigures(scratch: string): AsyncGenerator<Figure> {
  const env = envIn(scratch);
  await piped(PLAY, env);
  const [bare = 0, play = 0, help = 0, first = 0, review = 0] = await interleaved(ROUNDS, [
    () => piped(BARE, env),
    () => piped(PLAY, env),
    () => piped([CLI, "--help"], env),
    () => piped(PLAY, envIn(scratch)),
    () => piped([CLI, "review"], env),
  ]);
  const [bareInTerminal = 0, playInTerminal = 0] = await interleaved(ROUNDS, [
    () => inTerminal(BARE, env),
    () => inTerminal(PLAY, env),
  ]);
  yield ratio("`play -d hard` to the first prompt, in a terminal", playInTerminal, bareInTerminal, "ms", {
    atMost: 2.3,
  });
  yield ratio("The same, piped", play, bare, "ms", { atMost: 2.3 });
  yield ratio("The same, piped, the first time ever", first, bare, "ms");

  const probe = join(scratch, "peak.cjs");
  writeFileSync(
    probe,
    'process.on("exit", () => require("fs").writeFileSync(__filename + ".kb", String(process.resourceUsage().maxRSS)));',
  );
  const peak = async (args: string[]): Promise<number> => {
    // Through a shell, which forks afresh: a direct child inherits this process's peak.
    await promisify(execFile)("sh", ["-c", '"$@" < /dev/null; true', "sh", process.execPath, "-r", probe, ...args], {
      env: { ...env, PATH: process.env.PATH },
      timeout: RUN_MS,
    });
    return Number(readFileSync(`${probe}.kb`, "utf8")) / 1024;
  };
  const [barePeak = 0, playPeak = 0] = await interleaved(5, [() => peak(BARE), () => peak(PLAY)]);
  yield ratio("`play -d hard`, peak memory", playPeak, barePeak, "MB", { atMost: 1.5 });
  yield ratio("`--help`", help, bare, "ms", { atMost: 1.6 });
  yield bounded("`review` on the english pack, the whole command", review, "ms", 100);

  for (const words of [370_000, 740_000]) {
    const list = join(scratch, "dictionary.txt");
    const wordAt = (index: number): string =>
      [...(index * 7919 + 26 ** 6).toString(26)]
        .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
        .join("");
    writeFileSync(list, Array.from({ length: words }, (_, index) => wordAt(index)).join("\n"));
    const [time = 0] = await interleaved(5, [() => piped([...PLAY, "--words", list], env)]);
    yield { name: `\`play --words\`, ${amount(words, "words")}, to the first prompt`, measured: amount(time, "ms") };
  }
}

export async function* serveStartFigures(scratch: string): AsyncGenerator<Figure> {
  const env = envIn(scratch);
  const ready = async (): Promise<number> => {
    const start = performance.now();
    const child = spawn(process.execPath, [CLI, "serve", "--host", "127.0.0.1", "--port", "0"], {
      env,
      timeout: RUN_MS,
    });
    const [screen] = await once(child.stdout, "data");
    const time = performance.now() - start;
    if (!String(screen).includes("is running")) throw new Error("hangman serve did not start.");
    child.kill("SIGKILL");
    await once(child, "close");
    return time;
  };
  const [bare = 0, serve = 0] = await interleaved(21, [() => piped(BARE, env), ready]);
  yield ratio("`serve`, until it is ready", serve, bare, "ms", { atMost: 12 });
}
