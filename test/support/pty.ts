import { EventEmitter } from "node:events";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLI } from "./machine.ts";
import { until } from "./waiting.ts";

// The shell records the terminal's modes before and after, and the CLI's process id and exit code.
const SCRIPT = `trap : INT; before=$(stty -g)
sh -c 'echo $$ > "$HOME/pid"; exec "$@"' sh "$@"; code=$?
[ "$before" = "$(stty -g)" ] && modes=restored || modes=changed
echo "exit $code, modes $modes"; read line`;

/** The CLI in a real pseudo-terminal, with an emulator that shows what a player would see. */
export function openTerminal(machine, args, { columns = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const pty = spawn("sh", ["-c", SCRIPT, "sh", process.execPath, CLI, ...words], {
    name: env.TERM ?? "xterm-256color",
    cols: columns,
    rows,
    env: { ...machine.env, ...env },
  });
  onTestFinished(() => pty.kill());

  const drawing = new EventEmitter();
  const terminal = {
    raw: "",
    press: (keys) => pty.write(keys),
    enter: (...lines) => pty.write(lines.map((line) => `${line}\r`).join("")),
    /** Marked as a paste only if the program has asked for that, as in a real terminal. */
    paste: (text) => pty.write(emulator.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text),
    lines() {
      const buffer = emulator.buffer.active;
      return Array.from({ length: buffer.length }, (_, row) =>
        buffer.getLine(row).translateToString(true, 0, emulator.cols).trimEnd(),
      );
    },
    screen: () => terminal.lines().join("\n").trimEnd(),
    shows: (text) =>
      until(
        drawing,
        () => (typeof text === "string" ? terminal.screen().includes(text) : text.test(terminal.screen())),
        () => `The screen did not show ${text}:\n${terminal.screen()}`,
      ),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
    async exitsRestored(code) {
      await terminal.shows(/exit \d+, modes \w+/);
      expect(terminal.screen()).toContain(`exit ${code}, modes restored`);
      expect(emulator.buffer.active.type).toBe("normal");
      expect(emulator.modes.bracketedPasteMode).toBe(false);
      expect(terminal.raw.lastIndexOf("\x1b[?25l")).toBeLessThanOrEqual(terminal.raw.lastIndexOf("\x1b[?25h"));
    },
  };
  pty.onData((data) => {
    terminal.raw += data;
    emulator.write(data, () => drawing.emit("change"));
  });
  return terminal;
}
