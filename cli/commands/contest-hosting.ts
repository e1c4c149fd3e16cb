import type { Command } from "commander";
import type { HostAction } from "../../shared/api/contests.ts";
import { HOST_ACTIONS } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { actionText, readmittedText, removalText } from "../../shared/messages/hosting.ts";
import { contestSheets, marksTable, reportRows } from "../../shared/reports/marks.ts";
import { contestAt } from "../backend/remote.ts";
import { contestListScreen } from "../screens/contest.ts";
import { playerNoun } from "../screens/group.ts";
import { marksScreen, reportScreen } from "../screens/report.ts";
import { confirm } from "../terminal/questions.ts";
import { jsonOption, playerName, yesOption } from "./arguments.ts";
import { asHost, asHostOf, type HostWork, hostServer } from "./as-host.ts";
import { giveReport, type ReportOptions, withReportOptions } from "./output-files.ts";
import type { Action, Session } from "./session.ts";

const ACTIONS = {
  start: { route: api.start, about: "start a race, or open now what was to open later" },
  lock: { route: api.lock, about: "keep new entrants out" },
  unlock: { route: api.unlock, about: "let new entrants in again" },
  close: { route: api.close, about: "end it, and keep its results" },
};

const ADMISSIONS = {
  remove: { route: api.removeEntrant, about: "put an entrant out", done: removalText },
  readmit: {
    route: api.readmit,
    about: "let an entrant back in from any device, with their progress",
    done: readmittedText,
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
  withReportOptions(onContest(contest, "results", "show how each entrant did on each word"))
    .option("--marks", "only a row for each entrant")
    .action(action(results));
}

/** Adds a subcommand that acts on one contest. */
export function onContest(contest: Command, name: string, description: string): Command {
  return contest.command(name).description(description).argument("<code>", "the contest's code or link");
}

/** Does something to the contest that was typed, with its host's key. */
export function hosting<T>(session: Session, typed: string, work: HostWork<T>): Promise<T> {
  return asHostOf(session, contestAt(session.backends, typed), work);
}

export async function listHosted(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await asHost(session, hostServer(session.backends), (key, http) => http.send(api.listContests, { key }));
  if (json) session.terminal.printJson(list);
  else session.terminal.printAll(contestListScreen(list, false, session.terminal.style));
}

async function act(session: Session, typed: string, action: HostAction): Promise<void> {
  const status = await hosting(session, typed, (send, at) => send(ACTIONS[action].route, at));
  session.terminal.print(actionText(action, status));
}

async function admit(session: Session, typed: string, admission: Admission, entrant: string): Promise<void> {
  await hosting(session, typed, async (send, at) => {
    const status = await send(api.contestStatus, { ...at, query: { name: entrant } });
    const { name } = await send(ADMISSIONS[admission].route, { ...at, name: entrant });
    session.terminal.print(ADMISSIONS[admission].done(name, status));
  });
}

async function deleteContest(session: Session, typed: string, { yes }: { yes?: boolean }): Promise<void> {
  await hosting(session, typed, async (send, at) => {
    // One whose data is damaged or missing has no status, but is still on its host's list.
    const { title } = await send(api.contestStatus, at).catch(async (error: unknown) => {
      const { contests } = await send(api.listContests, at);
      return contests.find(({ code }) => code === at.code) ?? Promise.reject(error);
    });
    await confirm(session.terminal, `Delete ${title} and its results, for good?`, "--yes", yes);
    await send(api.deleteContest, at);
    session.terminal.print(`Deleted ${title}.`);
  });
}

export async function results(
  session: Session,
  typed: string,
  options: ReportOptions & { marks?: boolean },
): Promise<void> {
  const { terminal } = session;
  const { size, style } = terminal;
  await hosting(session, typed, async (send, at) => {
    if (options.marks) {
      const marks = await send(api.marks, at);
      return giveReport(terminal, options, {
        json: marks,
        table: () => marksTable(marks),
        sheets: async () => contestSheets(await send(api.report, at)),
        screen: () => marksScreen(marks, size.columns, style),
      });
    }
    const report = await send(api.report, at);
    const group = report.group ? await send(api.group, { ...at, code: report.group }) : undefined;
    return giveReport(terminal, options, {
      json: report,
      table: () => reportRows(report),
      sheets: () => contestSheets(report),
      screen: () => reportScreen(report, size.columns, style, playerNoun(group)),
    });
  });
}
