// Making a contest, from a list, a pack or one word.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CONTEST_DEFAULTS, ContestRequest, MAX_CONTEST_WORDS } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { PackRadios } from "../../player/pack-radios.tsx";
import { Loaded } from "../../ui/dialog.tsx";
import { takeFocus, useTask } from "../../ui/effects.ts";
import {
  type Choice,
  Field,
  languageChoices,
  Radios,
  Select,
  submitting,
  type Values,
  VERBATIM,
  valuesOf,
} from "../../ui/fields.tsx";
import type { Draft } from "../draft.ts";
import { checked, InputField, NumberField, Submit } from "../form-parts.tsx";
import { Panel } from "../parts.tsx";
import { SavedWords, useOwnList } from "../saved/parts.tsx";
import { useHost, useHostLoading } from "../signed-in.ts";
import { useMissedWords } from "./missed-words.tsx";
import { useCreating, useRules } from "./rules.tsx";
import type { Listed } from "./spelling-fields.tsx";

const SOURCES = { list: "My own list", saved: "A saved list", pack: "A pack" };
const NO_WORDS: Listed = { words: [] };

/** `forGroup` is the code of the group to choose at first. */
export function ContestForm({ draft, forGroup }: { draft: Draft; forGroup?: string }): JSX.Element {
  const { groups } = useHost();
  const make = useCreating(draft);
  const [first] = useState<Values>(() => ({ ...draft.fields.get(), ...(forGroup && { group: forGroup }) }));
  const [source, setSource] = useState(first.source ?? "list");
  const [listId, setListId] = useState(first.saved);
  const lists = useHostLoading(async (send) => (await send(api.lists, {})).lists);
  const id = lists.value?.find((each) => each.id === listId)?.id;
  const loading = useHostLoading(async (send) => (id ? send(api.list, { id }) : undefined), id);
  const saved = loading.value;
  const own = useOwnList({ draft: draft.list }, (firstId) => {
    draft.fields.set({ ...draft.fields.get(), source: "saved", saved: firstId });
    lists.retry();
    setListId(firstId);
    setSource("saved");
  });
  const rules = useRules(first);
  const missed = useMissedWords(rules, first);
  const { problem, run } = useTask();
  const listTitle = source === "saved" ? saved?.title : undefined;
  const shown = source === "pack" ? undefined : ((source === "saved" ? saved : own.list) ?? NO_WORDS);

  function noteInput(event: Event): void {
    const before = draft.fields.get();
    const { name } = event.target as HTMLInputElement;
    const values = valuesOf(event);
    // A box that was just unticked is not among the values. The game follows the words until it is chosen.
    draft.fields.set({ ...before, [name]: undefined, ...values, game: name === "game" ? values.game : before.game });
  }

  async function create(values: Values): Promise<void> {
    const { pack, difficulty, count } = values;
    if (!shown) return make(rules.requests(values, () => ({ pack, difficulty, count: Number(count) })));
    const { words, language } = (source === "saved" ? saved : await own.newest()) ?? NO_WORDS;
    const withMissed = missed.addTo({ words, language });
    if (!withMissed || (source === "saved" && id && !saved)) throw new Error("The words have not loaded yet.");
    const sourceFor = (group: string | undefined): Listed => {
      const list = group === rules.group ? withMissed : { words, language };
      if (list.words.length > 0) return list;
      const remedy = source === "saved" ? "Choose a list." : "Paste some or choose a file, and see how it was read.";
      throw new Error(`There are no words yet. ${remedy}`);
    };
    await make(rules.requests({ ...values, title: values.title ?? listTitle }, sourceFor));
  }

  const drawSaved = (all: NonNullable<typeof lists.value>): JSX.Element =>
    all.length === 0 ? (
      <p>You have none yet. The words that you set are saved for you, and you can add more under Lists.</p>
    ) : (
      <>
        <Select
          title="Which list"
          name="saved"
          choices={[["", "Choose one"], ...all.map(({ id, title }): Choice => [id, title])]}
          chosen={id ?? ""}
          onChoose={setListId}
        />
        {id && <Loaded from={loading} draw={(list) => <SavedWords list={list} />} />}
      </>
    );

  return (
    <form
      class="panels contest-form"
      method="post"
      onInput={noteInput}
      onSubmit={submitting((values) => run(() => create(values)))}
    >
      <Panel title="The words" isFirst>
        <Radios title="From" name="source" choices={SOURCES} chosen={source} onChoose={setSource} />
        <div hidden={source !== "list"}>{own.input}</div>
        {source === "saved" && <Loaded from={lists} draw={drawSaved} />}
        {source === "pack" && <PackFields first={first} />}
        {shown && missed.field(shown)}
      </Panel>
      <Panel title="The rules">
        {groups.problem && (
          <Loaded from={{ ...groups, problem: `Your groups did not load. ${groups.problem}` }} draw={() => null} />
        )}
        {rules.fields(shown && (missed.addTo(shown) ?? shown), listTitle)}
        <Submit verb={rules.verb} problem={problem} />
      </Panel>
    </form>
  );
}

function PackFields({ first }: { first: Values }): JSX.Element {
  const { pack, difficulty = "any", count = CONTEST_DEFAULTS.count } = first;
  return (
    <div class="stack">
      <PackRadios pack={pack} difficulty={difficulty} />
      <div class="fields">
        <NumberField title="How many words" name="count" max={MAX_CONTEST_WORDS} defaultValue={count} />
      </div>
    </div>
  );
}

export function ChallengeForm({ draft }: { draft: Draft }): JSX.Element {
  const make = useCreating(draft);
  const [first] = useState(draft.fields.get);
  const { problem, run } = useTask();
  const create = ({ word = "", clue, language }: Values): Promise<void> =>
    run(() => make([checked(ContestRequest, { words: [{ word, clue }], language })]));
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
      <InputField title="A clue, if you like" name="clue" defaultValue={first.clue} />
      <Select title="Language" name="language" choices={[["", "Any"], ...languageChoices()]} initial={first.language} />
      <Submit verb="Get the link" problem={problem} />
    </form>
  );
}
