// What is sent and answered about contests.

import * as v from "valibot";
import { MOST_LIVES } from "../game/difficulty.ts";
import { RULES_VERSIONS } from "../game/letters.ts";
import { CLUE_POLICIES } from "../game/rules.ts";
import { noRepeats, Word, WrittenEntry, withWordsAsStored } from "./admin.ts";
import { codeFrom } from "./codes.ts";
import { Refusal } from "./errors.ts";
import { Choice, Name, PackName } from "./requests.ts";
import { GameView, TurnFields } from "./responses.ts";
import { Count, Language, oneOf, Switch, Text, Timestamp } from "./schema.ts";

export const MAX_CONTEST_WORDS = 200;
export const MAX_ENTRANTS = 500;
export const CONTESTS_A_DAY = 200;
export const MAX_HOST_CONTESTS = 2000;
export const MAX_SERVER_CONTESTS = 10_000;
export const MAX_TITLE_LENGTH = 80;
export const MAX_MINUTES = 180;
export const CONTEST_DEFAULTS = { count: 10, minutes: 10, lives: 6, clues: "on-request" } as const;

/** When an entrant is told a word that they lost. */
export const ANSWER_POLICIES = ["after-each", "at-end"] as const;

export function noSuchContest(): Refusal {
  return new Refusal(
    "not_found",
    "There is no contest with that code. Check it, or ask the host: it may have been deleted.",
  ).because("no-contest");
}

export function contestIsOver(): Refusal {
  return new Refusal("no_entry", "This contest is over.").because("over");
}

export function notHost(): Refusal {
  return new Refusal("not_host", "Only this contest's host can do that.");
}

export function contestLink(server: string, code: string): string {
  return `${server}/c/${code}`;
}

/** The projector's page. A browser never sends what follows the #. */
export function boardLink(server: string, code: string, watch?: string): string {
  return `${contestLink(server, code)}/board${watch ? `#${watch}` : ""}`;
}

function within(least: number, most: number): v.GenericSchema<number> {
  const rule = `Must be a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

const Answers = v.optional(oneOf(ANSWER_POLICIES), "after-each");
const DUE_RULE = "Must be an ISO instant such as 2027-01-31T17:00:00Z.";
const Due = v.pipe(
  v.string(DUE_RULE),
  v.isoTimestamp(DUE_RULE),
  v.check((due) => Date.parse(due) < Date.UTC(9000, 0), DUE_RULE),
);
const Minutes = within(1, MAX_MINUTES);

export const Title = v.pipe(
  Text,
  v.trim(),
  v.maxLength(MAX_TITLE_LENGTH, `A title has at most ${MAX_TITLE_LENGTH} characters.`),
);
/** Any text that the client makes up. A request with the same one is answered with what the first made. */
export const RequestId = v.pipe(v.string("Must be a string."), v.maxLength(64, "At most 64 characters."));

function wordsOf<Entry extends v.GenericSchema<{ word: string }>>(
  entry: Entry,
): v.GenericSchema<v.InferInput<Entry>[], v.InferOutput<Entry>[]> {
  return v.pipe(
    v.array(entry),
    v.nonEmpty("Give at least one word."),
    v.maxLength(MAX_CONTEST_WORDS, `A contest or a list has at most ${MAX_CONTEST_WORDS} words.`),
    noRepeats(),
  );
}

export const ContestWords = wordsOf(WrittenEntry);

/** All about a contest that its host chooses, but for the words. */
const ContestTerms = v.object({
  title: v.optional(Title, ""),
  language: v.optional(Language),
  lives: v.optional(within(1, MOST_LIVES), CONTEST_DEFAULTS.lives),
  clues: v.optional(oneOf(CLUE_POLICIES), CONTEST_DEFAULTS.clues),
  /** Each entrant gets the words in an order of their own. */
  shuffle: v.optional(Switch, false),
  live: v.optional(Switch, false),
  minutes: v.optional(Minutes, CONTEST_DEFAULTS.minutes),
  answers: Answers,
  /** Each word is spelled first, and with `say`, can be heard. */
  spell: v.optional(Switch),
  say: v.optional(Switch),
});

const ContestFields = v.pipe(
  v.object({
    ...ContestTerms.entries,
    words: v.optional(ContestWords),
    pack: v.optional(PackName),
    difficulty: v.optional(Choice, "any"),
    count: v.optional(within(1, MAX_CONTEST_WORDS), CONTEST_DEFAULTS.count),
    /** Words that are drawn from the pack only when it has no others. */
    without: v.optional(v.pipe(v.array(Text), v.maxLength(MAX_CONTEST_WORDS))),
    opens: v.optional(Due),
    due: v.optional(Due),
    group: v.optional(
      v.pipe(
        v.string("Must be a group's code."),
        v.transform((typed) => codeFrom(typed) ?? ""),
      ),
    ),
    id: v.optional(RequestId),
  }),
  v.check(({ words, pack }) => (words === undefined) !== (pack === undefined), "Give either words or a pack."),
  v.check(({ spell, say }) => !!spell || !say, "Only the words of a spelling can be spoken."),
);
export type CheckedContest = v.InferOutput<typeof ContestFields>;
export const ContestRequest = v.pipe(
  ContestFields,
  v.transform<CheckedContest, ContestRequest>(withWordsAsStored),
  ContestFields,
);
export type ContestRequest = v.InferInput<typeof ContestFields>;

/**
 * Null takes a date away, `minutes` is a race's new total, and `words` is the whole new list. A word that says what it `was`
 * is a respelling.
 */
export const ContestEdit = v.object({
  title: v.optional(v.pipe(Title, v.nonEmpty("A title cannot be empty."))),
  opens: v.nullish(Due),
  due: v.nullish(Due),
  minutes: v.optional(Minutes),
  words: v.optional(wordsOf(v.object({ ...WrittenEntry.entries, was: v.optional(Word) }))),
});
export type ContestEdit = v.InferOutput<typeof ContestEdit>;
export type EditedWords = NonNullable<ContestEdit["words"]>;

/** `minutes` is how long it stays open from now. */
export const ReopenRequest = v.object({ due: v.optional(Due), minutes: v.optional(Minutes) });
export type ReopenRequest = v.InferOutput<typeof ReopenRequest>;

/** With a `name`, the standings are only the leaders and that entrant. `watch` is a group's contest's watch key. */
export const StatusQuery = v.object({ name: v.optional(Name), watch: v.optional(v.string()) });
export const RenameRequest = v.object({ name: Name });
/** `due: null` takes the extension back. */
export const ExtendRequest = v.object({ due: v.nullable(Due) });
export const Extended = v.object({ name: Text, due: v.nullable(Timestamp) });
export const ExcuseRequest = v.object({ excused: Switch });
export const Excused = v.object({ name: Text, excused: v.boolean() });
/** A client that can play a spelling says so. Any other is told to upgrade, and is dealt none. */
export const NextWordRequest = v.object({ spell: v.optional(Switch) });

/** `place` is 0 where the standings are private. */
const Standing = v.object({ place: Count, name: Text, points: Count, done: Count });
export type Standing = v.InferOutput<typeof Standing>;

const CONTEST_STATES = ["lobby", "open", "closed"] as const;

/** What anyone with the code may know. It never holds a word or a letter. */
export const ContestStatus = v.object({
  title: Text,
  state: v.picklist(CONTEST_STATES),
  words: Count,
  live: v.boolean(),
  locked: v.boolean(),
  entrants: Count,
  /** How many entrants have played every word. */
  finished: Count,
  standings: v.array(Standing),
  answers: v.picklist(ANSWER_POLICIES),
  /** How many times its words have been edited. */
  edition: Count,
  /** A race's length. */
  minutes: v.optional(Count),
  /** Until then it is in the `lobby`. */
  opens: v.optional(Timestamp),
  due: v.optional(Timestamp),
  /** Told only to an entrant's own key, and not on the socket: until then it is open for them, whatever its `state`. */
  extendedTo: v.optional(Timestamp),
  spell: v.optional(v.boolean()),
  /** Its words are spoken, in `language`. With `needsVoice`, some of them have no clue. */
  say: v.optional(v.boolean()),
  needsVoice: v.optional(v.boolean()),
  language: v.optional(Language),
  /** The code of the group that it is for. With `private`, the standings are kept from whoever asked. */
  group: v.optional(Text),
  private: v.optional(v.boolean()),
  /** The present name of the entrant who was asked for by another. */
  renamedTo: v.optional(Text),
  /** While a live contest runs. `now` is the server's time, which a client should count from and not from its own. */
  clock: v.optional(v.object({ endsAt: Timestamp, now: Timestamp })),
});
export type ContestStatus = v.InferOutput<typeof ContestStatus>;

/** `number` counts the entrant's words from 1, and `rules` is the version of the letter rules that judges them. */
const ContestGame = v.object({ ...GameView.entries, number: Count, rules: v.picklist(RULES_VERSIONS) });
export type ContestGame = v.InferOutput<typeof ContestGame>;

/** `standing` comes once the game is over. */
export const ContestAnswer = v.object({ game: ContestGame, standing: v.optional(Standing) });
export type ContestAnswer = v.InferOutput<typeof ContestAnswer>;
export const ContestTurn = v.object({ ...TurnFields, ...ContestAnswer.entries });
export type ContestTurn = v.InferOutput<typeof ContestTurn>;

/** When there is no next word, `played` has the entrant's own games. One that the close cut short has no outcome or word. */
export const NextWord = v.object({
  game: v.nullable(ContestGame),
  standing: Standing,
  played: v.optional(v.array(ContestGame)),
  extendedTo: v.optional(Timestamp),
});
export type NextWord = v.InferOutput<typeof NextWord>;

/** `outcome` is null for a word that was begun and not finished. In a spelling, only a word that was `spelled` earns a mark. */
const Attempt = v.object({
  outcome: GameView.entries.outcome,
  misses: Count,
  usedClue: v.boolean(),
  points: Count,
  guesses: v.array(Text),
  spelled: v.optional(v.boolean()),
  spelling: v.optional(Text),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** The shape of a contest's terms and words once they are stored. Rules for new input, which can change, are not checked. */
export const StoredTerms = v.object({
  title: Text,
  language: v.optional(Language),
  lives: v.pipe(Count, v.minValue(1), v.maxValue(MOST_LIVES)),
  clues: v.picklist(CLUE_POLICIES),
  shuffle: v.boolean(),
  live: v.boolean(),
  minutes: Count,
  answers: Answers,
  spell: v.optional(v.boolean()),
  say: v.optional(v.boolean()),
});
export const StoredEntry = v.object({
  word: v.pipe(Text, v.nonEmpty()),
  written: v.optional(Text),
  also: v.optional(v.array(Text)),
  clue: v.optional(Text),
});
export type StoredEntry = v.InferOutput<typeof StoredEntry>;

/** Only what the host wrote of an entry, without the id or the marks that may have come with it. */
export function entryOf({ word, written, also, clue }: StoredEntry): StoredEntry {
  return { word, written, also, clue };
}

/** The pack that a contest's words were drawn from. */
export const Source = v.object({ pack: Text, difficulty: Choice });

/** Those who are excused, or have until a `due` of their own. `late` work was finished after the others' was due. */
const Exceptions = v.array(
  v.object({ name: Text, excused: v.optional(v.boolean()), due: v.optional(Timestamp), late: v.optional(v.boolean()) }),
);

/** `finishedAt` is null until they have played every word. */
const EntrantMark = v.object({ name: Text, done: Count, won: Count, points: Count, finishedAt: v.nullable(Timestamp) });

/** For the host alone. `notStarted` comes for a group. */
export const ContestMarks = v.object({
  title: Text,
  words: Count,
  entrants: v.array(EntrantMark),
  notStarted: v.optional(v.array(Text)),
  exceptions: Exceptions,
});
export type ContestMarks = v.InferOutput<typeof ContestMarks>;

/** For the host alone. An entrant's `games` are in the order of `words`, with null for one not begun. */
export const ContestReport = v.object({
  code: Text,
  state: v.picklist(CONTEST_STATES),
  locked: v.boolean(),
  createdAt: Timestamp,
  rules: v.picklist(RULES_VERSIONS),
  /** Of a group's contest: the key that lets a projector show its standings. */
  watch: v.optional(Text),
  opens: v.optional(Timestamp),
  due: v.optional(Timestamp),
  group: v.optional(Text),
  source: v.optional(Source),
  terms: StoredTerms,
  /** A race's length when it started, if that has changed since. */
  plannedMinutes: v.optional(Count),
  /** `lost` also counts those whom the close cut short on the word. */
  words: v.array(v.object({ ...StoredEntry.entries, won: Count, lost: Count })),
  entrants: v.array(
    v.object({
      place: Count,
      ...EntrantMark.entries,
      /** `waiting` for a new device to take the name, or `lapsed` because the old one played on. */
      readmission: v.optional(v.picklist(["waiting", "lapsed"])),
      games: v.array(v.nullable(Attempt)),
    }),
  ),
  removed: v.array(Text),
  notStarted: v.optional(v.array(Text)),
  exceptions: Exceptions,
});
export type ContestReport = v.InferOutput<typeof ContestReport>;

export const ContestSummary = v.pick(ContestStatus, ["state", "words", "entrants", "opens", "due"]);
export type ContestSummary = v.InferOutput<typeof ContestSummary>;

/** A `stray` contest is one whose host or group the ledger does not know. */
const CONTEST_FAULTS = ["damaged", "missing", "stray"] as const;

export type ContestFault = (typeof CONTEST_FAULTS)[number];

/** Newest first. Only the newest come with a summary, since each costs a request to its object. */
export const ContestList = v.object({
  contests: v.array(
    v.object({
      code: Text,
      title: Text,
      host: Text,
      createdAt: Timestamp,
      group: v.optional(Text),
      groupTitle: v.optional(Text),
      fault: v.optional(v.picklist(CONTEST_FAULTS)),
      ...v.partial(ContestSummary).entries,
    }),
  ),
});
export type ContestList = v.InferOutput<typeof ContestList>;

export const HOST_ACTIONS = ["start", "lock", "unlock", "close"] as const;
export type HostAction = (typeof HOST_ACTIONS)[number];
