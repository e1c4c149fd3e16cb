// Making a contest, from a list, a pack or one word.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import {
  CONTEST_DEFAULTS,
  ContestRequest,
  MAX_CONTEST_WORDS,
  MAX_MINUTES,
  MAX_TITLE_LENGTH,
} from "../../../shared/api/contests.ts";
import { DIFFICULTY_CHOICES, MOST_LIVES } from "../../../shared/game/difficulty.ts";
import type { WordList } from "../../../shared/lists/types.ts";
import { DEFAULT_PACK } from "../../../shared/words/pack.ts";
import { takeFocus, useTask } from "../ui/effects.ts";
import {
  Field,
  languageChoices,
  PackRadios,
  Problem,
  Radios,
  Select,
  submitting,
  type Values,
  VERBATIM,
} from "../ui/fields.tsx";
import { ListInput } from "./list-input.tsx";

interface FormProps {
  onCreate(request: ContestRequest): Promise<void>;
}

const SOURCES = { list: "My own list", pack: "A pack" };
const PACES = { own: "At their own pace", live: "A live race" };
const CLUES = { "on-request": "On request", shown: "From the start", none: "None" };
const ORDERS = { same: "As listed", shuffled: "Shuffled" };

/** Checked here, because the server's message names a field of its API. */
function checked(request: object): ContestRequest {
  const { success, output, issues } = v.safeParse(ContestRequest, request);
  if (!success) throw new Error(issues[0].message);
  return output;
}

export function TitleField({ title }: { title?: string }): JSX.Element {
  return (
    <Field title="Title">
      <input
        name="title"
        defaultValue={title}
        maxlength={MAX_TITLE_LENGTH}
        dir="auto"
        placeholder="Such as 7b, week 3"
        autocomplete="off"
      />
    </Field>
  );
}

function NumberField({
  title,
  name,
  most,
}: {
  title: string;
  name: "count" | "lives" | "minutes";
  most: number;
}): JSX.Element {
  return (
    <Field title={title}>
      <input name={name} type="number" required min={1} max={most} defaultValue={CONTEST_DEFAULTS[name]} />
    </Field>
  );
}

export function ContestForm({ onCreate }: FormProps): JSX.Element {
  const [source, setSource] = useState("list");
  const [pace, setPace] = useState("own");
  const [latest] = useState<{ list?: Promise<WordList | undefined> }>({});
  const { problem, run } = useTask();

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
      live: pace === "live",
      shuffle: order === "shuffled",
    };
    await onCreate(checked({ ...terms, ...(await wordsIn(values)) }));
  }

  return (
    <form class="contest-form" method="post" onSubmit={submitting((values) => run(() => create(values)))}>
      <section class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="The words">
        <h2>The words</h2>
        <Radios
          title="From"
          name="source"
          values={Object.keys(SOURCES)}
          labels={SOURCES}
          chosen="list"
          onChoose={setSource}
        />
        <div hidden={source !== "list"}>
          <ListInput onRead={(list) => Object.assign(latest, { list })} />
        </div>
        {source === "pack" && <PackFields />}
      </section>
      <section class="card panel stack">
        <h2>The rules</h2>
        <TitleField />
        <Radios title="Pace" name="pace" values={Object.keys(PACES)} labels={PACES} chosen="own" onChoose={setPace} />
        <p class="faint">
          {pace === "live"
            ? "Entrants wait in a lobby until you start the clock."
            : "It opens at once. Someone could preview the words under a second name, so lock it once all have entered."}
        </p>
        <div class="fields">
          <NumberField title="Lives for each word" name="lives" most={MOST_LIVES} />
          {pace === "live" && <NumberField title="Minutes" name="minutes" most={MAX_MINUTES} />}
          <Select title="Clues" name="clues" choices={Object.entries(CLUES)} />
          <Select title="Order of the words" name="order" choices={Object.entries(ORDERS)} />
        </div>
        <Problem text={problem} />
        <button type="submit" class="primary">
          Create the contest
        </button>
      </section>
    </form>
  );
}

function PackFields(): JSX.Element {
  return (
    <div class="stack">
      <PackRadios chosen={DEFAULT_PACK} />
      <Radios title="Difficulty" name="difficulty" values={DIFFICULTY_CHOICES} chosen="any" />
      <div class="fields">
        <NumberField title="How many words" name="count" most={MAX_CONTEST_WORDS} />
      </div>
    </div>
  );
}

export function ChallengeForm({ onCreate }: FormProps): JSX.Element {
  const { problem, run } = useTask();
  const create = ({ word = "", clue, language }: Values): Promise<void> =>
    run(() => onCreate(checked({ words: [{ word, clue }], language })));
  return (
    <form class="card panel challenge-form stack" method="post" onSubmit={submitting(create)}>
      <h2>Challenge a friend</h2>
      <p class="faint">Set one word and send the link. You will see how each friend did, guess by guess.</p>
      <Field title="The word or phrase">
        <input {...VERBATIM} name="word" required dir="auto" ref={takeFocus} aria-describedby="problem" />
      </Field>
      <Field title="A clue, if you like">
        <input name="clue" dir="auto" autocomplete="off" />
      </Field>
      <Select title="Language" name="language" choices={[["", "Any"], ...languageChoices()]} />
      <Problem text={problem} />
      <button type="submit" class="primary">
        Get the link
      </button>
    </form>
  );
}
