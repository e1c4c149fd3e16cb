import { DIFFICULTIES, DIFFICULTY_CHOICES, type DifficultyChoice, LIVES } from "../../shared/game/difficulty.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { showReview } from "../play/after-game.ts";
import { playRound, type Round } from "../play/loop.ts";
import { rankedRounds } from "../play/ranked.ts";
import { type MenuItem, menuScreen } from "../screens/menu.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { choose } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

export interface PlayOptions {
  difficulty?: DifficultyChoice;
  pack?: string;
  words?: string;
  lives?: number;
}

export async function playCommand(session: Session, options: PlayOptions): Promise<void> {
  const nextRound = await roundsFor(session, options);
  for (;;) {
    const round = await nextRound();
    const game = await playRound(session, round);
    if (!session.terminal.interactive || !(await wantsAnother(session, { ...round.saved, game }))) return;
  }
}

async function roundsFor(session: Session, options: PlayOptions): Promise<() => Promise<Round>> {
  const pack = options.pack ?? session.config.pack ?? DEFAULT_PACK;
  if (options.words === undefined && options.lives === undefined) {
    return rankedRounds(session, { pack, difficulty: await difficultyFor(session, options) });
  }
  const { ownList, packList, practiceRounds } = await import("../play/practice.ts");
  const list = options.words === undefined ? packList(session, pack) : ownList(session, options.words);
  return practiceRounds(session, list, await difficultyFor(session, options), options.lives);
}

async function difficultyFor({ terminal, config }: Session, options: PlayOptions): Promise<DifficultyChoice> {
  const given = options.difficulty ?? config.difficulty;
  if (given || !terminal.interactive) return given ?? "any";
  const items: MenuItem[] = [
    ...DIFFICULTIES.map((name): MenuItem => [name, `${options.lives ?? LIVES[name]} lives`]),
    ["any", "or just press Enter"],
  ];
  return choose(terminal, "Difficulty", DIFFICULTY_CHOICES, "any", (size) =>
    menuScreen("Choose a difficulty, by name or number.", items, size, terminal.style),
  );
}

async function wantsAnother(session: Session, finished: SavedGame): Promise<boolean> {
  for (;;) {
    const answer = await choose(session.terminal, "Play again? [Y/n, r to review]", ["yes", "no", "review"], "yes");
    if (answer !== "review") return answer === "yes";
    await showReview(session, finished);
  }
}
