// A host's own lists of words, which the server keeps apart from any contest or group.

import type { Command } from "commander";
import { MAX_CONTEST_WORDS, MAX_TITLE_LENGTH, type StoredEntry } from "../../shared/api/contests.ts";
import { foldTitle, type SavedList, type SavedLists } from "../../shared/api/lists.ts";
import * as api from "../../shared/api/routes.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted, printable, someOf } from "../../shared/base/text.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import type { Entry } from "../../shared/words/pack.ts";
import { Failure } from "../errors.ts";
import { readOwnWords } from "../play/word-sources.ts";
import { table } from "../screens/tables.ts";
import { warningLines } from "../screens/word-list.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { jsonOption, listOptionsIn, withListOptions, yesOption } from "./arguments.ts";
import { asHost, hostServer } from "./as-host.ts";
import type { Action, Session } from "./session.ts";

type Listing = SavedLists["lists"][number];

interface AddOptions extends ReadOptions {
  title?: string;
  yes?: boolean;
}

const EXAMPLES = `Examples:
  hangman lists add term1.xlsx
  hangman contest create --list "Week 1" --group CODE --spell
  hangman lists show "Week 1" > week1.txt
  hangman lists add week1.txt --title "Week 1"
`;

export function declareLists(lists: Command, action: Action): void {
  const onList = (name: string, description: string): Command =>
    lists.command(name).description(description).argument("<title>", "the list's title");
  lists.addHelpText("before", EXAMPLES);
  lists.command("list", { isDefault: true }).description("list them").addOption(jsonOption()).action(action(listAll));
  onList("show", "print its words, to correct and add again").addOption(jsonOption()).action(action(show));
  withListOptions(
    lists
      .command("add")
      .description("save a file as one list for each heading or sheet")
      .argument("<path>", "a file or folder of words")
      .option("--title <text>", "save it as one list, in place of any with this title")
      .addOption(yesOption()),
  ).action(action(add));
  onList("delete", "delete it; contests keep their words").addOption(yesOption()).action(action(deleteList));
}

/** The words of a list that was read, as a server takes them. */
export function storedEntries({ words }: { words: readonly Entry[] }): StoredEntry[] {
  return words.map(({ word, written, also, clue }) => ({ word, written, also: also && [...also], clue }));
}

export function savedList(session: Session, title: string): Promise<SavedList> {
  return asHost(session, hostServer(session.backends), async (key, { send }) => {
    const id = titled(await send(api.lists, { key }), title)?.id;
    if (!id) throw new Failure(`You have no list called ${title}. To see yours: hangman lists`);
    return send(api.list, { key, id });
  });
}

function titled({ lists }: SavedLists, title: string): Listing | undefined {
  return lists.find((each) => foldTitle(each.title) === foldTitle(title));
}

async function listAll(session: Session, { json }: { json?: boolean }): Promise<void> {
  const { terminal } = session;
  const saved = await asHost(session, hostServer(session.backends), (key, { send }) => send(api.lists, { key }));
  if (json) return terminal.printJson(saved);
  if (saved.lists.length === 0) return terminal.print("You have no lists. Save one: hangman lists add FILE");
  const rows = saved.lists.map(({ words, title }) => [String(words), title]);
  terminal.printAll(table([["Words", "Title"].map(terminal.style.paint.dim), ...rows], "rl"));
}

async function show(session: Session, title: string, { json }: { json?: boolean }): Promise<void> {
  const list = await savedList(session, title);
  if (json) return session.terminal.printJson(list);
  const { writeWordList } = await import("../../shared/lists/write.ts");
  session.terminal.printFile(await writeWordList(list.words, { language: list.language }));
}

async function add(session: Session, path: string, options: AddOptions): Promise<void> {
  const { terminal } = session;
  await asHost(session, hostServer(session.backends), async (key, { send }) => {
    const saved = await send(api.lists, { key });
    const earlier = async (title = ""): Promise<SavedList | undefined> => {
      const id = titled(saved, title)?.id;
      return id ? send(api.list, { key, id }) : undefined;
    };
    // What `show` prints lacks the language and any answers that were added on the page, so those are kept.
    const before = await earlier(options.title);
    const kept = { language: options.language ?? before?.language, known: options.literal ? undefined : before?.words };
    const lists = await listsIn(terminal, path, options.title, { ...listOptionsIn(options), ...kept });
    const replaced = lists.flatMap(({ title }) => titled(saved, title)?.title ?? []);
    const warning = replaced.length > 0 ? `This replaces your ${someOf(replaced)}. ` : "";
    const count = counted(lists.length, "list");
    if (terminal.canAsk || warning) await confirm(terminal, `${warning}Save ${count}?`, "--yes", options.yes);
    for (const list of lists) {
      const old = await earlier(list.title);
      const body = { ...list, language: list.language ?? old?.language };
      await send(api.putList, { key, id: old?.id ?? randomText(9), body });
    }
    terminal.print(`Saved ${count}. To set one: hangman contest create --list TITLE`);
  });
}

/** Reads a file's lists and shows them. If one cannot be saved, none is. */
async function listsIn(
  terminal: Terminal,
  path: string,
  title: string | undefined,
  reading: ReadOptions,
): Promise<Omit<SavedList, "id">[]> {
  const { readTitledPath } = await import("../storage/word-files.ts");
  const { lists, warnings } =
    title === undefined
      ? await readTitledPath(path, reading)
      : { lists: [{ ...(await readOwnWords(terminal, path, reading)), title }], warnings: [] };
  if (lists.length === 0) throw new Failure(`There are no words in ${path}. To see why: hangman words check`);
  terminal.note(...warningLines({ warnings }));
  return lists.map((list) => {
    const { title, words, language } = list;
    if (words.length > MAX_CONTEST_WORDS)
      throw new Failure(`${title} has ${words.length} words, and a list holds ${MAX_CONTEST_WORDS}. Split it.`);
    if (title.length > MAX_TITLE_LENGTH)
      throw new Failure(`A title has at most ${MAX_TITLE_LENGTH} characters. Shorten "${title}".`);
    const some = someOf(
      words.map(({ word, clue }) => (clue ? `${word} (${clue})` : word)),
      4,
    );
    terminal.note(`${title}, ${counted(words.length, "word")}: ${some}`);
    return { title: printable(title), words: storedEntries(list), language };
  });
}

async function deleteList(session: Session, typed: string, { yes }: { yes?: boolean }): Promise<void> {
  const { id, title, words } = await savedList(session, typed);
  await confirm(session.terminal, `Delete ${title} and its ${counted(words.length, "word")}, for good?`, "--yes", yes);
  await asHost(session, hostServer(session.backends), (key, { send }) => send(api.deleteList, { key, id }));
  session.terminal.print(`Deleted ${title}. Contests that were set from it keep their words.`);
}
