import { type ContestAnswer, type ContestGame, contestIsOver, type NextWord, type Standing } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { positionsIn } from "../game/letters.ts";
import { type Game, outcomeOf } from "../game/rules.ts";
import { pointsFor } from "../game/scoring.ts";
import { type View, viewOf } from "../game/view.ts";
import { currentWord, type Entrant, type GameRow, gameOn, inOrderFor, rowOf, type Word } from "./archive.ts";
import type { Contest } from "./contest.ts";
import { playingOn, removal } from "./entrants.ts";
import type { ContestStore } from "./store.ts";

/** Gives an entrant their next word, or when there is none, the games that they have played. */
export function nextWord(contest: Contest, key: string, canSpell = false): NextWord {
  const { store, schedule } = contest;
  const entrant = playing(contest, key);
  if (store.setup.terms.spell && !canSpell) {
    const message =
      "This is a spelling, which this version of hangman cannot play. Upgrade it, or open the contest's link in a browser.";
    throw new Refusal("no_entry", message).because("upgrade");
  }
  const told = { standing: standingOf(contest, entrant), extendedTo: schedule.extensionOf(entrant) };
  const word = currentWord(store, entrant);
  const ids = gameIds(store, entrant);
  const view = (each: Word, row?: GameRow): ContestGame => viewFor(contest, entrant, each, ids, row);
  if (word && schedule.stateFor(entrant) === "open")
    return { game: view(word, store.row(entrant.id, word.id)), ...told };
  const rows = store.rowsOf(entrant.id);
  const played = store.words.flatMap((each) => (rows.has(each.id) ? view(each, rows.get(each.id)) : []));
  return { game: null, ...told, played: played.sort((a, b) => a.number - b.number) };
}

/** Applies a guess or a resignation. After the close, a word that was cut short can only be given up. */
export function judge<Moved extends { game: Game }>(
  contest: Contest,
  key: string,
  id: string,
  move: (game: Game) => Moved,
): Omit<Moved, "game"> & ContestAnswer {
  const { store, schedule } = contest;
  let entrant = playing(contest, key);
  const ids = gameIds(store, entrant);
  const word = store.words.find((each) => ids(each) === id);
  if (store.dropped.some((each) => ids(each) === id)) {
    throw new Refusal(
      "out_of_step",
      "The host has taken this word out of the contest. Go on to your next word.",
    ).because("word-dropped");
  }
  let row = word && store.row(entrant.id, word.id);
  if (!word || !(row || word === currentWord(store, entrant))) {
    throw new Refusal("not_found", "You have no such game in this contest.").because("no-game");
  }
  const before = gameOn(store.setup, word, row);
  const { game, ...turn } = move(before);
  // The end of a game tells its word, which is not for someone who never played it.
  if (schedule.stateFor(entrant) === "closed" && !outcomeOf(before) && !(row && game.gaveUp)) throw contestIsOver();
  if (game !== before) {
    row = rowOf(entrant, word, game);
    const moved = afterMove(contest, entrant, word, game);
    store.save({ entrants: moved === entrant ? [] : [moved], games: [row] });
    entrant = moved;
  }
  const view = viewFor(contest, entrant, word, ids, row);
  return { ...turn, game: view, ...(view.outcome && { standing: standingOf(contest, entrant) }) };
}

function playing(contest: Contest, key: string): Entrant {
  const { entrants, schedule, store } = contest;
  const entrant = entrants.withKey(key);
  if (!entrant) throw contest.unknownKey();
  if (entrant.admission === "removed") throw removal();
  const state = schedule.stateFor(entrant);
  if (state === "lobby") {
    throw schedule.isEarly
      ? new Refusal("not_started", "This contest has not opened yet.").because("not-open-yet")
      : new Refusal("not_started", "The host has not started this contest yet.").because("not-started");
  }
  if (state === "closed" && store.setup.startedAt === null && !entrant.due) {
    throw new Refusal("no_entry", "This contest was closed before it began.").because("never-began");
  }
  return entrant;
}

/** The same entrant if nothing about them has changed, which saves a row on most guesses. */
function afterMove({ store, clock, schedule }: Contest, before: Entrant, word: Word, game: Game): Entrant {
  let entrant = before.admission === "in" ? before : playingOn(before);
  if (entrant.member?.hasStarted === false) entrant = { ...entrant, member: { ...entrant.member, hasStarted: true } };
  if (!entrant.playedAt) entrant = { ...entrant, playedAt: clock.now() };
  if (!outcomeOf(game)) return entrant;
  const points = pointsFor(game, 1);
  const scoredAs = points > 0 ? 1 + Math.max(...store.entrants.map((other) => other.scoredAs)) : entrant.scoredAs;
  // Giving a word up after the close makes no work late.
  const playedAt = schedule.stateFor(entrant) === "closed" ? entrant.playedAt : clock.now();
  return { ...entrant, scores: [...entrant.scores, [word.id, points]], scoredAs, playedAt };
}

/**
 * A game's id ends in the word's place in the entrant's first order, or for a word added later, in its own id. So no edit
 * gives an id to another word, and shuffled entrants cannot tell from their ids that they have the same one.
 */
function gameIds({ setup, words }: ContestStore, entrant: Entrant): (word: Word) => string {
  const first = Array.from({ length: setup.edits?.firstWords ?? words.length }, (_, id) => ({ id }));
  const places = new Map(inOrderFor(entrant.seed, setup, first).map(({ id }, place) => [id, place]));
  return ({ id }) => `${setup.code}-${entrant.id}-${1 + (places.get(id) ?? id)}`;
}

function viewFor(
  contest: Contest,
  entrant: Entrant,
  word: Word,
  ids: (word: Word) => string,
  row?: GameRow,
): ContestGame {
  const { store, schedule } = contest;
  const game = gameOn(store.setup, word, row);
  const finished = entrant.scores.filter(([id]) => store.places.has(id));
  const place = finished.findIndex(([id]) => id === word.id);
  const number = 1 + (place === -1 ? finished.length : place);
  const isKeptBack =
    store.setup.terms.answers === "at-end" && outcomeOf(game) === "lost" && schedule.stateFor(entrant) !== "closed";
  const view = isKeptBack ? lossWithoutWord(ids(word), game) : viewOf(ids(word), game);
  // A game that was finished before a respelling tells the word as it now is.
  const cells = positionsIn(word.word).map((text) => (view.outcome === "won" ? text : null));
  return {
    ...view,
    ...(view.word && view.word !== word.word && { word: word.word, cells }),
    number,
    rules: store.setup.rules,
    ...(view.outcome && { points: pointsFor(game, 1), gaveUp: game.gaveUp }),
  };
}

/** A loss that does not tell its word. The view is taken as if one more life were left, and then marked as lost. */
function lossWithoutWord(id: string, game: Game): View {
  const goingOn = viewOf(id, { ...game, lives: game.lives + 1, gaveUp: false });
  return { ...goingOn, toSpell: undefined, lives: game.lives, livesLeft: goingOn.livesLeft - 1, outcome: "lost" };
}

/** Where the standings are private, a place would tell of the others' marks, so it is 0. */
function standingOf({ isPrivate, entrants }: Contest, entrant: Entrant): Standing {
  const ranked = isPrivate ? undefined : entrants.ranked().find((row) => row.entrant.id === entrant.id);
  const { points, done } = entrants.totals(entrant);
  return { place: ranked?.place ?? 0, name: entrant.name, points, done };
}
