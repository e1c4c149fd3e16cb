import { Refusal } from "../../shared/api/errors.ts";
import { Failure } from "../errors.ts";
import { type MenuItem, menuScreen, rulesScreen } from "../screens/menu.ts";
import { askLine, choose } from "../terminal/questions.ts";
import { daily } from "./daily.ts";
import { leaderboard } from "./leaderboard.ts";
import { play } from "./play.ts";
import type { Session } from "./session.ts";
import { stats } from "./stats.ts";

const CHOICES: Record<string, { about: string; act(session: Session): Promise<void> | void }> = {
  play: { about: "a new word", act: (session) => play(session, {}) },
  leaderboard: { about: "who is ahead", act: (session) => leaderboard(session, {}) },
  stats: { about: "your games", act: (session) => stats(session, undefined, {}) },
  "how to play": {
    about: "the rules",
    act: ({ terminal }) => terminal.printAll(rulesScreen(terminal.size.columns, terminal.style)),
  },
  daily: { about: "today's word", act: daily },
  rated: { about: "a refereed game, for your rating", act: (session) => play(session, { rated: true }) },
};

export async function menu(session: Session): Promise<void> {
  const { terminal } = session;
  const items: MenuItem[] = [
    ...Object.entries(CHOICES).map(([name, { about }]): MenuItem => [name, about]),
    ["quit", ""],
  ];
  const names = items.map(([name]) => name);
  for (;;) {
    const name = await choose(terminal, "Choose", names, "play", (size) =>
      menuScreen("Welcome to hangman! Find the word before your lives run out.", items, size, terminal.style),
    );
    const choice = CHOICES[name];
    if (!choice) return terminal.print("Goodbye.");
    try {
      await choice.act(session);
    } catch (error) {
      if (!(error instanceof Failure || error instanceof Refusal)) throw error;
      terminal.note(error.message);
      continue;
    }
    if (name !== "play" && name !== "rated") await askLine(terminal, "Press Enter for the menu");
  }
}
