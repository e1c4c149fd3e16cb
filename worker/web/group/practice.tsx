// A member's missed words again. The browser holds each word, and nothing is sent or kept.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GroupHome } from "../../../shared/api/groups.ts";
import { sampleOf } from "../../../shared/base/random.ts";
import { counted } from "../../../shared/base/text.ts";
import { LIVES } from "../../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { localMatch, type Match } from "../../../shared/game/match.ts";
import { newGame } from "../../../shared/game/rules.ts";
import { Game } from "../game/game.tsx";
import { useTitle } from "../ui/effects.ts";
import { Notice } from "../ui/notices.tsx";

type Missed = GroupHome["missed"];

const WORDS_A_ROUND = 10;

function matchOn(entry: Missed[number]): Match {
  let game = newGame({ ...entry, lives: LIVES.easy, clues: "shown", rules: LATEST_RULES });
  return localMatch("practice", game, (move) => {
    const moved = move(game);
    game = moved.game;
    return moved;
  });
}

export function Practice({ missed, onBack }: { missed: Missed; onBack(): void }): JSX.Element {
  useTitle("Practice");
  // `left` is what has yet to be won, in the order that it will come.
  const [{ left, at, lost }, setRound] = useState({ left: sampleOf(missed, missed.length), at: 0, lost: [] as Missed });
  const round = left.slice(0, WORDS_A_ROUND);
  const entry = round[at];
  const match = useMemo(() => entry && matchOn(entry), [left, at]);

  if (!entry || !match) {
    const next = [...lost, ...left.slice(WORDS_A_ROUND)];
    const text =
      round.length > 0
        ? `You won ${round.length - lost.length} of ${counted(round.length, "word")}.`
        : "You have no missed words to practise.";
    return (
      <Notice title={lost.length > 0 ? "Good practice" : "Well done"} text={text}>
        <div class="actions">
          {next.length > 0 && (
            <button type="button" class="primary" onClick={() => setRound({ left: next, at: 0, lost: [] })}>
              Practise {counted(Math.min(next.length, WORDS_A_ROUND), "more word")}
            </button>
          )}
          <button type="button" class={next.length > 0 ? "" : "primary"} onClick={onBack}>
            Back to my page
          </button>
        </div>
      </Notice>
    );
  }

  const goOn = (): void => setRound({ left, at: at + 1, lost: match.view.outcome === "won" ? lost : [...lost, entry] });
  return (
    <div class="entrant">
      <Game
        key={at}
        match={match}
        heading={`Practice ${at + 1} of ${round.length}`}
        status={() => "Practice does not change your marks."}
        ending={() => (
          <div id="result" class="actions">
            <button type="button" class="primary" onClick={goOn}>
              {at + 1 < round.length ? "Next word" : "Finish"}
            </button>
          </div>
        )}
        onFailure={reportError}
      />
      <button type="button" class="back" onClick={onBack}>
        Back to my page
      </button>
    </div>
  );
}
