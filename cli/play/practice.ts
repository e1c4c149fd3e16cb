import { basename, resolve } from "node:path";
import { type Deck, draw } from "../../shared/deck.ts";
import { type DifficultyChoice, LIVES } from "../../shared/difficulty.ts";
import { newGame } from "../../shared/game.ts";
import type { Entry } from "../../shared/pack.ts";
import { randomText } from "../../shared/secrets.ts";
import { printable } from "../../shared/text.ts";
import { LOCAL } from "../backend/backend.ts";
import { chosenServer } from "../backend/choice.ts";
import { loginName } from "../backend/embedded.ts";
import { Failure } from "../errors.ts";
import type { Origin, SavedGame } from "../files/saved-games.ts";
import { readOwnWords } from "../own-words.ts";
import type { Session } from "../session.ts";
import { entriesOfPack } from "./pack-entries.ts";
import type { Round } from "./round.ts";

export interface PracticeList {
  title: string;
  server: string;
  origin: Pick<Origin, "pack" | "wordsPath">;
  entries: readonly Entry[];
}

export function ownList({ terminal }: Session, path: string): PracticeList {
  const wordsPath = resolve(path);
  return {
    title: printable(basename(wordsPath)),
    server: LOCAL,
    origin: { wordsPath },
    entries: readOwnWords(terminal, path),
  };
}

export async function packList(session: Session, pack: string): Promise<PracticeList> {
  const { server } = chosenServer(session);
  return { title: pack, server, origin: { pack }, entries: await entriesOfPack(session, server, pack) };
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
  const entries = list.entries.filter(({ difficulty = choice }) => choice === "any" || difficulty === choice);
  let deck: Deck = {};

  function deal(): SavedGame {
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
    const resumed = open !== undefined && entries.some(({ word }) => word === open.game.word);
    if (open && !resumed) games.discard(open);
    const saved = resumed ? open : deal();
    const heading = ["practice", ...(saved.origin.difficulty ? [saved.origin.difficulty] : []), list.title];
    return { saved, resumed, heading, settle: async () => ["A practice game: no points, and nothing is posted."] };
  };
}
