// What a member's page and terminal both make of the group's contests.
import type { GroupHome } from "../api/groups.ts";

type Assignment = Pick<GroupHome["contests"][number], "state" | "live" | "due" | "marked">;

export function isToDo({ marked }: Assignment): boolean {
  return marked === "to-do";
}

export function isRacing({ live, state }: Assignment): boolean {
  return live && state === "open";
}

/** A race that is on, then a race that waits, and then whatever is due soonest. */
export function stillToDo<Each extends Assignment>(contests: readonly Each[]): Each[] {
  const urgency = (assignment: Assignment): number =>
    isRacing(assignment) ? 0 : assignment.state === "lobby" ? 1 : Date.parse(assignment.due ?? "9000-01-01");
  return contests.filter(isToDo).sort((a, b) => urgency(a) - urgency(b));
}

/** A passcode as it is read from a card: "clang torch post", or "012 345 6789". */
export function passcodeText(passcode: string): string {
  return passcode.replace(/^(\d{3})(\d{3})(\d{4})$/, "$1 $2 $3").replaceAll("-", " ");
}
