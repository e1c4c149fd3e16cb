import { Option } from "commander";
import { type ContestStatus, MAX_MINUTES, type ReopenRequest } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { summaryText, timeText } from "../../shared/messages/contest.ts";
import { readmittedText, removalText } from "../../shared/messages/hosting.ts";
import { Failure, WrongCall } from "../errors.ts";
import { playerName, refuseListOptions, wholeNumber, withListOptions } from "./arguments.ts";
import { hostOf } from "./as-host.ts";
import type { Command } from "./command.ts";
import { onContest } from "./contest-hosting.ts";
import { confirmedWords, type WordsOptions } from "./contest-words.ts";
import { dueInstant, dueOption, nullIfNone, opensInstant, orNone } from "./dates.ts";
import type { Session } from "./session.ts";

interface EditOptions extends WordsOptions {
  title?: string;
  opens?: string;
  due?: string;
  addMinutes?: number;
}

export function addChanging(contest: Command): void {
  const edit = onContest(contest, "edit", "change its title, dates, time or words")
    .option("--title <text>", "another title")
    .option("--opens <when>", "another time to open, or none", orNone(opensInstant))
    .option("--due <when>", "another due date, or none", orNone(dueInstant))
    .option("--add-minutes <n>", "more time for a race", wholeNumber(1, MAX_MINUTES))
    .option("--respell <old new...>", "correct a word's spelling, and keep its marks")
    .option("--words <path>", "the whole new list; a word that stays keeps its games")
    .json()
    .yes();
  withListOptions(edit).runs(editContest);

  onContest(contest, "words", "print its words as a list, to correct and give to edit").runs(printWords);
  onContest(contest, "reopen", "open it again, with everyone's progress")
    .addOption(dueOption())
    .addOption(
      new Option("--minutes <n>", "for this long from now").argParser(wholeNumber(1, MAX_MINUTES)).conflicts("due"),
    )
    .json()
    .runs(reopen);

  contest.commandsGroup("For one pupil or entrant:");
  const onEntrant = (name: string, description: string): Command =>
    onContest(contest, name, description).argument("<name>", "the pupil or entrant", playerName);
  onEntrant("rename", "correct an entrant's name; they keep their work")
    .argument("<new>", "their new name", playerName)
    .runs(rename);
  onEntrant("extend", "give one pupil or entrant more time, also after the close")
    .requiredOption(
      "--due <when>",
      'their own due date, such as friday or "2027-01-31 17:00", or none',
      orNone(dueInstant),
    )
    .json()
    .runs(extend);
  onEntrant("excuse", "leave it out of one pupil's total").option("--undo", "count it again").json().runs(excuse);
  onEntrant("remove", "put an entrant out").needlessYes().runs(remove);
  onEntrant("readmit", "let an entrant back in from any device, with their progress").needlessYes().runs(readmit);
}

async function editContest(session: Session, typed: string, options: EditOptions): Promise<void> {
  const { terminal } = session;
  const { title, opens, due, addMinutes, words: path, respell } = options;
  if (path === undefined) refuseListOptions(options);
  if ([title, opens, due, addMinutes, path, respell].every((given) => given === undefined))
    throw new WrongCall("Say what to change: --title, --opens, --due, --add-minutes, --respell or --words.");
  const { send, at } = await hostOf("contest", session, typed);
  const minutes = addMinutes && longerRace(await send(api.contestStatus, at), addMinutes);
  const changesWords = (path ?? respell) !== undefined;
  const words = changesWords ? await confirmedWords(terminal, await send(api.report, at), options) : undefined;
  const body = { title, opens: nullIfNone(opens), due: nullIfNone(due), minutes, words };
  const status = await send(api.editContest, { ...at, body });
  terminal.give(status, () => `Changed ${status.title}. ${summaryText(status)}.`);
}

function longerRace({ minutes }: ContestStatus, added: number): number {
  if (minutes === undefined) throw new Failure("Only a race has a clock. Give this contest more time with --due.");
  if (minutes + added <= MAX_MINUTES) return minutes + added;
  throw new Failure(`A race lasts at most ${MAX_MINUTES} minutes, and this one has ${minutes}.`);
}

async function printWords(session: Session, typed: string): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const { words, terms } = await send(api.report, at);
  const { writeWordList } = await import("../../shared/lists/write.ts");
  session.terminal.printFile(await writeWordList(words, { language: terms.language }));
}

async function reopen(session: Session, typed: string, { due, minutes }: ReopenRequest): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const { title, state } = await send(api.contestStatus, at);
  if (state !== "closed" && !due)
    throw new Failure(`${title} is not closed. For more time, use hangman contest edit with --due or --add-minutes.`);
  session.terminal.give(await send(api.reopen, { ...at, body: { due, minutes } }), (status) => [
    `${title} is open again. ${summaryText(status)}.`,
    ...(status.locked ? [`To let new entrants in too: hangman contest unlock ${at.code}`] : []),
  ]);
}

async function rename(session: Session, typed: string, entrant: string, newName: string): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const { name } = await send(api.renameEntrant, { ...at, name: entrant, body: { name: newName } });
  session.terminal.print(`${entrant} is now ${name}, with the same work.`);
}

async function extend(session: Session, typed: string, who: string, options: { due: string }): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const extended = await send(api.extend, { ...at, name: who, body: { due: nullIfNone(options.due) } });
  session.terminal.give(extended, ({ name, due }) =>
    due
      ? `${name} has until ${timeText(due)}. Nothing changes for anyone else.`
      : `${name} has the same due date as everyone else.`,
  );
}

async function excuse(session: Session, typed: string, who: string, { undo }: { undo?: boolean }): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const { title, state, group } = await send(api.contestStatus, at);
  const unless =
    group && state === "closed" ? " If it closed before they joined, it counts only with an extension." : "";
  session.terminal.give(await send(api.excuse, { ...at, name: who, body: { excused: !undo } }), ({ name }) =>
    undo
      ? `You no longer excuse ${name} from ${title}.${unless}`
      : `${name} is excused from ${title}, so it is not in their total.`,
  );
}

async function remove(session: Session, typed: string, name: string): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const status = await send(api.contestStatus, { ...at, query: { name } });
  session.terminal.print(removalText((await send(api.removeEntrant, { ...at, name })).name, status));
}

async function readmit(session: Session, typed: string, name: string): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const status = await send(api.contestStatus, { ...at, query: { name } });
  session.terminal.print(readmittedText((await send(api.readmit, { ...at, name })).name, status));
}
