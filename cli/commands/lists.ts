// A host's own lists of words, which the server keeps apart from any contest or group.

import { MAX_CONTEST_WORDS, MAX_TITLE_LENGTH, type StoredEntry } from "../../shared/api/contests.ts";
import { foldTitle, type SavedList, type SavedLists } from "../../shared/api/lists.ts";
import * as api from "../../shared/api/routes.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { counted, printable, someOf } from "../../shared/base/text.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import type { Entry } from "../../shared/words/pack.ts";
import { Failure } from "../errors.ts";
import { readOwnWords } from "../play/word-sources.ts";
import { listing } from "../screens/tables.ts";
import { warningLines } from "../screens/word-list.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { listOptionsIn, withListOptions } from "./arguments.ts";
import { asHost } from "./as-host.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

type Listing = SavedLists["lists"][number];

interface AddOptions extends ReadOptions {
  title?: string;
}

const EXAMPLES = `Examples:
  hangman lists add term1.xlsx
  hangman contest create --list "Week 1" --group CODE --spell
  hangman lists show "Week 1" > week1.txt
  hangman lists add week1.txt --title "Week 1"
`;

export function declareLists(lists: Command): void {
  const onList = (name: string, description: string): Command =>
    lists.sub(name, description).argument("<title>", "the list's title");
  // Commander gives --json to `lists`, wherever it stands.
  lists.addHelpText("before", EXAMPLES).json().helpCommand(true).runs(listAll);
  onList("show", "print its words, to correct and add again").runs(show);
  const adding = lists
    .sub("add", "save a file as one list for each heading or sheet")
    .argument("<path>", "a file or folder of words")
    .option("--title <text>", "save it as one list, in place of any with this title")
    .yes();
  withListOptions(adding).runs(add);
  onList("delete", "delete it; contests keep their words").yes().runs(deleteList);
}

/** The words of a list that was read, as a server takes them. */
export function storedEntries({ words }: { words: readonly Entry[] }): StoredEntry[] {
  return words.map(({ word, written, also, clue }) => ({ word, written, also: also && [...also], clue }));
}

export async function savedList(session: Session, title: string): Promise<SavedList> {
  const { send, key } = await asHost(session);
  const id = titled(await send(api.lists, { key }), title)?.id;
  if (!id) throw new Failure(`You have no list called ${title}. To see yours: hangman lists`);
  return send(api.list, { key, id });
}

function titled({ lists }: SavedLists, title: string): Listing | undefined {
  return lists.find((each) => foldTitle(each.title) === foldTitle(title));
}

async function listAll(session: Session): Promise<void> {
  const { send, key } = await asHost(session);
  session.terminal.give(await send(api.lists, { key }), ({ lists }, page) => {
    if (lists.length === 0) return "You have no lists. Save one: hangman lists add FILE";
    const rows = lists.map(({ words, title }) => [words, title]);
    return listing(["Words", "Title"], rows, "rl", page);
  });
}

async function show(session: Session, title: string): Promise<void> {
  const list = await savedList(session, title);
  const { writeWordList } = await import("../../shared/lists/write.ts");
  const file = await writeWordList(list.words, { language: list.language });
  session.terminal.give(list, () => file.replace(/\n$/, ""));
}

async function add(session: Session, path: string, options: AddOptions): Promise<void> {
  const { terminal } = session;
  const { send, key } = await asHost(session);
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
  if (terminal.canAsk || warning) await confirm(terminal, `${warning}Save ${count}?`);
  for (const list of lists) {
    const old = await earlier(list.title);
    const body = { ...list, language: list.language ?? old?.language };
    await send(api.putList, { key, id: old?.id ?? randomText(9), body });
  }
  terminal.print(`Saved ${count}. To set one: hangman contest create --list TITLE`);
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

async function deleteList(session: Session, typed: string): Promise<void> {
  const { id, title, words } = await savedList(session, typed);
  await confirm(session.terminal, `Delete ${title} and its ${counted(words.length, "word")}, for good?`);
  const { send, key } = await asHost(session);
  await send(api.deleteList, { key, id });
  session.terminal.print(`Deleted ${title}. Contests that were set from it keep their words.`);
}
