import { Option } from "commander";
import {
  ANSWER_POLICIES,
  boardLink,
  CONTEST_DEFAULTS,
  type ContestRequest,
  contestLink,
  MAX_CONTEST_WORDS,
  MAX_MINUTES,
} from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted } from "../../shared/base/text.ts";
import { freshAgain, sameAgain } from "../../shared/client/contest.ts";
import { MOST_LIVES } from "../../shared/game/difficulty.ts";
import { lettersOf } from "../../shared/game/letters.ts";
import { CLUE_POLICIES } from "../../shared/game/rules.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { addressForOthers, addressOf } from "../backend/remote.ts";
import { Failure, ifAnswered, WrongCall } from "../errors.ts";
import { readWordsToShare } from "../play/word-sources.ts";
import { invitationScreen } from "../screens/contest.ts";
import { ownClueLines } from "../screens/word-list.ts";
import { agrees, confirm } from "../terminal/questions.ts";
import {
  difficultyOption,
  givenIn,
  listOptionsIn,
  packOption,
  refuseListOptions,
  wholeNumber,
  withLanguageOption,
  withListOptions,
} from "./arguments.ts";
import { asHost, type Hosting, hostCommands, hostServer } from "./as-host.ts";
import type { Command } from "./command.ts";
import { dueOption, opensInstant } from "./dates.ts";
import { savedList, storedEntries } from "./lists.ts";
import type { Session } from "./session.ts";

const RULES = ["lives", "clues", "shuffle", "live", "minutes", "answers", "spell", "say"] as const;
const TERMS = ["title", "opens", "due", ...RULES] as const;
type Terms = Pick<ContestRequest, (typeof TERMS)[number]>;

interface CreateOptions extends ReadOptions, Terms, Pick<ContestRequest, "pack" | "difficulty" | "count"> {
  words?: string;
  list?: string;
  group?: string[];
}

interface AgainOptions extends Terms {
  /** False for none. */
  group?: string[] | false;
  fresh?: boolean;
}

export function addMaking(contest: Command): void {
  const ofPack = ["pack", "difficulty", "count"];
  const { count, lives, clues, minutes } = CONTEST_DEFAULTS;
  const create = contest
    .sub("create", "make a contest or homework, from a list or a pack")
    .addOption(new Option("--words <path>", "a file or folder of words").conflicts(ofPack))
    .addOption(new Option("--list <title>", "one of your lists (see hangman lists)").conflicts(["words", ...ofPack]))
    .addOption(packOption())
    .addOption(difficultyOption())
    .option("--count <n>", `how many of the pack's words (default ${count})`, wholeNumber(1, MAX_CONTEST_WORDS))
    .yes();
  withTerms(create, { lives, clues, minutes, answers: "after-each; in a race, at-end" });
  withListOptions(create).runs(createFromOptions);

  const onContest = hostCommands("contest", contest);
  withTerms(onContest("again", "run the same words as a new contest, with the same rules or others", again))
    .option("--no-spell", "hangman, and not a spelling")
    .option("--no-say", "do not speak the words")
    .option("--no-shuffle", "the same order for everyone")
    .option("--no-live", "at one's own pace")
    .option("--no-group", "for anyone with the link")
    .option("--fresh", "draw new words from the same pack")
    .option("--no-fresh", "keep the words without asking");
}

/** `defaults` are only for the help. */
function withTerms(command: Command, defaults: Partial<Record<keyof Terms, string | number>> = {}): Command {
  const usual = (term: keyof Terms): string => (defaults[term] ? ` (default ${defaults[term]})` : "");
  const moreGroups = (typed: string, codes?: string[] | false): string[] => [
    ...new Set([...(codes || []), addressOf("group", typed).code]),
  ];
  return command
    .option("--title <text>", "what its players see it called")
    .option("--group <code>", "set it for a class or a team; repeat it for several", moreGroups)
    .option("--opens <when>", 'keep it hidden until then: 2027-01-25, "monday 9am"', (typed) => opensInstant(typed))
    .addOption(dueOption())
    .option("--spell", "a spelling: only a word that is typed right earns a mark")
    .option("--say", "a spelling that a browser reads aloud, so it needs no clues")
    .option("--lives <n>", `lives for each word${usual("lives")}`, wholeNumber(1, MOST_LIVES))
    .addOption(new Option("--clues <when>", `when a clue shows${usual("clues")}`).choices(CLUE_POLICIES))
    .option("--shuffle", "give each player the words in another order")
    .option("--live", "a race, with a lobby, a start and a time limit")
    .option("--minutes <n>", `a race's time limit${usual("minutes")}`, wholeNumber(1, MAX_MINUTES))
    .addOption(new Option("--answers <when>", `when a lost word is told${usual("answers")}`).choices(ANSWER_POLICIES))
    .json();
}

/** The terms that were given, over those of an `earlier` contest. */
function termsIn(options: Terms, earlier: ContestRequest = {}): ContestRequest {
  const given = givenIn(options, TERMS);
  const terms = { ...earlier, ...given };
  if (given.say) terms.spell = given.spell ?? true;
  else if (!terms.spell) terms.say = undefined;
  if (!given.answers && terms.live !== earlier.live) terms.answers = terms.live ? "at-end" : "after-each";
  if (given.minutes && !terms.live) throw new WrongCall("--minutes is the time limit of a live contest. Add --live.");
  if (given.clues === "none" && terms.spell && !terms.say)
    throw new WrongCall("With no clue, nobody would know which word to spell. Add --say.");
  return terms;
}

export function declareChallenge(command: Command): void {
  withLanguageOption(command).json().runs(challenge);
}

export async function createFromOptions(session: Session, options: CreateOptions): Promise<void> {
  const { terminal } = session;
  const { words: path, list: title, pack, difficulty, count, language, group } = options;
  if ((path ?? title ?? pack) === undefined)
    throw new WrongCall("Say which words: --words PATH, --list TITLE or --pack NAME.");
  const terms = termsIn(options);
  const server = hostServer(session.backends);
  if (path !== undefined) {
    const list = await readWordsToShare(terminal, path, listOptionsIn(options), MAX_CONTEST_WORDS);
    if (terminal.canAsk) await confirm(terminal, "Are those the words that you meant?");
    return publish(session, server, { ...terms, words: storedEntries(list), language: list.language }, group);
  }
  refuseListOptions({ ...options, language: undefined });
  if (title === undefined) return publish(session, server, { ...terms, pack, difficulty, count, language }, group);
  const list = await savedList(session, title);
  terminal.note(...ownClueLines(list));
  const request = { title: list.title, ...terms, words: list.words, language: language ?? list.language };
  return publish(session, server, request, group);
}

export async function challenge(session: Session, { language }: { language?: string } = {}): Promise<void> {
  const { terminal, backends } = session;
  const server = hostServer(backends);
  const word = (await terminal.ask("The word (it will not show)", { secret: true }))?.trim();
  if (!word)
    throw new WrongCall("A challenge needs a word. Type it when asked, or pipe in the word and a clue, a line each.");
  const clue = (await terminal.ask("A clue, or just Enter for none", { secret: !terminal.canAsk }))?.trim();
  terminal.note(`The word has ${counted(lettersOf(word).length, "letter")}.`);
  await publish(session, server, { words: [{ word, clue: clue || undefined }], language });
}

async function again(hosting: Hosting, options: AgainOptions): Promise<void> {
  const { terminal, http, send, at } = hosting;
  const report = await send(api.report, at);
  const { group = report.group ? [report.group] : [] } = options;
  const fresh = freshAgain(report);
  if (options.fresh && !fresh) throw new Failure("Its words were not drawn from a pack, so there are no fresh ones.");
  // Another group is meant to get the same words.
  const isOffered = fresh && options.fresh === undefined && !options.group;
  const offer = `Its words were drawn from the pack ${fresh?.pack}.`;
  const asks = isOffered && terminal.interactive && !terminal.flags.json;
  if (isOffered && !asks) terminal.note(`${offer} For fresh ones, add --fresh.`);
  const wantsFresh = asks ? await agrees(terminal, `${offer} Draw fresh ones?`) : options.fresh;
  const request = termsIn(options, wantsFresh && fresh ? fresh : sameAgain(report));
  if (options.spell || options.say) terminal.note(...ownClueLines({ ...report.terms, words: request.words ?? [] }));
  await publish(hosting, http.server, request, group || []);
}

/** Makes one contest for each group, or one for anyone with its link. */
async function publish(session: Session, server: string, request: ContestRequest, codes: string[] = []): Promise<void> {
  const { terminal } = session;
  const { http, send, key } = await asHost(session, session.backends.client(server));
  const address = await addressForOthers(http);
  // All are looked up first, so that a mistyped code leaves no class with the work and another without.
  const hosted = codes.length > 0 ? (await send(api.listGroups, { key })).groups : [];
  const groups = codes.map((code) => hosted.find((each) => each.code === code) ?? notYourGroup(code));
  const contests = [];
  for (const group of groups.length > 0 ? groups : [undefined]) {
    // With an id, a call that is repeated makes no second contest.
    const body = { ...request, group: group?.code, id: randomText(16) };
    const { code } = await send(api.createContest, { key, body });
    const link = contestLink(address, code);
    contests.push({ code, link, group: group?.code });
    if (terminal.flags.json) continue;
    const status = await ifAnswered(send(api.contestStatus, { code, key }));
    const report = group && status && !status.private ? await ifAnswered(send(api.report, { code, key })) : undefined;
    const board = !group || report ? boardLink(address, code, report?.watch) : undefined;
    terminal.printAll(status ? invitationScreen({ code, link, board, group }, status, terminal.page) : [link]);
  }
  // Each invitation was printed as soon as its contest was made.
  terminal.give(contests.length > 1 ? { contests } : contests[0], () => []);
}

function notYourGroup(code: string): never {
  throw new Failure(`You host no group with the code ${code}. To see yours: hangman group list`);
}
