import { type ContestStatus, MAX_MINUTES, type ReopenRequest } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { summaryText, timeText } from "../../shared/messages/contest.ts";
import { readmittedText, removalText } from "../../shared/messages/hosting.ts";
import { Failure, WrongCall } from "../errors.ts";
import { playerName, refuseListOptions, wholeNumber, withListOptions } from "./arguments.ts";
import { type Hosting, hostCommands } from "./as-host.ts";
import type { Command } from "./command.ts";
import { confirmedWords, type WordsOptions } from "./contest-words.ts";
import { dueInstant, dueOption, nullIfNone, opensInstant, orNone } from "./dates.ts";

interface EditOptions extends WordsOptions {
  title?: string;
  opens?: string;
  due?: string;
  addMinutes?: number;
}

export function addChanging(contest: Command): void {
  const onContest = hostCommands("contest", contest);
  const edit = onContest("edit", "change its title, dates, time or words", editContest)
    .option("--title <text>", "another title")
    .option("--opens <when>", "another time to open, or none", orNone(opensInstant))
    .option("--due <when>", "another due date, or none", orNone(dueInstant))
    .option("--add-minutes <n>", "more time for a race", wholeNumber(1, MAX_MINUTES))
    .option("--respell <old new...>", "correct a word's spelling, and keep its marks")
    .option("--words <path>", "the whole new list; a word that stays keeps its games");
  withListOptions(edit.json().yes());
  onContest("words", "print its words as a list, to correct and give to edit", printWords);
  onContest("reopen", "open it again, with everyone's progress", reopen)
    .addOption(dueOption().conflicts("minutes"))
    .option("--minutes <n>", "for this long from now", wholeNumber(1, MAX_MINUTES))
    .json();

  contest.commandsGroup("For one pupil or entrant:");
  const onEntrant: typeof onContest = (...declared) =>
    onContest(...declared).argument("<name>", "which one", playerName);
  onEntrant("rename", "correct a name; they keep their work", rename).argument("<new>", "their new name", playerName);
  onEntrant("extend", "give them more time, also after the close", extend)
    .requiredOption("--due <when>", "their own due date, such as friday, or none", orNone(dueInstant))
    .json();
  onEntrant("excuse", "leave it out of their total", excuse).option("--undo", "count it again").json();
  onEntrant("remove", "put them out", remove).needlessYes();
  onEntrant("readmit", "let them back in from any device, with their progress", readmit).needlessYes();
}

async function editContest({ terminal, send, at }: Hosting, options: EditOptions): Promise<void> {
  const { title, opens, due, addMinutes, words: path, respell } = options;
  if (path === undefined) refuseListOptions(options);
  if ([title, opens, due, addMinutes, path, respell].every((given) => given === undefined))
    throw new WrongCall("Say what to change: --title, --opens, --due, --add-minutes, --respell or --words.");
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

async function printWords({ terminal, send, at }: Hosting): Promise<void> {
  const { words, terms } = await send(api.report, at);
  const { writeWordList } = await import("../../shared/lists/write.ts");
  terminal.printFile(await writeWordList(words, { language: terms.language }));
}

async function reopen({ terminal, send, at }: Hosting, { due, minutes }: ReopenRequest): Promise<void> {
  const { title, state } = await send(api.contestStatus, at);
  if (state !== "closed" && !due)
    throw new Failure(`${title} is not closed. For more time, use hangman contest edit with --due or --add-minutes.`);
  terminal.give(await send(api.reopen, { ...at, body: { due, minutes } }), (status) => [
    `${title} is open again. ${summaryText(status)}.`,
    ...(status.locked ? [`To let new entrants in too: hangman contest unlock ${at.code}`] : []),
  ]);
}

async function rename({ terminal, send, at }: Hosting, entrant: string, newName: string): Promise<void> {
  const { name } = await send(api.renameEntrant, { ...at, name: entrant, body: { name: newName } });
  terminal.print(`${entrant} is now ${name}, with the same work.`);
}

async function extend({ terminal, send, at }: Hosting, who: string, options: { due: string }): Promise<void> {
  const extended = await send(api.extend, { ...at, name: who, body: { due: nullIfNone(options.due) } });
  terminal.give(extended, ({ name, due }) =>
    due
      ? `${name} has until ${timeText(due)}. Nothing changes for anyone else.`
      : `${name} has the same due date as everyone else.`,
  );
}

async function excuse({ terminal, send, at }: Hosting, who: string, { undo }: { undo?: boolean }): Promise<void> {
  const { title } = await send(api.contestStatus, at);
  terminal.give(await send(api.excuse, { ...at, name: who, body: { excused: !undo } }), ({ name }) =>
    undo
      ? `You no longer excuse ${name} from ${title}.`
      : `${name} is excused from ${title}, so it is not in their total.`,
  );
}

async function remove({ terminal, send, at }: Hosting, name: string): Promise<void> {
  const status = await send(api.contestStatus, { ...at, query: { name } });
  terminal.print(removalText((await send(api.removeEntrant, { ...at, name })).name, status));
}

async function readmit({ terminal, send, at }: Hosting, name: string): Promise<void> {
  const status = await send(api.contestStatus, { ...at, query: { name } });
  terminal.print(readmittedText((await send(api.readmit, { ...at, name })).name, status));
}
