// What an entrant sees when they have no word left to play.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestGame, ContestStatus, Standing } from "../../../shared/api/contests.ts";
import type { GroupHome } from "../../../shared/api/groups.ts";
import * as api from "../../../shared/api/routes.ts";
import { counted } from "../../../shared/base/text.ts";
import { isDecided, standingText, timeText } from "../../../shared/messages/contest.ts";
import { Difference } from "../game/spelling.tsx";
import { ContestLinks } from "../ui/contest-links.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { useSend, useTask } from "../ui/effects.ts";
import { Problem } from "../ui/fields.tsx";
import { Notice } from "../ui/notices.tsx";
import { StandingsTable } from "../ui/standings.tsx";
import { TableHead } from "../ui/table-head.tsx";
import type { Followed } from "./following.ts";
import { Podium, standingsOf } from "./parts.tsx";

/** How a group's contest stands for one of its members. */
export type OwnTerms = Pick<GroupHome["contests"][number], "state" | "due" | "marked" | "watch">;

interface GiveUpProps {
  code: string;
  entrantKey: string;
  onGivenUp(): void;
}

interface ResultsProps extends GiveUpProps {
  followed: Followed;
  status: ContestStatus;
  /** Missing for a member who never entered. */
  standing?: Standing;
  played?: ContestGame[];
  own?: OwnTerms;
  extendedTo?: string;
}

export function Results(props: ResultsProps): JSX.Element {
  const { followed, status, standing, played = [], own, extendedTo } = props;
  const { due } = own ?? status;
  const isOver = status.state === "closed" && !extendedTo;
  const isUnfinished = (standing?.done ?? 0) < status.words;
  const fellDue = isOver && isUnfinished && !!due && Date.parse(due) <= Date.now();
  const title =
    !isOver || (!isUnfinished && !status.live)
      ? "You have finished"
      : followed.isTimeUp || fellDue
        ? "Time is up"
        : "The contest is over";
  const won = played.filter(({ outcome, spelled }) => spelled ?? outcome === "won").length;
  const words = counted(status.words, "word");
  const marks = [
    status.spell ? `You spelled ${won} of ${words} right.` : `You won ${won} of ${words}.`,
    !status.private && !isDecided(status) && "Your place can still change as others play.",
    isUnfinished && "A word that was not finished scores nothing.",
  ];
  const sentences = [
    fellDue && `It was due ${timeText(due)}.`,
    ...(played.length > 0 ? marks : ["It closed before you played."]),
    own?.marked === "excused" && "You are excused, so it does not count in your total.",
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
          {cutShort && <GiveUp {...props} id={cutShort.id} />}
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
  if (spelled) return "spelled right";
  if (!outcome || (outcome === "lost" && livesLeft > 0 && !gaveUp)) return "unfinished";
  return spelled === false ? "not spelled right" : outcome;
}

function PlayedWords({ played, isSpelling }: { played: ContestGame[]; isSpelling: boolean }): JSX.Element {
  return (
    <table class="details played">
      <caption>Your words</caption>
      <TableHead titles={isSpelling ? ["Word", "Result", "Points"] : ["Word", "Result", "Misses", "Points"]} />
      {played.map((game) => {
        const { id, word, written, cells, clue, language, outcome, spelled, misses, points = 0 } = game;
        return (
          <tbody key={id}>
            <tr>
              <th scope="row">
                <bdi lang={language}>{written ?? word ?? cells.map((cell) => cell ?? "_").join("")}</bdi>{" "}
                <small dir="auto">{outcome && word === undefined ? "Told when the contest closes" : clue}</small>
              </th>
              <td class={(spelled ?? outcome === "won") ? "right" : "wrong"}>{resultText(game)}</td>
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
function GiveUp({ code, entrantKey: key, id, onGivenUp }: GiveUpProps & { id: string }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const send = useSend();
  const { problem, run } = useTask();
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        See the word that I did not finish
      </button>
      <Problem text={problem} />
      {isAsking && (
        <Confirm
          title="Give up this word?"
          yes="Give up and see it"
          no="Keep it secret"
          onYes={() => run(() => send(api.contestResign, { code, key, id }).then(onGivenUp))}
          onClose={() => setAsking(false)}
        >
          Once you have seen it, you cannot finish it, even if you are given more time.
        </Confirm>
      )}
    </>
  );
}
