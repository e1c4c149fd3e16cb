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
import {
  Field,
  languageChoices,
  Problem,
  Radios,
  Select,
  submitting,
  Tabs,
  type Values,
  VERBATIM,
} from "../ui/fields.tsx";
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
  /** The list as it was pasted, to be played again or corrected. */
  pasted: string;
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
  const [pasted, setPasted] = useState(last?.pasted ?? "");
  const [isShown, setShown] = useState(false);
  const send = useSend();
  const task = useTask();
  const key = playerKey();
  const sources: Source[] = key ? ["secret", "list", "pack", "saved"] : ["secret", "list", "pack"];
  const isTyped = source === "secret" || source === "list";

  async function wordsIn({ word = "", clue = "", id, language, ...chosen }: Values): Promise<Vocabulary> {
    if (source === "list") return readList(pasted, language);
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
      onStart({ source, words: sampleOf(words, words.length), language, art, hasTeams: !!values.teams, pasted });
    });

  const hidden = { ...VERBATIM, dir: "auto", class: isShown ? "" : "masked" } as const;
  const line = isShown || CAN_MASK ? hidden : ({ ...hidden, type: "password" } as const);
  return (
    <form class="card stack setup" onSubmit={submitting(start)}>
      <h2>{t.together.title}</h2>
      <Tabs tabs={sources} titles={t.together.sources} current={source} onChoose={setSource} />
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
      {source === "list" && (
        <>
          <Field title={t.together.list}>
            <textarea
              {...hidden}
              rows={5}
              ref={takeFocus}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </Field>
          <output class="faint">{pasted && <Reading text={pasted} isShown={isShown} />}</output>
        </>
      )}
      {source === "pack" && <PackRadios difficulty="easy" />}
      {source === "saved" && key && <SavedLists hostKey={key} />}
      {isTyped && (
        <label class="tick">
          <input type="checkbox" autocomplete="off" checked={isShown} onChange={() => setShown(!isShown)} />{" "}
          {t.together.show}
        </label>
      )}
      <label class="tick">
        <input type="checkbox" autocomplete="off" name="teams" defaultChecked={last?.hasTeams} /> {t.together.teams}
      </label>
      <Problem text={task.problem} />
      <button type="submit" class="primary">
        {t.ui.play}
      </button>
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

/** What was found in a pasted list. The details quote its words, so they wait until it `isShown`. */
function Reading({ text, isShown }: { text: string; isShown: boolean }): JSX.Element | null {
  const { value: list } = useLoading(() => readList(text), [text]);
  if (!list) return null;
  const { layoutText, warnings, words } = list;
  // The list reader explains itself only in English. Anyone else sees the words that it found.
  const details =
    t.ui.locale === "en" ? (
      [layoutText, ...warnings.map((warning) => warning.text)].join(" ")
    ) : (
      <Name>{words.map(({ word, written = word }) => written).join(", ")}</Name>
    );
  return (
    <>
      {t.together.listCount(words.length, words.filter(({ clue }) => clue).length)}{" "}
      {isShown ? details : warnings.length > 0 && t.together.checkList}
    </>
  );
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
