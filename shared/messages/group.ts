// What a member's page and terminal both make of the group's contests.
import type { GroupHome } from "../api/groups.ts";

type Task = Pick<GroupHome["contests"][number], "state" | "live" | "due" | "done" | "words">;

export function isToDo({ state, done, words }: Task): boolean {
  return state !== "closed" && done < words;
}

export function isRacing({ live, state }: Task): boolean {
  return live && state === "open";
}

/** A race that is on, then a race that waits, and then whatever is due soonest. */
export function stillToDo<Each extends Task>(contests: readonly Each[]): Each[] {
  const urgency = (task: Task): number =>
    isRacing(task) ? 0 : task.state === "lobby" ? 1 : Date.parse(task.due ?? "9000-01-01");
  return contests.filter(isToDo).sort((a, b) => urgency(a) - urgency(b));
}
