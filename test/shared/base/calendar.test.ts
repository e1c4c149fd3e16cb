import { expect, it } from "vitest";
import { addDays, Calendar, isTimeZone, mondayOf } from "../../../shared/base/calendar.ts";

it.each([
  ["2027-01-03", "2026-12-28"],
  ["2027-01-04", "2027-01-04"],
])("puts %s in the week of %s", (day, monday) => {
  expect(mondayOf(day)).toBe(monday);
});

it.each([
  ["UTC", "2027-03-14", "2027-03-14T00:00:00Z"],
  ["America/Los_Angeles", "2027-03-14", "2027-03-14T08:00:00Z"],
  ["America/Los_Angeles", "2027-03-15", "2027-03-15T07:00:00Z"],
  ["Pacific/Kiritimati", "2027-03-14", "2027-03-13T10:00:00Z"],
  ["America/Sao_Paulo", "2018-11-04", "2018-11-04T03:00:00Z"],
])("starts the day in %s of %s at %s", (zone, day, start) => {
  expect(new Calendar(zone).startOf(day)).toBe(Date.parse(start));
});

it.each(["Pacific/Auckland", "America/Los_Angeles", "America/Havana", "America/Santiago"])(
  "repeats and skips no day of a year in %s",
  (zone) => {
    const calendar = new Calendar(zone);
    const days = Array.from({ length: 365 * 48 }, (_, step) => calendar.dayAt(Date.UTC(2027, 0, 1) + step * 1_800_000));
    expect(days.slice(1).filter((day, index) => day !== days[index] && day !== addDays(days[index], 1))).toEqual([]);
  },
);

it("knows a zone from a typing mistake", () => {
  expect([isTimeZone("Europe/Oslo"), isTimeZone("Europe/Olso")]).toEqual([true, false]);
});
