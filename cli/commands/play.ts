import { Option } from "commander";
import { counted } from "../../shared/base/text.ts";
import { DIFFICULTIES, type DifficultyChoice, LIVES, MOST_LIVES } from "../../shared/game/difficulty.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { LOCAL } from "../backend/address.ts";
import { rethrowWithAdvice, type Seat } from "../backend/backend.ts";
import { Unreachable, WrongCall } from "../errors.ts";
import { playRound, type Rounds } from "../play/loop.ts";
import { PickedGames, requestBehind } from "../play/picks.ts";
import { ownList, type PracticeList, packList, practiceRounds, termsBehind } from "../play/practice.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { choose, pickFrom } from "../terminal/questions.ts";
import {
  difficultyOption,
  listOptionsIn,
  packOption,
  refuseListOptions,
  wholeNumber,
  withListOptions,
} from "./arguments.ts";
import type { Command } from "./command.ts";
import { ownGames, practiser, type Session, takeSeat } from "./session.ts";

export interface PlayOptions extends ReadOptions {
  rated?: boolean;
  missed?: boolean;
  spell?: boolean;
  secret?: boolean;
  difficulty?: DifficultyChoice;
  pack?: string;
  words?: string;
  lives?: number;
}

/** With start-up, a player hears within three seconds that the server is away. */
export const PATIENCE_MS = 2200;

export function declarePlay(command: Command): void {
  const ofWords = ["difficulty", "pack", "words", "rated"];
  const secret = new Option("--secret", "for two at one screen: one types a word, and the other guesses");
  command
    .addOption(difficultyOption())
    .addOption(packOption())
    .addOption(new Option("--words <path>", "practise on your own file or folder of words").conflicts("pack"))
    .addOption(new Option("--spell", "practise spelling: type the whole word from its clue").conflicts("rated"))
    .option("--lives <n>", "practise with this many lives", wholeNumber(1, MOST_LIVES))
    .addOption(new Option("--missed", "practise the words that you lost or misspelt").conflicts(ofWords))
    .addOption(secret.conflicts([...ofWords, "spell", "missed"]))
    .option("--rated", "a game that the server referees, for your rating");
  withListOptions(command).runs(play);
}

export async function play(session: Session, options: PlayOptions): Promise<void> {
  if (options.secret) {
    refuseListOptions({ ...options, language: undefined });
    return (await import("../play/secret.ts")).playSecret(session.terminal, options);
  }
  const nextRound = await roundsFor(session, options);
  for (;;) {
    const round = await nextRound();
    if (!round)
      return session.terminal.note("You have no missed words. A word that you lose waits here until you win it.");
    await playRound(session.terminal, round);
    if (!session.terminal.interactive || !(await wantsAnother(session, round.match.view.id))) return;
  }
}

/** The options that resume a saved game. */
export function optionsBehind(saved: SavedGame): PlayOptions {
  const { token, pack, wordsPath, reading } = saved.origin;
  if (token) return requestBehind(saved);
  const { choice, lives, spell } = termsBehind(saved);
  return { ...reading, pack, words: wordsPath, difficulty: choice, lives, spell };
}

async function roundsFor(session: Session, options: PlayOptions): Promise<Rounds> {
  if (options.words === undefined) refuseListOptions(options);
  if (options.missed) {
    const { missedRounds } = await import("../play/missed.ts");
    return missedRounds(session.home.games, ownGames(session), options);
  }
  if (!options.rated) {
    const isPractice = options.words !== undefined || options.lives !== undefined || options.spell;
    return isPractice ? practice(session, options) : pickedRounds(session, options);
  }
  const chosen = (["difficulty", "pack", "words", "lives"] as const).find((flag) => options[flag] !== undefined);
  if (chosen) {
    throw new WrongCall(
      `--rated takes no --${chosen}: the server chooses every rated word and its lives, so that ratings can be compared.`,
    );
  }
  const { ratedRounds } = await import("../play/refereed.ts");
  return ratedRounds(session.terminal, session.home.games, await takeSeat(session));
}

/** Games for the leaderboard. If the joined server is away, they are played for this machine's board. */
async function pickedRounds(session: Session, options: PlayOptions): Promise<Rounds> {
  const { terminal, home, backends, packs, config } = session;
  const request = {
    pack: options.pack ?? config.pack ?? DEFAULT_PACK,
    difficulty: await difficultyFor(session, options),
  };
  const gamesAt = (seat: Seat): PickedGames => new PickedGames(seat, home.games, terminal.note);
  const seat = await takeSeat(session);
  const mayFallBack = !backends.chosen.explicit && packs.has(request.pack);
  return async () => {
    try {
      return await gamesAt(seat).round(request, mayFallBack ? PATIENCE_MS : undefined);
    } catch (error) {
      if (!(mayFallBack && error instanceof Unreachable)) rethrowWithAdvice(error, seat);
      terminal.note(`${error.message} Playing on this machine's board instead.`);
      return gamesAt(await takeSeat(session, LOCAL)).round(request);
    }
  };
}

async function practice(session: Session, options: PlayOptions): Promise<Rounds> {
  const list = await practiceList(session, options);
  const { lives, spell } = options;
  const clueless = spell && options.words ? (await list.vocabulary()).words.filter(({ clue }) => !clue).length : 0;
  if (clueless > 0) session.terminal.note(`Left out, for lack of a clue: ${counted(clueless, "word")}.`);
  const choice = await difficultyFor(session, options);
  return practiceRounds(session.home.games, list, { player: practiser(session), choice, lives, spell });
}

/** The list that `--words` or `--pack` names, or else the usual pack. */
export async function practiceList(
  { terminal, backends, packs, config }: Session,
  options: PlayOptions,
): Promise<PracticeList> {
  const pack = options.pack ?? config.pack ?? DEFAULT_PACK;
  const { packWords, readOwnWords } = await import("../play/word-sources.ts");
  const reading = listOptionsIn(options);
  return options.words === undefined
    ? packList(pack, backends.chosen.id, () => packWords(packs, pack, () => backends.open()))
    : ownList(options.words, await readOwnWords(terminal, options.words, reading), reading);
}

async function difficultyFor({ terminal, config }: Session, options: PlayOptions): Promise<DifficultyChoice> {
  const given = options.difficulty ?? config.difficulty;
  if (given || !terminal.interactive) return given ?? "any";
  const any = { name: "any" as const, about: terminal.redraws ? "from all three lists" : "or just press Enter" };
  const items = [...DIFFICULTIES.map((name) => ({ name, about: `${options.lives ?? LIVES[name]} lives` })), any];
  const menu = { greeting: "Choose a difficulty, by name or number.", items };
  return (await pickFrom<(typeof items)[number]>(terminal, "Difficulty", menu, any)).name;
}

async function wantsAnother(session: Session, gameId: string): Promise<boolean> {
  for (;;) {
    const answer = await choose(session.terminal, "Play again? [Y/n, r to review]", ["yes", "no", "review"], "yes");
    if (answer !== "review") return answer === "yes";
    await (await import("./review.ts")).reviewAfterGame(session, gameId);
  }
}
