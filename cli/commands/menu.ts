import { existsSync } from "node:fs";
import { Refusal } from "../../shared/api/errors.ts";
import { counted } from "../../shared/base/text.ts";
import { DIFFICULTY_CHOICES } from "../../shared/game/difficulty.ts";
import { ARTS } from "../../shared/game/picture.ts";
import { livesLeft } from "../../shared/game/rules.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { LOCAL } from "../backend/address.ts";
import { loginName } from "../backend/embedded.ts";
import { Failure, ifAnswered } from "../errors.ts";
import { type Menu, type MenuItem, rulesScreen, type Welcome, welcomeLines } from "../screens/menu.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { askLine, pause, pickFrom } from "../terminal/questions.ts";
import { changeDefaults } from "./config.ts";
import { enterContest } from "./contest.ts";
import { listHosted, results } from "./contest-hosting.ts";
import { challenge, createFromOptions } from "./contest-making.ts";
import { DAILY_SLOT, daily } from "./daily.ts";
import { leaderboard } from "./leaderboard.ts";
import { optionsBehind, PATIENCE_MS, play } from "./play.ts";
import type { Session } from "./session.ts";
import { stats } from "./stats.ts";

/** A row of a menu. One with nothing to do leaves the menu. */
interface Entry extends MenuItem {
  act?(session: Session): Promise<void> | void;
  /** What it prints is left up until the player has read it. */
  pauses?: boolean;
}

const PLAY: Entry = { name: "play", about: "a new word", act: (session) => play(session, {}) };
const RATED: Entry = {
  name: "rated",
  about: "refereed, for your rating",
  act: (session) => play(session, { rated: true }),
};
const RESUME_RATED: Entry = { ...RATED, name: "resume", shortcut: "0", about: "your rated game" };
const QUIT: Entry = { name: "quit" };
const BACK: Entry = { name: "back", shortcut: "0" };

// Players know the first six by number and initial, so new entries go after them. A tenth needs a shortcut.
const MAIN: Entry[] = [
  PLAY,
  { name: "leaderboard", about: "who is ahead", pauses: true, act: (session) => leaderboard(session, {}) },
  { name: "stats", about: "your games", pauses: true, act: (session) => stats(session, undefined, {}) },
  {
    name: "how to play",
    about: "the rules",
    pauses: true,
    act: ({ terminal }) => terminal.printAll(rulesScreen(terminal.size.columns, terminal.style)),
  },
  { name: "daily", about: "today's word", pauses: true, act: daily },
  QUIT,
  RATED,
  { name: "packs", about: "more words, and other languages", act: packs },
  {
    name: "settings",
    about: "one-key play, the picture and more",
    act: (session) => submenu(session, "Settings. Choose one to change it.", () => settings(session)),
  },
  {
    name: "contests",
    shortcut: "c",
    about: "play with friends or a class",
    act: (session) =>
      submenu(session, "Contests. For your own words, see: hangman contest create --help", () => CONTESTS),
  },
];

const CONTESTS: Entry[] = [
  { name: "enter", about: "a contest, by its code or link", pauses: true, act: onCode(enterContest) },
  { name: "challenge", about: "a friend with one word", pauses: true, act: (session) => challenge(session, {}) },
  { name: "new", about: "contest of ten words from a pack", pauses: true, act: newContest },
  { name: "mine", about: "the contests that you host", pauses: true, act: (session) => listHosted(session, {}) },
  {
    name: "results",
    about: "of one of those",
    pauses: true,
    act: onCode((session, code) => results(session, code, {})),
  },
];

export async function menu(session: Session): Promise<void> {
  const { terminal } = session;
  const greeting = "Welcome to hangman! Find the word before your lives run out.";
  for (;;) {
    const player = terminal.redraws ? await unlessFailed(session, () => playerOf(session)) : undefined;
    const items = player?.resume ? [player.resume, ...MAIN] : MAIN;
    const main: Menu<Entry> = { greeting, status: player?.status, items, listed: MAIN.indexOf(QUIT) + 1 };
    const entry = await pickFrom(terminal, "Choose", main, player?.resume ?? PLAY);
    if (entry === QUIT) return terminal.print("Goodbye.");
    await enter(session, entry);
  }
}

/** Offers some entries until the player goes back. They are asked for anew each time, since one may change them. */
async function submenu(session: Session, greeting: string, entries: () => Entry[]): Promise<void> {
  for (let selected = 0; ; ) {
    const items = [...entries(), BACK];
    const entry = await pickFrom(session.terminal, "Choose", { greeting, items, back: BACK }, items[selected] ?? BACK);
    if (entry === BACK) return;
    selected = items.indexOf(entry);
    await enter(session, entry);
  }
}

async function enter(session: Session, { act, pauses }: Entry): Promise<void> {
  await unlessFailed(session, async () => {
    await act?.(session);
    if (pauses) await pause(session.terminal, "Press Enter for the menu");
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
function playerOf(session: Session): { status: Menu["status"]; resume?: Entry } {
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
  const saved = openGame(session, name);
  const rated = name && session.home.games.hasRatedOpen(backend.id, name) ? RESUME_RATED : undefined;
  return {
    status: (width) => welcomeLines(welcome, width, terminal.style),
    resume: saved ? resumeEntry(saved) : rated,
  };
}

/** A game that was begun and can be resumed from here. One for the board comes before practice. */
function openGame({ home, backends, flags, env }: Session, name: string | undefined): SavedGame | undefined {
  const { id } = backends.chosen;
  const practiser = flags.name ?? loginName(env);
  return (
    (name ? home.games.begun(id, name) : []).find(({ origin }) => origin.token) ??
    home.games.begun(id, practiser).find(({ origin }) => origin.pack && !origin.token) ??
    home.games.begun(LOCAL, practiser).find(({ origin }) => origin.wordsPath && existsSync(origin.wordsPath))
  );
}

function resumeEntry(saved: SavedGame): Entry {
  const isDaily = saved.slot === DAILY_SLOT;
  const kind = isDaily ? "daily" : saved.origin.token ? saved.origin.pack : "practice";
  return {
    name: "resume",
    shortcut: "0",
    about: `your ${kind} game, ${counted(livesLeft(saved.game), "life", "lives")} left`,
    pauses: isDaily,
    act: isDaily ? daily : (session) => play(session, optionsBehind(saved)),
  };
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
  const entries = (await packEntries(session)).map((item) => ({
    ...item,
    act: () => play(session, { pack: item.name }),
  }));
  await submenu(session, "Choose a pack to play.", () => entries);
}

function onCode(act: (session: Session, code: string) => Promise<void>): Entry["act"] {
  return async (session) => act(session, await askLine(session.terminal, "The contest's code or link"));
}

async function newContest(session: Session): Promise<void> {
  const pack = await choosePack(session, "Choose the contest's pack.", DEFAULT_PACK);
  if (pack) await createFromOptions(session, { pack });
}

function settings(session: Session): Entry[] {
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
      act: async () =>
        changeDefaults(session, {
          pack: (await choosePack(session, "Choose your usual pack.", pack)) ?? session.config.pack,
        }),
    },
  ];
}

async function choosePack(session: Session, greeting: string, usual: string): Promise<string | undefined> {
  const items = [...(await packEntries(session)), BACK];
  const list = { greeting, items, back: BACK };
  const item = await pickFrom(session.terminal, "Choose", list, items.find(({ name }) => name === usual) ?? BACK);
  return item === BACK ? undefined : item.name;
}

/** The next value round. */
function after<T>(value: T, values: readonly T[]): T | undefined {
  return values[(values.indexOf(value) + 1) % values.length];
}
