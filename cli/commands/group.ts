// A group as its host manages it. group-member.ts has the member's side.

import { extname } from "node:path";
import { Option } from "commander";
import { type Group, type GroupEdit, type GroupResults, groupLink, type Member } from "../../shared/api/groups.ts";
import { foldName, NAME_ORDERS, type NameOrder } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { localStartOf } from "../../shared/base/calendar.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted, printable } from "../../shared/base/text.ts";
import { LOCALES } from "../../shared/catalogues/locales.ts";
import { ARTS } from "../../shared/game/picture.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { passcodeText } from "../../shared/messages/group.ts";
import { classListEffect, classListEffectLines } from "../../shared/messages/hosting.ts";
import { gradebookSheets, gradebookTable } from "../../shared/reports/gradebook.ts";
import { addressForOthers, type Remote, remoteAt } from "../backend/remote.ts";
import { Failure, WrongCall } from "../errors.ts";
import { gradebookScreen, groupListScreen, groupScreen, newPasscodesScreen, teamScreen } from "../screens/group.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { playerName } from "./arguments.ts";
import { asHost, type Hosting, hostCommands, hostOf } from "./as-host.ts";
import type { Command } from "./command.ts";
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
import type { Session } from "./session.ts";

interface MembersOptions extends ReadOptions {
  members?: string;
}

const EXAMPLES = `Examples:
  hangman group create "Class 7b" --members 7b.xlsx
  hangman group cards CODE
  hangman contest create --words week3.txt --group CODE --spell --due friday
  hangman group results CODE --output marks.xlsx
  hangman group join LINK
`;

export function declareGroup(group: Command): void {
  const onGroup = hostCommands("group", group);
  const onMember: typeof onGroup = (...declared) => onGroup(...declared).argument("<name>", "the member", playerName);
  const withClassList = (command: Command): Command =>
    command
      .option("--members <path>", "a file of names: text, CSV or a workbook")
      .option("--name-column <columns>", "the columns that make a name, such as 2,1, or all if each cell is one")
      .option("--sheet <name>", "the name or number of a workbook's sheet")
      .option("--header", "the first line is a header")
      .option("--no-header", "the first line is a name")
      .option("--everyone", "keep those who do not seem to be pupils")
      .option("--encoding <name>", "such as windows-1250")
      .json()
      .yes();
  const withLocale = (command: Command): Command =>
    command
      .addOption(new Option("--locale <tag>", "the language of its members' pages and cards").choices(LOCALES))
      .addHelpText("after", `\nHere --art sets the picture on its members' pages: ${ARTS.join(", ")}.`);
  const moreNames = (typed: string, names: string[] = []): string[] => [...names, playerName(typed)];

  group.addHelpText("before", EXAMPLES).commandsGroup("For a host:");
  withLocale(withClassList(group.sub("create <title>", "make a class or a team")))
    .option("--open-standings", "for a team: members see each other's points")
    .runs(create);
  group.sub("list", "list the groups that you host").json().runs(list);
  onGroup("show", "show its members and their passcodes", show).json();
  onGroup("cards", "save a page of sign-in cards to print", cards)
    .argument("[names...]", "only these members", moreNames)
    .option("-o, --output <file>", "where to save it (default cards-CODE.html), or a .csv or .xlsx of passcodes")
    .force();
  withReportOptions(group.sub("results <code>", "show the gradebook, or a team's table"))
    .option("--since <date>", "only contests set since 2027-01-31, or this week or month", (typed) => sinceDay(typed))
    .addOption(new Option("--sort <name>", "by first or last name (default first)").choices(NAME_ORDERS))
    .runs(results);
  const adding = onGroup("add", "add members, or those who are new on the whole class list", add);
  withClassList(adding).argument("[names...]", "each one's name", moreNames);
  onMember("rename", "correct a name; they keep their marks", rename).argument("<new>", "their new name", playerName);
  onMember("reset", "give a member a new passcode, and sign them out everywhere", reset).json().needlessYes();
  onMember("remove", "erase a member's name and marks", remove).yes();
  withLocale(onGroup("edit", "change its title, language or picture", edit).option("--title <text>", "another title"));
  onGroup("delete", "delete it, with its contests", deleteGroup).yes();
  addMembership(group.commandsGroup("For a member:"));
}

/** The group with its members. The server gives anyone but the host only its title, so the refusal is made here. */
async function wholeGroup({ send, at }: Pick<Hosting, "send" | "at">): Promise<Group & { members: Member[] }> {
  const { members, ...rest } = await send(api.group, at);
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
  const { members: path } = options;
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
  if (terminal.canAsk) await confirm(terminal, "Are those the names that you meant?");
  return names;
}

async function create(
  session: Session,
  title: string,
  options: MembersOptions & Pick<Group, "openStandings" | "locale">,
): Promise<void> {
  const { terminal, flags } = session;
  const { http, send, key } = await asHost(session);
  const { openStandings, locale } = options;
  const request = { title, members: await namesIn(terminal, options), openStandings, locale, art: flags.art };
  // With an id, a call that is repeated makes no second group.
  const { code, members } = await send(api.createGroup, { key, body: { ...request, id: randomText(16) } });
  const link = groupLink(await addressForOthers(http), code);
  terminal.give({ code, link, members }, (made, page) => groupScreen({ ...request, ...made }, page));
}

async function list(session: Session): Promise<void> {
  const { send, key } = await asHost(session);
  session.terminal.give(await send(api.listGroups, { key }), groupListScreen);
}

async function show({ terminal, http, send, at }: Hosting): Promise<void> {
  const group = await wholeGroup({ send, at });
  const link = groupLink(await addressForOthers(http), at.code);
  terminal.give({ code: at.code, ...group, link }, groupScreen);
}

async function cards(
  { terminal, send, at, http }: Hosting,
  names: string[],
  { output }: { output?: string },
): Promise<void> {
  if (output && !isSpreadsheet(output) && !/^(\.html?)?$/i.test(extname(output)))
    throw new WrongCall("The file's name must end in .html for cards to print, or in .csv or .xlsx for a table.");
  const { cardsPage } = await import("../../shared/reports/cards.ts");
  const { code } = at;
  const { title, locale, members: all } = await wholeGroup({ send, at });
  const members = names.length > 0 ? names.map((name) => memberCalled(all, name)) : all;
  if (members.length === 0) throw new Failure(`${title} has no members. Add them: hangman group add ${code} NAME`);
  const path = output ?? `cards-${code}.html`;
  const server = await addressForOthers(http);
  if (isSpreadsheet(path)) {
    const rows = [
      ["Name", "Passcode", "Link"],
      ...members.map(({ name, passcode }) => [name, passcodeText(passcode), groupLink(server, code, passcode)]),
    ];
    const sheet = { name: "Passcodes", heading: [title], rows };
    await saveFile(terminal, path, await spreadsheetOf(path, rows, () => [sheet]));
    return terminal.print(`Saved ${counted(members.length, "passcode")} in ${printable(path)}. Keep it private.`);
  }
  const page = cardsPage({ server, code, title, locale, members });
  // The usual file is only ever an earlier page of this group's cards.
  await saveFile(terminal, path, page, output !== undefined);
  terminal.print(`Saved ${counted(members.length, "card")} in ${printable(path)}. Open it in a browser, and print it.`);
}

async function add({ terminal, send, at }: Hosting, names: string[], options: MembersOptions): Promise<void> {
  if (names.length === 0 && options.members === undefined)
    throw new WrongCall('Give each name, such as Sam "Mary Ann", or a file of them with --members PATH.');
  const present = (await wholeGroup({ send, at })).members.map(({ name }) => name);
  const members = [...names, ...(await namesIn(terminal, options))];
  const added = await send(api.addMembers, { ...at, body: { members } });
  const effect = classListEffect(members, present);
  const said = `Added ${counted(added.members.length, "member")}.`;
  terminal.give(added, (_, page) => [
    ...classListEffectLines(options.members ? effect : { ...effect, missing: [] }),
    ...(added.members.length > 0 ? newPasscodesScreen(said, at.code, added.members, page) : []),
  ]);
}

async function reset({ terminal, send, at }: Hosting, name: string): Promise<void> {
  const member = await send(api.resetMember, { ...at, name });
  const said = `${member.name} is signed out everywhere, and the old card no longer works.`;
  terminal.give(member, (_, page) => newPasscodesScreen(said, at.code, [member], page));
}

async function rename({ terminal, send, at }: Hosting, member: string, newName: string): Promise<void> {
  const { name } = await send(api.renameMember, { ...at, name: member, body: { name: newName } });
  terminal.print(`${member} is now ${name}, with the same passcode and marks.`);
}

async function edit({ terminal, send, at }: Hosting, { title, locale }: GroupEdit): Promise<void> {
  const { art } = terminal.flags;
  if ((title ?? locale ?? art) === undefined) throw new WrongCall("Say what to change: --title, --locale or --art.");
  const group = await send(api.editGroup, { ...at, body: { title, locale, art } });
  terminal.printAll([
    ...(title ? [`The group is now called ${group.title}.`] : []),
    ...(locale ? [`The language of ${group.title} is now ${locale}. Its passcodes stay as they are.`] : []),
    ...(art ? [`The picture of ${group.title} is now ${art}.`] : []),
  ]);
}

async function remove({ terminal, send, at }: Hosting, member: string): Promise<void> {
  const { title, members } = await wholeGroup({ send, at });
  const { name } = memberCalled(members, member);
  await confirm(terminal, `Erase ${name} and all their marks from ${title}, for good?`);
  await send(api.removeMember, { ...at, name });
  terminal.print(`Erased ${name} from ${title}.`);
}

async function deleteGroup({ terminal, send, at }: Hosting): Promise<void> {
  const { title, members } = await wholeGroup({ send, at });
  const question = `Delete ${title}, its ${counted(members.length, "member")} and all its contests and marks, for good?`;
  await confirm(terminal, question);
  await send(api.deleteGroup, at);
  terminal.print(`Deleted ${title}.`);
}

async function results(
  session: Session,
  typed: string,
  options: ReportOptions & { since?: string; sort?: NameOrder },
): Promise<void> {
  const { since, sort } = options;
  const group = remoteAt("group", session.backends, typed, memberServer(session));
  const { results, isTeam, you } = await readResults(session, group, since && localStartOf(since));
  await giveReport(session.terminal, options, results, {
    table: () => gradebookTable(results, sort),
    sheets: () => gradebookSheets(results, since, sort),
    screen: (_, page) => [
      ...(isTeam ? teamScreen(results, { since, you }, page) : []),
      ...(you ? [] : gradebookScreen(results, { since, sort, isTeam }, page)),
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
  async function asItsHost(): Promise<Reading> {
    const { send, at } = await hostOf("group", session, link);
    const [results, { openStandings }] = await Promise.all([
      send(api.results, { ...at, query: { since } }),
      send(api.group, at),
    ]);
    return { results, isTeam: !!openStandings };
  }
  async function asItsMember(): Promise<Reading> {
    const { account, home } = await asMember(session, group);
    const results = await http.send(api.results, { code, key: account.key, query: { since } });
    return { results, isTeam: true, you: home.name };
  }
  const { keyring } = session.home;
  const isMember = keyring.members(link).length > 0;
  const mayBeHost = keyring.players(http.server).length > 0;
  if (!isMember) return asItsHost();
  return mayBeHost ? asItsHost().catch(asItsMember) : asItsMember();
}
