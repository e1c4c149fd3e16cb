// Dates as people type them. They are in this machine's time zone, and go to the server as instants.

import { InvalidArgumentError, Option } from "commander";
import { addDays, firstOfMonth, localDay, mondayOf } from "../../shared/base/calendar.ts";

const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const DAY_AND_TIME =
  /^(\d{4}-\d\d-\d\d|[a-z]+)?[ t]*(?:(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?)? ?([ap]m)?(z|[+-]\d\d:\d\d)?)?$/;
const DUE_RULE = 'Write it as 2027-01-31, "2027-01-31 17:00", tomorrow, friday or "fri 5pm".';

/** A day alone means its end. */
export function dueInstant(typed: string, now = Date.now()): string {
  return instantOf(typed, now, "23:59:59");
}

/** A day alone means its start. */
export function opensInstant(typed: string, now = Date.now()): string {
  return instantOf(typed, now, "00:00:00");
}

/** For a flag that can also take a date away. Commander cannot hold a null, so `nullIfNone` makes it. */
export function orNone(instant: (typed: string) => string): (typed: string) => string {
  return (typed) => (/^none$/i.test(typed) ? "none" : instant(typed));
}

export function nullIfNone<When extends string | undefined>(when: When): When | null {
  return when === "none" ? null : when;
}

/** A time alone is today's, and a weekday is the first one after today. */
function instantOf(typed: string, now: number, usualTime: string): string {
  const [, date, hour, minute, second = "00", half, zone = ""] = DAY_AND_TIME.exec(typed.trim().toLowerCase()) ?? [];
  const day = dayNamed(date ?? (hour ? "today" : ""), now);
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const time = hour ? `${String(hours).padStart(2, "0")}:${minute ?? "00"}:${second}` : usualTime;
  const instant = Date.parse(`${day}T${time}${zone.toUpperCase()}`);
  // "friday 5" could be the morning, the evening or the 5th.
  const isClear = !hour || (half ? Number(hour) <= 12 : minute !== undefined);
  if (!day || !isClear || Number.isNaN(instant)) throw new InvalidArgumentError(DUE_RULE);
  return new Date(instant).toISOString();
}

/** The day, as YYYY-MM-DD, that a date or this `week` or `month` begins on. */
export function sinceDay(typed: string, now = Date.now()): string {
  const word = typed.trim().toLowerCase();
  const today = localDay(now);
  if (word === "week") return mondayOf(today);
  if (word === "month") return firstOfMonth(today);
  if (isDay(word)) return word;
  throw new InvalidArgumentError("Write it as 2027-01-31, week or month.");
}

export function dueOption(): Option {
  return new Option("--due <when>", 'when it closes: 2027-01-31, "2027-01-31 17:00", friday').argParser((typed) =>
    dueInstant(typed),
  );
}

function dayNamed(word: string, now: number): string | undefined {
  const today = localDay(now);
  if (word === "today" || word === "tomorrow") return addDays(today, word === "today" ? 0 : 1);
  const weekday = WEEKDAYS.findIndex((name) => word.length >= 3 && name.startsWith(word));
  if (weekday >= 0) return addDays(today, ((weekday - new Date(now).getDay() + 6) % 7) + 1);
  return isDay(word) ? word : undefined;
}

/** Date.parse alone takes 30 February for a day in March. */
function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}
