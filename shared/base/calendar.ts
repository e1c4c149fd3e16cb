export const DAY_MS = 86_400_000;

/** Days are YYYY-MM-DD, so that they sort as text. */
export function addDays(day: string, days: number): string {
  return isoTime(Date.parse(day) + days * DAY_MS).slice(0, 10);
}

/** A time in milliseconds as the API writes it, such as 2027-01-31T17:05:00.000Z. */
export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** An instant as this device's clock shows it, such as 2027-01-31 17:05. */
export function localTime(instant: string | number | Date): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

/** The same in any time zone. Swedish writes dates as ISO does. */
export function timeIn(timeZone: string, instant: string): string {
  const text = timeZone === "UTC" ? instant.replace("T", " ") : new Date(instant).toLocaleString("sv", { timeZone });
  return text.slice(0, 16);
}

export function localDay(instant: string | number | Date): string {
  return localTime(instant).slice(0, 10);
}

/** The instant at which a day begins by this device's clock, which the server's may not share. */
export function localStartOf(day: string): string {
  return new Date(`${day}T00:00`).toISOString();
}

export function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** Where midnight falls. Throws a RangeError for a zone that is not an IANA name. */
export class Calendar {
  // Intl takes tens of milliseconds to start, and UTC does not need it.
  readonly #format: Intl.DateTimeFormat | undefined;

  constructor(readonly timeZone = "UTC") {
    if (timeZone === "UTC") return;
    this.#format = new Intl.DateTimeFormat("en-US", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      hourCycle: "h23",
    });
  }

  dayAt(time: number): string {
    return this.hourAt(time).slice(0, 10);
  }

  /** The first instant of a day, or of an hour in it. It is searched for because some nights have no 00:00 and some have two. */
  startOf(day: string, hour = "00"): number {
    let before = Date.parse(day) - DAY_MS;
    let start = Date.parse(day) + DAY_MS;
    while (start - before > 1) {
      const middle = Math.floor((before + start) / 2);
      if (this.hourAt(middle) < `${day}T${hour}`) before = middle;
      else start = middle;
    }
    return start;
  }

  /** Such as 2027-01-31T17. */
  private hourAt(time: number): string {
    if (!this.#format) return isoTime(time).slice(0, 13);
    const parts = Object.fromEntries(this.#format.formatToParts(time).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}T${parts.hour}`;
  }
}

/** Undefined for a zone that is not an IANA name. */
export function calendarIn(timeZone: string): Calendar | undefined {
  try {
    return new Calendar(timeZone);
  } catch {
    return undefined;
  }
}

export function isTimeZone(name: string): boolean {
  return calendarIn(name) !== undefined;
}

export function isoTimeOf(time: number | undefined): string | undefined {
  return time === undefined ? undefined : isoTime(time);
}
