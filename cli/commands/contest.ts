import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { addressOf, type Remote, remote, remoteAt } from "../backend/remote.ts";
import { Failure } from "../errors.ts";
import { playContest, refuseIfUnplayable } from "../play/contest.ts";
import { statusOf, watchContest } from "../play/watch.ts";
import type { Account } from "../storage/keyring.ts";
import type { Command } from "./command.ts";
import { addChanging } from "./contest-changing.ts";
import { addHosting } from "./contest-hosting.ts";
import { addMaking } from "./contest-making.ts";
import { asMember, memberServer, playAsMember, playToDo } from "./group-member.ts";
import { askName, type Session } from "./session.ts";

const EXAMPLES = `Examples:
  hangman contest create --pack animals --live
  hangman contest create --words week3.txt --group CODE --spell --due friday
  hangman contest play LINK
  hangman contest extend CODE "Ana Silva" --due monday
`;

export function declareContest(contest: Command): void {
  contest.addHelpText("before", EXAMPLES).commandsGroup("For a player:");
  contest
    .sub("play", "enter a contest, or go on with one")
    .argument("[code]", "the contest's code or link; a group's member needs none")
    .runs((session, typed?: string) => (typed === undefined ? playToDo(session) : enterContest(session, typed)));
  contest.sub("watch <code>", "show the standings as they change; it takes a projector's link too").runs(watch);
  addMaking(contest.commandsGroup("For a host:"));
  addHosting(contest);
  addChanging(contest);
}

/** The keys on this machine that a contest may know, the likeliest first. All were made for its own server. */
function keysFor({ home: { keyring }, backends, flags }: Session, { http: { server }, link }: Remote): string[] {
  const members = keyring.members().filter(({ place }) => addressOf("group", place).server === server);
  const player = keyring.player(server, flags.name ?? backends.open(server).usualName ?? "");
  return [player ?? [], members, keyring.entrants(link)]
    .flat()
    .map(({ key }) => key)
    .reverse();
}

async function watch(session: Session, typed: string): Promise<void> {
  const contest = remoteAt("contest", session.backends, typed, memberServer(session));
  const keys = keysFor(session, contest);
  for (;;) {
    const watcher = { key: keys.shift(), watch: addressOf("contest", typed).secret };
    const status = await statusOf(contest, watcher);
    if (!status.private || keys.length === 0) return watchContest(session.terminal, contest, status, watcher);
  }
}

export async function enterContest(session: Session, typed: string): Promise<void> {
  const { backends, home } = session;
  const contest = remoteAt("contest", backends, typed, memberServer(session));
  const status = await statusOf(contest, { key: keysFor(session, contest)[0] });
  const { title, group } = status;
  refuseIfUnplayable(contest, status);
  if (group) return playAsMember(session, await asMember(session, remote("group", contest.http, group)), contest.code);
  return playContest(session.terminal, home.games, contest, await enterByName(session, contest, title));
}

async function enterByName(session: Session, contest: Remote, title: string): Promise<Account> {
  const { terminal, home, flags, backends } = session;
  const { keyring } = home;
  const earlier = keyring.entrants(contest.link);
  const usual = earlier.length > 1 ? undefined : (earlier[0]?.name ?? backends.open(contest.http.server).usualName);
  for (let given = flags.name ?? usual; ; given = undefined) {
    const name = given ?? (await askName(terminal, title));
    const known = await accountOf(contest, earlier, name);
    // A key of its own for each contest, so that entering one never hands out the key of a player's name.
    const account = known ?? keyring.findOrMake({ kind: "entrant", place: contest.link, name });
    const entered = await contest.http
      .send(api.enter, { code: contest.code, key: account.key, name: account.name })
      .catch((error: unknown) => {
        if (isRefusal(error, "name_taken", "no_entry") || (!known && isRefusal(error, "removed")))
          keyring.remove(account);
        if (!isRefusal(error, "name_taken")) throw error;
        if (!terminal.canAsk || flags.name) throw new Failure(`${error.message} Or choose another with --name.`);
        terminal.note(error.message);
      });
    if (entered) return { ...account, name: entered.name };
  }
}

/** The key that entered under this name, or under one that the host has since changed to it. */
async function accountOf(contest: Remote, earlier: Account[], name: string): Promise<Account | undefined> {
  const isWanted = (other = ""): boolean => foldName(other) === foldName(name);
  const same = earlier.find((account) => isWanted(account.name));
  if (same) return same;
  const statuses = await Promise.all(earlier.map(({ key, name }) => statusOf(contest, { key, name })));
  return earlier.find((_, at) => isWanted(statuses[at]?.renamedTo));
}
