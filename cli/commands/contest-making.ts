import { type Command, Option } from "commander";
import {
  CONTEST_DEFAULTS,
  type ContestRequest,
  contestLink,
  MAX_CONTEST_WORDS,
  MAX_MINUTES,
} from "../../shared/api/contests.ts";
import { counted } from "../../shared/base/text.ts";
import { createContest, sameAgain } from "../../shared/client/contest.ts";
import { MOST_LIVES } from "../../shared/game/difficulty.ts";
import { lettersOf } from "../../shared/game/letters.ts";
import { CLUE_POLICIES } from "../../shared/game/rules.ts";
import type { ReadOptions, WordList } from "../../shared/lists/types.ts";
import { contestAt } from "../backend/contests.ts";
import { addressForOthers } from "../backend/http-client.ts";
import { Failure, WrongCall } from "../errors.ts";
import { readOwnWords } from "../play/word-sources.ts";
import { invitationScreen } from "../screens/contest.ts";
import { firstWords } from "../screens/word-list.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import {
  difficultyOption,
  jsonOption,
  listOptionsIn,
  packOption,
  refuseListOptions,
  wholeNumber,
  withLanguageOption,
  withListOptions,
  yesOption,
} from "./arguments.ts";
import { asHost, hosting, hostServer, onContest } from "./contest-hosting.ts";
import type { Action, Session } from "./session.ts";

interface CreateOptions
  extends ReadOptions,
    Pick<
      ContestRequest,
      "title" | "lives" | "clues" | "shuffle" | "live" | "minutes" | "pack" | "difficulty" | "count"
    > {
  words?: string;
  json?: boolean;
  yes?: boolean;
}

export function addMaking(contest: Command, action: Action): void {
  const create = contest
    .command("create")
    .description("make a contest from a list or a pack")
    .addOption(new Option("--words <path>", "a file or folder of words").conflicts(["pack", "difficulty", "count"]))
    .addOption(packOption())
    .addOption(difficultyOption())
    .option(
      "--count <n>",
      `how many of the pack's words (default ${CONTEST_DEFAULTS.count})`,
      wholeNumber(1, MAX_CONTEST_WORDS),
    )
    .option("--title <text>", "what entrants see it called")
    .option("--lives <n>", `lives for each word (default ${CONTEST_DEFAULTS.lives})`, wholeNumber(1, MOST_LIVES))
    .addOption(
      new Option("--clues <when>", `when a clue shows (default ${CONTEST_DEFAULTS.clues})`).choices(CLUE_POLICIES),
    )
    .option("--shuffle", "give each entrant the words in another order")
    .option("--live", "a race, with a lobby, a start and a time limit")
    .option(
      "--minutes <n>",
      `a live contest's time limit (default ${CONTEST_DEFAULTS.minutes})`,
      wholeNumber(1, MAX_MINUTES),
    )
    .addOption(jsonOption())
    .addOption(yesOption());
  withListOptions(create).action(action(createFromOptions));

  onContest(contest, "again", "run the same words as a new contest")
    .option("--title <text>", "another title")
    .addOption(jsonOption())
    .action(action(again));
}

export function declareChallenge(command: Command, action: Action): void {
  withLanguageOption(command).addOption(jsonOption()).action(action(challenge));
}

export async function createFromOptions(session: Session, options: CreateOptions): Promise<void> {
  const { words: path, pack, difficulty, count, title, lives, clues, shuffle, live, minutes, language, yes } = options;
  if (path === undefined && pack === undefined) throw new WrongCall("Say which words: --words PATH or --pack NAME.");
  if (minutes !== undefined && !live) throw new WrongCall("--minutes is the time limit of a live contest. Add --live.");
  const server = hostServer(session.backends);
  const terms = { title, lives, clues, shuffle, live, minutes };
  if (path === undefined) {
    refuseListOptions({ ...options, language: undefined });
    return publish(session, server, { ...terms, pack, difficulty, count, language }, options.json);
  }
  const list = await confirmedList(session.terminal, path, listOptionsIn(options), yes);
  const words = list.words.map(({ word, written, also, clue }) => ({ word, written, also: also && [...also], clue }));
  return publish(session, server, { ...terms, words, language: list.language }, options.json);
}

/** Shows how the list was read and its first words, and on a terminal asks whether to go on. */
async function confirmedList(terminal: Terminal, path: string, options: ReadOptions, yes?: boolean): Promise<WordList> {
  const list = await readOwnWords(terminal, path, options);
  const { length } = list.words;
  if (length > MAX_CONTEST_WORDS)
    throw new Failure(`${path} has ${length} words, and the limit here is ${MAX_CONTEST_WORDS}. Split the list.`);
  terminal.note(list.layoutText, ...firstWords(list.words));
  if (terminal.canAsk) await confirm(terminal, "Are those the words that you meant?", "--yes", yes);
  return list;
}

export async function challenge(
  session: Session,
  { language, json }: { language?: string; json?: boolean },
): Promise<void> {
  const { terminal, backends } = session;
  const server = hostServer(backends);
  const word = (await terminal.ask("The word (it will not show)", { secret: true }))?.trim();
  if (!word)
    throw new WrongCall("A challenge needs a word. Type it when asked, or pipe in the word and a clue, a line each.");
  const clue = (await terminal.ask("A clue, or just Enter for none", { secret: !terminal.canAsk }))?.trim();
  terminal.note(`The word has ${counted(lettersOf(word).length, "letter")}.`);
  await publish(session, server, { words: [{ word, clue: clue || undefined }], language }, json);
}

async function again(
  session: Session,
  typed: string,
  { title, json }: { title?: string; json?: boolean },
): Promise<void> {
  const request = sameAgain(await hosting(session, typed, (key, { calls }) => calls.report(key)));
  await publish(
    session,
    contestAt(session.backends, typed).http.server,
    { ...request, title: title ?? request.title },
    json,
  );
}

async function publish(session: Session, server: string, request: ContestRequest, json = false): Promise<void> {
  const { terminal } = session;
  const { code, link } = await asHost(session, server, async (key, http) => {
    const code = await createContest(http.send, key, request);
    return { code, link: contestLink(await addressForOthers(http), code) };
  });
  if (json) terminal.printJson({ code, link });
  else terminal.printAll(invitationScreen(link, code, !!request.live, terminal.style));
}
