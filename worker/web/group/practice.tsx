// A member's missed words again. The browser holds each word, and nothing is sent or kept.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GroupHome } from "../../../shared/api/groups.ts";
import { sampleOf } from "../../../shared/base/random.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Art } from "../../../shared/game/picture.ts";
import { earnsMark } from "../../../shared/game/view.ts";
import { Game, GoOn } from "../game/game.tsx";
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
  useTitle(t.member.practice);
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
    const text = round.length > 0 ? t.member.gotRight(round.length - lost.length, round.length) : t.member.noneMissed;
    return (
      <Notice title={lost.length > 0 ? t.member.goodPractice : t.member.wellDone} text={text}>
        {next.length > 0 && (
          <button type="button" class="primary" onClick={() => setRound({ left: next, at: 0, lost: [] })}>
            {t.member.practiseMore(Math.min(next.length, WORDS_A_ROUND))}
          </button>
        )}
      </Notice>
    );
  }

  const goOn = (): void => setRound({ left, at: at + 1, lost: earnsMark(match.view) ? lost : [...lost, entry] });
  return (
    <>
      <Game
        key={at}
        match={match}
        art={art}
        heading={t.member.practiceOf(at + 1, round.length)}
        status={() => t.member.practiceNote}
        ending={() => <GoOn isLast={at === round.length - 1} onClick={goOn} />}
        onFailure={reportError}
      />
      {isOnlySpoken && voice.state === "missing" && (
        <button type="button" onClick={goOn}>
          {t.member.skipWord}
        </button>
      )}
    </>
  );
}
