// What /play shows in the keyboard's place once a game is over.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refereed } from "../../../shared/api/responses.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { SHARE_MARKS, shareLine } from "../../../shared/messages/game.ts";
import { alreadyPlayedText, dailyLines, endingLines } from "../../../shared/messages/player.ts";
import { StatsDialog } from "../player/stats-dialog.tsx";
import { Quoting } from "../ui/as-written.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { ownOrigin } from "../ui/page.ts";
import { addressOf } from "./game-choice.tsx";
import { ReviewDialog } from "./review-dialog.tsx";

interface ResultProps {
  answer: Refereed;
  /** The game had ended before this page dealt it. */
  wasOver: boolean;
  name: string;
  onAgain(): void;
}

function resultLines(answer: Refereed, wasOver: boolean): string[] {
  const { daily } = answer;
  if (!daily || !(wasOver || daily.erased)) return endingLines(answer, Date.now());
  return [alreadyPlayedText(answer), ...dailyLines(answer, Date.now())];
}

export function Result({ answer, wasOver, name, onAgain }: ResultProps): JSX.Element {
  const [dialog, setDialog] = useState<"review" | "stats" | null>(null);
  const close = (): void => setDialog(null);
  const { game } = answer;
  const link = ownOrigin + addressOf({ mode: "daily" });
  return (
    <>
      <div id="result" class="result-lines">
        {resultLines(answer, wasOver).map((line) => (
          <p key={line}>
            <Quoting text={line} part={name} />
          </p>
        ))}
      </div>
      {game.day && (
        <Copyable text={`${shareLine(game, new URL(link).host, SHARE_MARKS)}\n${link}`} label={t.solo.copyResult} />
      )}
      <div class="actions">
        <button type="button" class="primary" onClick={onAgain}>
          {game.day ? t.solo.playAnother : t.solo.playAgain}
        </button>
        {game.guesses.length > 0 && (
          <button type="button" onClick={() => setDialog("review")}>
            {t.review.open}
          </button>
        )}
        <button type="button" onClick={() => setDialog("stats")}>
          {t.account.yourStats}
        </button>
      </div>
      {dialog === "review" && <ReviewDialog view={game} pack={game.pack} onClose={close} />}
      {dialog === "stats" && <StatsDialog name={name} onClose={close} />}
    </>
  );
}
