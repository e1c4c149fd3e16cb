// The rules of a new contest, and making it: the half of the form that "Run again" also has.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CONTEST_DEFAULTS, type ContestReport, ContestRequest, MAX_MINUTES } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { causeOf, someOf } from "../../../../shared/base/text.ts";
import { MOST_LIVES } from "../../../../shared/game/difficulty.ts";
import { type Choice, Radios, Select, type Values } from "../../ui/fields.tsx";
import { go } from "../../ui/navigation.tsx";
import type { Draft } from "../draft.ts";
import { checked, NumberField, Tick, TitleField } from "../form-parts.tsx";
import { type Nouns, nounsOf } from "../nouns.ts";
import { useHost, useRequestIds } from "../signed-in.ts";
import { ClueDoubts, GameField, Hearing, type Listed, uncluedText } from "./spelling-fields.tsx";
import { checkOrder, TimeFields, timeIn } from "./time-fields.tsx";

const PACES = { own: "At their own pace", live: "A live race" };
const CLUES = { "on-request": "On request", shown: "From the start", none: "None" };
const SPOKEN_CLUES = { shown: CLUES.shown, none: CLUES.none };
const ORDERS = { same: "As listed", shuffled: "Shuffled" };
const ANSWERS = { "after-each": "At once", "at-end": "When it closes" };

/** The part of a request that gives its words: a list, or a pack to draw from. */
type Source = Partial<Listed> & Pick<ContestRequest, "pack">;

export interface Rules {
  /** The code of the group that it is for, and the others that also get it. */
  group?: string;
  others: string[];
  nouns: Nouns;
  /** What the form's button says. */
  verb: string;
  /** `list` is the words so far, unless they come from a pack. `listTitle` is used if no title is typed. */
  fields(list: Listed | undefined, listTitle?: string): JSX.Element;
  /** A request for each group. Throws what is wrong with any of them. */
  requests(values: Values, sourceFor: (group: string | undefined) => Source): ContestRequest[];
}

/** What fills the fields with the rules of an earlier contest. Its dates and any added minutes are left behind. */
export function valuesLike({ terms, group, plannedMinutes = terms.minutes }: ContestReport): Values {
  const pace = terms.live ? "live" : "own";
  return {
    title: terms.title,
    group,
    game: terms.spell ? "spelling" : "hangman",
    say: terms.say ? "on" : undefined,
    pace,
    lives: String(terms.lives),
    minutes: String(plannedMinutes),
    [terms.spell ? "spokenClues" : "clues"]: terms.clues,
    order: terms.shuffle ? "shuffled" : "same",
    [`${pace}Answers`]: terms.answers,
  };
}

/** `first` is what the fields hold at first. */
export function useRules(first: Values): Rules {
  const groups = useHost().groups.value;
  const [chosen, setChosen] = useState(first);
  const choose = (name: string, value: string | boolean): void =>
    setChosen((last) => ({ ...last, [name]: value ? String(value) : undefined }));
  const found = groups?.find(({ code }) => code === chosen.group);
  // What was meant for a group must not go to anyone just because the groups are slow to come.
  const group = groups ? found?.code : chosen.group;
  const rest = (found && groups?.filter((each) => each !== found)) || [];
  const others = rest.map(({ code }) => code).filter((code) => chosen[`also-${code}`]);
  const { pace = "own", say } = chosen;
  const isRace = pace === "live";
  const nouns = nounsOf(found, isRace);
  const isSpelling = ({ words = [] }: Partial<Listed> = {}): boolean =>
    chosen.game ? chosen.game === "spelling" : nouns.isClass && words.length > 0 && words.every(({ clue }) => clue);

  function requests(values: Values, sourceFor: (group: string | undefined) => Source): ContestRequest[] {
    const spell = isSpelling(sourceFor(group));
    const [opens, due] = [timeIn(values, "opens"), timeIn(values, "due")];
    checkOrder({ opens, due });
    const terms = {
      title: values.title,
      ...(spell ? { spell, say: !!say, clues: values.spokenClues ?? "shown" } : { clues: values.clues }),
      lives: Number(values.lives),
      minutes: Number(values.minutes ?? CONTEST_DEFAULTS.minutes),
      live: isRace,
      shuffle: values.order === "shuffled",
      answers: values[`${pace}Answers`],
      opens,
      due,
    };
    return [group, ...others].map((code) => {
      const source = sourceFor(code);
      const unclued = spell && !say && uncluedText({ words: source.words ?? [] });
      if (unclued) throw new Error(unclued);
      return checked(ContestRequest, { ...source, ...terms, group: code });
    });
  }

  const tick = (name: string, label: JSX.Element | string): JSX.Element => (
    <Tick key={name} name={name} isTicked={!!chosen[name]} onTick={(isTicked) => choose(name, isTicked)}>
      {label}
    </Tick>
  );
  const number = (name: "lives" | "minutes", title: string, most: number): JSX.Element => (
    <NumberField title={title} name={name} max={most} defaultValue={first[name] ?? CONTEST_DEFAULTS[name]} />
  );
  const select = (name: string, title: string, labels: Record<string, string>, usual?: string): JSX.Element => (
    <Select key={name} title={title} name={name} choices={Object.entries(labels)} initial={first[name] ?? usual} />
  );

  function fields(list: Listed | undefined, listTitle?: string): JSX.Element {
    const spell = isSpelling(list);
    return (
      <>
        <TitleField defaultValue={first.title} placeholder={listTitle ?? "Such as 7b, week 3"} />
        {!!groups?.length && (
          <Select
            title="Set it for"
            name="group"
            choices={[["", "Anyone with the link"], ...groups.map(({ code, title }): Choice => [code, title])]}
            initial={first.group}
            onChoose={(code) => choose("group", code)}
          />
        )}
        {rest.length > 0 && (
          <fieldset class="ticks">
            <legend>And also for</legend>
            {rest.map(({ code, title }) => tick(`also-${code}`, <bdi>{title}</bdi>))}
          </fieldset>
        )}
        <GameField spell={spell} onChoose={(game) => choose("game", game)} />
        {spell && tick("say", "Say each word aloud, so that it needs no clue")}
        {spell && list && (say ? <Hearing list={list} /> : <ClueDoubts list={list} />)}
        <Radios title="Pace" name="pace" choices={PACES} chosen={pace} onChoose={(value) => choose("pace", value)} />
        {isRace && <p class="faint">Everyone waits in a lobby until you start the clock.</p>}
        {!isRace && !group && (
          <p class="faint">Someone could preview the words under a second name, so lock it once all have entered.</p>
        )}
        {!isRace && <TimeFields name="opens" values={first} />}
        {!isRace && <TimeFields name="due" values={first} />}
        <div class="fields">
          {number("lives", "Lives for each word", MOST_LIVES)}
          {isRace && number("minutes", "Minutes", MAX_MINUTES)}
          {spell ? say && select("spokenClues", "Clues", SPOKEN_CLUES) : select("clues", "Clues", CLUES)}
          {select("order", "Order of the words", ORDERS)}
          {select(`${pace}Answers`, "A missed word is told", ANSWERS, isRace ? "at-end" : "after-each")}
        </div>
      </>
    );
  }
  const verb = `${nouns.isClass ? "Set" : "Create"} the ${nouns.work}`;
  return { group, others, nouns, verb, fields, requests };
}

/** Makes a contest of each request, clears the draft and shows what was made. */
export function useCreating(draft?: Draft): (requests: ContestRequest[]) => Promise<void> {
  const { send, groups } = useHost();
  const idOf = useRequestIds(draft);
  // The code of each group's contest. After a failure partway, no group gets it twice, even if a rule is changed first.
  const [made] = useState(new Map<string | undefined, string>());
  function explain(error: unknown): never {
    const titles = groups.value?.filter(({ code }) => made.has(code)).map(({ title }) => title) ?? [];
    if (titles.length === 0) throw error;
    throw new Error(`${causeOf(error)} It is set for ${someOf(titles)}. Press again to set it for the rest.`);
  }
  return async (requests) => {
    for (const request of requests.filter(({ group }) => !made.has(group))) {
      const { code } = await send(api.createContest, { body: { ...request, id: idOf(request) } }).catch(explain);
      made.set(request.group, code);
    }
    draft?.clear();
    go(made.size > 1 ? "/host?contests" : `/host?contest=${[...made.values()][0]}`);
  };
}
