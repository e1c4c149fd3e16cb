import type { GroupHome } from "../../shared/api/groups.ts";
import { counted } from "../../shared/base/text.ts";
import { LIVES } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { passingMatch } from "../../shared/game/match.ts";
import { newGame } from "../../shared/game/rules.ts";
import { pause } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { playRound } from "./loop.ts";

/** A member's missed words, each played as it was set. One that is missed again goes to the back. Nothing is kept. */
export async function practiseMissed(terminal: Terminal, missed: GroupHome["missed"]): Promise<void> {
  const toGo = missed.filter(({ spell, clue }) => !spell || clue);
  const spoken = missed.length - toGo.length;
  if (spoken > 0) terminal.note(`Left for a browser, which can speak: ${counted(spoken, "word")}.`);
  if (missed.length === 0) terminal.print("You have no missed words to practise.");
  for (let entry = toGo.shift(); entry; entry = toGo.shift()) {
    const word = entry;
    const match = passingMatch(
      newGame({ ...word, say: false, clues: "shown", lives: LIVES.medium, rules: LATEST_RULES }),
    );
    await playRound(terminal, {
      match,
      heading: ["practice", `${counted(toGo.length + 1, "word")} to go`],
      farewell: "Goodbye. Practice does not change your marks.",
      async settle() {
        const isLearnt = word.spell ? match.view.spelled : match.view.outcome === "won";
        if (!isLearnt) toGo.push(word);
        return [isLearnt ? (toGo.length > 0 ? "You know it now." : "That was the last one!") : "It will come back."];
      },
    });
    if (terminal.interactive && toGo.length > 0) await pause(terminal, "Press Enter for the next word");
  }
}
