import type { JSX } from "preact";
import { winPercent } from "../../../shared/api/boards.ts";
import type { Stats } from "../../../shared/api/responses.ts";
import * as api from "../../../shared/api/routes.ts";
import { counted } from "../../../shared/base/text.ts";
import { DIFFICULTIES } from "../../../shared/game/difficulty.ts";
import { drawnCourse } from "../../../shared/game/rating.ts";
import { ratingText, withRank } from "../../../shared/messages/player.ts";
import { Dialog, Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { playerKey } from "./keyring.ts";

export function StatsDialog({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  const stats = useLoading((send) => send(api.stats, { name, key: playerKey() }));
  return (
    <Dialog title="Your stats" onClose={onClose}>
      <Loaded from={stats} draw={(loaded) => <Record stats={loaded} />} />
    </Dialog>
  );
}

function Record({ stats }: { stats: Stats }): JSX.Element {
  const played = stats.wins + stats.losses;
  if (played === 0) return <p>No games yet. Finish one, and it will show here.</p>;
  const figures = {
    Played: played,
    Won: winPercent(stats),
    Streak: stats.streak,
    "Best streak": stats.bestStreak,
    "Day streak": stats.daily.streak,
  };
  const course = drawnCourse(stats);
  const lists = DIFFICULTIES.map((list) => ({ list, ...stats.byDifficulty[list] }));
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([title, figure]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p>
        {withRank(counted(stats.points, "point"), stats)}. {ratingText(stats)}.
      </p>
      {course.length > 1 && <RatingChart course={course} />}
      <p class="faint">
        Won: {lists.map(({ list, wins, losses }) => `${wins} of ${wins + losses} ${list}`).join(", ")}.
      </p>
      {stats.wins > 0 && <MissesChart wins={stats.missesPerWin} />}
      <table class="details">
        <caption>Last games</caption>
        {stats.recent.map((game, at) => (
          <tr key={at}>
            <th scope="row">
              <bdi>{game.word ?? "(daily word)"}</bdi>
            </th>
            <td class={game.outcome === "won" ? "right" : "wrong"}>{game.outcome}</td>
            <td>{counted(game.misses, "miss", "misses")}</td>
            <td>+{game.points}</td>
          </tr>
        ))}
      </table>
    </>
  );
}

function MissesChart({ wins }: { wins: number[] }): JSX.Element {
  return (
    <table class="bars">
      <caption>Misses per win</caption>
      {wins.map((count, misses) => (
        <tr key={misses}>
          <th scope="row">{misses}</th>
          <td>
            <span class={count > 0 ? "some" : ""} style={{ width: `${(100 * count) / Math.max(...wins)}%` }}>
              {count}
            </span>
          </td>
        </tr>
      ))}
    </table>
  );
}

function RatingChart({ course }: { course: number[] }): JSX.Element {
  const [low, high] = [Math.min(...course), Math.max(...course)];
  const points = course.map((rating, at) => [
    (300 * at) / (course.length - 1),
    (50 * (high - rating)) / (high - low || 1),
  ]);
  const label = `Over the last ${counted(course.length - 1, "rated game")} it went from ${course[0]} to ${course.at(-1)}.`;
  return (
    <svg class="course" viewBox="-4 -4 308 58" role="img" aria-label={label}>
      <polyline points={points.join(" ")} />
    </svg>
  );
}
