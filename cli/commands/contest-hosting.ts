import { HOST_ACTIONS, type HostAction } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { actionText } from "../../shared/messages/hosting.ts";
import { contestSheets, marksTable, reportRows, type Sheet } from "../../shared/reports/marks.ts";
import { contestListScreen } from "../screens/contest.ts";
import { playerNoun } from "../screens/group.ts";
import { marksScreen, reportScreen } from "../screens/report.ts";
import { confirm } from "../terminal/questions.ts";
import { asHost, type Hosting, hostCommands } from "./as-host.ts";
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
  const onContest = hostCommands("contest", contest);
  contest.sub("list", "list the contests that you host").json().runs(listHosted);
  const reporting = onContest("results", "show how each entrant did on each word", results);
  withReportOptions(reporting).option("--marks", "only a row for each entrant");
  for (const name of HOST_ACTIONS) onContest(name, ACTIONS[name].about, (hosting) => act(hosting, name)).needlessYes();
  onContest("delete", "delete it, with its results", deleteContest).yes();
}

export async function listHosted(session: Session): Promise<void> {
  const { send, key } = await asHost(session);
  session.terminal.give(await send(api.listContests, { key }), contestListScreen);
}

async function act({ terminal, send, at }: Hosting, action: HostAction): Promise<void> {
  terminal.print(actionText(action, await send(ACTIONS[action].route, at)));
}

async function deleteContest({ terminal, send, at }: Hosting): Promise<void> {
  // One whose data is damaged or missing has no status, but is still on its host's list.
  const { title } = await send(api.contestStatus, at).catch(async (error: unknown) => {
    const { contests } = await send(api.listContests, at);
    return contests.find(({ code }) => code === at.code) ?? Promise.reject(error);
  });
  await confirm(terminal, `Delete ${title} and its results, for good?`);
  await send(api.deleteContest, at);
  terminal.print(`Deleted ${title}.`);
}

type ResultsOptions = ReportOptions & { marks?: boolean };

export async function results({ terminal, send, at }: Hosting, options: ResultsOptions): Promise<void> {
  if (options.marks) {
    const sheets = async (): Promise<Sheet[]> => contestSheets(await send(api.report, at));
    const marks = await send(api.marks, at);
    return giveReport(terminal, options, marks, { table: marksTable, sheets, screen: marksScreen });
  }
  const report = await send(api.report, at);
  const group = report.group ? await send(api.group, { ...at, code: report.group }) : undefined;
  return giveReport(terminal, options, report, {
    table: reportRows,
    sheets: contestSheets,
    screen: (_, page) => reportScreen(report, page, playerNoun(group)),
  });
}
