import { Refusal } from "../api/errors.ts";
import { DAY_MS } from "../base/calendar.ts";
import { hashOf, randomOf } from "../base/random.ts";
import { insert, type Sql, upsert } from "../base/sql.ts";
import { DIFFICULTIES, type Difficulty, type DifficultyChoice } from "../game/difficulty.ts";
import { type Deck, draw } from "../words/deck.ts";
import { DEFAULT_PACK, type Entry } from "../words/pack.ts";
import type { Packs } from "./packs.ts";

export interface DealtWord {
  pack: string;
  difficulty: Difficulty;
  word: string;
  clue: string | null;
  language?: string;
}

/** The daily word has a deck like a player's, so it does not repeat until the list is used up. */
export const DAILY_DECK_OWNER = "daily";
const DAILY_LIST = { pack: DEFAULT_PACK, difficulty: "medium" } as const;

export function noWords(pack: string, kind: string): Refusal {
  return new Refusal("not_found", `The pack ${pack} has no ${kind}. Try another difficulty.`).because("no-words");
}

/** Chooses words, and remembers who has seen which. */
export class Dealer {
  constructor(
    private readonly sql: Sql,
    private readonly packs: Packs,
    private readonly dailyByDate: boolean,
  ) {}

  deal(playerId: string, pack: string, choice: DifficultyChoice): DealtWord {
    const [row] = this.sql.query<{ deck: string }>(
      "SELECT deck FROM decks WHERE playerId = ? AND pack = ?",
      playerId,
      pack,
    );
    const lists = this.packs.get(pack);
    const drawn = draw(lists, choice, row ? (JSON.parse(row.deck) as Deck) : {});
    if (!drawn) throw noWords(pack, `${choice} words`);
    const { deck, difficulty, entry } = drawn;
    upsert(this.sql, "decks", { playerId, pack }, { deck: JSON.stringify(deck) });
    return { pack, difficulty, word: entry.word, clue: entry.clue ?? null, language: lists.language };
  }

  /** Each is drawn afresh from the system's randomness, so that no run of earlier words tells the next. */
  ratedWord(seen: readonly string[]): DealtWord {
    const difficulty = randomOf(DIFFICULTIES);
    const avoided = new Set(seen);
    const { word, clue } = randomOf(
      this.packs.get(DEFAULT_PACK)[difficulty].filter((entry) => !avoided.has(entry.word)),
    );
    return { pack: DEFAULT_PACK, difficulty, word, clue: clue ?? null };
  }

  /** A server's is drawn at random when first asked for and then stored, so neither the source nor a redeploy decides it. */
  dailyWord(day: string): DealtWord {
    if (this.dailyByDate) return this.wordOfDate(day);
    const [stored] = this.sql.query<Pick<DealtWord, "word" | "clue">>(
      "SELECT word, clue FROM dailyWords WHERE day = ?",
      day,
    );
    if (stored) return { ...DAILY_LIST, ...stored };
    const dealt = this.deal(DAILY_DECK_OWNER, DAILY_LIST.pack, DAILY_LIST.difficulty);
    insert(this.sql, "dailyWords", { day, word: dealt.word, clue: dealt.clue });
    return dealt;
  }

  /** A place in the old words means nothing in the new ones, so everyone starts the pack again. */
  reshuffle(pack: string): void {
    this.sql.query("UPDATE decks SET deck = json_remove(deck, '$.easy', '$.medium', '$.hard') WHERE pack = ?", pack);
  }

  /** The days go round one fixed shuffle of the list. */
  private wordOfDate(day: string): DealtWord {
    const list = this.packs.get(DAILY_LIST.pack)[DAILY_LIST.difficulty];
    const shuffled = [...list].sort((a, b) => hashOf(a.word, 0) - hashOf(b.word, 0));
    const { word, clue } = shuffled[(Date.parse(day) / DAY_MS) % list.length] as Entry;
    return { ...DAILY_LIST, word, clue: clue ?? null };
  }
}
