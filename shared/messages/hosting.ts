// What every client tells a host about what they did to a contest, or are about to.

import type { ContestReport, ContestStatus, HostAction } from "../api/contests.ts";
import { foldName } from "../api/names.ts";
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
  if (group) return `${name} is removed from this contest, and so excused from it, and is still in the group.`;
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

export interface Respelling {
  was: string;
  word: string;
}

export interface EditEffect {
  added: string[];
  dropped: string[];
  respelled: Respelling[];
  /** Whether the contest is a spelling. */
  spell: boolean;
  /** Those who have points on a dropped word, the most points first. */
  losers: { name: string; points: number }[];
}

/** What a new list would do to a contest. `words` are as they are played, which is how the list reader gives them. */
export function editEffect(report: ContestReport, words: readonly { word: string; was?: string }[]): EditEffect {
  const before = report.words.map(({ word }) => word);
  const after = words.map(({ word, was = word }) => was);
  const droppedAt = before.flatMap((word, at) => (after.includes(word) ? [] : at));
  const losers = report.entrants
    .map(({ name, games }) => ({ name, points: droppedAt.reduce((sum, at) => sum + (games[at]?.points ?? 0), 0) }))
    .filter(({ points }) => points > 0);
  return {
    added: after.filter((word) => !before.includes(word)),
    dropped: before.filter((word) => !after.includes(word)),
    respelled: words.flatMap(({ word, was = word }) => (was === word ? [] : { was, word })),
    spell: !!report.terms.spell,
    losers: losers.sort((a, b) => b.points - a.points),
  };
}

/** Every loser is named, however many there are. */
export function editEffectLines({ added, dropped, respelled, spell, losers }: EditEffect): string[] {
  const losses = losers.map(({ name, points }) => `${name} (${points})`).join(", ");
  const changes = someOf(respelled.map(({ was, word }) => `${was} as ${word}`));
  const fate = spell
    ? "What was typed is marked again, and no mark goes down."
    : "Whoever had won keeps the win, and the others play the new spelling.";
  return [
    ...(changes ? [`Respells ${changes}. ${fate}`] : []),
    ...(added.length > 0 ? [`Adds ${counted(added.length, "word")}, for everyone to play: ${someOf(added)}.`] : []),
    ...(dropped.length > 0 ? [`Drops ${counted(dropped.length, "word")}: ${someOf(dropped)}.`] : []),
    losses ? `This takes points from ${losses}.` : "Nobody loses points.",
  ];
}

/** The added words that are nearly a dropped one, each with its nearest. Only the host knows if they are the same word. */
export function likelyRespellings({ added, dropped }: Pick<EditEffect, "added" | "dropped">): Respelling[] {
  const bare = (word: string): string[] => [...word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()];
  const olds = dropped.map((was) => ({ was, old: bare(was) }));
  const near = added.flatMap((word) => {
    const letters = bare(word);
    const most = Math.min(4, Math.ceil(letters.length / 3));
    return olds.map(({ was, old }) => ({ was, word, gap: changedSpan(old, letters) })).filter(({ gap }) => gap <= most);
  });
  const pairs: Respelling[] = [];
  for (const { was, word } of near.sort((a, b) => a.gap - b.gap)) {
    if (!pairs.some((pair) => pair.was === was || pair.word === word)) pairs.push({ was, word });
  }
  return pairs;
}

/** How many letters lie between the start and the end that two words share. */
function changedSpan(a: readonly string[], b: readonly string[]): number {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start += 1;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end += 1;
  return Math.max(a.length, b.length) - start - end;
}

export interface ClassListEffect {
  added: string[];
  already: string[];
  /** The members who are not on a list that is the class's again. They are named, and never removed. */
  missing: string[];
}

export function classListEffect(names: readonly string[], members: readonly string[]): ClassListEffect {
  const [given, present] = [new Set(names.map(foldName)), new Set(members.map(foldName))];
  const already = names.filter((name) => present.has(foldName(name)));
  const isWholeClass = already.length > 0 && 2 * names.length > members.length;
  return {
    added: names.filter((name) => !already.includes(name)),
    already,
    missing: isWholeClass ? members.filter((name) => !given.has(foldName(name))) : [],
  };
}

/** True both before and after the names are added. Empty if they are all new. */
export function classListEffectLines({ added, already, missing }: ClassListEffect): string[] {
  if (already.length === 0) return [];
  return [
    added.length > 0 ? `New: ${added.join(", ")}.` : "Nobody is new.",
    `Already in the group: ${someOf(already, 5)}. Someone else with the same name needs an initial or a surname.`,
    ...(missing.length > 0 ? [`Not on this list, but kept with their marks: ${missing.join(", ")}.`] : []),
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
