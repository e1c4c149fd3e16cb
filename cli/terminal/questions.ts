import { isQuit } from "../../shared/game/rules.ts";
import { Failure, Quit, WrongCall } from "../errors.ts";
import { type Menu, type MenuItem, menuScreen, menuText, shortcutsOf } from "../screens/menu.ts";
import { isEnter, isEscape, stepOf } from "./keystrokes.ts";
import type { AskOptions } from "./prompt.ts";
import type { Terminal } from "./terminal.ts";

/** A trimmed line. `quit` and the end of input end the program. */
export function askLine(terminal: Terminal, question: string, secret = false): Promise<string> {
  return askOrQuit(terminal, question, { secret });
}

async function askOrQuit(terminal: Terminal, question: string, options: AskOptions): Promise<string> {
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
  await askOrQuit(terminal, question, { ...BRIEFLY, signal });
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
    const answer = await askOrQuit(terminal, question, options);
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
  terminal.show((size) =>
    terminal.redraws
      ? menuScreen(menu, selected ? menu.items.indexOf(selected) : -1, size, terminal.style)
      : menuText(menu, size.columns, terminal.style),
  );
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

/** No, unless the answer is yes. Where a slip would cost little, `oneKeystroke` lets `--instant` do without Enter. */
export async function agrees(terminal: Terminal, question: string, oneKeystroke = false): Promise<boolean> {
  const items = [{ name: "yes" }, { name: "no" }];
  return (await askItem(terminal, `${question} [y/N]`, { items }, oneKeystroke ? BRIEFLY : {}))?.name === "yes";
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
