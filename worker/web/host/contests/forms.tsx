// Making a contest, from a list, a pack or one word.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CONTEST_DEFAULTS, ContestRequest, MAX_CONTEST_WORDS, MAX_MINUTES } from "../../../../shared/api/contests.ts";
import { DIFFICULTY_CHOICES, MOST_LIVES } from "../../../../shared/game/difficulty.ts";
import type { WordList } from "../../../../shared/lists/types.ts";
import { PackRadios } from "../../player/pack-radios.tsx";
import { Loaded } from "../../ui/dialog.tsx";
import { type Loading, takeFocus, useTask } from "../../ui/effects.ts";
import {
  Field,
  languageChoices,
  Problem,
  Radios,
  Select,
  submitting,
  type Values,
  VERBATIM,
  valuesOf,
} from "../../ui/fields.tsx";
import type { Draft } from "../draft.ts";
import { ListInput } from "../lists/word-list.tsx";
import { checked, DueFields, dueIn, GroupField, type Groups, NumberField, TitleField } from "./terms-fields.tsx";

interface FormProps {
  draft: Draft;
  onCreate(request: ContestRequest): Promise<void>;
}

const SOURCES = { list: "My own list", pack: "A pack" };
const PACES = { own: "At their own pace", live: "A live race" };
const CLUES = { "on-request": "On request", shown: "From the start", none: "None" };
const ORDERS = { same: "As listed", shuffled: "Shuffled" };
const ANSWERS = { "after-each": "At once", "at-end": "When it closes" };

interface ContestFormProps extends FormProps {
  groups: Loading<Groups>;
  /** The code of the group to choose at first. */
  forGroup?: string;
}

export function ContestForm({ draft, groups, forGroup, onCreate }: ContestFormProps): JSX.Element {
  const [first] = useState<Values>(() => ({ ...draft.fields.get(), ...(forGroup && { group: forGroup }) }));
  const [source, setSource] = useState(first.source ?? "list");
  const [pace, setPace] = useState(first.pace ?? "own");
  const [group, setGroup] = useState(first.group);
  const [latest] = useState<{ list?: Promise<WordList | undefined> }>({});
  const { problem, run } = useTask();
  const isRace = pace === "live";
  const isForGroup = groups.value?.some(({ code }) => code === group) ?? !!group;
  const number = (name: "count" | "lives" | "minutes", title: string, most: number): JSX.Element => (
    <NumberField title={title} name={name} most={most} initial={first[name] ?? CONTEST_DEFAULTS[name]} />
  );

  function noteInput(event: Event): void {
    const values = valuesOf(event);
    draft.fields.set({ ...draft.fields.get(), ...values });
    if (groups.value) setGroup(values.group);
  }

  async function wordsIn({ pack, difficulty, count }: Values): Promise<object> {
    if (source === "pack") return { pack, difficulty, count: Number(count) };
    const list = await latest.list;
    if (!list?.words.length)
      throw new Error("There are no words yet. Paste some or choose a file, and see how it was read.");
    return { words: list.words, language: list.language };
  }

  async function create(values: Values): Promise<void> {
    const { title, lives, clues, order, minutes = CONTEST_DEFAULTS.minutes } = values;
    const terms = {
      title,
      clues,
      lives: Number(lives),
      minutes: Number(minutes),
      live: isRace,
      shuffle: order === "shuffled",
      answers: values[`${pace}Answers`],
      due: dueIn(values),
      // What was meant for a group must not go to anyone just because the groups are slow to come.
      group: groups.value ? values.group : first.group,
    };
    await onCreate(checked(ContestRequest, { ...terms, ...(await wordsIn(values)) }));
  }

  return (
    <form
      class="contest-form"
      method="post"
      onInput={noteInput}
      onSubmit={submitting((values) => run(() => create(values)))}
    >
      <section class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="The words">
        <h2>The words</h2>
        <Radios title="From" name="source" choices={SOURCES} chosen={source} onChoose={setSource} />
        <div hidden={source !== "list"}>
          <ListInput draft={draft.list} onRead={(list) => Object.assign(latest, { list })} />
        </div>
        {source === "pack" && (
          <div class="stack">
            <PackRadios chosen={first.pack} />
            <Radios
              title="Difficulty"
              name="difficulty"
              choices={DIFFICULTY_CHOICES}
              chosen={first.difficulty ?? "any"}
            />
            <div class="fields">{number("count", "How many words", MAX_CONTEST_WORDS)}</div>
          </div>
        )}
      </section>
      <section class="card panel stack">
        <h2>The rules</h2>
        <TitleField title={first.title} />
        {groups.value && <GroupField groups={groups.value} initial={first.group} />}
        {groups.problem && (
          <Loaded from={{ ...groups, problem: `Your groups did not load. ${groups.problem}` }} draw={() => null} />
        )}
        <Radios title="Pace" name="pace" choices={PACES} chosen={pace} onChoose={setPace} />
        <p class="faint">
          {isRace ? "Entrants wait in a lobby until you start the clock." : "It opens at once."}
          {!isRace &&
            !isForGroup &&
            " Someone could preview the words under a second name, so lock it once all have entered."}
        </p>
        {!isRace && <DueFields values={first} />}
        <div class="fields">
          {number("lives", "Lives for each word", MOST_LIVES)}
          {isRace && number("minutes", "Minutes", MAX_MINUTES)}
          <Select title="Clues" name="clues" choices={Object.entries(CLUES)} initial={first.clues} />
          <Select title="Order of the words" name="order" choices={Object.entries(ORDERS)} initial={first.order} />
          <Select
            key={pace}
            title="A lost word is told"
            name={`${pace}Answers`}
            choices={Object.entries(ANSWERS)}
            initial={first[`${pace}Answers`] ?? (isRace ? "at-end" : "after-each")}
          />
        </div>
        <Problem text={problem} />
        <button type="submit" class="primary">
          Create the contest
        </button>
      </section>
    </form>
  );
}

export function ChallengeForm({ draft, onCreate }: FormProps): JSX.Element {
  const [first] = useState(draft.fields.get);
  const { problem, run } = useTask();
  const create = ({ word = "", clue, language }: Values): Promise<void> =>
    run(() => onCreate(checked(ContestRequest, { words: [{ word, clue }], language })));
  return (
    <form
      class="card panel challenge-form stack"
      method="post"
      onInput={(event) => draft.fields.set(valuesOf(event))}
      onSubmit={submitting(create)}
    >
      <h2>Challenge a friend</h2>
      <p class="faint">Set one word and send the link. You will see how each friend did, guess by guess.</p>
      <Field title="The word or phrase">
        <input
          {...VERBATIM}
          name="word"
          defaultValue={first.word}
          required
          dir="auto"
          ref={takeFocus}
          aria-describedby="problem"
        />
      </Field>
      <Field title="A clue, if you like">
        <input name="clue" defaultValue={first.clue} dir="auto" autocomplete="off" />
      </Field>
      <Select title="Language" name="language" choices={[["", "Any"], ...languageChoices()]} initial={first.language} />
      <Problem text={problem} />
      <button type="submit" class="primary">
        Get the link
      </button>
    </form>
  );
}
