import { isQuit } from "../../shared/game/rules.ts";
import { Failure, Quit, WrongCall } from "../errors.ts";
import { type Menu, type MenuItem, menuScreen, menuText, shortcutsOf } from "../screens/menu.ts";
import { isEnter, isEscape, stepOf } from "./keystrokes.ts";
import type { AskOptions } from "./prompt.ts";
import type { Terminal } from "./terminal.ts";

/** A trimmed line. `quit` and the end of input end the program. */
export async function askLine(terminal: Terminal, question: string, options: AskOptions = {}): Promise<string> {
  const answer = await terminal.ask(question, options);
  if (answer === null || isQuit(answer)) throw new Quit();
  return answer.trim();
}

/** With `--instant`, one keystroke answers, and Enter is one. */
export const BRIEFLY = {
  oneKeystroke: true,
  onKeystroke: (keystroke: string): string | undefined => (isEnter(keystroke) ? "" : undefined),
};

export async function pause(terminal: Terminal, question: string, signal?: AbortSignal): Promise<void> {
  await askLine(terminal, question, { ...BRIEFLY, signal });
}

/** The item that an answer is the shortcut of, or else the start of the name of. */
function itemNamed<Item extends MenuItem>(items: readonly Item[], answer: string): Item | undefined {
  const typed = answer.trim().toLowerCase();
  return items[shortcutsOf(items).indexOf(typed)] ?? items.find(({ name }) => name.toLowerCase().startsWith(typed));
}

/** Asks until an item is named. Undefined for Enter alone. */
async function askItem<Item extends MenuItem>(
  terminal: Terminal,
  question: string,
  menu: Pick<Menu<Item>, "items">,
  options: AskOptions,
): Promise<Item | undefined> {
  for (;;) {
    const answer = await askLine(terminal, question, options);
    const item = itemNamed(menu.items, answer);
    if (answer === "") return undefined;
    if (item) return item;
    if (options.oneKeystroke && terminal.instant && answer.toLowerCase() === "q") throw new Quit();
    terminal.note(`Type one of: ${menu.items.map(({ name }) => name).join(", ")}.`);
  }
}

/** Asks until the answer is a choice's name, its start or its number. Enter alone is `fallback`. */
export async function choose<Choice extends string>(
  terminal: Terminal,
  question: string,
  choices: readonly Choice[],
  fallback: Choice,
): Promise<Choice> {
  const items = choices.map((name) => ({ name }));
  return (await askItem(terminal, question, { items }, BRIEFLY))?.name ?? fallback;
}

/** Shows a menu, and takes the arrow keys and Enter as well as numbers and names. */
export async function pickFrom<Item extends MenuItem>(
  terminal: Terminal,
  question: string,
  menu: Menu<Item>,
  first: Item,
): Promise<Item> {
  // These hold items and not row numbers, so that the choice stays when a row is added above it.
  let pointed = first;
  let selected: Item | undefined = first;
  const row = (): number => (selected ? menu.items.indexOf(selected) : -1);
  terminal.show((page) => (terminal.redraws ? menuScreen(menu, row(), page) : menuText(menu, page)));
  const steering: AskOptions = {
    oneKeystroke: true,
    onKeystroke(keystroke) {
      const { items } = menu;
      pointed = items.at((items.indexOf(pointed) + stepOf(keystroke)) % items.length) ?? first;
      if (!isEscape(keystroke) || !menu.back) return BRIEFLY.onKeystroke(keystroke);
      pointed = menu.back;
      return "";
    },
    onEdit(typed) {
      selected = typed.trim() === "" ? pointed : itemNamed(menu.items, typed);
    },
  };
  return (await askItem(terminal, question, menu, terminal.redraws ? steering : BRIEFLY)) ?? pointed;
}

const BACK: MenuItem = { name: "back", shortcut: "0" };

/** A menu with a way back, for which it gives undefined. It points at `first`, or else at the way back. */
export async function pickOrBack<Item extends MenuItem>(
  terminal: Terminal,
  greeting: string,
  items: readonly Item[],
  first: Item | undefined,
): Promise<Item | undefined> {
  const picked = await pickFrom(terminal, "Choose", { greeting, items: [...items, BACK], back: BACK }, first ?? BACK);
  return items.find((item) => item === picked);
}

/** No, unless the answer is yes. Where a slip would cost little, `oneKeystroke` lets `--instant` do without Enter. */
export async function agrees(terminal: Terminal, question: string, oneKeystroke = false): Promise<boolean> {
  const items = [{ name: "yes" }, { name: "no" }];
  return (await askItem(terminal, `${question} [y/N]`, { items }, oneKeystroke ? BRIEFLY : {}))?.name === "yes";
}

/** For what cannot be undone: goes on only with the flag, or a yes on a terminal. */
export async function confirm(terminal: Terminal, question: string, flag: "yes" | "force" = "yes"): Promise<void> {
  if (terminal.flags[flag]) return;
  if (!terminal.canAsk) throw new WrongCall(`${question} Add --${flag} to say yes.`);
  if (!(await agrees(terminal, question))) throw new Failure("Nothing was changed.");
  // Long work may follow, which Ctrl-C can stop only once the terminal and its signals are given back.
  terminal.close();
}

/** A line that is typed unseen, or piped in. A pipe's line may be "quit", and is empty at the end of input. */
export async function askUnseen(terminal: Terminal, question: string): Promise<string> {
  if (terminal.canAsk) return askLine(terminal, question, { secret: true });
  return (await terminal.ask(question, { secret: true }))?.trim() ?? "";
}

/** From its variable, or typed unseen, or piped in. Never from a flag, which others can read in the process list. */
export async function askSecret(terminal: Terminal, what: string, variable: string, value?: string): Promise<string> {
  const answer = value ? value.trim() : await askUnseen(terminal, what);
  if (!answer) throw new WrongCall(`${what} is needed. Type it when asked, or set ${variable}.`);
  return answer;
}
