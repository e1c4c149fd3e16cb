// What a catalogue leaves to Intl. Nothing is made before it is used, since Intl's first use takes milliseconds.

/** A player's place on a board: null outside its top 100. A rank among one says nothing, and is left out. */
export interface Rank {
  place: number | null;
  alone?: boolean;
}

interface Grammar {
  /** Chooses the form for a count, and puts the count in place of its #. */
  count(count: number, one: string, other: string): string;
  decimal(number: number): string;
  list(items: string[]): string;
  /** In the reader's own time zone. The year is told if it is not that of `now`. */
  time(instant: string, now: number): string;
  /** A date such as 2027-01-29. */
  day(day: string): string;
  ago(count: number, unit: Intl.RelativeTimeFormatUnit): string;
}

export function grammarOf(locale: string): Grammar {
  let plurals: Intl.PluralRules | undefined;
  return {
    count(count, one, other) {
      plurals ??= new Intl.PluralRules(locale);
      return (plurals.select(count) === "one" ? one : other).replace("#", String(count));
    },
    decimal: (number) => number.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    list: (items) => new Intl.ListFormat(locale).format(items),
    time(instant, now) {
      const date = new Date(instant);
      const year = date.getFullYear() === new Date(now).getFullYear() ? undefined : "numeric";
      const clock = { hour: "2-digit", minute: "2-digit" } as const;
      return date.toLocaleString(locale, { weekday: "short", day: "numeric", month: "short", year, ...clock });
    },
    day: (day) => new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }),
    ago: (count, unit) => new Intl.RelativeTimeFormat(locale).format(-count, unit),
  };
}

/** Ends a sentence with a word or a phrase that may have a full stop of its own. */
export function ended(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
