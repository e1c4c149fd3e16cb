import { type Command, Option } from "commander";
import {
  ANSWER_POLICIES,
  boardLink,
  CONTEST_DEFAULTS,
  type ContestRequest,
  contestLink,
  MAX_CONTEST_WORDS,
  MAX_MINUTES,
  type StoredEntry,
} from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted } from "../../shared/base/text.ts";
import { freshAgain, sameAgain } from "../../shared/client/contest.ts";
import { MOST_LIVES } from "../../shared/game/difficulty.ts";
import { lettersOf } from "../../shared/game/letters.ts";
import { CLUE_POLICIES } from "../../shared/game/rules.ts";
import type { ReadOptions, WordList } from "../../shared/lists/types.ts";
import { addressForOthers, contestAt, groupAddress } from "../backend/remote.ts";
import { Failure, ifAnswered, WrongCall } from "../errors.ts";
import { readWordsToShare } from "../play/word-sources.ts";
import { invitationScreen } from "../screens/contest.ts";
import { agrees } from "../terminal/questions.ts";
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
import { asHost, hostServer } from "./as-host.ts";
import { hosting, onContest } from "./contest-hosting.ts";
import { dueOption } from "./dates.ts";
import type { Action, Session } from "./session.ts";

interface CreateOptions
  extends ReadOptions,
    Pick<
      ContestRequest,
      | "title"
      | "lives"
      | "clues"
      | "shuffle"
      | "live"
      | "minutes"
      | "pack"
      | "difficulty"
      | "count"
      | "due"
      | "answers"
      | "group"
    > {
  words?: string;
  json?: boolean;
  yes?: boolean;
}

interface AgainOptions extends Pick<ContestRequest, "title" | "due"> {
  /** False for none. */
  group?: string | false;
  fresh?: boolean;
  json?: boolean;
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
    .addOption(dueOption())
    .addOption(
      new Option("--answers <when>", "when a lost word is told (default after-each; in a race, at-end)").choices(
        ANSWER_POLICIES,
      ),
    )
    .option("--group <code>", "set it for a group's members", groupCode)
    .addOption(jsonOption())
    .addOption(yesOption());
  withListOptions(create).action(action(createFromOptions));

  onContest(contest, "again", "run the same words as a new contest")
    .option("--title <text>", "another title")
    .addOption(dueOption())
    .option("--group <code>", "for this group (default: the same one)", groupCode)
    .option("--no-group", "for anyone with the link")
    .option("--fresh", "draw new words from the same pack")
    .option("--no-fresh", "keep the words without asking")
    .addOption(jsonOption())
    .action(action(again));
}

function groupCode(typed: string): string {
  return groupAddress(typed).code;
}

export function declareChallenge(command: Command, action: Action): void {
  withLanguageOption(command).addOption(jsonOption()).action(action(challenge));
}

export async function createFromOptions(session: Session, options: CreateOptions): Promise<void> {
  const { words: path, pack, difficulty, count, title, lives, clues, shuffle, live, minutes, language, yes } = options;
  if (path === undefined && pack === undefined) throw new WrongCall("Say which words: --words PATH or --pack NAME.");
  if (minutes !== undefined && !live) throw new WrongCall("--minutes is the time limit of a live contest. Add --live.");
  const server = hostServer(session.backends);
  const { due, group, answers = live ? "at-end" : "after-each" } = options;
  const terms = { title, lives, clues, shuffle, live, minutes, due, group, answers };
  if (path === undefined) {
    refuseListOptions({ ...options, language: undefined });
    return publish(session, server, { ...terms, pack, difficulty, count, language }, options.json);
  }
  const list = await readWordsToShare(session.terminal, path, { ...listOptionsIn(options), yes }, MAX_CONTEST_WORDS);
  return publish(session, server, { ...terms, words: contestWords(list), language: list.language }, options.json);
}

export function contestWords({ words }: WordList): StoredEntry[] {
  return words.map(({ word, written, also, clue }) => ({ word, written, also: also && [...also], clue }));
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

async function again(session: Session, typed: string, options: AgainOptions): Promise<void> {
  const { terminal } = session;
  const report = await hosting(session, typed, (send, at) => send(api.report, at));
  const { title = report.terms.title, due, group = report.group, json } = options;
  const fresh = freshAgain(report);
  if (options.fresh && !fresh) throw new Failure("Its words were not drawn from a pack, so there are no fresh ones.");
  // Another group is meant to get the same words.
  const isOffered = fresh && options.fresh === undefined && !options.group;
  const offer = `Its words were drawn from the pack ${fresh?.pack}.`;
  const asks = isOffered && terminal.interactive && !json;
  if (isOffered && !asks) terminal.note(`${offer} For fresh ones, add --fresh.`);
  const wantsFresh = asks ? await agrees(terminal, `${offer} Draw fresh ones?`) : options.fresh;
  const repeated = wantsFresh && fresh ? fresh : sameAgain(report);
  const request = { ...repeated, title, due, group: group || undefined };
  await publish(session, contestAt(session.backends, typed).http.server, request, json);
}

async function publish(session: Session, server: string, request: ContestRequest, json = false): Promise<void> {
  const { terminal } = session;
  await asHost(session, server, async (key, http) => {
    const address = await addressForOthers(http);
    // With an id, a call that is repeated makes no second contest.
    const { code } = await http.send(api.createContest, { key, body: { ...request, id: randomText(16) } });
    const made = { code, link: contestLink(address, code) };
    if (json) return terminal.printJson(made);
    const status = await ifAnswered(http.send(api.contestStatus, { code, key }));
    if (!status) return terminal.print(made.link);
    const report = status.group ? await ifAnswered(http.send(api.report, { code, key })) : undefined;
    const hasBoard = !status.private && (!status.group || report);
    const board = hasBoard ? boardLink(address, code, report?.watch) : undefined;
    terminal.printAll(invitationScreen({ ...made, board }, status, terminal.size.columns, terminal.style));
  });
}
