import { fstatSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { run } from "./commands/program.ts";
import type { System } from "./terminal/system.ts";

const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

// Node's own stream for a file does not notice when a full disk takes only part of a write.
const stdout = fstatSync(1).isFile() ? new Writable({ write: writeWhole }) : process.stdout;

function writeWhole(chunk: Buffer, _: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
    done();
  } catch (error) {
    done(error as Error);
  }
}

const system: System = {
  env: process.env,
  // Opening a stream takes time, and most commands get far without these two.
  get stdin() {
    return process.stdin;
  },
  get stderr() {
    return process.stderr;
  },
  stdout,
  packsFolder: join(__dirname, "packs"),
  onEnd(restore) {
    const exit = (signal: keyof typeof SIGNAL_EXITS): never => process.exit(SIGNAL_EXITS[signal]);
    process.on("exit", restore);
    for (const signal in SIGNAL_EXITS) process.on(signal, exit);
    return () => {
      process.off("exit", restore);
      for (const signal in SIGNAL_EXITS) process.off(signal, exit);
    };
  },
  interrupt: () => process.exit(SIGNAL_EXITS.SIGINT),
  suspend() {
    // Process 0 is the whole job, which matters under a wrapper such as npx.
    if (process.platform !== "win32") process.kill(0, "SIGTSTP");
  },
};

function endOnFailedWrite(error: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") process.stderr.write(`error: Cannot write the output: ${error.message}\n`);
  return process.exit(error.code === "EPIPE" ? 0 : 1);
}
stdout.on("error", endOnFailedWrite);

void run(process.argv.slice(2), system).then((code) => {
  // An open connection would keep the process alive, so it is ended once its output is written.
  stdout.write("", () => {
    if (stdout.errored) endOnFailedWrite(stdout.errored);
    process.stderr.write("", () => process.exit(code));
  });
});
