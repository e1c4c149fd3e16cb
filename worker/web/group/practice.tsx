// A member's missed words again. The browser holds each word, and nothing is sent or kept.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GroupHome } from "../../../shared/api/groups.ts";
import { sampleOf } from "../../../shared/base/random.ts";
import { counted } from "../../../shared/base/text.ts";
import type { Art } from "../../../shared/game/picture.ts";
import { Game } from "../game/game.tsx";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading, useTitle } from "../ui/effects.ts";
import { Notice } from "../ui/notices.tsx";
import { loadScript } from "../ui/transport.ts";
import { useVoice } from "../ui/voice.ts";
import type * as Rules from "./practice-main.ts";

type Missed = GroupHome["missed"];

interface PracticeProps {
  missed: Missed;
  art: Art;
}

const WORDS_A_ROUND = 10;

export function Practice(props: PracticeProps): JSX.Element {
  useTitle("Practice");
  const rules = useLoading(() => loadScript<typeof Rules>("practice"));
  return <Loaded from={rules} draw={(loaded) => <Rounds {...props} rules={loaded} />} />;
}

function Rounds({ missed, art, rules }: PracticeProps & { rules: typeof Rules }): JSX.Element {
  // `left` is what has yet to be got right, in the order that it will come.
  const [{ left, at, lost }, setRound] = useState({ left: sampleOf(missed, missed.length), at: 0, lost: [] as Missed });
  const round = left.slice(0, WORDS_A_ROUND);
  const entry = round[at];
  const match = useMemo(() => entry && rules.practiceMatch(entry), [left, at]);
  const isOnlySpoken = !!entry?.say && !entry.clue;
  const voice = useVoice(entry?.language, isOnlySpoken);

  if (!entry || !match) {
    const next = [...lost, ...left.slice(WORDS_A_ROUND)];
    const text =
      round.length > 0
        ? `You got ${round.length - lost.length} of ${counted(round.length, "word")} right.`
        : "You have no missed words to practise.";
    return (
      <Notice title={lost.length > 0 ? "Good practice" : "Well done"} text={text}>
        {next.length > 0 && (
          <button type="button" class="primary" onClick={() => setRound({ left: next, at: 0, lost: [] })}>
            Practise {counted(Math.min(next.length, WORDS_A_ROUND), "more word")}
          </button>
        )}
      </Notice>
    );
  }

  const goOn = (): void => {
    const { spelled, outcome } = match.view;
    setRound({ left, at: at + 1, lost: (spelled ?? outcome === "won") ? lost : [...lost, entry] });
  };
  return (
    <>
      <Game
        key={at}
        match={match}
        art={art}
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
      {isOnlySpoken && voice.state === "missing" && (
        <button type="button" onClick={goOn}>
          Skip this word
        </button>
      )}
    </>
  );
}
