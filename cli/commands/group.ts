// A group as its host manages it. group-member.ts has the member's side.

import { extname } from "node:path";
import { type Command, Option } from "commander";
import {
  type Group,
  type GroupEdit,
  type GroupResults,
  groupLink,
  LOCALES,
  type Member,
} from "../../shared/api/groups.ts";
import { foldName, NAME_ORDERS, type NameOrder } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { localStartOf } from "../../shared/base/calendar.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted, printable, shellQuoted } from "../../shared/base/text.ts";
import { ARTS } from "../../shared/game/picture.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { passcodeText } from "../../shared/messages/group.ts";
import { classListEffect, classListEffectLines } from "../../shared/messages/hosting.ts";
import { gradebookSheets, gradebookTable } from "../../shared/reports/gradebook.ts";
import { addressForOthers, groupAt, type Remote } from "../backend/remote.ts";
import { Failure, WrongCall } from "../errors.ts";
import { gradebookScreen, groupListScreen, groupScreen, passcodeLines, teamScreen } from "../screens/group.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { forceOption, jsonOption, playerName, yesOption } from "./arguments.ts";
import { asHost, asHostOf, type HostWork, hostServer } from "./as-host.ts";
import { sinceDay } from "./dates.ts";
import { addMembership, asMember, memberServer } from "./group-member.ts";
import {
  giveReport,
  isSpreadsheet,
  type ReportOptions,
  saveFile,
  spreadsheetOf,
  withReportOptions,
} from "./output-files.ts";
import type { Action, Session } from "./session.ts";

interface MembersOptions extends ReadOptions {
  members?: string;
  json?: boolean;
  yes?: boolean;
}

const EXAMPLES = `Examples:
  hangman group create "Class 7b" --members 7b.xlsx
  hangman group cards CODE
  hangman contest create --words week3.txt --group CODE --spell --due friday
  hangman group results CODE --output marks.xlsx
  hangman group join LINK
`;

export function declareGroup(group: Command, action: Action): void {
  const onGroup = (name: string, description: string): Command =>
    group.command(name).description(description).argument("<code>", "the group's code or link");
  const onMember = (name: string, description: string): Command =>
    onGroup(name, description).argument("<name>", "the member", playerName);
  const withClassList = (command: Command): Command =>
    command
      .option("--members <path>", "a file of names: text, CSV or a workbook")
      .option("--name-column <columns>", "the columns that make a name, such as 2,1, or all if each cell is one")
      .option("--sheet <name>", "the name or number of a workbook's sheet")
      .option("--header", "the first line is a header")
      .option("--no-header", "the first line is a name")
      .option("--everyone", "keep those who do not seem to be pupils")
      .option("--encoding <name>", "such as windows-1250")
      .addOption(jsonOption())
      .addOption(yesOption());
  const withLocale = (command: Command): Command =>
    command
      .addOption(new Option("--locale <tag>", "the language of its members' pages and cards").choices(LOCALES))
      .addHelpText("after", `\nHere --art sets the picture on its members' pages: ${ARTS.join(", ")}.`);
  const moreNames = (typed: string, names: string[] = []): string[] => [...names, playerName(typed)];

  group.addHelpText("before", EXAMPLES).commandsGroup("For a host:");
  withLocale(
    withClassList(
      group.command("create").description("make a class or a team").argument("<title>", "what it is called"),
    ),
  )
    .option("--open-standings", "for a team: members see each other's points")
    .action(action(create));
  group.command("list").description("list the groups that you host").addOption(jsonOption()).action(action(list));
  onGroup("show", "show its members and their passcodes").addOption(jsonOption()).action(action(show));
  onGroup("cards", "save a page of sign-in cards to print")
    .argument("[names...]", "only these members", moreNames)
    .option("-o, --output <file>", "where to save it (default cards-CODE.html), or a .csv or .xlsx of passcodes")
    .addOption(forceOption())
    .action(action(cards));
  withReportOptions(onGroup("results", "show the gradebook, or a team's table"))
    .option("--since <date>", "only contests set since 2027-01-31, or this week or month", (typed) => sinceDay(typed))
    .addOption(new Option("--sort <name>", "by first or last name (default first)").choices(NAME_ORDERS))
    .action(action(results));
  withClassList(
    onGroup("add", "add members, or those who are new on the whole class list").argument(
      "[names...]",
      "each one's name",
      moreNames,
    ),
  ).action(action(add));
  onMember("rename", "correct a member's name; they keep their marks")
    .argument("<new>", "their new name", playerName)
    .action(action(rename));
  onMember("reset", "give a member a new passcode, and sign them out everywhere")
    .addOption(jsonOption())
    .addOption(yesOption().hideHelp())
    .action(action(reset));
  onMember("remove", "erase a member's name and marks").addOption(yesOption()).action(action(remove));
  withLocale(onGroup("edit", "change its title, language or picture").option("--title <text>", "another title")).action(
    action(edit),
  );
  onGroup("delete", "delete it, with its contests").addOption(yesOption()).action(action(deleteGroup));
  addMembership(group.commandsGroup("For a member:"), action);
}

function hosting<T>(session: Session, typed: string, work: HostWork<T>): Promise<T> {
  return asHostOf(session, groupAt(session.backends, typed), work);
}

/** The group with its members. The server gives anyone but the host only its title, so the refusal is made here. */
function wholeGroup({ members, ...rest }: Group): Group & { members: Member[] } {
  if (members) return { ...rest, members };
  throw new Failure(`Only the host of ${rest.title} can do that.`);
}

function memberCalled(members: readonly Member[], name: string): Member {
  const member = members.find((each) => foldName(each.name) === foldName(name));
  if (member) return member;
  throw new Failure(`This group has no member called ${name}.`);
}

/** Reads a class list, shows how, and on a terminal asks whether to go on. */
async function namesIn(terminal: Terminal, options: MembersOptions): Promise<string[]> {
  const { members: path, yes } = options;
  if (path === undefined) return [];
  const { readClassPath } = await import("../storage/word-files.ts");
  const { people, skipped, warnings, layoutText } = await readClassPath(path, options);
  const names = people.map(({ name }) => name);
  const faults = people.flatMap(({ line, fault }) => (fault ? `  line ${line}: ${fault}` : []));
  terminal.note(
    `Read ${counted(names.length, "name")} from ${path}. ${layoutText}`,
    ...(names.length > 0 ? [`  ${names.join(", ")}`] : []),
    ...skipped.map(({ line, text, reason }) => `Skipped line ${line}, "${text}": ${reason}`),
    ...warnings.map(({ message }) => `Warning: ${message}`),
    ...faults,
  );
  if (names.length === 0) throw new Failure(`There are no names in ${path}. Put one on each line.`);
  if (faults.length > 0)
    throw new Failure(`Nothing was changed. Mend ${counted(faults.length, "name")} in ${path} first.`);
  if (terminal.canAsk) await confirm(terminal, "Are those the names that you meant?", "--yes", yes);
  return names;
}

async function create(
  session: Session,
  title: string,
  options: MembersOptions & Pick<Group, "openStandings" | "locale">,
): Promise<void> {
  const { terminal } = session;
  const server = hostServer(session.backends);
  const { openStandings, locale } = options;
  const request = { title, members: await namesIn(terminal, options), openStandings, locale, art: session.flags.art };
  const made = await asHost(session, server, async (key, http) => {
    // With an id, a call that is repeated makes no second group.
    const { code, members } = await http.send(api.createGroup, { key, body: { ...request, id: randomText(16) } });
    return { code, link: groupLink(await addressForOthers(http), code), members };
  });
  if (options.json) terminal.printJson(made);
  else terminal.printAll(groupScreen({ ...request, ...made }, terminal.size.columns, terminal.style));
}

async function list(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await asHost(session, hostServer(session.backends), (key, http) => http.send(api.listGroups, { key }));
  if (json) session.terminal.printJson(list);
  else session.terminal.printAll(groupListScreen(list, false, session.terminal.style));
}

async function show(session: Session, typed: string, { json }: { json?: boolean }): Promise<void> {
  const { terminal } = session;
  const shown = await hosting(session, typed, async (send, at, http) => ({
    code: at.code,
    ...wholeGroup(await send(api.group, at)),
    link: groupLink(await addressForOthers(http), at.code),
  }));
  if (json) terminal.printJson(shown);
  else terminal.printAll(groupScreen(shown, terminal.size.columns, terminal.style));
}

async function cards(
  session: Session,
  typed: string,
  names: string[],
  { output, force }: { output?: string; force?: boolean },
): Promise<void> {
  const { terminal } = session;
  if (output && !isSpreadsheet(output) && !/^(\.html?)?$/i.test(extname(output)))
    throw new WrongCall("The file's name must end in .html for cards to print, or in .csv or .xlsx for a table.");
  const { cardsPage } = await import("../../shared/reports/cards.ts");
  await hosting(session, typed, async (send, at, http) => {
    const { code } = at;
    const { title, members: all } = wholeGroup(await send(api.group, at));
    const members = names.length > 0 ? names.map((name) => memberCalled(all, name)) : all;
    if (members.length === 0) throw new Failure(`${title} has no members. Add them: hangman group add ${code} NAME`);
    const path = output ?? `cards-${code}.html`;
    const server = await addressForOthers(http);
    if (isSpreadsheet(path)) {
      const links = members.map(({ name, passcode }) => [
        name,
        passcodeText(passcode),
        groupLink(server, code, passcode),
      ]);
      const rows = [["Name", "Passcode", "Link"], ...links];
      const sheets = [{ name: "Passcodes", heading: [title], rows }];
      await saveFile(terminal, path, await spreadsheetOf(path, { table: () => rows, sheets: () => sheets }), force);
      return terminal.print(`Saved ${counted(members.length, "passcode")} in ${printable(path)}. Keep it private.`);
    }
    const page = cardsPage({ server, code, title, members });
    // The usual file is only ever an earlier page of this group's cards.
    await saveFile(terminal, path, page, force || !output);
    terminal.print(
      `Saved ${counted(members.length, "card")} in ${printable(path)}. Open it in a browser, and print it.`,
    );
  });
}

async function add(session: Session, typed: string, names: string[], options: MembersOptions): Promise<void> {
  const { terminal } = session;
  if (names.length === 0 && options.members === undefined)
    throw new WrongCall('Give each name, such as Sam "Mary Ann", or a file of them with --members PATH.');
  await hosting(session, typed, async (send, at) => {
    const present = wholeGroup(await send(api.group, at)).members.map(({ name }) => name);
    const members = [...names, ...(await namesIn(terminal, options))];
    const added = await send(api.addMembers, { ...at, body: { members } });
    if (options.json) return terminal.printJson(added);
    const effect = classListEffect(members, present);
    terminal.printAll(classListEffectLines(options.members ? effect : { ...effect, missing: [] }));
    if (added.members.length > 0)
      printPasscodes(terminal, at.code, `Added ${counted(added.members.length, "member")}.`, added.members);
  });
}

async function reset(session: Session, typed: string, name: string, { json }: { json?: boolean }): Promise<void> {
  await hosting(session, typed, async (send, at) => {
    const member = await send(api.resetMember, { ...at, name });
    const said = `${member.name} is signed out everywhere, and the old card no longer works.`;
    if (json) session.terminal.printJson(member);
    else printPasscodes(session.terminal, at.code, said, [member]);
  });
}

function printPasscodes(terminal: Terminal, code: string, said: string, members: readonly Member[]): void {
  const names = members.map(({ name }) => shellQuoted(name)).join(" ");
  const lines = passcodeLines(members, terminal.size.columns, terminal.style);
  terminal.print(said, "", ...lines, "", `To print: hangman group cards ${code} ${names}`);
}

async function rename(session: Session, typed: string, member: string, newName: string): Promise<void> {
  const { name } = await hosting(session, typed, (send, at) =>
    send(api.renameMember, { ...at, name: member, body: { name: newName } }),
  );
  session.terminal.print(`${member} is now ${name}, with the same passcode and marks.`);
}

async function edit(session: Session, typed: string, { title, locale }: GroupEdit): Promise<void> {
  const { art } = session.flags;
  if ((title ?? locale ?? art) === undefined) throw new WrongCall("Say what to change: --title, --locale or --art.");
  const group = await hosting(session, typed, (send, at) =>
    send(api.editGroup, { ...at, body: { title, locale, art } }),
  );
  session.terminal.printAll([
    ...(title ? [`The group is now called ${group.title}.`] : []),
    ...(locale ? [`The language of ${group.title} is now ${locale}. Its passcodes stay as they are.`] : []),
    ...(art ? [`The picture of ${group.title} is now ${art}.`] : []),
  ]);
}

async function remove(session: Session, typed: string, member: string, { yes }: { yes?: boolean }): Promise<void> {
  await hosting(session, typed, async (send, at) => {
    const { title, members } = wholeGroup(await send(api.group, at));
    const { name } = memberCalled(members, member);
    await confirm(session.terminal, `Erase ${name} and all their marks from ${title}, for good?`, "--yes", yes);
    await send(api.removeMember, { ...at, name });
    session.terminal.print(`Erased ${name} from ${title}.`);
  });
}

async function deleteGroup(session: Session, typed: string, { yes }: { yes?: boolean }): Promise<void> {
  await hosting(session, typed, async (send, at) => {
    const { title, members } = wholeGroup(await send(api.group, at));
    const question = `Delete ${title}, its ${counted(members.length, "member")} and all its contests and marks, for good?`;
    await confirm(session.terminal, question, "--yes", yes);
    await send(api.deleteGroup, at);
    session.terminal.print(`Deleted ${title}.`);
  });
}

async function results(
  session: Session,
  typed: string,
  options: ReportOptions & { since?: string; sort?: NameOrder },
): Promise<void> {
  const { terminal } = session;
  const { since, sort } = options;
  const group = groupAt(session.backends, typed, memberServer(session));
  const { results, isTeam, you } = await readResults(session, group, since && localStartOf(since));
  await giveReport(terminal, options, {
    json: results,
    table: () => gradebookTable(results, sort),
    sheets: () => gradebookSheets(results, since, sort),
    screen: () => [
      ...(isTeam ? teamScreen(results, { since, you }, terminal.size.columns, terminal.style) : []),
      ...(you ? [] : gradebookScreen(results, { since, sort, isTeam }, terminal.size.columns, terminal.style)),
    ],
  });
}

interface Reading {
  results: GroupResults;
  isTeam: boolean;
  /** The member who is reading, if it is not the host. */
  you?: string;
}

/** A team's host is often one of its members too, and then is shown all that a host may see. */
function readResults(session: Session, group: Remote, since: string | undefined): Promise<Reading> {
  const { code, link, http } = group;
  const asItsHost = (): Promise<Reading> =>
    asHostOf(session, group, async (send, at) => {
      const [results, { openStandings }] = await Promise.all([
        send(api.results, { ...at, query: { since } }),
        send(api.group, at),
      ]);
      return { results, isTeam: !!openStandings };
    });
  const asItsMember = (): Promise<Reading> =>
    asMember(session, group, async ({ key }, { name }) => ({
      results: await http.send(api.results, { code, key, query: { since } }),
      isTeam: true,
      you: name,
    }));
  const { keyring } = session.home;
  const isMember = keyring.members(link).length > 0;
  const mayBeHost = keyring.players(http.server).length > 0;
  if (!isMember) return asItsHost();
  return mayBeHost ? asItsHost().catch(asItsMember) : asItsMember();
}
