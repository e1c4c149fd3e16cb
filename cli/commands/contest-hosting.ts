import { HOST_ACTIONS, type HostAction } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { actionText } from "../../shared/messages/hosting.ts";
import { contestSheets, marksTable, reportRows, type Sheet } from "../../shared/reports/marks.ts";
import { contestListScreen } from "../screens/contest.ts";
import { playerNoun } from "../screens/group.ts";
import { marksScreen, reportScreen } from "../screens/report.ts";
import { confirm } from "../terminal/questions.ts";
import { asHost, hostOf } from "./as-host.ts";
import type { Command } from "./command.ts";
import { giveReport, type ReportOptions, withReportOptions } from "./output-files.ts";
import type { Session } from "./session.ts";

const ACTIONS = {
  start: { route: api.start, about: "start a race, or open now what was to open later" },
  lock: { route: api.lock, about: "keep new entrants out" },
  unlock: { route: api.unlock, about: "let new entrants in again" },
  close: { route: api.close, about: "end it, and keep its results" },
};

export function addHosting(contest: Command): void {
  contest.sub("list", "list the contests that you host").json().runs(listHosted);
  withReportOptions(onContest(contest, "results", "show how each entrant did on each word"))
    .option("--marks", "only a row for each entrant")
    .runs(results);
  for (const name of HOST_ACTIONS) {
    onContest(contest, name, ACTIONS[name].about)
      .needlessYes()
      .runs((session, typed: string) => act(session, typed, name));
  }
  onContest(contest, "delete", "delete it, with its results").yes().runs(deleteContest);
}

/** Adds a subcommand that acts on one contest. */
export function onContest(contest: Command, name: string, description: string): Command {
  return contest.sub(name, description).argument("<code>", "the contest's code or link");
}

export async function listHosted(session: Session): Promise<void> {
  const { send, key } = await asHost(session);
  session.terminal.give(await send(api.listContests, { key }), contestListScreen);
}

async function act(session: Session, typed: string, action: HostAction): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  const status = await send(ACTIONS[action].route, at);
  session.terminal.print(actionText(action, status));
}

async function deleteContest(session: Session, typed: string): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  // One whose data is damaged or missing has no status, but is still on its host's list.
  const { title } = await send(api.contestStatus, at).catch(async (error: unknown) => {
    const { contests } = await send(api.listContests, at);
    return contests.find(({ code }) => code === at.code) ?? Promise.reject(error);
  });
  await confirm(session.terminal, `Delete ${title} and its results, for good?`);
  await send(api.deleteContest, at);
  session.terminal.print(`Deleted ${title}.`);
}

export async function results(
  session: Session,
  typed: string,
  options: ReportOptions & { marks?: boolean } = {},
): Promise<void> {
  const { send, at } = await hostOf("contest", session, typed);
  if (options.marks) {
    const sheets = async (): Promise<Sheet[]> => contestSheets(await send(api.report, at));
    const marks = await send(api.marks, at);
    return giveReport(session.terminal, options, marks, { table: marksTable, sheets, screen: marksScreen });
  }
  const report = await send(api.report, at);
  const group = report.group ? await send(api.group, { ...at, code: report.group }) : undefined;
  return giveReport(session.terminal, options, report, {
    table: reportRows,
    sheets: contestSheets,
    screen: (_, page) => reportScreen(report, page, playerNoun(group)),
  });
}
