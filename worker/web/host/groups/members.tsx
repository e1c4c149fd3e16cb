// A group's members on the host's page: adding some, and one member's card, name, passcode and removal.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Group, Member } from "../../../../shared/api/groups.ts";
import type { NameOrder } from "../../../../shared/api/names.ts";
import * as api from "../../../../shared/api/routes.ts";
import { someOf } from "../../../../shared/base/text.ts";
import { classListEffect, classListEffectLines } from "../../../../shared/messages/hosting.ts";
import type { Cards } from "../../../../shared/reports/cards.ts";
import { Names } from "../../contest/parts.tsx";
import { Dialog, Loaded } from "../../ui/dialog.tsx";
import { usePageEvent, useTask } from "../../ui/effects.ts";
import { Problem, submitting, type Values } from "../../ui/fields.tsx";
import { newNameIn, RenameForm, Submit } from "../form-parts.tsx";
import { useClassList } from "../lists/class-list.tsx";
import type { Nouns } from "../nouns.ts";
import { Button, Panel, useQuestion } from "../parts.tsx";
import { type HostSend, useHostLoading } from "../signed-in.ts";
import { PrintableCards } from "./cards.tsx";

/** A group that has loaded, and the means to change it. */
export interface OwnGroup extends Cards, Omit<Group, keyof Cards> {
  /** In `order`, which `orderField` changes. */
  members: Member[];
  order: NameOrder;
  orderField: JSX.Element;
  nouns: Nouns;
  send: HostSend;
  reload(): void;
}

/** What came of giving a list of names. */
interface Addition {
  members: Member[];
  lines: string[];
}

export function Members({ group }: { group: OwnGroup }): JSX.Element {
  const { members, nouns, orderField } = group;
  const [chosen, setChosen] = useState<{ name: string }>();
  const [added, setAdded] = useState<Addition>();
  const [additions, setAdditions] = useState(0);
  const choice = (name: string): JSX.Element => (
    <Button class="round" onClick={() => setChosen({ name })}>
      <bdi>{name}</bdi>
    </Button>
  );
  // The answer to a change can come after its dialog was closed, and must not open it again.
  const replace = (next?: { name: string }): void => setChosen((now) => (now === chosen ? next : now));
  const onAdded = (addition: Addition): void => {
    setAdded(addition);
    setAdditions(additions + 1);
  };
  const newcomers = added?.members.map(({ name }) => name) ?? [];
  return (
    <div class="panels even">
      <Panel title={nouns.isClass ? "Pupils" : "Members"} tools={orderField}>
        <p class="faint">
          {members.length > 0 ? "Choose a name to see their card, or to rename, reset or remove them." : "Nobody yet."}
        </p>
        <Names names={members.map(({ name }) => name)} draw={choice} />
      </Panel>
      <AddForm key={additions} group={group} onAdded={onAdded} />
      {chosen && <MemberDialog group={group} name={chosen.name} onChange={replace} />}
      {added && (
        <Dialog title={`Added ${someOf(newcomers, 3) || "nobody"}`} onClose={() => setAdded(undefined)}>
          {added.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {newcomers.length > 0 && (
            <PrintableCards cards={{ ...group, members: added.members }} isFolded={newcomers.length > 1} />
          )}
        </Dialog>
      )}
    </div>
  );
}

function AddForm({ group, onAdded }: { group: OwnGroup; onAdded(addition: Addition): void }): JSX.Element {
  const { send, code, members, nouns, reload } = group;
  const classList = useClassList();
  const { problem, run } = useTask();
  const add = (): Promise<void> =>
    run(async () => {
      const names = await classList.names();
      const added = await send(api.addMembers, { code, body: { members: names } }).finally(reload);
      const before = [...members.map(({ name }) => name), ...added.already];
      onAdded({ members: added.members, lines: classListEffectLines(classListEffect(names, [...new Set(before)])) });
    });
  return (
    <form class="card panel stack" aria-label={`Add ${nouns.person}s`} onSubmit={submitting(add)}>
      <h2>Add {nouns.person}s</h2>
      <p class="faint">You can give the whole list again. Only new names are added, and nobody is removed.</p>
      {classList.input}
      <Submit verb="Add" problem={problem} />
    </form>
  );
}

/** Asks the server each time that it is drawn, since a passcode can change elsewhere, or by a call whose answer was lost. */
function CurrentCard({ group, name }: { group: OwnGroup; name: string }): JSX.Element {
  const loading = useHostLoading(async (send) => {
    const member = (await send(api.group, { code: group.code })).members?.find((each) => each.name === name);
    if (!member) throw new Error(`${name} has been renamed or removed.`);
    return member;
  });
  return <Loaded from={loading} draw={(member) => <PrintableCards cards={{ ...group, members: [member] }} />} />;
}

interface MemberProps {
  group: OwnGroup;
  name: string;
  /** With nobody, the dialog closes. */
  onChange(member?: { name: string }): void;
}

function MemberDialog({ group, name, onChange }: MemberProps): JSX.Element {
  const { send, code, nouns, reload } = group;
  const [note, setNote] = useState("");
  const [isChanging, setChanging] = useState(false);
  const [isHidden, setHidden] = useState(false);
  usePageEvent("visibilitychange", () => setHidden(document.hidden));
  const { problem, run } = useTask();
  const change = (work: () => Promise<unknown>): Promise<void> =>
    run(async () => {
      setNote("");
      setChanging(true);
      try {
        await work();
      } finally {
        setChanging(false);
        reload();
      }
    });
  const [ask, question] = useQuestion(change);
  const rename = (values: Values): Promise<void> =>
    change(async () => {
      onChange(await send(api.renameMember, { code, name, body: { name: newNameIn(values) } }));
      setNote("Renamed. Their marks and passcode are as they were.");
    });
  const askToReset = (): void =>
    ask({
      title: `Give ${name} a new passcode?`,
      text: "Their old card will stop working, and they will be signed out on every device. Their marks stay.",
      yes: "Reset it",
      work: () => send(api.resetMember, { code, name }).then(() => setNote("This is their new card.")),
    });
  const askToRemove = (): void =>
    ask({
      title: `Remove ${name}?`,
      text: `Their name, guesses and marks will be erased from the ${nouns.group} and all its work. This cannot be undone.`,
      yes: "Remove and erase",
      no: "Keep them",
      work: () => send(api.removeMember, { code, name }).then(() => onChange()),
    });

  return (
    <>
      <Dialog title={name} onClose={() => onChange()}>
        <div class="current-card">
          {!isChanging && !isHidden && <CurrentCard key={name} group={group} name={name} />}
        </div>
        <RenameForm name={name} onRename={rename} />
        <div>
          <output class="right">{note}</output>
          <Problem text={problem} />
        </div>
        <div class="actions">
          <Button onClick={askToReset}>New passcode</Button>
          <Button onClick={askToRemove}>Remove</Button>
        </div>
      </Dialog>
      {question}
    </>
  );
}
