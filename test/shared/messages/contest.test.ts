import { afterEach, expect, it, vi } from "vitest";
import { changesBetween, dueText, standingText } from "../../../shared/messages/contest.ts";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ["America/New_York", "2027-01-01T03:00:00Z", "Due Thu 31 Dec, 22:00"],
  ["Asia/Kolkata", "2027-01-01T03:00:00Z", "Due Fri 1 Jan 2027, 08:30"],
  ["Europe/London", "2026-06-01T16:00:00Z", "Was due Mon 1 Jun, 17:00"],
])("tells a due date in %s", (zone, due, text) => {
  vi.stubEnv("TZ", zone);
  expect(dueText(due, Date.parse("2026-12-01"))).toBe(text);
});

const status = { title: "Week 3", state: "open", words: 5, edition: 0, minutes: 10, entrants: 2 };

it.each([
  [{}, { entrants: 3 }, []],
  [{}, { edition: 1 }, ["The host has changed the words."]],
  [{}, { edition: 1, words: 6 }, ["The host has changed the words. There are now 6."]],
  [{}, { minutes: 15, title: "Week 4" }, ['The contest is now called "Week 4".', "The host has added 5 minutes."]],
  [{ due: "2027-01-01T03:00:00Z" }, {}, ["It no longer has a due date."]],
  [{ state: "closed", due: "2027-01-01T03:00:00Z" }, { minutes: 2 }, ["The host has reopened this contest."]],
  [{}, { renamedTo: "Sam B" }, ["The host has changed your name to Sam B."]],
])("says what changed from %j to %j", (before, after, changes) => {
  expect(changesBetween({ ...status, ...before }, { ...status, ...after })).toEqual(changes);
});

it("gives no place where the standings are private", () => {
  expect(standingText({ place: 0, points: 15 }, 30)).toBe("15 points");
});
