import { BOARD_SIZE } from "../api/boards.ts";
import type { Receipt } from "../api/responses.ts";
import { keysOf } from "./letters.ts";
import { type Game, outcomeOf, type Turn } from "./rules.ts";
import { counted } from "./text.ts";

export interface Message {
  text: string;
  tone: "right" | "wrong" | "free" | "calm";
}

export const OPENING: Message = { text: "Guess a letter, or the whole word.", tone: "calm" };

export function turnMessage({ game, verdict, guess }: Turn): Message {
  const free = (text: string): Message => ({ text, tone: "free" });
  switch (verdict) {
    case "hit":
    case "solved":
      return { text: "Correct! Guess the next letter.", tone: "right" };
    case "miss":
      return { text: `Incorrect. There is no ${guess}.`, tone: "wrong" };
    case "wrong-word":
      return { text: `Incorrect. It is not ${guess}.`, tone: "wrong" };
    case "clue":
      return { text: "Here is the clue. A win now scores less.", tone: "calm" };
    case "repeat":
      return free(`You already guessed ${guess}.`);
    case "clue-again":
      return free("You already have the clue.");
    case "no-clue":
      return free("This word has no clue. Asking cost nothing.");
    case "digits":
      return free("Numbers are not allowed.");
    case "punctuation":
      return free("Only letters are hidden. Guess a letter.");
    case "empty":
    case "key":
      return free("No letter was typed. Arrow keys, Tab and an empty line are not guesses.");
    case "length":
      return free(`Guess one letter, or the whole word of ${counted(keysOf(game.word).length, "letter")}.`);
    case "over":
      return free("This game is over.");
  }
}

export function endMessage(game: Game): Message {
  if (outcomeOf(game) === "won") return { text: `You won! The word was ${game.word}.`, tone: "right" };
  return { text: `You ${game.gaveUp ? "gave up and lost" : "lost"}. The word was ${game.word}.`, tone: "wrong" };
}

export function rankText(rank: number | null): string {
  return rank === null ? `outside the top ${BOARD_SIZE}` : `rank ${rank}`;
}

export function receiptText({ points, player }: Receipt): string {
  const streak = player.streak > 1 ? ` ${player.streak} wins in a row!` : "";
  return `${points > 0 ? "+" : ""}${points} points. ${player.name} has ${player.points}, ${rankText(player.rank)}.${streak}`;
}
