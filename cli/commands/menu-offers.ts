// The rows that the main menu has only at times: a game to resume, contests to go on with, and a member's group.

import { existsSync } from "node:fs";
import { foldName } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { counted } from "../../shared/base/text.ts";
import { livesLeft } from "../../shared/game/rules.ts";
import { movesIn } from "../../shared/game/view.ts";
import { stillToDo } from "../../shared/messages/group.ts";
import { LOCAL } from "../backend/address.ts";
import { remoteAt } from "../backend/remote.ts";
import { ifAnswered } from "../errors.ts";
import type { MenuItem } from "../screens/menu.ts";
import { type Origin, type SavedGame, SLOTS } from "../storage/saved-games.ts";
import { enterContest } from "./contest.ts";
import { daily } from "./daily.ts";
import { playToDo, practise, signOut } from "./group-member.ts";
import { optionsBehind, PATIENCE_MS, play } from "./play.ts";
import { run } from "./run.ts";
import { ownGames, practiser, type Session } from "./session.ts";

/** A row of a menu. One with nothing to do leaves the menu. */
export interface MenuEntry extends MenuItem {
  act?(session: Session): Promise<void> | void;
}

/** Only the contests entered last are asked about, since each costs a request. */
const CONTESTS_ASKED = 3;

/** A game that was begun and can be resumed from here. One that counts comes before practice. */
export function resumeEntry(session: Session, name: string | undefined): MenuEntry | undefined {
  const { games, runs } = session.home;
  const { id } = session.backends.chosen;
  const player = practiser(session);
  const entry = (about: string, act: MenuEntry["act"]): MenuEntry => ({ name: "resume", shortcut: "r", about, act });
  const about = (kind: string, { game }: SavedGame): string =>
    `your ${kind}, ${counted(livesLeft(game), "life", "lives")} left`;
  const isAtHand = (server: string, { wordsPath }: Origin): boolean =>
    wordsPath ? existsSync(wordsPath) : server === id;

  const picked = name && games.begun(id, name).find(({ origin }) => origin.token);
  if (picked && picked.slot === SLOTS.daily) return entry(about("daily game", picked), daily);
  if (picked) return entry(about(`${picked.origin.pack} game`, picked), () => play(session, optionsBehind(picked)));
  if (name && games.hasRatedOpen(id, name)) return entry("your rated game", () => play(session, { rated: true }));

  const begun = [...games.begun(id, player), ...games.begun(LOCAL, player)].filter(({ server, origin }) =>
    isAtHand(server, origin),
  );
  for (const { server, origin, played } of runs.open(player).values()) {
    if (!isAtHand(server, origin) || !(played.length > 0 || begun.some(({ slot }) => slot === SLOTS.run))) continue;
    const options = { ...origin.reading, pack: origin.pack, words: origin.wordsPath };
    return entry(`your run, at word ${played.length + 1}`, () => run(session, options));
  }
  const missed = games.openIn(SLOTS.missed).find((saved) => movesIn(saved.game) > 0 && ownGames(session)(saved));
  if (missed) return entry(about("missed word", missed), () => play(session, { missed: true }));
  const practice = begun.find(({ slot, origin }) => !origin.token && slot !== SLOTS.run && slot !== SLOTS.missed);
  return practice && entry(about("practice game", practice), () => play(session, optionsBehind(practice)));
}

/** The latest contest that was entered from here and still has words to play. */
async function openContest(session: Session): Promise<MenuEntry[]> {
  const { home, backends, flags } = session;
  const entered = home.keyring.entrants().filter(({ name }) => foldName(name) === foldName(flags.name ?? name));
  const offers = entered.slice(-CONTESTS_ASKED).map(async ({ place: link, name, key }): Promise<MenuEntry[]> => {
    const { http, code } = remoteAt("contest", backends, link);
    const status = await ifAnswered(http.within(PATIENCE_MS).send(api.contestStatus, { code, key, query: { name } }));
    const done = status?.standings.find((row) => foldName(row.name) === foldName(status.renamedTo ?? name))?.done ?? 0;
    if (!status || status.state === "closed" || done >= status.words) return [];
    const about = `${status.title}, ${done} of ${status.words} done`;
    return [{ name: "open contest", shortcut: "o", about, act: () => enterContest(session, link) }];
  });
  return (await Promise.all(offers)).flat().slice(-1);
}

/** A member's work, and a way to sign out that is there even when the server is not. */
async function groupWork({ home, backends }: Session): Promise<MenuEntry[]> {
  const memberships = home.keyring.members();
  if (memberships.length === 0) return [];
  const homes = await Promise.all(
    memberships.map(({ place, key }) => {
      const { http, code } = remoteAt("group", backends, place);
      return ifAnswered(http.within(PATIENCE_MS).send(api.home, { code, key }));
    }),
  );
  const assignments = homes.flatMap((each) => stillToDo(each?.contests ?? []));
  const names = new Set(memberships.map(({ name }, at) => homes[at]?.name ?? name));
  const work = assignments[0] ? `${assignments.length} to do, first ${assignments[0].title}` : "your marks";
  const missed = homes.flatMap((each) => each?.missed ?? []).length;
  const toLearn = { name: "words to learn", shortcut: "w", about: `${missed} missed in your group`, act: practise };
  return [
    { name: "my group", shortcut: "g", about: work, act: playToDo },
    ...(missed > 0 ? [toLearn] : []),
    { name: "sign out", shortcut: "x", about: [...names].join(", "), act: signOut },
  ];
}

/** Asks the servers for more rows, which join the menu as they come. It does without those of a server that is away. */
export async function addOffers(session: Session, offered: MenuEntry[]): Promise<void> {
  await Promise.allSettled(
    [groupWork, openContest].map(async (offer) => {
      offered.push(...(await offer(session)));
      session.terminal.paint();
    }),
  );
}
