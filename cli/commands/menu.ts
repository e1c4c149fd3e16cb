import { setImmediate as nextTurn } from "node:timers/promises";
import { Refusal } from "../../shared/api/errors.ts";
import { counted } from "../../shared/base/text.ts";
import { DIFFICULTY_CHOICES } from "../../shared/game/difficulty.ts";
import { ARTS } from "../../shared/game/picture.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { Failure, ifAnswered } from "../errors.ts";
import { type Menu, type MenuItem, rulesScreen, type Welcome, welcomeLines } from "../screens/menu.ts";
import { askLine, pause, pickFrom, pickOrBack } from "../terminal/questions.ts";
import { hostOf } from "./as-host.ts";
import { changeDefaults } from "./config.ts";
import { enterContest } from "./contest.ts";
import { listHosted, results } from "./contest-hosting.ts";
import { challenge, createFromOptions } from "./contest-making.ts";
import { daily } from "./daily.ts";
import { joinGroup } from "./group-member.ts";
import { pastGames } from "./history.ts";
import { leaderboard } from "./leaderboard.ts";
import { addOffers, type MenuEntry, resumeEntry } from "./menu-offers.ts";
import { PATIENCE_MS, type PlayOptions, play } from "./play.ts";
import { reviewNumbered } from "./review.ts";
import { run } from "./run.ts";
import type { Session } from "./session.ts";
import { stats } from "./stats.ts";

/** As many as one keystroke can choose from. */
const GAMES_LISTED = 9;

const PLAY: MenuEntry = { name: "play", shortcut: "p", about: "a new word", act: playing({}) };
const QUIT: MenuEntry = { name: "quit", shortcut: "q" };

// An entry's shortcut is the first letter of its name that no other entry needs.
const ALONE: MenuEntry[] = [
  PLAY,
  { name: "daily", shortcut: "d", about: "today's word", act: daily },
  { name: "rated", shortcut: "a", about: "refereed, for your rating", act: playing({ rated: true }) },
  { name: "run", shortcut: "u", about: "one pool of lives, word after word", act: run },
  { name: "missed", shortcut: "m", about: "words you lost, until you win them", act: playing({ missed: true }) },
  { name: "packs", shortcut: "k", about: "more words, and other languages", act: packs },
];
const TOGETHER: MenuEntry[] = [
  { name: "two players", shortcut: "t", about: "one thinks of a word, here", act: playing({ secret: true }) },
  { name: "contests", shortcut: "c", about: "with friends, or with a class", act: contests },
  { name: "leaderboard", shortcut: "l", about: "who is ahead", act: leaderboard },
];
const LOOK_BACK: MenuEntry[] = [
  { name: "stats", shortcut: "s", about: "your record", act: stats },
  { name: "history", shortcut: "i", about: "your last games, and their reviews", act: lookBack },
];
const MORE: MenuEntry[] = [
  {
    name: "how to play",
    shortcut: "h",
    about: "the rules",
    act: ({ terminal }) => terminal.printAll(rulesScreen(terminal.page)),
  },
  { name: "settings", shortcut: "e", about: "one-key play, the picture and more", act: changeSettings },
  QUIT,
];

const CODE = "The contest's code or link";
const CONTESTS: MenuEntry[] = [
  { name: "enter", about: "a contest, by its code or link", act: asking(CODE, enterContest) },
  { name: "challenge", about: "a friend with one word", act: challenge },
  { name: "new", about: "contest of ten words from a pack", act: newContest },
  { name: "mine", about: "the contests that you host", act: listHosted },
  { name: "results", about: "of one of those", act: asking(CODE, showResults) },
  { name: "group", about: "sign in with your card", act: asking("The link on your card", joinGroup) },
];

function playing(options: PlayOptions): MenuEntry["act"] {
  return (session) => play(session, options);
}

export async function menu(session: Session): Promise<void> {
  const { terminal } = session;
  const greeting = "Welcome to hangman! Find the word before your lives run out.";
  for (;;) {
    const player = terminal.redraws ? await unlessFailed(session, () => playerOf(session)) : undefined;
    const resume = player?.resume ? [player.resume] : [];
    const offered: MenuEntry[] = [];
    // Put off until the menu is drawn, because loading the HTTP client takes a moment. A menu that cannot be redrawn
    // has to wait for these rows.
    const offers = nextTurn().then(() => addOffers(session, offered));
    if (!terminal.redraws) await offers;
    const groups = (): [string, MenuEntry[]][] => [
      ["Play", [...resume, ...ALONE]],
      ["Together", [...offered, ...TOGETHER]],
      ["Look back", LOOK_BACK],
      ["More", MORE],
    ];
    const main: Menu<MenuEntry> = {
      greeting,
      status: player?.status,
      get items() {
        return groups().flatMap(([, entries]) => entries);
      },
      headingOf: (item) => groups().find(([, [first]]) => first === item)?.[0],
    };
    const entry = await pickFrom(terminal, "Choose", main, player?.resume ?? PLAY);
    if (entry === QUIT) return terminal.print("Goodbye.");
    await enter(session, entry);
  }
}

/** Lists the last games, each of which opens its review. */
async function lookBack(session: Session): Promise<void> {
  const entries = pastGames(session, GAMES_LISTED).map(
    ({ number, word, written = word, outcome, misses, kind, spelled }) => ({
      name: written,
      about: `${spelled === false ? "misspelt" : outcome}, ${counted(misses, "miss", "misses")}, ${kind}`,
      act: () => reviewNumbered(session, number),
    }),
  );
  if (entries.length === 0) throw new Failure("You have not finished a game yet.");
  await submenu(session, "Choose a game to review. For older ones, see: hangman history", () => entries);
}

/** Offers some entries until the player goes back. They are asked for anew each time, since one may change them. */
async function submenu(session: Session, greeting: string, entries: () => MenuEntry[]): Promise<void> {
  for (let selected = 0; ; ) {
    const items = entries();
    const entry = await pickOrBack(session.terminal, greeting, items, items[selected]);
    if (!entry) return;
    selected = items.indexOf(entry);
    await enter(session, entry);
  }
}

/** What an entry prints is left up until the player has read it. */
async function enter(session: Session, { act }: MenuEntry): Promise<void> {
  await unlessFailed(session, async () => {
    await act?.(session);
    if (session.terminal.hasUnread) await pause(session.terminal, "Press Enter for the menu");
  });
}

/** A failure is told, and the menu goes on. */
async function unlessFailed<T>({ terminal }: Session, work: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Failure || error instanceof Refusal)) throw error;
    terminal.note(error.message);
    return undefined;
  }
}

/** Who is playing and where, at once. Their record is filled in when the backend answers. */
function playerOf(session: Session): { status: Menu["status"]; resume?: MenuEntry } {
  const { terminal, backends, flags } = session;
  const backend = backends.open();
  const name = flags.name ?? backend.usualName;
  const welcome: Welcome = { name, place: backend.label, record: name ? "" : "Your first game asks for a name." };
  const fillIn = async (player: string): Promise<void> => {
    welcome.record = await backend
      .ownStats(player)
      .catch((error: unknown) =>
        error instanceof Refusal ? "No games here yet." : "Your record could not be fetched.",
      );
    terminal.paint();
  };
  // Put off until the menu is drawn, because loading the HTTP client takes a moment.
  if (name) setImmediate(fillIn, name);
  return { status: (width) => welcomeLines(welcome, width, terminal.style), resume: resumeEntry(session, name) };
}

/** The backend's packs, or those on this machine if it is away. */
async function packEntries({ backends, packs }: Session): Promise<MenuItem[]> {
  const listed = await ifAnswered(backends.open().within(PATIENCE_MS).service.packs());
  if (!listed) return [...packs.keys()].map((name) => ({ name }));
  return listed.packs.map(({ name, counts }) => ({
    name,
    about: counted(counts.easy + counts.medium + counts.hard, "word"),
  }));
}

async function packs(session: Session): Promise<void> {
  const entries = (await packEntries(session)).map((item) => ({ ...item, act: playing({ pack: item.name }) }));
  await submenu(session, "Choose a pack to play.", () => entries);
}

function contests(session: Session): Promise<void> {
  return submenu(session, "Contests. For your own words, see: hangman contest create --help", () => CONTESTS);
}

function asking(question: string, act: (session: Session, answer: string) => Promise<void>): MenuEntry["act"] {
  return async (session) => act(session, await askLine(session.terminal, question));
}

async function showResults(session: Session, typed: string): Promise<void> {
  await results(await hostOf("contest", session, typed), {});
}

async function newContest(session: Session): Promise<void> {
  const pack = await choosePack(session, "Choose the contest's pack.", DEFAULT_PACK);
  if (pack) await createFromOptions(session, { pack });
}

function changeSettings(session: Session): Promise<void> {
  return submenu(session, "Settings. Choose one to change it.", () => settings(session));
}

function settings(session: Session): MenuEntry[] {
  const { instant, style } = session.terminal;
  const { difficulty, pack = DEFAULT_PACK } = session.config;
  return [
    {
      name: "one-key play",
      about: instant ? "on, so no Enter is needed" : "off, so Enter ends a guess",
      act: () => changeDefaults(session, { instant: !instant }),
    },
    { name: "art", about: style.art, act: () => changeDefaults(session, { art: after(style.art, ARTS) }) },
    {
      name: "difficulty",
      about: difficulty ?? "ask each time",
      act: () => changeDefaults(session, { difficulty: after(difficulty, [undefined, ...DIFFICULTY_CHOICES]) }),
    },
    {
      name: "pack",
      about: pack,
      async act() {
        const chosen = await choosePack(session, "Choose your usual pack.", pack);
        if (chosen) changeDefaults(session, { pack: chosen });
      },
    },
  ];
}

async function choosePack(session: Session, greeting: string, usual: string): Promise<string | undefined> {
  const items = await packEntries(session);
  const first = items.find(({ name }) => name === usual);
  return (await pickOrBack(session.terminal, greeting, items, first))?.name;
}

/** The next value, or after the last, the first. */
function after<T>(value: T, values: readonly T[]): T | undefined {
  return values[(values.indexOf(value) + 1) % values.length];
}
