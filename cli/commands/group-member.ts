// A group as one of its members uses it. One member at a time is signed in to a group on a machine.

import { isRefusal } from "../../shared/api/errors.ts";
import type { GroupHome } from "../../shared/api/groups.ts";
import { foldName } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { dueText } from "../../shared/messages/contest.ts";
import { stillToDo } from "../../shared/messages/group.ts";
import { addressOf, type Remote, remote, remoteAt } from "../backend/remote.ts";
import { Failure, ifAnswered, WrongCall } from "../errors.ts";
import { playContest, refuseIfUnplayable } from "../play/contest.ts";
import { callingToRaces, practiseMissed } from "../play/group.ts";
import { statusOf, Watch, watchContest } from "../play/watch.ts";
import { assignmentText, homeScreen } from "../screens/group.ts";
import type { Home } from "../storage/home.ts";
import type { Account } from "../storage/keyring.ts";
import { askSecret, pickOrBack } from "../terminal/questions.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

const SIGN_OUT_MS = 3000;

/** A member who is signed in here, with their own page as it was just read. */
interface Membership {
  group: Remote;
  account: Account;
  home: GroupHome;
}

export function addMembership(group: Command): void {
  const onOwnGroup = (name: string, description: string): Command =>
    group.sub(name, description).argument("[code]", "the group's code or link, if you are in several");
  group
    .sub("join", "sign in with your passcode (asked for, or from HANGMAN_PASSCODE)")
    .argument("<link>", "the link on your card")
    .runs(joinGroup);
  onOwnGroup("todo", "list what is to do, and your marks").json().runs(showToDo);
  onOwnGroup("practise", "practise the words that you missed, until you get them right")
    .alias("practice")
    .runs(practise);
  onOwnGroup("sign-out", "make this machine forget you; your marks are kept").alias("leave").runs(signOut);
}

export async function joinGroup(session: Session, typed: string): Promise<void> {
  const { terminal } = session;
  const group = remoteAt("group", session.backends, typed);
  const { key } = await signIn(session, group, addressOf("group", typed).secret);
  const home = await homeAt(group, key);
  terminal.print(`Signed in as ${home.name}.`, "If others use this machine, finish with: hangman group sign-out");
  terminal.printAll(homeScreen(home, terminal.page));
}

function homeAt({ http, code }: Remote, key: string): Promise<GroupHome> {
  return http.send(api.home, { code, key });
}

/** Whoever was signed in before is signed out, once the new passcode has proved right. */
async function signIn({ terminal, home, env }: Session, group: Remote, inLink?: string): Promise<Account> {
  const { http, code } = group;
  const { title } = await http.send(api.group, { code, key: home.keyring.members(group.link)[0]?.key });
  const key = newKey();
  for (let given = inLink ?? env.HANGMAN_PASSCODE; ; given = undefined) {
    const passcode = await askSecret(terminal, `Your passcode for ${title}`, "HANGMAN_PASSCODE", given);
    const member = await http.send(api.signIn, { code, key, body: { passcode } }).catch((error: unknown) => {
      if (!terminal.canAsk || !isRefusal(error, "bad_passcode")) throw error;
      terminal.note(error.message);
    });
    if (!member) continue;
    for (const earlier of home.keyring.members(group.link)) await endSession(home, group, earlier);
    const account: Account = { kind: "member", place: group.link, name: member.name, key };
    home.keyring.put(account);
    return account;
  }
}

/** This machine held the only copy of the key, so forgetting it signs out even if the server is away. */
async function endSession(home: Home, group: Remote, account: Account): Promise<void> {
  forget(home, account);
  await ifAnswered(group.http.within(SIGN_OUT_MS).send(api.signOut, { code: group.code, key: account.key }));
}

/** Their saved games go too, so that the next person sees nothing of theirs. */
function forget({ keyring, games }: Home, account: Account): void {
  games.discardPlayer(account.place, account.name);
  keyring.remove(account);
}

/** The member who is signed in. On a terminal, it asks for a passcode if nobody is. */
export async function asMember(session: Session, group: Remote): Promise<Membership> {
  const { terminal, flags } = session;
  let [account] = session.home.keyring.members(group.link);
  let home = account && (await homeOf(session, group, account));
  if (!account || !home) {
    if (!terminal.canAsk)
      throw new Failure(`This is for a group's members. Sign in first: hangman group join ${group.link}`);
    account = await signIn(session, group);
    home = await homeAt(group, account.key);
  }
  if (flags.name && foldName(flags.name) !== foldName(home.name))
    throw new Failure(`${home.name} is signed in here. To be someone else: hangman group join ${group.link}`);
  return { group, account, home };
}

/** Undefined if the server has signed the key out. Then, or if the group is gone, this machine forgets it too. */
function homeOf({ home, terminal }: Session, group: Remote, account: Account): Promise<GroupHome | undefined> {
  return homeAt(group, account.key).catch((error: unknown) => {
    if (isRefusal(error, "bad_key", "not_found")) forget(home, account);
    if (!isRefusal(error, "bad_key")) throw error;
    terminal.note(`${account.name} has been signed out. The host may have a new passcode for you.`);
    return undefined;
  });
}

export async function playAsMember(
  session: Session,
  { group, account, home }: Membership,
  code: string,
): Promise<void> {
  const { terminal } = session;
  const contest = remote("contest", group.http, code);
  const watcher = { key: account.key, name: home.name };
  const status = await statusOf(contest, watcher);
  refuseIfUnplayable(contest, status);
  const isExcused = home.contests.some((each) => each.code === code && each.marked === "excused");
  if (isExcused) terminal.note(`You are excused from ${status.title}, so it does not count in your marks.`);
  for (;;) {
    const refusal = await group.http.send(api.enter, { code, ...watcher }).then(
      () => undefined,
      (error: unknown) => (isRefusal(error, "no_entry") ? error : Promise.reject(error)),
    );
    if (!refusal) break;
    if (refusal.reason === "over") {
      const was = status.due && Date.parse(status.due) <= Date.now() ? ` ${dueText(status.due)}.` : "";
      terminal.print(`${status.title} closed before you played.${was}`);
      return status.private ? undefined : watchContest(terminal, contest, await statusOf(contest, watcher), watcher);
    }
    if (refusal.reason !== "locked") throw refusal;
    const locked = `${status.title} is locked. You can play once it is unlocked.`;
    if (!terminal.interactive) throw new Failure(locked);
    terminal.note(locked);
    const watch = new Watch(terminal, contest, { ...status, locked: true }, watcher);
    await watch.showUntil(({ locked, state }) => !locked || state === "closed").finally(watch.stop);
  }
  const playing = playContest(terminal, session.home.games, contest, account, home.name);
  await (status.live ? playing : callingToRaces(terminal, group, account.key, playing));
}

export async function practise(session: Session, typed?: string): Promise<void> {
  const { terminal } = session;
  const memberships = await membershipsOf(session, typed);
  const missed = memberships.flatMap(({ home }) => home.missed);
  const playing = practiseMissed(terminal, missed);
  await Promise.all([
    playing,
    ...memberships.map(({ group, account }) => callingToRaces(terminal, group, account.key, playing)),
  ]);
}

/** The server of a code that comes alone. A member need not have joined one as a player. */
export function memberServer({ backends, home }: Session): string | undefined {
  const latest = home.keyring.members().at(-1);
  return backends.server ?? (latest && addressOf("group", latest.place).server);
}

/** The groups that this machine is signed in to: the one that was typed, or all. */
function ownGroups({ home, backends }: Session, typed?: string): Remote[] {
  const wanted = typed && addressOf("group", typed).code;
  const groups = home.keyring
    .members()
    .map(({ place }) => remoteAt("group", backends, place))
    .filter(({ code }) => code === (wanted ?? code));
  if (groups.length > 0) return groups;
  throw new Failure(
    `You are not signed in to ${typed ? "that" : "a"} group. Use the link on your card: hangman group join LINK`,
  );
}

/** One group that is gone or away must not hide the others. */
async function membershipsOf(session: Session, typed?: string): Promise<Membership[]> {
  const groups = ownGroups(session, typed);
  const memberships: Membership[] = [];
  for (const group of groups) {
    try {
      memberships.push(await asMember(session, group));
    } catch (error) {
      if (groups.length === 1 || !(error instanceof Failure || isRefusal(error, "not_found"))) throw error;
      session.terminal.note(`${group.link}: ${error.message}`);
    }
  }
  return memberships;
}

async function showToDo(session: Session, typed?: string): Promise<void> {
  const groups = (await membershipsOf(session, typed)).map(({ group: { code, link }, home }) => ({
    code,
    link,
    ...home,
  }));
  session.terminal.give({ groups }, (_, page) => groups.flatMap((home) => homeScreen(home, page)));
}

/** Plays what a member has to do, asking which if there is a choice. */
export async function playToDo(session: Session): Promise<void> {
  const { terminal } = session;
  if (session.home.keyring.members().length === 0)
    throw new WrongCall("Give a contest's code or link. A group's member can sign in instead: hangman group join LINK");
  const memberships = await membershipsOf(session);
  const choices = memberships.flatMap((membership) =>
    stillToDo(membership.home.contests).map((work) => ({
      name: work.title,
      about: assignmentText(work),
      membership,
      work,
    })),
  );
  const [first] = choices;
  if (!first || (choices.length > 1 && !terminal.canAsk)) {
    terminal.printAll(memberships.flatMap(({ home }) => homeScreen(home, terminal.page)));
    if (first) throw new WrongCall("Say which one: hangman contest play CODE");
    return;
  }
  const chosen = choices.length === 1 ? first : await pickOrBack(terminal, "Choose what to play.", choices, first);
  if (chosen) await playAsMember(session, chosen.membership, chosen.work.code);
}

export async function signOut(session: Session, typed?: string): Promise<void> {
  for (const group of ownGroups(session, typed)) {
    for (const account of session.home.keyring.members(group.link)) {
      await endSession(session.home, group, account);
      session.terminal.print(`Signed ${account.name} out. To come back: hangman group join ${group.link}`);
    }
  }
}
