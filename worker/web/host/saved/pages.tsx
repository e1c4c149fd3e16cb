// The Lists tab of /host: a host's saved lists, and the form that makes or edits one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CONTEST_WORDS } from "../../../../shared/api/contests.ts";
import { ListRequest, type SavedList, type SavedLists } from "../../../../shared/api/lists.ts";
import * as api from "../../../../shared/api/routes.ts";
import { randomText } from "../../../../shared/base/secrets.ts";
import { counted } from "../../../../shared/base/text.ts";
import type { Send } from "../../../../shared/client/send.ts";
import { Confirm, Loaded } from "../../ui/dialog.tsx";
import { takeFocus, useLoading, useTask, useTitle } from "../../ui/effects.ts";
import { Problem, submitting, type Values } from "../../ui/fields.tsx";
import { go, Link } from "../../ui/navigation.tsx";
import { checked, TitleField } from "../contests/terms-fields.tsx";
import type { Draft } from "../draft.ts";
import { useOwnList } from "./parts.tsx";

const LISTS = "/host?lists";

interface ListsProps {
  send: Send;
  hostKey: string;
  /** Of a new list. */
  draft: Draft;
  /** Opens the form that sets words, with this list chosen. */
  onSet(id: string): void;
}

/** Draws `/host?lists`, or one list at `/host?list=ID`. */
export function ListPages(props: ListsProps): JSX.Element {
  const id = new URLSearchParams(location.search).get("list");
  if (id) return <OneList {...props} id={id} />;
  return (
    <div class="groups">
      <YourLists {...props} />
      <ListForm {...props} />
    </div>
  );
}

function YourLists({ send, hostKey: key, onSet }: ListsProps): JSX.Element {
  const loading = useLoading(() => send(api.lists, { key }));
  const draw = ({ lists }: SavedLists): JSX.Element =>
    lists.length === 0 ? (
      <p>The words that you set are saved here, to set again. They stay when you delete a contest or a class.</p>
    ) : (
      <ul class="contests saved-lists">
        {lists.map(({ id, title, words }) => (
          <li key={id}>
            <Link to={`/host?list=${id}`}>
              <bdi>{title}</bdi>
              <small>{counted(words, "word")}</small>
            </Link>
            <button type="button" aria-label={`Set ${title}`} onClick={() => onSet(id)}>
              Set
            </button>
          </li>
        ))}
      </ul>
    );
  return (
    <section class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="Your lists">
      <h2>Your lists</h2>
      <Loaded from={loading} draw={draw} />
    </section>
  );
}

function OneList({ id, ...props }: ListsProps & { id: string }): JSX.Element {
  const loading = useLoading(() => props.send(api.list, { key: props.hostKey, id }));
  useTitle(loading.value?.title);
  return <Loaded from={loading} draw={(saved) => <ListForm {...props} saved={saved} />} />;
}

function ListForm({ send, hostKey: key, draft, saved, onSet }: ListsProps & { saved?: SavedList }): JSX.Element {
  const [id] = useState(() => saved?.id ?? randomText(9));
  const [isAsking, setAsking] = useState(false);
  const { problem, run } = useTask();
  const finish = (): void => {
    if (!saved) draft.clear();
    go(LISTS);
  };
  const start = saved ? { entries: saved.words, language: saved.language } : { draft: draft.list };
  const own = useOwnList(
    key,
    { ...start, limit: { of: "list", words: MAX_CONTEST_WORDS } },
    saved ? undefined : finish,
  );

  async function save({ title = "" }: Values, thenSet: boolean): Promise<void> {
    const { words = [], language } = (await own.newest()) ?? {};
    await send(api.putList, { key, id, body: checked(ListRequest, { title, words, language }) });
    if (thenSet) onSet(id);
    else finish();
  }
  const submit = (event: SubmitEvent): void =>
    submitting((values) => run(() => save(values, event.submitter?.id === "save-and-set")))(event);
  const erase = (): Promise<void> => run(() => send(api.deleteList, { key, id }).then(finish));

  const heading = saved ? "Edit the list" : "New list";
  return (
    <form class="card panel stack list-form" method="post" aria-label={heading} onSubmit={submit}>
      <h2>{heading}</h2>
      {saved && <p class="faint">Work that you have already set keeps the words that it has.</p>}
      <TitleField title={saved?.title} />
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
            <button type="button" onClick={() => setAsking(true)}>
              Delete
            </button>
          </>
        )}
      </div>
      {saved && isAsking && (
        <Confirm
          title={`Delete ${saved.title}?`}
          yes="Delete the list"
          no="Keep it"
          onYes={erase}
          onClose={() => setAsking(false)}
        >
          The list goes for good. Work that you set from it keeps its words and marks.
        </Confirm>
      )}
    </form>
  );
}
