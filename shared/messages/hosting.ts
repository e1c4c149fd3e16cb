// What every client tells a host about what they did to a contest, or are about to.

import type { ContestReport, ContestStatus, HostAction } from "../api/contests.ts";
import { counted, someOf } from "../base/text.ts";

type Situation = Pick<ContestStatus, "state" | "group">;

/** `status` is the answer to the action. */
export function actionText(action: HostAction, status: Situation & Pick<ContestStatus, "title">): string {
  const { title, state, group } = status;
  if (action === "start") return `${title} has started.`;
  if (action === "close") return `${title} is closed.`;
  if (state === "closed") {
    return `${title} is ${action}ed, but it is over, so nobody can enter ${action === "lock" ? "anyway" : "unless you reopen it"}.`;
  }
  const who = group ? "members who have not entered" : "new entrants";
  return `${title} is ${action === "lock" ? "locked against" : "open to"} ${who}.`;
}

export function removalText(name: string, { state, group, locked }: Situation & Pick<ContestStatus, "locked">): string {
  if (group) return `${name} is removed from this contest, and is still in the group.`;
  if (state === "closed") return `${name} is removed from the results.`;
  const gap = " They could come back under a new name: to stop that, lock the contest.";
  return `${name} is removed, and that name stays out.${locked ? "" : gap}`;
}

export function readmittedText(name: string, { state, group }: Situation): string {
  if (state === "closed")
    return `${name} is in the results. The contest is over, so they can play only if you reopen it.`;
  if (group) return `${name} can play again, with their progress.`;
  return `The next device to enter as ${name} gets that name and its progress, unless the old device plays on first.`;
}

/** What has come of readmitting an entrant who had not been removed. */
export const READMISSIONS = {
  waiting: "readmitted, and no new device has taken the name yet",
  lapsed: "the readmission lapsed, because the old device played on",
};

export interface EditEffect {
  added: string[];
  dropped: string[];
  /** Those who have points on a dropped word, the most points first. */
  losers: { name: string; points: number }[];
}

/** What a new list would do to a contest. `words` are as they are played, which is how the list reader gives them. */
export function editEffect(report: ContestReport, words: readonly { word: string }[]): EditEffect {
  const before = report.words.map(({ word }) => word);
  const after = words.map(({ word }) => word);
  const droppedAt = before.flatMap((word, at) => (after.includes(word) ? [] : at));
  const losers = report.entrants
    .map(({ name, games }) => ({ name, points: droppedAt.reduce((sum, at) => sum + (games[at]?.points ?? 0), 0) }))
    .filter(({ points }) => points > 0);
  return {
    added: after.filter((word) => !before.includes(word)),
    dropped: before.filter((word) => !after.includes(word)),
    losers: losers.sort((a, b) => b.points - a.points),
  };
}

/** Every loser is named, however many there are. */
export function editEffectLines({ added, dropped, losers }: EditEffect): string[] {
  const losses = losers.map(({ name, points }) => `${name} (${points})`).join(", ");
  return [
    ...(added.length > 0 ? [`Adds ${counted(added.length, "word")}, for everyone to play: ${someOf(added)}.`] : []),
    ...(dropped.length > 0 ? [`Drops ${counted(dropped.length, "word")}: ${someOf(dropped)}.`] : []),
    losses ? `This takes points from ${losses}.` : "Nobody loses points.",
  ];
}

/** What a host stands to lose with their name: "2 groups and 14 contests". Empty if they host nothing. */
export function hostedText({ groups, contests }: { groups: number; contests: number }): string {
  return [groups && counted(groups, "group"), contests && counted(contests, "contest")].filter(Boolean).join(" and ");
}

/** Goes before the question whether to delete a player. Empty if they host nothing. */
export function atStakeText(name: string, hosted = { groups: 0, contests: 0 }): string {
  return hostedText(hosted) && `${name} hosts ${hostedText(hosted)}, which would go too, with everyone's marks. `;
}
