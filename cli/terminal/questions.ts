import { isQuit } from "../../shared/game/rules.ts";
import { Failure, Quit, WrongCall } from "../errors.ts";
import type { Screen } from "./alternate-screen.ts";
import type { Terminal } from "./terminal.ts";

/** A trimmed line. `quit` and the end of input end the program. */
export async function askLine(terminal: Terminal, question: string, secret = false): Promise<string> {
  const answer = await terminal.ask(question, { secret });
  if (answer === null || isQuit(answer)) throw new Quit();
  return answer.trim();
}

/** Asks until the answer is a choice's name, its start or its number. Enter alone is `fallback`. */
export async function choose<Choice extends string>(
  terminal: Terminal,
  question: string,
  choices: readonly Choice[],
  fallback: Choice,
  screen?: Screen,
): Promise<Choice> {
  if (screen) terminal.show(screen);
  for (;;) {
    const answer = (await askLine(terminal, question)).toLowerCase();
    if (answer === "") return fallback;
    const choice = choices.find((name, index) => name.startsWith(answer) || answer === String(index + 1));
    if (choice) return choice;
    terminal.note(`Type one of: ${choices.join(", ")}.`);
  }
}

export async function agrees(terminal: Terminal, question: string): Promise<boolean> {
  return (await choose(terminal, `${question} [y/N]`, ["yes", "no"], "no")) === "yes";
}

/** For what cannot be undone: goes on only with the flag, or a yes on a terminal. */
export async function confirm(terminal: Terminal, question: string, flag: string, given = false): Promise<void> {
  if (given) return;
  if (!terminal.canAsk) throw new WrongCall(`${question} Add ${flag} to say yes.`);
  if (!(await agrees(terminal, question))) throw new Failure("Nothing was changed.");
  // Long work may follow, which Ctrl-C can stop only once the terminal and its signals are given back.
  terminal.close();
}

/** From its variable, or typed unseen, or piped in. Never from a flag, which others can read in the process list. */
export async function askSecret(terminal: Terminal, what: string, variable: string, value?: string): Promise<string> {
  if (value) return value.trim();
  const answer = terminal.canAsk
    ? await askLine(terminal, what, true)
    : (await terminal.ask(what, { secret: true }))?.trim();
  if (!answer) throw new WrongCall(`${what} is needed. Type it when asked, or set ${variable}.`);
  return answer;
}
