// Hangman at one screen, such as a whiteboard. The browser holds the words, and sends and keeps nothing of them.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import { LIVES } from "../../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { passingMatch } from "../../../shared/game/match.ts";
import { newGame } from "../../../shared/game/rules.ts";
import { Game, GoOn } from "../game/game.tsx";
import { AskingButton } from "../ui/dialog.tsx";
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
  const [played, setPlayed] = useState<Played[]>([]);
  /** The place in the plan's words, and how many had been played before that word. There is none while words are chosen. */
  const [place, setPlace] = useState<{ at: number; before: number }>();
  const entry = place && plan?.words[place.at];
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
    setPlace({ at: 0, before: kept.length });
  };
  const stop = (): void => setPlace(undefined);
  const teamAfter = (words: number): number | undefined => (plan?.hasTeams ? 1 + (words % 2) : undefined);

  function screen(): JSX.Element {
    if (!plan || !place)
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
    const { at, before } = place;
    const isSecret = source === "secret";
    const isLast = at === words.length - 1;
    // An odd word at the end would give one team a turn more.
    const team = !isSecret && isLast && at % 2 === 0 ? undefined : teamAfter(before);
    const turn = team ? t.together.turn(team) : plan.hasTeams && t.together.everyone;
    const goOn = isSecret ? stop : () => setPlace({ at: at + 1, before: played.length });
    return (
      <Game
        key={before}
        match={match}
        art={art}
        heading={[isSecret ? t.together.secretWord : t.game.wordOf(at + 1, words.length), turn]
          .filter(Boolean)
          .join(" · ")}
        ending={() => <GoOn isLast={isLast && !isSecret} onClick={goOn} />}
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
          <AskingButton
            class="quiet"
            title={t.together.askOther}
            warning={t.together.willEnd}
            yes={t.together.choose}
            no={t.game.keepPlaying}
            onYes={stop}
          >
            {t.together.otherWords}
          </AskingButton>
        )}
      </header>
      <main>{screen()}</main>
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
