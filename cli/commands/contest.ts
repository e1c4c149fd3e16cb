import { type Command, Option } from "commander";
import { createContest, listContests, sameAgain } from "../../shared/api/contest-client.ts";
import { reportRows } from "../../shared/api/contest-wording.ts";
import type { HostAction } from "../../shared/api/contests.ts";
import {
  CONTEST_DEFAULTS,
  type ContestRequest,
  contestLink,
  HOST_ACTIONS,
  MAX_CONTEST_WORDS,
  MAX_MINUTES,
} from "../../shared/api/contests.ts";
import { csvOf } from "../../shared/api/csv.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { Health } from "../../shared/api/responses.ts";
import { MOST_LIVES } from "../../shared/game/difficulty.ts";
import { lettersOf } from "../../shared/game/letters.ts";
import { CLUE_POLICIES } from "../../shared/game/rules.ts";
import { counted } from "../../shared/game/text.ts";
import type { ReadOptions } from "../../shared/words/lists/types.ts";
import { Failure, ifAnswered, WrongCall } from "../errors.ts";
import { playContest, watchContest } from "../play/contest.ts";
import { readWordsToShare } from "../play/word-sources.ts";
import { contestListScreen, invitationScreen, reportScreen } from "../screens/contest.ts";
import { isThisMachine } from "../server/address.ts";
import { forgottenAdvice } from "../server/backend.ts";
import { contestAddress, RemoteContest } from "../server/contests.ts";
import type { HttpClient } from "../server/http-client.ts";
import { confirm } from "../terminal/questions.ts";
import {
  csvOption,
  difficultyOption,
  jsonOption,
  listOptionsIn,
  packOption,
  playerName,
  refuseListOptions,
  wholeNumber,
  withLanguageOption,
  withListOptions,
  yesOption,
} from "./arguments.ts";
import type { Action, Session } from "./session.ts";
import { askName, takeSeat } from "./session.ts";

const NO_SERVER =
  "A contest needs a server. Join one with: hangman join URL. To host your own, run `npm run lan` in a clone of hangman for one room, or `npm run deploy` for Cloudflare's free plan.";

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

export function addContest(program: Command, action: Action): void {
  const contest = program.command("contest").description("set words for friends or a class, and play theirs");
  const onContest = (name: string, description: string): Command =>
    contest.command(name).description(description).argument("<code>", "the contest's code or link");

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

  onContest("play", "enter a contest, or go on with one").action(action(enterContest));
  onContest("watch", "show the standings as they change").action(
    action((session, typed: string) => watchContest(session.terminal, contestAt(session, typed))),
  );
  contest
    .command("list")
    .description("list the contests that you host")
    .addOption(jsonOption())
    .action(action(listHosted));
  for (const name of HOST_ACTIONS) {
    onContest(name, ACTIONS[name].about)
      .addOption(yesOption().hideHelp())
      .action(action((session, typed: string) => act(session, typed, name)));
  }
  onContest("delete", "delete it, with its results").addOption(yesOption()).action(action(deleteContest));
  for (const [name, { about }] of Object.entries(ADMISSIONS)) {
    onContest(name, about)
      .argument("<name>", "the entrant", playerName)
      .addOption(yesOption().hideHelp())
      .action(action((session, typed: string, entrant: string) => admit(session, typed, name as Admission, entrant)));
  }
  onContest("results", "show how each entrant did on each word")
    .addOption(jsonOption())
    .addOption(csvOption())
    .action(action(results));
  onContest("again", "run the same words as a new contest")
    .option("--title <text>", "another title")
    .addOption(jsonOption())
    .action(action(again));

  withLanguageOption(program.command("challenge").description("set a friend one word"))
    .addOption(jsonOption())
    .action(action(challenge));
}

const ACTIONS: Record<HostAction, { about: string; done: string }> = {
  start: { about: "start a live contest", done: "has started" },
  lock: { about: "keep new entrants out", done: "is locked against new entrants" },
  unlock: { about: "let new entrants in again", done: "is open to new entrants" },
  close: { about: "end it, and keep its results", done: "is closed" },
};

const ADMISSIONS = {
  remove: {
    about: "put an entrant out, to stay out",
    done: "is removed. To keep them from coming back under another name, lock the contest.",
  },
  readmit: {
    about: "let an entrant back in from any device, with their progress",
    done: "can now enter again under that name, from any device.",
  },
};
type Admission = keyof typeof ADMISSIONS;

function contestAt({ backends }: Session, typed: string): RemoteContest {
  const { code, server = backends.server } = contestAddress(typed);
  if (!server)
    throw new WrongCall(
      "Give the contest's whole link, or its server with --server URL. A code alone needs a joined server.",
    );
  return new RemoteContest(backends.client(server, MAX_REPORT_BYTES), code);
}

/** Room for 500 entrants' guesses at 200 words. */
const MAX_REPORT_BYTES = 50_000_000;

/** Does something with the key that this machine's player has on a server. */
async function asHost<T>(
  session: Session,
  server: string | undefined,
  work: (key: string, http: HttpClient) => Promise<T>,
): Promise<T> {
  if (!server) throw new Failure(NO_SERVER);
  const seat = await takeSeat(session, server);
  return work(await seat.backend.signIn(seat.name), session.backends.client(server)).catch((error: unknown) => {
    throw isRefusal(error, "bad_key") ? new Failure(forgottenAdvice(seat)) : error;
  });
}

function hosting<T>(
  session: Session,
  typed: string,
  work: (key: string, contest: RemoteContest) => Promise<T>,
): Promise<T> {
  const contest = contestAt(session, typed);
  return asHost(session, contest.http.server, (key) => work(key, contest));
}

async function publish(
  session: Session,
  server: string | undefined,
  request: ContestRequest,
  json = false,
): Promise<void> {
  const { terminal } = session;
  const { code, link } = await asHost(session, server, async (key, http) => {
    const code = await createContest(http.send, key, request);
    return { code, link: contestLink(await addressForOthers(http), code) };
  });
  if (json) terminal.printJson({ code, link });
  else terminal.printAll(invitationScreen(link, code, !!request.live, terminal.style));
}

/** A host who joined their own room's server as localhost must not send the room there. */
async function addressForOthers({ server, send }: HttpClient): Promise<string> {
  const health = isThisMachine(server)
    ? await ifAnswered(send({ method: "GET", path: "/v1/health" }, Health))
    : undefined;
  return health?.answer.roomUrl ?? server;
}

async function createFromOptions(session: Session, options: CreateOptions): Promise<void> {
  const { server } = session.backends;
  const { words: path, pack, difficulty, count, title, lives, clues, shuffle, live, minutes, language, yes } = options;
  if (path === undefined && pack === undefined) throw new WrongCall("Say which words: --words PATH or --pack NAME.");
  if (minutes !== undefined && !live) throw new WrongCall("--minutes is the time limit of a live contest. Add --live.");
  if (!server) throw new Failure(NO_SERVER);
  const terms = { title, lives, clues, shuffle, live, minutes };
  if (path === undefined) {
    refuseListOptions({ ...options, language: undefined });
    return publish(session, server, { ...terms, pack, difficulty, count, language }, options.json);
  }
  const list = await readWordsToShare(session.terminal, path, { ...listOptionsIn(options), yes }, MAX_CONTEST_WORDS);
  const words = list.words.map(({ word, clue }) => ({ word, clue }));
  return publish(session, server, { ...terms, words, language: list.language }, options.json);
}

export async function challenge(
  session: Session,
  { language, json }: { language?: string; json?: boolean },
): Promise<void> {
  const { terminal, backends } = session;
  if (!backends.server) throw new Failure(NO_SERVER);
  const word = (await terminal.ask("The word (it will not show)", { secret: true }))?.trim();
  if (!word)
    throw new WrongCall("A challenge needs a word. Type it when asked, or pipe in the word and a clue, a line each.");
  const clue = (await terminal.ask("A clue, or just Enter for none", { secret: !terminal.canAsk }))?.trim();
  terminal.note(`The word has ${counted(lettersOf(word).length, "letter")}.`);
  await publish(session, backends.server, { words: [{ word, clue: clue || undefined }], language }, json);
}

async function again(
  session: Session,
  typed: string,
  { title, json }: { title?: string; json?: boolean },
): Promise<void> {
  const request = sameAgain(await hosting(session, typed, (key, { calls }) => calls.report(key)));
  await publish(session, contestAt(session, typed).http.server, { ...request, title: title ?? request.title }, json);
}

export async function enterContest(session: Session, typed: string): Promise<void> {
  const { terminal, home, flags, backends } = session;
  const contest = contestAt(session, typed);
  const { title } = await contest.calls.status();
  const earlier = home.keyring.namesAt(contest.link);
  const usual = earlier.length > 1 ? undefined : (earlier[0] ?? backends.open(contest.http.server).usualName);
  for (let name = flags.name ?? usual; ; name = undefined) {
    // A key of its own for each contest, so that entering one never hands out the key of a player's name.
    const { key, name: wanted } = home.keyring.findOrMake(contest.link, name ?? (await askName(terminal, title)));
    const entered = await contest.calls.enter(key, wanted).catch((error: unknown) => {
      if (isRefusal(error, "name_taken", "no_entry")) home.keyring.remove(contest.link, wanted);
      if (!isRefusal(error, "name_taken")) throw error;
      if (!terminal.canAsk || flags.name) throw new Failure(`${error.message} Or choose another with --name.`);
      terminal.note(error.message);
    });
    if (entered) return playContest(terminal, home.games, contest, { name: entered.name, key });
  }
}

export async function listHosted(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await asHost(session, session.backends.server, (key, http) => listContests(http.send, key));
  if (json) session.terminal.printJson(list);
  else session.terminal.printAll(contestListScreen(list, false, session.terminal.style));
}

async function act(session: Session, typed: string, action: HostAction): Promise<void> {
  const { title } = await hosting(session, typed, (key, { calls }) => calls.act(key, action));
  session.terminal.print(`${title} ${ACTIONS[action].done}.`);
}

async function admit(session: Session, typed: string, admission: Admission, entrant: string): Promise<void> {
  const { name } = await hosting(session, typed, (key, { calls }) => calls[admission](key, entrant));
  session.terminal.print(`${name} ${ADMISSIONS[admission].done}`);
}

async function deleteContest(session: Session, typed: string, { yes }: { yes?: boolean }): Promise<void> {
  const title = await hosting(session, typed, async (key, { calls }) => {
    const { title } = await calls.status();
    await confirm(session.terminal, `Delete ${title} and its results, for good?`, "--yes", yes);
    // It was there a moment ago, so if it is gone, a first try whose answer was lost has deleted it.
    await calls.delete(key).catch((error: unknown) => {
      if (!isRefusal(error, "not_found")) throw error;
    });
    return title;
  });
  session.terminal.print(`Deleted ${title}.`);
}

async function results(
  session: Session,
  typed: string,
  { json, csv }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const { terminal } = session;
  const report = await hosting(session, typed, (key, { calls }) => calls.report(key));
  if (json) terminal.printJson(report);
  else if (csv) terminal.printFile(await csvOf(reportRows(report)));
  else terminal.printAll(reportScreen(report, terminal.size.columns, terminal.style));
}
