import { foldName } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { counted, printable, shellQuoted } from "../../shared/base/text.ts";
import { allPlayers, type ListedPlayer } from "../../shared/client/admin.ts";
import type { Send } from "../../shared/client/send.ts";
import { signInLink } from "../../shared/client/sign-in-link.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { packRemovedText, packSizesText, playerRemovedText } from "../../shared/messages/admin.ts";
import { atStakeText, hostedText } from "../../shared/messages/hosting.ts";
import { gradedPack } from "../../shared/words/graded-pack.ts";
import { MAX_PACK_WORDS } from "../../shared/words/pack.ts";
import { addressForOthers, addressOf } from "../backend/remote.ts";
import { Failure } from "../errors.ts";
import { gradeWithProgress, readWordsToShare } from "../play/word-sources.ts";
import { contestListScreen } from "../screens/contest.ts";
import { groupListScreen } from "../screens/group.ts";
import { listing } from "../screens/tables.ts";
import { confirm } from "../terminal/questions.ts";
import { listOptionsIn, packName, playerName, withListOptions } from "./arguments.ts";
import { exportBackup, importBackup } from "./backup.ts";
import type { Command } from "./command.ts";
import { operatorOf } from "./operator.ts";
import type { Session } from "./session.ts";

export function declareAdmin(admin: Command): void {
  admin.addHelpText(
    "after",
    "\nThe admin token is asked for, or taken from HANGMAN_ADMIN_TOKEN.\nMost of this can also be done in a browser, at /admin on the server.",
  );
  const onPack = (name: string, description: string): Command =>
    admin.sub(name, description).argument("<name>", "the pack", packName);
  const onPlayer = (name: string, description: string): Command =>
    admin.sub(name, description).argument("<name>", "the player", playerName).yes();

  withListOptions(onPack("add-pack", "add or replace a pack, grading it if need be").yes())
    .argument("<path>", "a file or folder of words")
    .runs(addPack);
  onPack("remove-pack", "remove a pack").needlessYes().runs(removePack);
  admin.sub("players", "list the players").argument("[search]", "part of a name").json().runs(listPlayers);
  onPlayer("remove-player", "remove a player and all that is theirs")
    .option("--block", "also keep the name from being claimed again, and take it out of open contests")
    .runs(removePlayer);
  onPlayer("unblock", "let a blocked name be claimed again").runs(unblock);
  onPlayer("reset-key", "make a new key and sign-in link for a player").runs(resetKey);
  admin.sub("reset-scores", "erase all scores, keeping players and packs").yes().runs(resetScores);
  admin.sub("contests", "list everyone's contests").json().runs(listAllContests);
  admin.sub("remove-contest <code>", "delete anyone's contest").yes().runs(removeContest);
  admin.sub("groups", "list everyone's groups").json().runs(listAllGroups);
  admin.sub("remove-group <code>", "delete anyone's group, with its contests").yes().runs(removeGroup);
  admin.sub("chat-test", "post to the team's chat now, and say what it answered").runs(testChat);
  admin.sub("export [file]", "save a backup, or print it").force().runs(exportBackup);
  admin
    .sub("import <file>", "restore a backup on an empty server, or go on with one that stopped")
    .option("--replace", "first save a copy of all that the server has, and erase it")
    .yes()
    .runs(importBackup);
}

async function addPack(session: Session, name: string, path: string, options: ReadOptions): Promise<void> {
  const { terminal, packs } = session;
  const { server, send } = operatorOf(session);
  const list = await readWordsToShare(terminal, path, listOptionsIn(options), MAX_PACK_WORDS);
  if (terminal.canAsk) await confirm(terminal, "Are those the words that you meant?");
  const pack = await gradedPack(list, (ungraded) => gradeWithProgress(terminal, packs, ungraded));
  const sizes = packSizesText(await send(api.putPack, { name, body: pack }));
  terminal.print(`The pack ${name} is on ${server}: ${sizes}. Play it: hangman play --pack ${name}`);
}

async function removePack(session: Session, name: string): Promise<void> {
  await operatorOf(session).send(api.removePack, { name });
  session.terminal.print(packRemovedText(name));
}

async function listPlayers(session: Session, search: string | undefined): Promise<void> {
  const players = await allPlayers(operatorOf(session).send, search ?? "");
  session.terminal.give({ players }, (_, page) => {
    if (players.length === 0)
      return search ? `No player's name has "${printable(search)}" in it.` : "There are no players.";
    const rows = players.map(({ points, games, contests, groups, name }) => [points, games, contests, groups, name]);
    const footnote = `${counted(players.length, "player")}. Contests and groups are those that they host.`;
    return [
      ...listing(["Points", "Games", "Contests", "Groups", "Name"], rows, "rrrrl", page),
      page.paint.dim(footnote),
    ];
  });
}

async function listedAs(send: Send, name: string): Promise<ListedPlayer | undefined> {
  return (await allPlayers(send, name)).find((player) => foldName(player.name) === foldName(name));
}

async function removePlayer(session: Session, name: string, { block }: { block?: boolean }): Promise<void> {
  const { server, send } = operatorOf(session);
  if (!session.flags.yes) {
    const listed = await listedAs(send, name);
    await confirm(session.terminal, `${atStakeText(name, listed)}Remove ${name} and their scores from ${server}?`);
  }
  const removed = await send(block ? api.block : api.removePlayer, { name });
  session.terminal.print(playerRemovedText(removed.name, !!block));
}

async function unblock(session: Session, name: string): Promise<void> {
  await operatorOf(session).send(api.unblock, { name });
  session.terminal.print(`${name} can be claimed again.`);
}

async function resetKey(session: Session, name: string): Promise<void> {
  const { terminal } = session;
  const { server, send } = operatorOf(session);
  await confirm(terminal, `Give ${name} a new key on ${server}? The old one will stop working.`);
  const listed = await listedAs(send, name);
  const key = newKey();
  const player = await send(api.setKey, { name, body: { key } });
  const address = await addressForOthers(session.backends.client(server));
  terminal.note(
    `Give ${player.name} alone this link, which signs them in:`,
    signInLink(address, listed && hostedText(listed) ? "host" : "play", { name: player.name, key }),
    `Or give them the key, to enter at: hangman join ${address} --name ${shellQuoted(player.name)} --key`,
  );
  terminal.print(key);
}

async function resetScores(session: Session): Promise<void> {
  const { server, send } = operatorOf(session);
  await confirm(session.terminal, `Erase every score, streak and rating on ${server}?`);
  const { players } = await send(api.resetScores, {});
  session.terminal.print(`Erased the scores of ${counted(players, "player")}. Their names and keys are kept.`);
}

async function testChat(session: Session): Promise<void> {
  const { lines, taken, answer } = await operatorOf(session).send(api.chatTest, {});
  if (!taken) throw new Failure(`The post failed, so check the server's chat settings. ${answer}`);
  session.terminal.print(...lines, "", answer, "Look in the chat too, since Teams can take a post and then drop it.");
}

async function listAllContests(session: Session): Promise<void> {
  const list = await operatorOf(session).send(api.adminContests, {});
  session.terminal.give(list, (_, page) => contestListScreen(list, page, true));
}

async function removeContest(session: Session, typed: string): Promise<void> {
  const { server, send } = operatorOf(session);
  const { code } = addressOf("contest", typed);
  await confirm(session.terminal, `Delete the contest ${code} and its results from ${server}?`);
  await send(api.removeContest, { code });
  session.terminal.print(`Deleted the contest ${code}.`);
}

async function listAllGroups(session: Session): Promise<void> {
  const list = await operatorOf(session).send(api.adminGroups, {});
  session.terminal.give(list, (_, page) => groupListScreen(list, page, true));
}

async function removeGroup(session: Session, typed: string): Promise<void> {
  const { server, send } = operatorOf(session);
  const { code } = addressOf("group", typed);
  await confirm(session.terminal, `Delete the group ${code}, with its members, contests and marks, from ${server}?`);
  await send(api.removeGroup, { code });
  session.terminal.print(`Deleted the group ${code}.`);
}
