// "Add the words that this class misses most", on the form.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../../shared/api/routes.ts";
import { Loaded } from "../../ui/dialog.tsx";
import { Select, type Values } from "../../ui/fields.tsx";
import { Tick } from "../form-parts.tsx";
import { useHostLoading } from "../signed-in.ts";
import type { Rules } from "./rules.tsx";
import type { Listed } from "./spelling-fields.tsx";

const COUNTS = ["3", "5", "10", "20"];

interface MissedWords {
  /** Draws nothing unless a group is chosen. */
  field(list: Listed): JSX.Element | null;
  /** Undefined while the words that were asked for have not come. */
  addTo(list: Listed): Listed | undefined;
}

export function useMissedWords({ group, others, nouns }: Rules, first: Values): MissedWords {
  const [isTicked, setTicked] = useState(!!first.missed);
  const [count, setCount] = useState(first.missedCount ?? "5");
  const code = isTicked ? group : undefined;
  const loading = useHostLoading(async (send) => (code ? (await send(api.results, { code })).failed : []), code);
  const failed = loading.value;

  function addTo(list: Listed): Listed | undefined {
    if (!code) return list;
    if (!failed) return undefined;
    const language = list.language ?? (list.words.length === 0 ? failed[0]?.language : undefined);
    // A contest has one language, and would say and judge another's words wrongly.
    const fitting = failed.filter((each) => !language || (each.language ?? language) === language);
    const more = fitting.map(({ entry }) => entry).filter(({ word }) => !list.words.some((own) => own.word === word));
    return { words: [...list.words, ...more.slice(0, Number(count))], language };
  }

  const draw = (added: Listed["words"]): JSX.Element => (
    <>
      <div class="fields">
        <Select
          title="At most"
          name="missedCount"
          choices={COUNTS.map((each) => [each, `${each} words`])}
          chosen={count}
          onChoose={setCount}
        />
      </div>
      <output class="missed-words">
        {added.length === 0
          ? "They have missed no other word in this list's language."
          : `Adds ${added.map(({ word, written = word }) => written).join(", ")}.`}
        {added.length > 0 && others.length > 0 && " The other groups get the list without them."}
      </output>
    </>
  );
  const field = (list: Listed): JSX.Element | null =>
    group ? (
      <div class="stack">
        <Tick name="missed" isTicked={isTicked} onTick={setTicked}>
          Add the words that this {nouns.group} misses most
        </Tick>
        {code && <Loaded from={{ ...loading, value: addTo(list)?.words.slice(list.words.length) }} draw={draw} />}
      </div>
    ) : null;
  return { field, addTo };
}
