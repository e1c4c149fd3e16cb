// A group's members on the host's page: adding some, and one member's card, name, passcode and removal.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../../../../shared/api/groups.ts";
import * as api from "../../../../shared/api/routes.ts";
import { someOf } from "../../../../shared/base/text.ts";
import type { Send } from "../../../../shared/client/send.ts";
import type { Cards } from "../../../../shared/reports/cards.ts";
import { Names } from "../../contest/parts.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { useTask } from "../../ui/effects.ts";
import { Problem, submitting, type Values } from "../../ui/fields.tsx";
import { newNameIn, RenameForm } from "../form-parts.tsx";
import { useClassList } from "../lists/class-list.tsx";
import { PrintableCards } from "./cards.tsx";

/** A group that has loaded, and the means to change it. */
export interface OwnGroup extends Cards {
  members: Member[];
  send: Send;
  /** What every call about it begins with. */
  asHost: { code: string; key: string };
  reload(): void;
}

export function Members({ group }: { group: OwnGroup }): JSX.Element {
  const { members, reload } = group;
  const [chosen, setChosen] = useState<Member>();
  const [added, setAdded] = useState<Member[]>();
  const [additions, setAdditions] = useState(0);
  const choice = (name: string): JSX.Element => (
    <button type="button" class="round" onClick={() => setChosen(members.find((member) => member.name === name))}>
      <bdi>{name}</bdi>
    </button>
  );
  // The answer to a change can come after its dialog was closed, and must not open it again.
  const replace = (shown: Member) => (next?: Member) => setChosen((now) => (now === shown ? next : now));
  const onAdded = (newcomers: Member[]): void => {
    setAdded(newcomers);
    setAdditions(additions + 1);
    reload();
  };
  return (
    <div class="groups even">
      <section class="card panel stack" aria-label="Members">
        <h2>Members</h2>
        <p class="faint">
          {members.length > 0 ? "Choose a name to see their card, or to rename, reset or remove them." : "Nobody yet."}
        </p>
        <Names names={members.map(({ name }) => name)} draw={choice} />
      </section>
      <AddForm key={additions} group={group} onAdded={onAdded} />
      {chosen && <MemberDialog group={group} member={chosen} onChange={replace(chosen)} />}
      {added && (
        <Dialog
          title={`Added ${someOf(
            added.map(({ name }) => name),
            3,
          )}`}
          onClose={() => setAdded(undefined)}
        >
          <PrintableCards cards={{ ...group, members: added }} isFolded={added.length > 1} />
        </Dialog>
      )}
    </div>
  );
}

function AddForm({ group, onAdded }: { group: OwnGroup; onAdded(members: Member[]): void }): JSX.Element {
  const { send, asHost, members, reload } = group;
  const classList = useClassList(members.map(({ name }) => name));
  const { problem, run } = useTask();
  const add = (): Promise<void> =>
    run(async () => {
      const names = await classList.names();
      const added = await send(api.addMembers, { ...asHost, body: { members: names } }).finally(reload);
      if (added.members.length === 0) throw new Error("They are members already. Choose a name to see their card.");
      onAdded(added.members);
    });
  return (
    <form class="card panel stack" aria-label="Add members" onSubmit={submitting(add)}>
      <h2>Add members</h2>
      {classList.input}
      <Problem text={problem} />
      <button type="submit" class="primary">
        Add
      </button>
    </form>
  );
}

interface MemberProps {
  group: OwnGroup;
  member: Member;
  /** With nobody, the dialog closes. */
  onChange(member?: Member): void;
}

function MemberDialog({ group, member, onChange }: MemberProps): JSX.Element {
  const { send, asHost, reload } = group;
  const { name } = member;
  const [asking, setAsking] = useState<"reset" | "remove">();
  const [note, setNote] = useState("");
  const { problem, run } = useTask();
  const change = (work: () => Promise<Member | undefined>, done = ""): Promise<void> =>
    run(async () => {
      setNote("");
      onChange(await work().finally(reload));
      setNote(done);
    });
  const rename = (values: Values): Promise<void> =>
    change(
      async () => ({
        ...member,
        ...(await send(api.renameMember, { ...asHost, name, body: { name: newNameIn(values) } })),
      }),
      "Renamed. Their marks and passcode are as they were.",
    );
  const reset = (): Promise<void> =>
    change(() => send(api.resetMember, { ...asHost, name }), "This is their new card.");
  const remove = (): Promise<void> => change(() => send(api.removeMember, { ...asHost, name }).then(() => undefined));
  const back = (): void => setAsking(undefined);

  return (
    <>
      <Dialog title={name} onClose={() => onChange()}>
        <PrintableCards cards={{ ...group, members: [member] }} />
        <RenameForm name={name} onRename={rename} />
        <div>
          <output class="right">{note}</output>
          <Problem text={problem} />
        </div>
        <div class="actions">
          <button type="button" onClick={() => setAsking("reset")}>
            New passcode
          </button>
          <button type="button" onClick={() => setAsking("remove")}>
            Remove
          </button>
        </div>
      </Dialog>
      {asking === "reset" && (
        <Confirm title={`Give ${name} a new passcode?`} yes="Reset it" no="Keep it" onYes={reset} onClose={back}>
          Their old card will stop working, and they will be signed out on every device. Their marks stay.
        </Confirm>
      )}
      {asking === "remove" && (
        <Confirm title={`Remove ${name}?`} yes="Remove and erase" no="Keep them" onYes={remove} onClose={back}>
          Their name, guesses and marks will be erased from the group and from all its contests. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
