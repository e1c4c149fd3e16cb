// One group as its host sees it: its title and link, and under them its marks, its members or their cards.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_TITLE_LENGTH } from "../../../../shared/api/contests.ts";
import { groupLink } from "../../../../shared/api/groups.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import type { Send } from "../../../../shared/client/send.ts";
import type { Identity } from "../../player/keyring.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { Confirm, Loaded } from "../../ui/dialog.tsx";
import { takeFocus, useLoading, useTask, useTitle } from "../../ui/effects.ts";
import { Field, Problem, type Values } from "../../ui/fields.tsx";
import { go, Link } from "../../ui/navigation.tsx";
import { ownOrigin } from "../../ui/page.ts";
import { FormDialog } from "../form-parts.tsx";
import { LinkOffer } from "../link-offer.tsx";
import { PrintableCards } from "./cards.tsx";
import { Marks } from "./gradebook.tsx";
import { Members, type OwnGroup } from "./members.tsx";

const VIEWS = { marks: "Marks", members: "Members", cards: "Cards" };

export function HostedGroup({ send, identity, code }: { send: Send; identity: Identity; code: string }): JSX.Element {
  const asHost = { code, key: identity.key };
  const loading = useLoading(async () => {
    const { members, ...group } = await send(api.group, asHost);
    if (!members) throw new Error("This group has another host. If it is yours, switch to the name that made it.");
    return { ...group, members };
  });
  useTitle(loading.value?.title);
  const query = new URLSearchParams(location.search);
  const view = Object.keys(VIEWS).find((name) => query.has(name)) ?? "marks";

  const draw = ({ title, members, openStandings }: NonNullable<typeof loading.value>): JSX.Element => {
    const group: OwnGroup = { server: ownOrigin, code, title, members, send, asHost, reload: loading.retry };
    return (
      <>
        <Heading group={group} isTeam={!!openStandings} />
        <LinkOffer identity={identity} focusAfter="group-heading" />
        <nav class="tabs" aria-label="This group">
          {Object.entries(VIEWS).map(([name, label]) => (
            <Link key={name} to={`/host?group=${code}&${name}`} isCurrent={name === view}>
              {label}
            </Link>
          ))}
        </nav>
        {view === "marks" && <Marks group={group} />}
        {view === "members" && <Members group={group} />}
        {view === "cards" && (
          <section class="card panel stack" aria-label="Cards">
            <p>Print the cards, cut them apart and give each member their own. Whoever has a card can play as them.</p>
            <PrintableCards cards={group} isFolded />
          </section>
        )}
      </>
    );
  };
  return <Loaded from={loading} draw={draw} />;
}

export function GroupTitleField({ title }: { title?: string }): JSX.Element {
  return (
    <Field title="Title">
      <input name="title" dir="auto" autocomplete="off" required maxlength={MAX_TITLE_LENGTH} defaultValue={title} />
    </Field>
  );
}

function Heading({ group, isTeam }: { group: OwnGroup; isTeam: boolean }): JSX.Element {
  const { server, code, title, members, send, asHost, reload } = group;
  const [dialog, setDialog] = useState<"retitle" | "delete">();
  const close = (): void => setDialog(undefined);
  const { problem, run } = useTask();
  const retitle = ({ title = "" }: Values): Promise<void> =>
    send(api.editGroup, { ...asHost, body: { title } }).then(reload);
  const erase = (): Promise<void> => run(() => send(api.deleteGroup, asHost).then(() => go("/host?groups")));
  return (
    <section id="group-heading" class="card panel group-heading" tabindex={-1} ref={takeFocus} aria-label={title}>
      <div class="stack">
        <div>
          <h2 dir="auto">{title}</h2>
          <p class="faint">
            {counted(members.length, "member")}. {isTeam ? "All see the table." : "Each sees only their own marks."}
          </p>
        </div>
        <div class="actions">
          <button type="button" class="primary" onClick={() => go(`/host?for=${code}`)}>
            Set a contest
          </button>
          <button type="button" onClick={() => setDialog("retitle")}>
            Change the title
          </button>
          <button type="button" onClick={() => setDialog("delete")}>
            Delete
          </button>
        </div>
        {!dialog && problem && <Problem text={problem} />}
      </div>
      <Copyable text={groupLink(server, code)} what="the members' link" />
      {dialog === "retitle" && (
        <FormDialog title="Change the title" verb="Save" onSend={retitle} onClose={close}>
          <GroupTitleField title={title} />
        </FormDialog>
      )}
      {dialog === "delete" && (
        <Confirm title={`Delete ${title}?`} yes="Delete the group" no="Keep it" onYes={erase} onClose={close}>
          Its {counted(members.length, "member")}, all its contests and every mark will be erased, and the cards will
          stop working. This cannot be undone. To keep the marks, download the workbook first.
        </Confirm>
      )}
    </section>
  );
}
