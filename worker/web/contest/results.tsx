// What an entrant sees when they have no word left to play.

import type { JSX } from "preact";
import type { ContestGame, ContestStatus, Standing } from "../../../shared/api/contests.ts";
import type { GroupHome } from "../../../shared/api/groups.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { earnsMark } from "../../../shared/game/view.ts";
import { isDecided, standingText, timeText } from "../../../shared/messages/contest.ts";
import { Difference } from "../game/spelling.tsx";
import { inLanguageOf } from "../ui/as-written.tsx";
import { ContestLinks } from "../ui/contest-links.tsx";
import { AskingButton } from "../ui/dialog.tsx";
import { useTask } from "../ui/effects.ts";
import { Problem } from "../ui/fields.tsx";
import { Notice } from "../ui/notices.tsx";
import { StandingsTable } from "../ui/standings.tsx";
import { TableHead } from "../ui/table-head.tsx";
import type { Followed } from "./following.ts";
import { Podium, standingsOf } from "./parts.tsx";

/** How a group's contest stands for one of its members. */
export type OwnTerms = Pick<GroupHome["contests"][number], "state" | "due" | "marked" | "watch">;

interface ResultsProps {
  followed: Followed;
  status: ContestStatus;
  /** Missing for a member who never entered. */
  standing?: Standing;
  played?: ContestGame[];
  own?: OwnTerms;
  extendedTo?: string;
  onGiveUp(id: string): Promise<void>;
}

export function Results({
  followed,
  status,
  standing,
  played = [],
  own,
  extendedTo,
  onGiveUp,
}: ResultsProps): JSX.Element {
  const { due } = own ?? status;
  const isOver = status.state === "closed" && !extendedTo;
  const isUnfinished = (standing?.done ?? 0) < status.words;
  const fellDue = isOver && isUnfinished && !!due && Date.parse(due) <= Date.now();
  const title =
    !isOver || (!isUnfinished && !status.live)
      ? t.entrant.finished
      : followed.isTimeUp || fellDue
        ? t.entrant.timeUp
        : t.entrant.over;
  const won = played.filter(earnsMark).length;

  const marks = [
    status.spell ? t.entrant.spelledOf(won, status.words) : t.entrant.wonOf(won, status.words),
    !status.private && !isDecided(status) && t.entrant.placeMayChange,
    isUnfinished && t.entrant.unfinishedNote,
  ];
  const sentences = [
    fellDue && t.entrant.fellDue(timeText(due)),
    ...(played.length > 0 ? marks : [t.entrant.closedBefore]),
    own?.marked === "excused" && t.entrant.notCounted,
  ];
  const cutShort = played.find(({ outcome }) => !outcome);
  return (
    <div class="results stack">
      <Notice key={title} title={title} text={sentences.filter(Boolean).join(" ")}>
        {standing && played.length > 0 && <b>{standingText(standing, status.entrants)}</b>}
        {isDecided(status) && !status.private && <Podium standings={status.standings} />}
      </Notice>
      {played.length > 0 && (
        <div class="card panel stack">
          <PlayedWords played={played} isSpelling={!!status.spell} />
          {cutShort && <GiveUp onGiveUp={() => onGiveUp(cutShort.id)} />}
        </div>
      )}
      {status.standings.length > 0 && (
        <div class="card">
          <StandingsTable standings={standingsOf(status)} you={standing?.name} />
        </div>
      )}
      {!status.group && <ContestLinks />}
    </div>
  );
}

function resultText({ outcome, spelled, livesLeft, gaveUp }: ContestGame): string {
  if (spelled) return t.entrant.spelled;
  if (!outcome || (outcome === "lost" && livesLeft > 0 && !gaveUp)) return t.entrant.unfinished;
  return spelled === false ? t.entrant.misspelt : t.game.outcomes[outcome];
}

function PlayedWords({ played, isSpelling }: { played: ContestGame[]; isSpelling: boolean }): JSX.Element {
  return (
    <table class="details played">
      <caption>{t.entrant.yourWords}</caption>
      <TableHead titles={[t.entrant.word, t.game.result, ...(isSpelling ? [] : [t.entrant.misses]), t.ui.points]} />
      {played.map((game) => {
        const { id, word, written, cells, clue, outcome, spelled, misses, points = 0 } = game;
        return (
          <tbody key={id}>
            <tr>
              <th scope="row">
                <bdi {...inLanguageOf(game)} class={word ? "" : "blanks"}>
                  {written ?? word ?? cells.map((cell) => cell ?? "_").join("")}
                </bdi>{" "}
                {outcome && word === undefined ? (
                  <small>{t.entrant.toldLater}</small>
                ) : (
                  <small dir="auto" {...inLanguageOf(game)}>
                    {clue}
                  </small>
                )}
              </th>
              <td class={earnsMark(game) ? "right" : "wrong"}>{resultText(game)}</td>
              {!isSpelling && <td>{misses.length}</td>}
              <td>{points}</td>
            </tr>
            {spelled === false && (
              <tr class="typed">
                <td colSpan={3}>
                  <Difference view={game} />
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

/** A word that the close cut short stays secret, in case its player is given more time. */
function GiveUp({ onGiveUp }: { onGiveUp(): Promise<void> }): JSX.Element {
  const { problem, run } = useTask();
  return (
    <>
      <AskingButton
        title={t.entrant.askGiveUp}
        warning={t.entrant.giveUpWarning}
        yes={t.entrant.giveUp}
        no={t.entrant.keepSecret}
        onYes={() => run(onGiveUp)}
      >
        {t.entrant.seeUnfinished}
      </AskingButton>
      <Problem text={problem} />
    </>
  );
}
