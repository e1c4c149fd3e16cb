import type { ContestAnswer, ContestGame, ContestStatus, NextWord, Standing } from "../../shared/api/contests.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import * as api from "../../shared/api/routes.ts";
import { counted } from "../../shared/base/text.ts";
import { contestReferee } from "../../shared/client/contest.ts";
import { refereedMatch } from "../../shared/game/match.ts";
import { movesIn, type View } from "../../shared/game/view.ts";
import { standingText, timeText } from "../../shared/messages/contest.ts";
import type { Remote } from "../backend/remote.ts";
import { Failure, ifAnswered } from "../errors.ts";
import { playedScreen, watchScreen } from "../screens/contest.ts";
import type { Account } from "../storage/keyring.ts";
import type { SavedGames } from "../storage/saved-games.ts";
import { agrees, pause } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { playRound } from "./loop.ts";
import { keepForReview, persistent } from "./refereed.ts";
import { statusOf, Watch } from "./watch.ts";

/** Why a word is left before its end. The round is aborted with one of these, and throws it. */
type Interruption = "over" | "dropped" | "marked-right" | "reworded";

function needsBrowser({ link }: Remote): Failure {
  return new Failure(`Its words are spoken, and a terminal has no voice. Play it in a browser: ${link}`);
}

/** Called before anyone enters, so that no name is taken for nothing. One that has closed still has results to show. */
export function refuseIfUnplayable(
  contest: Remote,
  { title, state, live, opens, needsVoice, extendedTo }: ContestStatus,
): void {
  if (needsVoice && (state !== "closed" || extendedTo)) throw needsBrowser(contest);
  if (state === "lobby" && !live && opens) throw new Failure(`${title} opens ${timeText(opens)}. Come back then.`);
}

/** Plays an entrant's words one after another, from the lobby to their answers. `name` is theirs on the server. */
export async function playContest(
  terminal: Terminal,
  games: SavedGames,
  contest: Remote,
  account: Account,
  name = account.name,
): Promise<void> {
  const { key } = account;
  const { http, code } = contest;
  const watch = new Watch(terminal, contest, await statusOf(contest, { key, name }), { key, name });
  const referee = persistent(
    terminal,
    (ms) => contestReferee(http.within(ms).send, code, key),
    `Resume it with: hangman contest play ${contest.link}`,
  );
  const keep = (view: ContestGame): void =>
    keepForReview(games, view, { server: account.place, player: account.name, origin: {} });

  async function nextWord(): Promise<NextWord> {
    const next = await http.send(api.nextWord, { code, key, body: { spell: true } });
    watch.extendedTo = next.extendedTo;
    return next;
  }

  async function playWord(game: ContestGame, before: Standing): Promise<void> {
    if (game.toSpell && !game.clue) throw needsBrowser(contest);
    const match = refereedMatch<ContestAnswer>({ game }, referee);
    const stop = new AbortController();
    const interrupt = (why: Interruption): void => stop.abort(why);
    let number = game.number;
    let standing = before;
    let known = watch.status;

    /** An edit that spares this word, or a close that an extension outlasts, must not disturb what is being typed. */
    async function followChange(): Promise<void> {
      const shown = match.view;
      const next = await ifAnswered(nextWord());
      if (watch.status.state === "closed" && !watch.extendedTo) return interrupt("over");
      // Piped input is not interrupted, since that would lose a line. If the word was dropped, its next guess is refused.
      if (!next || match.view.outcome || !terminal.canAsk) return;
      if (next.game?.id !== game.id)
        return interrupt(next.standing.points > standing.points ? "marked-right" : "dropped");
      number = next.game.number;
      standing = next.standing;
      // A respelling begins the word afresh.
      const looks = ({ clue, hasClue, cells, guesses }: View): string =>
        JSON.stringify([clue, hasClue, cells, guesses]);
      if (![shown, match.view].map(looks).includes(looks(next.game))) interrupt("reworded");
      terminal.paint();
    }

    watch.onChange = () => {
      if (watch.isDeleted) interrupt("over");
      else if (known.edition !== watch.status.edition || known.state !== watch.status.state) void followChange();
      known = watch.status;
    };
    try {
      await playRound(terminal, {
        match,
        signal: stop.signal,
        get heading() {
          return [watch.status.title, `word ${number} of ${watch.status.words}`, watch.you ?? name];
        },
        status() {
          const listed = watch.status.standings.find((row) => row.name === watch.you && row.done >= standing.done);
          const own = match.answer.standing ?? listed ?? standing;
          return [standingText(own, watch.status.entrants), watch.note].filter(Boolean).join(", ");
        },
        async settle() {
          keep(match.answer.game);
          return [`+${counted(match.view.points ?? 0, "point")}.`];
        },
      });
      const coming = number >= watch.status.words ? "results" : "next word";
      if (terminal.interactive) await pause(terminal, `Press Enter for the ${coming}`, stop.signal);
    } catch (error) {
      if (error === "over" || isRefusal(error, "no_entry")) terminal.note(`${watch.status.title} has closed.`);
      else if (error === "dropped" || isRefusal(error, "out_of_step"))
        await tell("The host has taken this word out of the contest.");
      else if (error === "marked-right") await tell("The host has changed the words, and you have won one more.");
      else if (error !== "reworded") throw error;
    } finally {
      watch.onChange = undefined;
    }
  }

  /** The pause takes whatever was being typed for the old word, so that it cannot land on the next. */
  async function tell(news: string): Promise<void> {
    terminal.note(news);
    if (terminal.interactive) await terminal.ask("Press Enter to go on");
  }

  /** A racer who has finished stays for the close, which may tell their answers, or for words that the host adds. */
  async function nextToPlay(): Promise<NextWord> {
    for (;;) {
      const { edition, state } = watch.status;
      const next = await nextWord();
      if (next.game && state === "closed") await watch.refresh();
      if (next.game || state === "closed" || !watch.status.live || !terminal.redraws) return next;
      await watch.showUntil((status) => status.state === "closed" || status.edition !== edition);
    }
  }

  async function givesUpCutShort({ played = [] }: NextWord): Promise<boolean> {
    const cut = played.find(({ outcome }) => !outcome);
    if (!cut || !terminal.interactive) return false;
    terminal.note(
      `${watch.status.title} closed in the middle of a word. If you see it, you cannot finish it in any extra time.`,
    );
    if (!(await agrees(terminal, "Give that word up, and see it?"))) return false;
    await referee.resign(cut.id);
    return true;
  }

  try {
    await watch.showUntil(({ state }) => state !== "lobby");
    let next = await nextToPlay();
    // It is not asked straight after the close, when a letter that was meant as a guess could answer it.
    if (await givesUpCutShort(next)) next = await nextWord();
    for (; next.game; next = await nextToPlay()) await playWord(next.game, next.standing);
    for (const game of next.played ?? []) if (movesIn(game) > 0) keep(game);
    await watch.refresh();
    const page = { ...terminal.page, rows: Number.POSITIVE_INFINITY };
    const { due } = watch.status;
    const note = due && Date.parse(due) <= Date.now() ? `was due ${timeText(due)}` : "";
    terminal.printAll([
      ...watchScreen(watch.status, { note, you: watch.you, own: next.standing }, page),
      ...playedScreen(next.played ?? [], { ...watch.status, link: contest.link }, page),
    ]);
  } finally {
    watch.stop();
  }
}
