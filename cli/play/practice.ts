import { basename, resolve } from "node:path";
import { randomText } from "../../shared/api/secrets.ts";
import { type DifficultyChoice, LIVES } from "../../shared/game/difficulty.ts";
import { newGame } from "../../shared/game/rules.ts";
import { printable } from "../../shared/game/text.ts";
import { type Deck, draw } from "../../shared/words/deck.ts";
import type { Entry } from "../../shared/words/pack.ts";
import type { Session } from "../commands/session.ts";
import { Failure } from "../errors.ts";
import { readOwnWords } from "../own-words.ts";
import { LOCAL } from "../server/backend.ts";
import { chosenServer } from "../server/choice.ts";
import { loginName } from "../server/embedded.ts";
import type { Origin, SavedGame } from "../storage/saved-games.ts";
import type { Round } from "./loop.ts";
import { entriesOfPack } from "./pack-entries.ts";

export interface PracticeList {
  title: string;
  server: string;
  origin: Pick<Origin, "pack" | "wordsPath">;
  entries(): Promise<readonly Entry[]>;
  /** Whether a saved game on this word should still be resumed. */
  stillHas(word: string): boolean;
}

export function ownList({ terminal }: Session, path: string): PracticeList {
  const wordsPath = resolve(path);
  const entries = readOwnWords(terminal, path);
  return {
    title: printable(basename(wordsPath)),
    server: LOCAL,
    origin: { wordsPath },
    entries: async () => entries,
    stillHas: (word) => entries.some((entry) => entry.word === word),
  };
}

/** Its words are fetched only to deal, so that a saved game resumes with the server down. */
export function packList(session: Session, pack: string): PracticeList {
  const { server } = chosenServer(session);
  return {
    title: pack,
    server,
    origin: { pack },
    entries: () => entriesOfPack(session, server, pack),
    stillHas: () => true,
  };
}

/** Returns a function that deals game after game. They are saved like any other, and never posted. */
export function practiceRounds(
  session: Session,
  list: PracticeList,
  choice: DifficultyChoice,
  lives?: number,
): () => Promise<Round> {
  const { games } = session.home;
  const player = session.flags.name ?? loginName(session.env);
  const slot = JSON.stringify(["practice", list.origin, choice, lives]);
  let deck: Deck = {};

  async function deal(): Promise<SavedGame> {
    const entries = (await list.entries()).filter(
      ({ difficulty = choice }) => choice === "any" || difficulty === choice,
    );
    // The words are chosen already, so they are dealt as one list.
    const drawn = draw({ easy: entries, medium: [], hard: [] }, "easy", deck);
    if (!drawn) throw new Failure(`${list.title} has no ${choice} words. Try another difficulty.`);
    deck = drawn.deck;
    const difficulty = drawn.entry.difficulty ?? (choice === "any" ? undefined : choice);
    const game = newGame({ ...drawn.entry, lives: lives ?? LIVES[difficulty ?? "medium"] });
    return games.begin({
      server: list.server,
      id: randomText(16),
      player,
      slot,
      origin: { ...list.origin, difficulty },
      game,
    });
  }

  return async () => {
    const open = games.open(list.server, player, slot);
    const resumed = open !== undefined && list.stillHas(open.game.word);
    if (open && !resumed) games.discard(open);
    const saved = resumed ? open : await deal();
    const heading = ["practice", ...(saved.origin.difficulty ? [saved.origin.difficulty] : []), list.title];
    return { saved, resumed, heading, settle: async () => ["A practice game: no points, and nothing is posted."] };
  };
}
