// The server's packs, and adding one from a list.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPackName, PACK_NAME_RULE } from "../../../shared/api/names.ts";
import type { PackSummary } from "../../../shared/api/responses.ts";
import * as api from "../../../shared/api/routes.ts";
import type { WordList } from "../../../shared/lists/types.ts";
import { packRemovedText, packSizesText } from "../../../shared/messages/admin.ts";
import type { GradedPack } from "../../../shared/words/graded-pack.ts";
import { FIXED_PACKS, MAX_PACK_WORDS, type Vocabulary } from "../../../shared/words/pack.ts";
import { InputField } from "../host/form-parts.tsx";
import { ListInput } from "../host/lists/word-list.tsx";
import { Panel, Row, Rows } from "../host/parts.tsx";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { submitting, type Values, VERBATIM } from "../ui/fields.tsx";
import type { GradingNews } from "./grading-main.ts";
import { type TabProps, useChanges } from "./parts.tsx";

export function Packs({ send }: TabProps): JSX.Element {
  const list = useLoading(async () => (await send(api.packs, {})).packs);
  const { run, ask, outcome } = useChanges(list.retry);
  const { grade, progress } = useGrading();
  const latest = useRef<Promise<WordList | undefined>>(undefined);
  const [added, setAdded] = useState(0);

  async function put(name: string, { words, language }: Vocabulary): Promise<string> {
    const summary = await send(api.putPack, { name, body: await grade({ words, language }) });
    latest.current = undefined;
    setAdded(added + 1);
    return `The pack ${name} is ready to play: ${packSizesText(summary)}.`;
  }

  const add = (values: Values): Promise<void> =>
    run(async () => {
      const name = checkedName(values.name);
      const read = checkedList(await latest.current);
      const old = list.value?.find((pack) => pack.name === name);
      if (!old) return put(name, read);
      ask({
        title: `Replace the pack ${name}?`,
        text: `Its words (${packSizesText(old)}) give way to your list. Games already begun still count.`,
        yes: "Replace",
        work: () => put(name, read),
      });
      return "";
    });

  const askToRemove = (pack: PackSummary): void =>
    ask({
      title: `Remove the pack ${pack.name}?`,
      text: `This erases its words (${packSizesText(pack)}). Scores, and contests that were drawn from it, stay.`,
      yes: "Remove",
      work: () => send(api.removePack, { name: pack.name }).then(() => packRemovedText(pack.name)),
    });

  const draw = (packs: PackSummary[]): JSX.Element => (
    <Rows none="There are none.">
      {packs.map((pack) => (
        <Row
          key={pack.name}
          name={pack.name}
          href={`/play?pack=${pack.name}`}
          actions={pack.added ? { Remove: () => askToRemove(pack) } : {}}
        >
          {packSizesText(pack)}
        </Row>
      ))}
    </Rows>
  );

  return (
    <div class="panels beside">
      <Panel title="Add a pack" isFirst>
        <form key={added} class="stack" method="post" onSubmit={submitting(add)}>
          <InputField title="The pack's name" {...VERBATIM} name="name" required placeholder="Such as year-7" />
          <ListInput
            limit={{ of: "pack", words: MAX_PACK_WORDS }}
            onRead={(list) => Object.assign(latest, { current: list })}
          />
          <p class="faint">A word that has no difficulty in the list is graded here, by a simulated player.</p>
          {progress !== undefined && <progress aria-label="Grading" value={progress} />}
          <button type="submit" class="primary" disabled={progress !== undefined}>
            {progress === undefined ? "Add the pack" : "Grading…"}
          </button>
        </form>
      </Panel>
      <Panel title="Packs">
        <Loaded from={list} draw={draw} />
      </Panel>
      {outcome}
    </div>
  );
}

function checkedName(typed = ""): string {
  const name = typed.toLowerCase();
  if (!isPackName(name)) throw new Error(PACK_NAME_RULE);
  if (FIXED_PACKS.includes(name)) throw new Error(`The pack ${name} is built in. Choose another name.`);
  return name;
}

function checkedList(list: WordList | undefined): WordList {
  if (!list?.words.length) throw new Error("There are no words yet. Paste some or choose a file.");
  if (list.words.length > MAX_PACK_WORDS)
    throw new Error(`A pack has at most ${MAX_PACK_WORDS} words. Split the list.`);
  return list;
}

/** Grades in a web worker, which stops when the screen is left. Meanwhile `progress` runs from 0 to 1. */
function useGrading(): { grade(list: Vocabulary): Promise<GradedPack>; progress?: number } {
  const [progress, setProgress] = useState<number>();
  const worker = useRef<Worker>(undefined);
  useLayoutEffect(() => () => worker.current?.terminate(), []);
  const grade = (list: Vocabulary): Promise<GradedPack> =>
    new Promise<GradedPack>((resolve, reject) => {
      setProgress(0);
      worker.current = new Worker("/grading.js");
      worker.current.onmessage = ({ data }: MessageEvent<GradingNews>) =>
        "pack" in data ? resolve(data.pack) : setProgress(Math.round((100 * data.done) / data.total) / 100);
      worker.current.onerror = () =>
        reject(new Error("The words could not be graded. Check the connection, and try again."));
      worker.current.postMessage(list);
    }).finally(() => {
      worker.current?.terminate();
      setProgress(undefined);
    });
  return { grade, progress };
}
