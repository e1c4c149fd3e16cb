// The Lists tab of /host: a host's saved lists, and the form that makes or edits one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CONTEST_WORDS } from "../../../../shared/api/contests.ts";
import { ListRequest, type SavedList, type SavedLists } from "../../../../shared/api/lists.ts";
import * as api from "../../../../shared/api/routes.ts";
import { randomText } from "../../../../shared/base/secrets.ts";
import { counted } from "../../../../shared/base/text.ts";
import { Loaded } from "../../ui/dialog.tsx";
import { useTask, useTitle } from "../../ui/effects.ts";
import { Problem, submitting, type Values } from "../../ui/fields.tsx";
import { go } from "../../ui/navigation.tsx";
import type { Drafts } from "../draft.ts";
import { checked, TitleField } from "../form-parts.tsx";
import { Button, Panel, Row, Rows, useQuestion } from "../parts.tsx";
import { useHost, useHostLoading } from "../signed-in.ts";
import { useOwnList } from "./parts.tsx";

/** Opens the form that sets words, with a saved list chosen. */
function setList({ contest }: Drafts, id: string): void {
  contest.fields.set({ ...contest.fields.get(), source: "saved", saved: id });
  go("/host");
}

export function YourLists({ drafts }: { drafts: Drafts }): JSX.Element {
  const loading = useHostLoading((send) => send(api.lists, {}));
  const draw = ({ lists }: SavedLists): JSX.Element => (
    <Rows none="The words that you set are saved here, to set again. They stay when you delete a contest or a class.">
      {lists.map(({ id, title, words }) => (
        <Row key={id} name={title} to={`/host?list=${id}`} actions={{ Set: () => setList(drafts, id) }}>
          {counted(words, "word")}
        </Row>
      ))}
    </Rows>
  );
  return (
    <div class="panels list-and-form">
      <Panel title="Your lists" isFirst>
        <Loaded from={loading} draw={draw} />
      </Panel>
      <ListForm drafts={drafts} />
    </div>
  );
}

export function OneList({ id, drafts }: { id: string; drafts: Drafts }): JSX.Element {
  const loading = useHostLoading((send) => send(api.list, { id }));
  useTitle(loading.value?.title);
  return <Loaded from={loading} draw={(saved) => <ListForm drafts={drafts} saved={saved} />} />;
}

function ListForm({ drafts, saved }: { drafts: Drafts; saved?: SavedList }): JSX.Element {
  const { send } = useHost();
  const [id] = useState(() => saved?.id ?? randomText(9));
  const { problem, run } = useTask();
  const [ask, question] = useQuestion(run);
  const finish = (): void => {
    if (!saved) drafts.saved.clear();
    go("/host?lists");
  };
  const start = saved ? { entries: saved.words, language: saved.language } : { draft: drafts.saved.list };
  const own = useOwnList({ ...start, limit: { of: "list", words: MAX_CONTEST_WORDS } }, saved ? undefined : finish);

  async function save({ title = "" }: Values, thenSet: boolean): Promise<void> {
    const { words = [], language } = (await own.newest()) ?? {};
    await send(api.putList, { id, body: checked(ListRequest, { title, words, language }) });
    if (thenSet) setList(drafts, id);
    else finish();
  }
  const submit = (event: SubmitEvent): void =>
    submitting((values) => run(() => save(values, event.submitter?.id === "save-and-set")))(event);
  const askToDelete = (): void =>
    ask({
      title: `Delete ${saved?.title}?`,
      text: "The list goes for good. Work that you set from it keeps its words and marks.",
      yes: "Delete the list",
      work: () => send(api.deleteList, { id }).then(finish),
    });

  const heading = saved ? "Edit the list" : "New list";
  return (
    <form class="card panel stack list-form" method="post" aria-label={heading} onSubmit={submit}>
      <h2>{heading}</h2>
      {saved && <p class="faint">Work that you have already set keeps the words that it has.</p>}
      <TitleField defaultValue={saved?.title} placeholder="Such as Week 3" />
      {own.input}
      <Problem text={problem} />
      <div class="actions">
        <button type="submit" class="primary">
          Save the list
        </button>
        {saved && (
          <>
            <button type="submit" id="save-and-set">
              Save and set it
            </button>
            <Button onClick={askToDelete}>Delete</Button>
          </>
        )}
      </div>
      {question}
    </form>
  );
}
