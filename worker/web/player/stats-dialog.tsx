import type { JSX } from "preact";
import { winPercent } from "../../../shared/api/boards.ts";
import type { Stats } from "../../../shared/api/responses.ts";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { DIFFICULTIES } from "../../../shared/game/difficulty.ts";
import { drawnCourse } from "../../../shared/game/rating.ts";
import { ratingText } from "../../../shared/messages/player.ts";
import { Name } from "../ui/as-written.tsx";
import { Dialog, Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { playerKey } from "./keyring.ts";

export function StatsDialog({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  const stats = useLoading((send) => send(api.stats, { name, key: playerKey() }));
  return (
    <Dialog title={t.account.yourStats} onClose={onClose}>
      <Loaded from={stats} draw={(loaded) => <Record stats={loaded} />} />
    </Dialog>
  );
}

function Record({ stats }: { stats: Stats }): JSX.Element {
  const played = stats.wins + stats.losses;
  if (played === 0) return <p>{t.account.noGames}</p>;
  const figures = {
    [t.account.played]: played,
    [t.account.won]: winPercent(stats),
    [t.account.streak]: stats.streak,
    [t.account.bestStreak]: stats.bestStreak,
    [t.account.dayStreak]: stats.daily.streak,
  };
  const course = drawnCourse(stats);
  const lists = DIFFICULTIES.map((list) => {
    const { wins, losses } = stats.byDifficulty[list];
    return t.account.wonOfList(wins, wins + losses, t.choosing.difficulties[list]);
  });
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
        {t.ranking.points(stats.points, stats)}. {ratingText(stats)}.
      </p>
      {course.length > 1 && <RatingChart course={course} />}
      <p class="faint">{t.account.wonByList(lists)}</p>
      {stats.wins > 0 && <MissesChart wins={stats.missesPerWin} />}
      <table class="details">
        <caption>{t.account.lastGames}</caption>
        {stats.recent.map((game, at) => (
          <tr key={at}>
            <th scope="row">{game.word ? <Name>{game.word}</Name> : t.account.dailyWord}</th>
            <td class={game.outcome === "won" ? "right" : "wrong"}>{t.game.outcomes[game.outcome]}</td>
            <td>{t.account.missCount(game.misses)}</td>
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
      <caption>{t.account.missesPerWin}</caption>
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
  const label = t.account.ratingCourse(course.length - 1, course[0] ?? 0, course.at(-1) ?? 0);
  return (
    <svg class="course" viewBox="-4 -4 308 58" role="img" aria-label={label}>
      <polyline points={points.join(" ")} />
    </svg>
  );
}
