import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { dueInstant, opensInstant, sinceDay } from "../../cli/commands/dates.ts";
import { localStartOf } from "../../shared/base/calendar.ts";

// Friday evening in New York and Saturday in UTC, two days before the clocks go forward.
const NOW = Date.parse("2027-03-13T02:00:00Z");
beforeEach(() => vi.stubEnv("TZ", "America/New_York"));
afterEach(() => vi.unstubAllEnvs());

it.each([
  ["2027-03-13", "2027-03-14T04:59:59"],
  ["2027-03-14", "2027-03-15T03:59:59"],
  ["2027-03-15 9:30", "2027-03-15T13:30:00"],
  ["2027-03-15T09:30", "2027-03-15T13:30:00"],
  ["2027-03-15T09:30:00.000Z", "2027-03-15T09:30:00"],
  ["2027-03-15T09:30+05:30", "2027-03-15T04:00:00"],
  ["22:15", "2027-03-13T03:15:00"],
  ["Tomorrow 12pm", "2027-03-13T17:00:00"],
  ["sat 12:30 am", "2027-03-13T05:30:00"],
  ["friday", "2027-03-20T03:59:59"],
])("reads %s as a due date", (typed, instant) => {
  expect(dueInstant(typed, NOW)).toBe(`${instant}.000Z`);
});

it.each(["", "03/04/2027", "2027-02-30", "2027-13-01", "friday 5", "25:00", "13pm", "soon", "t"])(
  "refuses %j",
  (typed) => {
    expect(() => dueInstant(typed, NOW)).toThrow("Write it as");
  },
);

it("opens at the start of a day that has no time", () => {
  expect(["monday", "mon 9am"].map((typed) => opensInstant(typed, NOW))).toEqual([
    "2027-03-15T04:00:00.000Z",
    "2027-03-15T13:00:00.000Z",
  ]);
});

it("begins a week, a month and a day by the local clock", () => {
  expect(["week", "month", "2027-01-05"].map((typed) => localStartOf(sinceDay(typed, NOW)))).toEqual(
    ["2027-03-08", "2027-03-01", "2027-01-05"].map((day) => `${day}T05:00:00.000Z`),
  );
});
