import type { Command } from "commander";
import { newKey } from "../../shared/base/secrets.ts";
import { counted } from "../../shared/base/text.ts";
import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { MAX_PACK_WORDS } from "../../shared/words/pack.ts";
import { contestAddress } from "../backend/contests.ts";
import { gradeWithProgress, readWordsToShare } from "../play/word-sources.ts";
import { contestListScreen } from "../screens/contest.ts";
import { confirm } from "../terminal/questions.ts";
import { jsonOption, listOptionsIn, packName, playerName, withListOptions, yesOption } from "./arguments.ts";
import { addBackup } from "./backup.ts";
import { operatorOf } from "./operator.ts";
import type { Action, Session } from "./session.ts";

interface Consent {
  yes?: boolean;
}

export function declareAdmin(admin: Command, action: Action): void {
  admin.addHelpText("after", "\nThe admin token is asked for, or taken from HANGMAN_ADMIN_TOKEN.");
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
  onPlayer("remove-player", "remove a player and their scores")
    .option("--block", "keep the name from being claimed again")
    .action(action(removePlayer));
  onPlayer("unblock", "let a blocked name be claimed again").action(action(unblock));
  onPlayer("reset-key", "make a new key for someone who lost theirs").action(action(resetKey));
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
  addBackup(admin, action);
}

async function addPack(session: Session, name: string, path: string, options: ReadOptions & Consent): Promise<void> {
  const { terminal, packs } = session;
  const { server, admin } = operatorOf(session);
  const { words: entries, language } = await readWordsToShare(
    terminal,
    path,
    {
      ...listOptionsIn(options),
      yes: options.yes,
    },
    MAX_PACK_WORDS,
  );
  const ungraded = entries.filter(({ difficulty }) => !difficulty);
  const graded = await gradeWithProgress(terminal, packs, { words: ungraded, language });
  const words = [
    ...entries.flatMap(({ difficulty, ...entry }) => (difficulty ? { ...entry, difficulty } : [])),
    ...DIFFICULTIES.flatMap((difficulty) => graded[difficulty].map(({ entry }) => ({ ...entry, difficulty }))),
  ];
  const { counts } = await admin.putPack(name, { words, language });
  const sizes = DIFFICULTIES.map((list) => `${counts[list]} ${list}`).join(", ");
  terminal.print(`The pack ${name} is on ${server}: ${sizes}. Play it: hangman play --pack ${name}`);
}

async function removePack(session: Session, name: string): Promise<void> {
  await operatorOf(session).admin.removePack(name);
  session.terminal.print(`Removed the pack ${name}. Games already begun still count.`);
}

async function removePlayer(
  session: Session,
  name: string,
  { yes, block }: Consent & { block?: boolean },
): Promise<void> {
  const { server, admin } = operatorOf(session);
  await confirm(session.terminal, `Remove ${name}, with their scores and contests, from ${server}?`, "--yes", yes);
  const removed = await (block ? admin.block(name) : admin.removePlayer(name));
  session.terminal.print(`Removed ${removed.name}.${block ? " Nobody can claim that name again." : ""}`);
}

async function unblock(session: Session, name: string): Promise<void> {
  await operatorOf(session).admin.unblock(name);
  session.terminal.print(`${name} can be claimed again.`);
}

async function resetKey(session: Session, name: string, { yes }: Consent): Promise<void> {
  const { terminal } = session;
  const { server, admin } = operatorOf(session);
  await confirm(terminal, `Give ${name} a new key on ${server}? The old one will stop working.`, "--yes", yes);
  const key = newKey();
  const player = await admin.setKey(name, key);
  terminal.note(
    `Give this key to ${player.name} alone, to enter at: hangman join ${server} --name ${player.name} --key`,
  );
  terminal.print(key);
}

async function resetScores(session: Session, { yes }: Consent): Promise<void> {
  const { server, admin } = operatorOf(session);
  await confirm(session.terminal, `Erase every score, streak and rating on ${server}?`, "--yes", yes);
  const { players } = await admin.resetScores();
  session.terminal.print(`Erased the scores of ${counted(players, "player")}. Their names and keys are kept.`);
}

async function listAllContests(session: Session, { json }: { json?: boolean }): Promise<void> {
  const list = await operatorOf(session).admin.contests();
  if (json) session.terminal.printJson(list);
  else session.terminal.printAll(contestListScreen(list, true, session.terminal.style));
}

async function removeContest(session: Session, typed: string, { yes }: Consent): Promise<void> {
  const { server, admin } = operatorOf(session);
  const { code } = contestAddress(typed);
  await confirm(session.terminal, `Delete the contest ${code} and its results from ${server}?`, "--yes", yes);
  await admin.removeContest(code);
  session.terminal.print(`Deleted the contest ${code}.`);
}
