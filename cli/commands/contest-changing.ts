import { type Command, Option } from "commander";
import {
  type ContestReport,
  type ContestStatus,
  MAX_CONTEST_WORDS,
  MAX_MINUTES,
  type StoredEntry,
} from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { summaryText } from "../../shared/messages/contest.ts";
import { editEffect, editEffectLines } from "../../shared/messages/hosting.ts";
import { Failure, WrongCall } from "../errors.ts";
import { readWordsToShare } from "../play/word-sources.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import {
  jsonOption,
  listOptionsIn,
  playerName,
  refuseListOptions,
  wholeNumber,
  withListOptions,
  yesOption,
} from "./arguments.ts";
import { hosting, onContest } from "./contest-hosting.ts";
import { contestWords } from "./contest-making.ts";
import { dueInstant, dueOption } from "./dates.ts";
import type { Action, Session } from "./session.ts";

interface EditOptions extends ReadOptions {
  title?: string;
  /** An instant, or "none". */
  due?: string;
  addMinutes?: number;
  words?: string;
  json?: boolean;
  yes?: boolean;
}

export function addChanging(contest: Command, action: Action): void {
  const edit = onContest(contest, "edit", "change its title, due date, time or words")
    .option("--title <text>", "another title")
    .option("--due <when>", "another due date, or none", (typed) =>
      /^none$/i.test(typed) ? "none" : dueInstant(typed),
    )
    .option("--add-minutes <n>", "more time for a race", wholeNumber(1, MAX_MINUTES))
    .option("--words <path>", "the whole new list; a word that stays keeps its games")
    .addOption(jsonOption())
    .addOption(yesOption());
  withListOptions(edit).action(action(editContest));

  onContest(contest, "words", "print its words as a list, to correct and give to edit").action(action(printWords));
  onContest(contest, "reopen", "open it again, with everyone's progress")
    .addOption(dueOption())
    .addOption(
      new Option("--minutes <n>", "for this long from now").argParser(wholeNumber(1, MAX_MINUTES)).conflicts("due"),
    )
    .addOption(jsonOption())
    .action(action(reopen));
  onContest(contest, "rename", "correct an entrant's name; they keep their work")
    .argument("<name>", "the entrant", playerName)
    .argument("<new>", "their new name", playerName)
    .action(action(rename));
}

async function editContest(session: Session, typed: string, options: EditOptions): Promise<void> {
  const { terminal } = session;
  const { title, due, addMinutes, words: path, json } = options;
  if (path === undefined) refuseListOptions(options);
  if ([title, due, addMinutes, path].every((given) => given === undefined))
    throw new WrongCall("Say what to change: --title, --due, --add-minutes or --words.");
  const status = await hosting(session, typed, async (send, at) => {
    const minutes = addMinutes && longerRace(await send(api.contestStatus, at), addMinutes);
    const words =
      path === undefined ? undefined : await confirmedWords(terminal, await send(api.report, at), path, options);
    return send(api.editContest, { ...at, body: { title, due: due === "none" ? null : due, minutes, words } });
  });
  if (json) terminal.printJson(status);
  else terminal.print(`Changed ${status.title}. ${summaryText(status)}.`);
}

function longerRace({ minutes }: ContestStatus, added: number): number {
  if (minutes === undefined) throw new Failure("Only a race has a clock. Give this contest more time with --due.");
  if (minutes + added <= MAX_MINUTES) return minutes + added;
  throw new Failure(`A race lasts at most ${MAX_MINUTES} minutes, and this one has ${minutes}.`);
}

/** Reads the new list and says what it would do. Points are never taken away without a yes. */
async function confirmedWords(
  terminal: Terminal,
  report: ContestReport,
  path: string,
  options: EditOptions,
): Promise<StoredEntry[]> {
  const { language } = report.terms;
  if (options.language && options.language !== language)
    throw new WrongCall("A contest keeps its language. For another, make a new contest.");
  const reading = { ...listOptionsIn(options), language, yes: true };
  const list = await readWordsToShare(terminal, path, reading, MAX_CONTEST_WORDS);
  const effect = editEffect(report, list.words);
  terminal.note(...editEffectLines(effect));
  if (terminal.canAsk || effect.losers.length > 0) await confirm(terminal, "Change the words?", "--yes", options.yes);
  return contestWords(list);
}

async function printWords(session: Session, typed: string): Promise<void> {
  const { words, terms } = await hosting(session, typed, (send, at) => send(api.report, at));
  const { writeWordList } = await import("../../shared/lists/write.ts");
  session.terminal.printFile(await writeWordList(words, { language: terms.language }));
}

async function reopen(
  session: Session,
  typed: string,
  { due, minutes, json }: { due?: string; minutes?: number; json?: boolean },
): Promise<void> {
  const { terminal } = session;
  const { status, code } = await hosting(session, typed, async (send, at) => {
    const { title, state } = await send(api.contestStatus, at);
    if (state !== "closed" && !due)
      throw new Failure(`${title} is not closed. For more time, use hangman contest edit with --due or --add-minutes.`);
    return { code: at.code, status: await send(api.reopen, { ...at, body: { due, minutes } }) };
  });
  if (json) return terminal.printJson(status);
  terminal.print(`${status.title} is open again. ${summaryText(status)}.`);
  if (status.locked) terminal.print(`To let new entrants in too: hangman contest unlock ${code}`);
}

async function rename(session: Session, typed: string, entrant: string, newName: string): Promise<void> {
  const { name } = await hosting(session, typed, (send, at) =>
    send(api.renameEntrant, { ...at, name: entrant, body: { name: newName } }),
  );
  session.terminal.print(`${entrant} is now ${name}, with the same work.`);
}
