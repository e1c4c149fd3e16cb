import { join } from "node:path";
import { run } from "./commands/program.ts";
import type { Host } from "./terminal/host.ts";

const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

const host: Host = {
  env: process.env,
  // Opening a stream takes time, and most commands get far without these two.
  get stdin() {
    return process.stdin;
  },
  get stderr() {
    return process.stderr;
  },
  stdout: process.stdout,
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

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

void run(process.argv.slice(2), host).then((code) => {
  // A connection that never opened would keep the process alive, so it is ended once its output is written.
  process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
});
