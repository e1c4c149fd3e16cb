import { type Command, Option } from "commander";
import { type ContestStatus, MAX_MINUTES } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { summaryText, timeText } from "../../shared/messages/contest.ts";
import { Failure, WrongCall } from "../errors.ts";
import { jsonOption, playerName, refuseListOptions, wholeNumber, withListOptions, yesOption } from "./arguments.ts";
import { hosting, onContest } from "./contest-hosting.ts";
import { confirmedWords, type WordsOptions } from "./contest-words.ts";
import { dueInstant, dueOption, nullIfNone, opensInstant, orNone } from "./dates.ts";
import type { Action, Session } from "./session.ts";

interface EditOptions extends WordsOptions {
  title?: string;
  opens?: string;
  due?: string;
  addMinutes?: number;
  json?: boolean;
}

export function addChanging(contest: Command, action: Action): void {
  const edit = onContest(contest, "edit", "change its title, dates, time or words")
    .option("--title <text>", "another title")
    .option("--opens <when>", "another time to open, or none", orNone(opensInstant))
    .option("--due <when>", "another due date, or none", orNone(dueInstant))
    .option("--add-minutes <n>", "more time for a race", wholeNumber(1, MAX_MINUTES))
    .option("--respell <old new...>", "correct a word's spelling, and keep its marks")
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
  onContest(contest, "extend", "give one pupil or entrant more time, also after the close")
    .argument("<name>", "who gets it", playerName)
    .requiredOption("--due <when>", "their own due date, or none", orNone(dueInstant))
    .addOption(jsonOption())
    .action(action(extend));
  onContest(contest, "excuse", "leave it out of one pupil's total")
    .argument("<name>", "who is excused", playerName)
    .option("--undo", "count it again")
    .addOption(jsonOption())
    .action(action(excuse));
}

async function editContest(session: Session, typed: string, options: EditOptions): Promise<void> {
  const { terminal } = session;
  const { title, opens, due, addMinutes, words: path, respell, json } = options;
  if (path === undefined) refuseListOptions(options);
  if ([title, opens, due, addMinutes, path, respell].every((given) => given === undefined))
    throw new WrongCall("Say what to change: --title, --opens, --due, --add-minutes, --respell or --words.");
  const status = await hosting(session, typed, async (send, at) => {
    const minutes = addMinutes && longerRace(await send(api.contestStatus, at), addMinutes);
    const words =
      (path ?? respell) === undefined ? undefined : await confirmedWords(terminal, await send(api.report, at), options);
    const body = { title, opens: nullIfNone(opens), due: nullIfNone(due), minutes, words };
    return send(api.editContest, { ...at, body });
  });
  if (json) terminal.printJson(status);
  else terminal.print(`Changed ${status.title}. ${summaryText(status)}.`);
}

function longerRace({ minutes }: ContestStatus, added: number): number {
  if (minutes === undefined) throw new Failure("Only a race has a clock. Give this contest more time with --due.");
  if (minutes + added <= MAX_MINUTES) return minutes + added;
  throw new Failure(`A race lasts at most ${MAX_MINUTES} minutes, and this one has ${minutes}.`);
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

async function extend(
  session: Session,
  typed: string,
  who: string,
  options: { due: string; json?: boolean },
): Promise<void> {
  const body = { due: nullIfNone(options.due) };
  const extended = await hosting(session, typed, (send, at) => send(api.extend, { ...at, name: who, body }));
  const { name, due } = extended;
  if (options.json) session.terminal.printJson(extended);
  else if (due) session.terminal.print(`${name} has until ${timeText(due)}. Nothing changes for anyone else.`);
  else session.terminal.print(`${name} has the same due date as everyone else.`);
}

async function excuse(
  session: Session,
  typed: string,
  who: string,
  { undo, json }: { undo?: boolean; json?: boolean },
): Promise<void> {
  const { terminal } = session;
  await hosting(session, typed, async (send, at) => {
    const { title, state, group } = await send(api.contestStatus, at);
    const excused = await send(api.excuse, { ...at, name: who, body: { excused: !undo } });
    if (json) return terminal.printJson(excused);
    if (!undo) return terminal.print(`${excused.name} is excused from ${title}, so it is not in their total.`);
    const unless =
      group && state === "closed" ? " If it closed before they joined, it counts only with an extension." : "";
    terminal.print(`You no longer excuse ${excused.name} from ${title}.${unless}`);
  });
}
