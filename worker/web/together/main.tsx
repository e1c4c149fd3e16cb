// Hangman at one screen, such as a whiteboard. The browser holds the words, and sends and keeps nothing of them.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../shared/base/text.ts";
import { LIVES } from "../../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { passingMatch } from "../../../shared/game/match.ts";
import { newGame } from "../../../shared/game/rules.ts";
import { Game } from "../game/game.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Logo } from "../ui/icons.tsx";
import { Notice } from "../ui/notices.tsx";
import { showPage } from "../ui/page.ts";
import { type Plan, Setup } from "./setup.tsx";

const TEAMS = [1, 2];

/** A word that has been played. It has no team if everyone guessed it together. */
interface Played {
  team?: number;
  isWon: boolean;
}

function Together(): JSX.Element {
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
      const text = `You found ${wonBy(played)} of ${counted(words.length, "word")}.`;
      return (
        <Notice title={plan.hasTeams ? verdictOf(played) : "That was the last word"} text={text}>
          <button type="button" class="primary" onClick={stop}>
            Choose new words
          </button>
        </Notice>
      );
    }
    const isSecret = source === "secret";
    const isLast = at === words.length - 1;
    // An odd word at the end would give one team a turn more.
    const team = !isSecret && isLast && at % 2 === 0 ? undefined : teamAfter(before);
    const turn = team ? `Team ${team}'s turn` : plan.hasTeams && "Everyone together, just for fun";
    const goOn = isSecret ? stop : () => setTurn({ at: at + 1, before: played.length });
    return (
      <Game
        key={before}
        match={match}
        art={art}
        heading={[isSecret ? "Secret word" : `Word ${at + 1} of ${words.length}`, turn].filter(Boolean).join(" · ")}
        ending={() => (
          <div id="result" class="actions">
            <button type="button" class="primary" onClick={goOn}>
              {isSecret || !isLast ? "Next word" : "Finish"}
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
                Team {team}: <b>{wonBy(played, team)}</b>
              </span>
            ))}
          </output>
        )}
        {match && (
          <button type="button" class="quiet" onClick={() => setStopping(true)}>
            Other words
          </button>
        )}
      </header>
      <main>{screen()}</main>
      {isStopping && (
        <Confirm
          title="Choose other words?"
          yes="Choose"
          no="Keep playing"
          onYes={stop}
          onClose={() => setStopping(false)}
        >
          This game will end.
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
  return lead === 0 ? "It is a draw!" : `Team ${lead > 0 ? 1 : 2} wins!`;
}

showPage(<Together />);
