// What an entrant sees when they have no word left to play.

import type { JSX } from "preact";
import type { ContestGame, ContestStatus, Standing } from "../../../shared/api/contests.ts";
import { isDecided, standingText } from "../../../shared/messages/contest.ts";
import { ContestLinks } from "../ui/contest-links.tsx";
import { Notice } from "../ui/notices.tsx";
import { StandingsTable } from "../ui/standings.tsx";
import { TableHead } from "../ui/table-head.tsx";
import type { Followed } from "./following.ts";
import { Clock, Podium, standingsOf } from "./parts.tsx";

interface ResultsProps {
  followed: Followed;
  status: ContestStatus;
  standing: Standing;
  played: ContestGame[];
}

export function Results({ followed, status, standing, played }: ResultsProps): JSX.Element {
  const isOver = status.state === "closed";
  const title = !isOver ? "You have finished" : followed.isTimeUp ? "Time is up" : "The contest is over";
  const won = played.filter(({ outcome }) => outcome === "won").length;
  const sentences = [
    `${standingText(standing, status.entrants)}.`,
    status.private && `You won ${won} of ${status.words}.`,
    !status.private && !isDecided(status) && "Your place can still change as others play.",
    isOver && standing.done < status.words && "A word that was not finished scores nothing.",
  ];
  return (
    <div class="results stack">
      <Notice title={title} text={sentences.filter(Boolean).join(" ")}>
        {isDecided(status) && !status.private && <Podium standings={status.standings} />}
        <Clock followed={followed} />
      </Notice>
      {played.length > 0 && <PlayedWords played={played} />}
      {!status.private && (
        <div class="card">
          <StandingsTable standings={standingsOf(status)} you={standing.name} />
        </div>
      )}
      {!status.group && <ContestLinks />}
    </div>
  );
}

function PlayedWords({ played }: { played: ContestGame[] }): JSX.Element {
  return (
    <div class="card panel">
      <table class="details played">
        <caption>Your words</caption>
        <TableHead titles={["Word", "Result", "Misses", "Points"]} />
        <tbody>
          {played.map(({ word, written, cells, clue, language, outcome, livesLeft, gaveUp, misses, points }, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi lang={language}>{written ?? word ?? cells.map((cell) => cell ?? "_").join("")}</bdi>{" "}
                <small dir="auto">{word === undefined ? "Told when the contest closes" : clue}</small>
              </th>
              <td class={outcome === "won" ? "right" : "wrong"}>
                {outcome === "lost" && livesLeft > 0 && !gaveUp ? "unfinished" : outcome}
              </td>
              <td>{misses.length}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
