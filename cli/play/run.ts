import { sampleOf } from "../../shared/base/random.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted } from "../../shared/base/text.ts";
import { byDifficulty } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { livesLeft, missesOf, newGame, outcomeOf } from "../../shared/game/rules.ts";
import { FIRST_LIVES, LONGEST_RUN, ladderOf, livesAfter } from "../../shared/game/run.ts";
import type { BuiltInPacks, Entry, Vocabulary } from "../../shared/words/pack.ts";
import { runScreen } from "../screens/run.ts";
import { type SavedGame, type SavedGames, SLOTS } from "../storage/saved-games.ts";
import type { Run, SavedRuns } from "../storage/saved-runs.ts";
import { pause } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { playRound, savedMatch } from "./loop.ts";
import type { PracticeList } from "./practice.ts";
import { gradeWithProgress } from "./word-sources.ts";

/** Grading is slow, so a long list is graded from a sample, whose hardest third is enough for any run. */
const WORDS_GRADED = 3 * LONGEST_RUN;
const SAVED = "The run is saved. The same command resumes it.";

/** One player's runs on one list. */
export class Runs {
  /** What the open run and the best score are filed under. */
  readonly #key: string;

  constructor(
    private readonly terminal: Terminal,
    private readonly games: SavedGames,
    private readonly runs: SavedRuns,
    private readonly player: string,
    private readonly list: PracticeList,
  ) {
    this.#key = JSON.stringify({ ...list.origin, language: list.reading?.language });
  }

  /** Plays the open run, or a new one, to its end. Throws Quit when the player leaves. */
  async play(packs: BuiltInPacks): Promise<void> {
    const { terminal, games, player } = this;
    const best = this.runs.best(player, this.#key);
    let run = this.resumable() ?? (await this.begin(packs));
    try {
      while (!isOver(run)) {
        const saved = this.nextGame(run);
        const before = run;
        await playRound(terminal, {
          match: savedMatch(games, saved),
          heading: ["run", `word ${run.played.length + 1}`, saved.origin.difficulty ?? "", run.title],
          status: () => `Solved: ${solvedIn(run)}${best > 0 ? `. Your best: ${best}` : ""}`,
          farewell: SAVED,
          settle: async () => {
            run = this.record(before, games.withId(saved.id) ?? saved);
            return [closingLine(before, run)];
          },
        });
        if (!terminal.interactive) continue;
        if (isOver(run)) await pause(terminal, "Press Enter for the results");
        else await pause(terminal, "Press Enter for the next word").finally(terminal.sayIfInterrupted(SAVED));
      }
    } finally {
      // Giving up ends the program as well as the run, and the results are still owed.
      const results = { ...run, score: solvedIn(run), best };
      if (isOver(run)) terminal.printAll(runScreen(results, terminal.page));
    }
  }

  /** A list that was mended, or is now read another way, must not go on dealing its old words. */
  private resumable(): Run | undefined {
    const run = this.runs.open(this.player).get(this.#key);
    if (!run || run.ladder.slice(run.played.length).every(({ word }) => this.list.stillHas(word))) return run;
    this.games.discard({ server: run.server, id: nextId(run) });
    return undefined;
  }

  private async begin(packs: BuiltInPacks): Promise<Run> {
    const { title, server, origin, reading } = this.list;
    const vocabulary = await this.list.vocabulary();
    const run: Run = {
      id: randomText(16),
      title,
      server,
      origin: { ...origin, reading },
      language: vocabulary.language,
      ladder: await this.ladderFrom(vocabulary, packs),
      played: [],
      lives: FIRST_LIVES,
    };
    this.runs.save(this.player, this.#key, run);
    return run;
  }

  private async ladderFrom({ words, language }: Vocabulary, packs: BuiltInPacks): Promise<Entry[]> {
    if (words.every(({ difficulty }) => difficulty))
      return ladderOf(byDifficulty((list) => words.filter(({ difficulty }) => difficulty === list)));
    const graded = await gradeWithProgress(this.terminal, packs, { words: sampleOf(words, WORDS_GRADED), language });
    return ladderOf(byDifficulty((list) => graded[list].map(({ entry }) => entry)));
  }

  private nextGame(run: Run): SavedGame {
    const { server, origin, language, ladder, played, lives } = run;
    const entry = ladder[played.length] as Entry;
    return this.games.begin({
      server,
      id: nextId(run),
      player: this.player,
      slot: SLOTS.run,
      origin: { ...origin, difficulty: entry.difficulty },
      // With a clue for every word, a run would never end.
      game: newGame({ ...entry, rules: LATEST_RULES, language, lives, clues: "none" }),
    });
  }

  private record(run: Run, { game }: SavedGame): Run {
    const { word, written } = game;
    const played = [
      ...run.played,
      { word, written, outcome: outcomeOf(game) ?? "lost", misses: missesOf(game).length },
    ];
    const next = { ...run, played, lives: livesAfter(livesLeft(game)) };
    if (isOver(next)) this.runs.end(this.player, this.#key, solvedIn(next));
    else this.runs.save(this.player, this.#key, next);
    return next;
  }
}

/** A game's id follows from its place, so a run that was cut short at any point finds the game again. */
function nextId({ id, played }: Run): string {
  return `${id}-${played.length + 1}`;
}

function solvedIn({ played }: Run): number {
  return played.filter(({ outcome }) => outcome === "won").length;
}

function isOver(run: Run): boolean {
  return solvedIn(run) < run.played.length || run.played.length === run.ladder.length;
}

function closingLine(before: Run, after: Run): string {
  if (isOver(after)) return "The run is over.";
  const gained = after.lives - before.lives + (after.played.at(-1)?.misses ?? 0);
  return `${gained > 0 ? `+${counted(gained, "life", "lives")}` : "Your lives are full"}. You go on with ${after.lives}.`;
}
