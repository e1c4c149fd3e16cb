import type { Command } from "commander";
import { foldName } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { counted, shellQuoted } from "../../shared/base/text.ts";
import { allPlayers, type ListedPlayer } from "../../shared/client/admin.ts";
import type { Send } from "../../shared/client/send.ts";
import { signInLink } from "../../shared/client/sign-in-link.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { packRemovedText, packSizesText, playerRemovedText } from "../../shared/messages/admin.ts";
import { atStakeText, hostedText } from "../../shared/messages/hosting.ts";
import { gradedPack } from "../../shared/words/graded-pack.ts";
import { MAX_PACK_WORDS } from "../../shared/words/pack.ts";
import { addressForOthers, contestAddress, groupAddress } from "../backend/remote.ts";
import { Failure } from "../errors.ts";
import { gradeWithProgress, readWordsToShare } from "../play/word-sources.ts";
import { playerListScreen } from "../screens/admin.ts";
import { contestListScreen } from "../screens/contest.ts";
import { groupListScreen } from "../screens/group.ts";
import { confirm } from "../terminal/questions.ts";
import { jsonOption, listOptionsIn, packName, playerName, withListOptions, yesOption } from "./arguments.ts";
import { addBackup } from "./backup.ts";
import { operatorOf } from "./operator.ts";
import type { Action, Session } from "./session.ts";

interface Consent {
  yes?: boolean;
}

export function declareAdmin(admin: Command, action: Action): void {
  admin.addHelpText(
    "after",
    "\nThe admin token is asked for, or taken from HANGMAN_ADMIN_TOKEN.\nMost of this can also be done in a browser, at /admin on the server.",
  );
  const onPack = (name: string, description: string): Command =>
    admin.command(name).description(description).argument("<name>", "the pack", packName);
  const onPlayer = (name: string, description: string): Command =>
    admin.command(name).description(description).argument("<name>", "the player", playerName).addOption(yesOption());

  withListOptions(
    onPack("add-pack", "add or replace a pack, grading it if need be")
      .argument("<path>", "a file or folder of words")
      .addOption(yesOption()),
  ).action(action(addPack));
  // It does not ask, but a script may well say --yes to every removal.
  onPack("remove-pack", "remove a pack").addOption(yesOption().hideHelp()).action(action(removePack));
  admin
    .command("players")
    .description("list the players")
    .argument("[search]", "part of a name")
    .addOption(jsonOption())
    .action(action(listPlayers));
  onPlayer("remove-player", "remove a player and all that is theirs")
    .option("--block", "also keep the name from being claimed again, and take it out of open contests")
    .action(action(removePlayer));
  onPlayer("unblock", "let a blocked name be claimed again").action(action(unblock));
  onPlayer("reset-key", "make a new key and sign-in link for a player").action(action(resetKey));
  admin
    .command("reset-scores")
    .description("erase all scores, keeping players and packs")
    .addOption(yesOption())
    .action(action(resetScores));
  admin
    .command("contests")
    .description("list everyone's contests")
    .addOption(jsonOption())
    .action(action(listAllContests));
  admin
    .command("remove-contest <code>")
    .description("delete anyone's contest")
    .addOption(yesOption())
    .action(action(removeContest));
  admin.command("groups").description("list everyone's groups").addOption(jsonOption()).action(action(listAllGroups));
  admin
    .command("remove-group <code>")
    .description("delete anyone's group, with its contests")
    .addOption(yesOption())
    .action(action(removeGroup));
  admin
    .command("chat-test")
    .description("post to the team's chat now, and say what it answered")
    .action(action(testChat));
  addBackup(admin, action);
}

async function addPack(session: Session, name: string, path: string, options: ReadOptions & Consent): Promise<void> {
  const { terminal, packs } = session;
  const { server, send } = operatorOf(session);
  const reading = { ...listOptionsIn(options), yes: options.yes };
  const list = await readWordsToShare(terminal, path, reading, MAX_PACK_WORDS);
  const pack = await gradedPack(list, (ungraded) => gradeWithProgress(terminal, packs, ungraded));
  const sizes = packSizesText(await send(api.putPack, { name, body: pack }));
  terminal.print(`The pack ${name} is on ${server}: ${sizes}. Play it: hangman play --pack ${name}`);
}

async function removePack(session: Session, name: string): Promise<void> {
  await operatorOf(session).send(api.removePack, { name });
  session.terminal.print(packRemovedText(name));
}

async function listPlayers(session: Session, search: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const players = await allPlayers(operatorOf(session).send, search ?? "");
  if (json) session.terminal.printJson({ players });
  else session.terminal.printAll(playerListScreen(players, search, session.terminal.style));
}

async function listedAs(send: Send, name: string): Promise<ListedPlayer | undefined> {
  return (await allPlayers(send, name)).find((player) => foldName(player.name) === foldName(name));
}

async function removePlayer(
  session: Session,
  name: string,
  { yes, block }: Consent & { block?: boolean },
): Promise<void> {
  const { server, send } = operatorOf(session);
  if (!yes) {
    const listed = await listedAs(send, name);
    await confirm(
      session.terminal,
      `${atStakeText(name, listed)}Remove ${name} and their scores from ${server}?`,
      "--yes",
    );
  }
  const removed = await send(block ? api.block : api.removePlayer, { name });
  session.terminal.print(playerRemovedText(removed.name, !!block));
}

async function unblock(session: Session, name: string): Promise<void> {
  await operatorOf(session).send(api.unblock, { name });
  session.terminal.print(`${name} can be claimed again.`);
}

async function resetKey(session: Session, name: string, { yes }: Consent): Promise<void> {
  const { terminal } = session;
  const { server, send } = operatorOf(session);
  await confirm(terminal, `Give ${name} a new key on ${server}? The old one will stop working.`, "--yes", yes);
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

async function resetScores(session: Session, { yes }: Consent): Promise<void> {
  const { server, send } = operatorOf(session);
  await confirm(session.terminal, `Erase every score, streak and rating on ${server}?`, "--yes", yes);
  const { players } = await send(api.resetScores, {});
  session.terminal.print(`Erased the scores of ${counted(players, "player")}. Their names and keys are kept.`);
}

async function testChat(session: Session): Promise<void> {
  const { lines, taken, answer } = await operatorOf(session).send(api.chatTest, {});
  if (!taken) throw new Failure(`The post failed, so check the server's chat settings. ${answer}`);
  session.terminal.printAll([
    ...lines,
    "",
    answer,
    "Look in the chat too, since Teams can take a post and then drop it.",
  ]);
}

async function listAllContests(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await operatorOf(session).send(api.adminContests, {});
  if (json) session.terminal.printJson(list);
  else session.terminal.printAll(contestListScreen(list, true, session.terminal.style));
}

async function removeContest(session: Session, typed: string, { yes }: Consent): Promise<void> {
  const { server, send } = operatorOf(session);
  const { code } = contestAddress(typed);
  await confirm(session.terminal, `Delete the contest ${code} and its results from ${server}?`, "--yes", yes);
  await send(api.removeContest, { code });
  session.terminal.print(`Deleted the contest ${code}.`);
}

async function listAllGroups(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await operatorOf(session).send(api.adminGroups, {});
  if (json) session.terminal.printJson(list);
  else session.terminal.printAll(groupListScreen(list, true, session.terminal.style));
}

async function removeGroup(session: Session, typed: string, { yes }: Consent): Promise<void> {
  const { server, send } = operatorOf(session);
  const { code } = groupAddress(typed);
  const question = `Delete the group ${code}, with its members, contests and marks, from ${server}?`;
  await confirm(session.terminal, question, "--yes", yes);
  await send(api.removeGroup, { code });
  session.terminal.print(`Deleted the group ${code}.`);
}
