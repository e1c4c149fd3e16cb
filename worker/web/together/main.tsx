// Hangman at one screen, such as a whiteboard. The browser holds the words, and sends and keeps nothing of them.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import { LIVES } from "../../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { passingMatch } from "../../../shared/game/match.ts";
import { newGame } from "../../../shared/game/rules.ts";
import { Game } from "../game/game.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { usePageEvent, useTitle } from "../ui/effects.ts";
import { Logo } from "../ui/icons.tsx";
import { showTranslated } from "../ui/language.tsx";
import { Notice } from "../ui/notices.tsx";
import { type Plan, Setup } from "./setup.tsx";

const TEAMS = [1, 2];

/** A word that has been played. It has no team if everyone guessed it together. */
interface Played {
  team?: number;
  isWon: boolean;
}

function Together(): JSX.Element {
  useTitle(t.ui.playTogether);
  const [plan, setPlan] = useState<Plan>();
  const [isPlaying, setPlaying] = useState(false);
  const [played, setPlayed] = useState<Played[]>([]);
  /** The place in the plan's words, and how many had been played before that word. */
  const [{ at, before }, setTurn] = useState({ at: 0, before: 0 });
  const [isStopping, setStopping] = useState(false);
  const entry = isPlaying ? plan?.words[at] : undefined;
  const match = useMemo(
    () =>
      entry && passingMatch(newGame({ ...entry, language: plan?.language, lives: LIVES.easy, rules: LATEST_RULES })),
    [entry],
  );

  // Nothing is kept, so Back or a reload would lose the words and the score.
  usePageEvent("beforeunload", (event) => match && event.preventDefault());

  const start = (next: Plan): void => {
    // Secret words come one at a time, and their score runs on.
    const kept = next.source === "secret" && plan?.source === "secret" && next.hasTeams === plan.hasTeams ? played : [];
    setPlan(next);
    setPlayed(kept);
    setTurn({ at: 0, before: kept.length });
    setPlaying(true);
  };
  const stop = (): void => setPlaying(false);
  const teamAfter = (words: number): number | undefined => (plan?.hasTeams ? 1 + (words % 2) : undefined);

  function screen(): JSX.Element {
    if (!plan || !isPlaying)
      return (
        <Setup last={plan} team={plan?.source === "secret" ? teamAfter(played.length) : undefined} onStart={start} />
      );
    const { words, source, art } = plan;
    if (!match) {
      const text = t.together.found(wonBy(played), words.length);
      return (
        <Notice title={plan.hasTeams ? verdictOf(played) : t.together.lastWord} text={text}>
          <button type="button" class="primary" onClick={stop}>
            {t.together.newWords}
          </button>
        </Notice>
      );
    }
    const isSecret = source === "secret";
    const isLast = at === words.length - 1;
    // An odd word at the end would give one team a turn more.
    const team = !isSecret && isLast && at % 2 === 0 ? undefined : teamAfter(before);
    const turn = team ? t.together.turn(team) : plan.hasTeams && t.together.everyone;
    const goOn = isSecret ? stop : () => setTurn({ at: at + 1, before: played.length });
    return (
      <Game
        key={before}
        match={match}
        art={art}
        heading={[isSecret ? t.together.secretWord : t.game.wordOf(at + 1, words.length), turn]
          .filter(Boolean)
          .join(" · ")}
        ending={() => (
          <div id="result" class="actions">
            <button type="button" class="primary" onClick={goOn}>
              {isSecret || !isLast ? t.game.nextWord : t.game.finish}
            </button>
          </div>
        )}
        onProgress={({ outcome }) => outcome && setPlayed([...played, { team, isWon: outcome === "won" }])}
        onFailure={reportError}
      />
    );
  }

  return (
    <div class="together">
      <header class="masthead">
        <h1>
          <a href="/">
            <Logo />
          </a>
        </h1>
        {plan?.hasTeams && (
          <output class="score">
            {TEAMS.map((team) => (
              <span key={team}>
                {t.together.team(team)} <b>{wonBy(played, team)}</b>
              </span>
            ))}
          </output>
        )}
        {match && (
          <button type="button" class="quiet" onClick={() => setStopping(true)}>
            {t.together.otherWords}
          </button>
        )}
      </header>
      <main>{screen()}</main>
      {isStopping && (
        <Confirm
          title={t.together.askOther}
          yes={t.together.choose}
          no={t.game.keepPlaying}
          onYes={stop}
          onClose={() => setStopping(false)}
        >
          {t.together.willEnd}
        </Confirm>
      )}
    </div>
  );
}

function wonBy(played: readonly Played[], team?: number): number {
  return played.filter((word) => word.isWon && (!team || word.team === team)).length;
}

function verdictOf(played: readonly Played[]): string {
  const lead = wonBy(played, 1) - wonBy(played, 2);
  return lead === 0 ? t.together.draw : t.together.wins(lead > 0 ? 1 : 2);
}

void showTranslated(() => <Together />);
