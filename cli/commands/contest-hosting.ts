import type { Command } from "commander";
import type { HostAction } from "../../shared/api/contests.ts";
import { HOST_ACTIONS } from "../../shared/api/contests.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { csvOf } from "../../shared/base/csv.ts";
import { listContests } from "../../shared/client/contest.ts";
import { reportRows } from "../../shared/messages/contest.ts";
import { forgottenAdvice } from "../backend/backend.ts";
import type { Backends } from "../backend/backends.ts";
import { contestAt, type RemoteContest } from "../backend/contests.ts";
import type { HttpClient } from "../backend/http-client.ts";
import { Failure } from "../errors.ts";
import { contestListScreen, reportScreen } from "../screens/contest.ts";
import { confirm } from "../terminal/questions.ts";
import { csvOption, jsonOption, playerName, yesOption } from "./arguments.ts";
import type { Action, Session } from "./session.ts";
import { takeSeat } from "./session.ts";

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

export function addHosting(contest: Command, action: Action): void {
  contest
    .command("list")
    .description("list the contests that you host")
    .addOption(jsonOption())
    .action(action(listHosted));
  for (const name of HOST_ACTIONS) {
    onContest(contest, name, ACTIONS[name].about)
      .addOption(yesOption().hideHelp())
      .action(action((session, typed: string) => act(session, typed, name)));
  }
  onContest(contest, "delete", "delete it, with its results").addOption(yesOption()).action(action(deleteContest));
  for (const [name, { about }] of Object.entries(ADMISSIONS)) {
    onContest(contest, name, about)
      .argument("<name>", "the entrant", playerName)
      .addOption(yesOption().hideHelp())
      .action(action((session, typed: string, entrant: string) => admit(session, typed, name as Admission, entrant)));
  }
  onContest(contest, "results", "show how each entrant did on each word")
    .addOption(jsonOption())
    .addOption(csvOption())
    .action(action(results));
}

/** Adds a subcommand that acts on one contest. */
export function onContest(contest: Command, name: string, description: string): Command {
  return contest.command(name).description(description).argument("<code>", "the contest's code or link");
}

/** The server to host on. */
export function hostServer({ server }: Backends): string {
  if (server) return server;
  throw new Failure("A contest needs a server. Join one with: hangman join URL. To run your own: hangman serve");
}

/** Does something with the key that this machine's player has on a server. */
export async function asHost<T>(
  session: Session,
  server: string,
  work: (key: string, http: HttpClient) => Promise<T>,
): Promise<T> {
  const seat = await takeSeat(session, server);
  return work(await seat.backend.signIn(seat.name), session.backends.client(server)).catch((error: unknown) => {
    throw isRefusal(error, "bad_key") ? new Failure(forgottenAdvice(seat)) : error;
  });
}

export function hosting<T>(
  session: Session,
  typed: string,
  work: (key: string, contest: RemoteContest) => Promise<T>,
): Promise<T> {
  const contest = contestAt(session.backends, typed);
  return asHost(session, contest.http.server, (key) => work(key, contest));
}

export async function listHosted(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await asHost(session, hostServer(session.backends), (key, http) => listContests(http.send, key));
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

export async function results(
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
