// Choosing the words, while those who will guess them may be watching.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { WordsQuery } from "../../../shared/api/requests.ts";
import * as api from "../../../shared/api/routes.ts";
import { sampleOf } from "../../../shared/base/random.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { ARTS, type Art } from "../../../shared/game/picture.ts";
import type * as Reader from "../../../shared/lists/read.ts";
import type { WordList } from "../../../shared/lists/types.ts";
import type { Vocabulary } from "../../../shared/words/pack.ts";
import { secretEntry } from "../../../shared/words/secret.ts";
import { playerKey } from "../player/keyring.ts";
import { PackRadios } from "../player/pack-radios.tsx";
import { Name } from "../ui/as-written.tsx";
import { Loaded } from "../ui/dialog.tsx";
import { takeFocus, useLoading, useSend, useTask } from "../ui/effects.ts";
import { Field, languageChoices, Problem, Radios, Select, submitting, type Values, VERBATIM } from "../ui/fields.tsx";
import { chosenArt } from "../ui/picture.tsx";
import { loadScript } from "../ui/transport.ts";

type Source = keyof typeof t.together.sources;
const WORDS_FROM_A_PACK = 10;
/** A password field would be offered for saving, and takes no input method. It is only for a browser with no other way. */
const CAN_MASK = CSS.supports("-webkit-text-security", "disc");

export interface Plan extends Vocabulary {
  source: Source;
  art: Art;
  hasTeams: boolean;
}

interface SetupProps {
  /** What was chosen last time. */
  last?: Plan;
  /** Who would guess the next secret word. */
  team?: number;
  onStart(plan: Plan): void;
}

async function readList(text: string, language?: string): Promise<WordList> {
  const { readWordList } = await loadScript<typeof Reader>("lists");
  return readWordList(text, { language }).catch((error: unknown) =>
    Promise.reject(t.ui.locale === "en" ? error : t.together.noWords),
  );
}

export function Setup({ last, team, onStart }: SetupProps): JSX.Element {
  const [source, setSource] = useState(last?.source ?? "secret");
  const [isShown, setShown] = useState(false);
  const send = useSend();
  const task = useTask();
  const key = playerKey();
  const isTyped = source === "secret" || source === "list";

  async function wordsIn({
    word = "",
    clue = "",
    list = "",
    id = "",
    language,
    ...chosen
  }: Values): Promise<Vocabulary> {
    if (source === "list") return readList(list, language);
    if (source === "saved") return id && key ? send(api.list, { key, id }) : { words: [] };
    if (source === "pack") {
      const pack = await send(api.words, { key, query: v.parse(WordsQuery, chosen) });
      return { ...pack, words: sampleOf(pack.words, WORDS_FROM_A_PACK).map((each) => ({ word: each })) };
    }
    const entry = secretEntry(word, clue, language);
    if (typeof entry === "string") throw new Error(t.together.faults[entry]);
    return { words: [entry], language };
  }

  const start = (values: Values): Promise<void> =>
    task.run(async () => {
      const { words, language } = await wordsIn(values);
      if (words.length === 0) throw new Error(t.together.noWords);
      const art = v.parse(v.picklist(ARTS), values.art);
      onStart({ source, words: sampleOf(words, words.length), language, art, hasTeams: !!values.teams });
    });

  const hidden = { ...VERBATIM, dir: "auto", class: isShown ? "" : "masked" } as const;
  const line = isShown || CAN_MASK ? hidden : ({ ...hidden, type: "password" } as const);
  return (
    <form class="card stack setup" onSubmit={submitting(start)}>
      <h2>{t.together.title}</h2>
      <div class="tabs">
        {(["secret", "list", "pack", ...(key ? (["saved"] as const) : [])] as const).map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === source ? "page" : "false"}
            onClick={() => setSource(each)}
          >
            {t.together.sources[each]}
          </button>
        ))}
      </div>
      {source === "secret" && (
        <>
          <Field title={team ? t.together.wordForTeam(team) : t.together.wordForOthers}>
            <input {...line} name="word" ref={takeFocus} />
          </Field>
          <Field title={t.together.clue}>
            <input {...line} name="clue" />
          </Field>
        </>
      )}
      {source === "list" && <PastedList hidden={hidden} isShown={isShown} />}
      {source === "pack" && (
        <>
          <PackRadios />
          <Radios title={t.choosing.difficulty} name="difficulty" choices={t.choosing.difficulties} chosen="easy" />
        </>
      )}
      {source === "saved" && key && <SavedLists hostKey={key} />}
      {isTyped && (
        <label class="tick">
          <input type="checkbox" autocomplete="off" checked={isShown} onChange={() => setShown(!isShown)} />{" "}
          {t.together.show}
        </label>
      )}
      <Problem text={task.problem} />
      <button type="submit" class="primary">
        {t.ui.play}
      </button>
      <label class="tick">
        <input type="checkbox" autocomplete="off" name="teams" defaultChecked={last?.hasTeams} /> {t.together.teams}
      </label>
      <Radios
        title={t.choosing.picture}
        name="art"
        choices={t.choosing.pictures}
        chosen={last?.art ?? chosenArt.get()}
      />
      {isTyped && (
        <Select
          title={t.together.language}
          name="language"
          choices={[["", t.together.notSet], ...languageChoices()]}
          initial={last?.source === source ? last.language : undefined}
        />
      )}
    </form>
  );
}

function PastedList({ hidden, isShown }: { hidden: object; isShown: boolean }): JSX.Element {
  const [text, setText] = useState("");
  const { value: list } = useLoading(() => readList(text), [text]);
  const clues = list?.words.filter(({ clue }) => clue).length;
  return (
    <>
      <Field title={t.together.list}>
        <textarea
          {...hidden}
          name="list"
          rows={5}
          ref={takeFocus}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      <output class="faint">
        {list && text && `${t.together.listCount(list.words.length, clues ?? 0)} `}
        {/* The details quote the words. */}
        {list && text && isShown && <Reading list={list} />}
        {list && text && !isShown && list.warnings.length > 0 && t.together.checkList}
      </output>
    </>
  );
}

/** The list reader explains itself only in English. Anyone else sees the words that it found. */
function Reading({ list: { layoutText, warnings, words } }: { list: WordList }): JSX.Element {
  if (t.ui.locale === "en") return <>{[layoutText, ...warnings.map(({ text }) => text)].join(" ")}</>;
  return <Name>{words.map(({ word, written = word }) => written).join(", ")}</Name>;
}

function SavedLists({ hostKey }: { hostKey: string }): JSX.Element {
  const saved = useLoading((send) => send(api.lists, { key: hostKey }));
  return (
    <Loaded
      from={saved}
      draw={({ lists }) =>
        lists.length === 0 ? (
          <p>{t.together.noLists}</p>
        ) : (
          <Select
            title={t.together.yourList}
            name="id"
            choices={lists.map(({ id, title, words }) => [id, `${title} (${t.ui.wordCount(words)})`])}
          />
        )
      }
    />
  );
}
