// A team's standings, over the contests that were set this week, this month or ever.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GroupResults } from "../../../shared/api/groups.ts";
import * as api from "../../../shared/api/routes.ts";
import { firstOfMonth, localDay, localStartOf, mondayOf } from "../../../shared/base/calendar.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { teamTable } from "../../../shared/reports/gradebook.ts";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { Tabs } from "../ui/fields.tsx";
import { type Standings, StandingsTable } from "../ui/standings.tsx";

interface TableProps {
  code: string;
  memberKey: string;
  you: string;
  /** When the member's page was last read. The table is read again with it. */
  readAt: number;
}

/** Each period's first day, given today. */
const PERIODS = { week: mondayOf, month: firstOfMonth, all: () => undefined };
type Period = keyof typeof PERIODS;

function standingsOf(results: GroupResults, title: string): Standings {
  const rows = teamTable(results).map(({ place, name, points, won, played }) => ({
    place,
    name,
    deservesMedal: points > 0,
    score: points,
    details: [played, won],
  }));
  return { title, scoreTitle: t.ui.points, detailTitles: [t.ui.contests, t.member.wordsWon], rows };
}

export function TeamTable({ code, memberKey, you, readAt }: TableProps): JSX.Element {
  const [period, setPeriod] = useState<Period>("week");
  const loading = useLoading(
    async (send) => {
      const day = PERIODS[period](localDay(Date.now()));
      const results = await send(api.results, { code, key: memberKey, query: { since: day && localStartOf(day) } });
      return { period, results };
    },
    [period, readAt],
  );
  const choose = (chosen: Period): void => (chosen === period ? loading.retry() : setPeriod(chosen));
  const draw = (results: GroupResults): JSX.Element =>
    results.contests.length > 0 ? (
      <StandingsTable standings={standingsOf(results, t.ui.periods[period])} you={you} />
    ) : (
      <p class="faint">{t.member.noContests[period]}</p>
    );
  // While another period loads, the old table must not pass for it.
  const value = loading.value?.period === period ? loading.value.results : undefined;
  return (
    <section class="card stack team-table" aria-label={t.member.table}>
      <nav aria-label={t.member.period}>
        <Tabs tabs={Object.keys(PERIODS) as Period[]} titles={t.ui.periods} current={period} onChoose={choose} />
      </nav>
      <Loaded from={{ ...loading, value }} draw={draw} />
    </section>
  );
}
