import { t } from "../../shared/catalogues/current.ts";
import { LIVES } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { passingMatch } from "../../shared/game/match.ts";
import { newGame } from "../../shared/game/rules.ts";
import type { Entry } from "../../shared/words/pack.ts";
import { secretEntry } from "../../shared/words/secret.ts";
import { WrongCall } from "../errors.ts";
import { askUnseen, choose } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { playRound } from "./loop.ts";

/** Hangman for two at one screen. It needs no name, and sends and keeps nothing. */
export async function playSecret(
  terminal: Terminal,
  { lives = LIVES.medium, language }: { lives?: number; language?: string },
): Promise<void> {
  for (let setter = 1; ; setter = 3 - setter) {
    const guesser = `Player ${3 - setter}`;
    terminal.print(`Player ${setter}, think of a word. ${guesser}, look away!`);
    const entry = await askEntry(terminal, language);
    await playRound(terminal, {
      match: passingMatch(newGame({ ...entry, lives, language, rules: LATEST_RULES })),
      heading: ["secret word", `${guesser} guesses`],
      farewell: "Goodbye. A secret word is not kept.",
      settle: async () => [],
    });
    if (!terminal.interactive) return;
    if ((await choose(terminal, "Swap, and play again? [Y/n]", ["yes", "no"], "yes")) === "no") return;
  }
}

async function askEntry(terminal: Terminal, language?: string): Promise<Entry> {
  for (;;) {
    const word = await askUnseen(terminal, "The word (it will not show)");
    let entry = secretEntry(word, "", language);
    if (typeof entry !== "string")
      entry = secretEntry(word, await askUnseen(terminal, "A clue (it will not show), or Enter for none"), language);
    if (typeof entry !== "string") return entry;
    const fault = t.together.faults[entry];
    if (!terminal.canAsk) throw new WrongCall(`${fault} Pipe in the word, a clue and the guesses, a line each.`);
    terminal.note(fault);
  }
}
