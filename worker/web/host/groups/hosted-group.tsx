// One group as its host sees it: its title and link, and under them its marks, its members or their cards.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GroupEdit, groupLink } from "../../../../shared/api/groups.ts";
import { byName } from "../../../../shared/api/names.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { Loaded } from "../../ui/dialog.tsx";
import { takeFocus, usePageEvent, useTask, useTitle } from "../../ui/effects.ts";
import { Problem, type Values } from "../../ui/fields.tsx";
import { go, Link } from "../../ui/navigation.tsx";
import { ownOrigin } from "../../ui/page.ts";
import { checked, FormDialog, TitleField, useNameOrder } from "../form-parts.tsx";
import { LinkOffer } from "../link-offer.tsx";
import { capital, nounsOf } from "../nouns.ts";
import { Button, useQuestion } from "../parts.tsx";
import { useHost, useHostLoading } from "../signed-in.ts";
import { PrintableCards } from "./cards.tsx";
import { Marks } from "./gradebook.tsx";
import { LooksFields } from "./group-fields.tsx";
import { Members, type OwnGroup } from "./members.tsx";

const VIEWS = ["marks", "members", "cards"];

export function HostedGroup({ code }: { code: string }): JSX.Element {
  const { send } = useHost();
  const loading = useHostLoading(async () => {
    const { members, ...group } = await send(api.group, { code });
    if (!members) throw new Error("This group has another host. If it is yours, switch to the name that made it.");
    return { ...group, members };
  });
  // A passcode may have been changed on another device.
  usePageEvent("visibilitychange", () => document.hidden || loading.retry());
  const [order, orderField] = useNameOrder();
  useTitle(loading.value?.title);
  const query = new URLSearchParams(location.search);
  const view = VIEWS.find((name) => query.has(name)) ?? "marks";

  const draw = (loaded: NonNullable<typeof loading.value>): JSX.Element => {
    const nouns = nounsOf(loaded);
    const members = [...loaded.members].sort(byName(order, loaded.locale));
    const means = { send, reload: loading.retry };
    const group: OwnGroup = { ...loaded, ...means, server: ownOrigin, code, members, nouns, order, orderField };
    return (
      <>
        <Heading group={group} />
        <LinkOffer focusAfter="group-heading" />
        <nav class="tabs" aria-label="This group">
          {VIEWS.map((name) => (
            <Link key={name} to={`/host?group=${code}&${name}`} isCurrent={name === view}>
              {capital(name === "members" ? `${nouns.person}s` : name)}
            </Link>
          ))}
        </nav>
        {view === "marks" && <Marks group={group} />}
        {view === "members" && <Members group={group} />}
        {view === "cards" && (
          <section class="card panel stack" aria-label="Cards">
            <p>
              Print the cards, cut them apart and give each {nouns.person} their own. Whoever has a card can play as
              them.
            </p>
            <PrintableCards cards={group} isFolded />
          </section>
        )}
      </>
    );
  };
  return <Loaded from={loading} draw={draw} />;
}

function Heading({ group }: { group: OwnGroup }): JSX.Element {
  const { server, code, title, members, nouns, send, reload } = group;
  const [isEditing, setEditing] = useState(false);
  const { problem, run } = useTask();
  const [ask, question] = useQuestion(run);
  const edit = async ({ title = "", locale, art }: Values): Promise<void> =>
    send(api.editGroup, { code, body: checked(GroupEdit, { title, locale, art }) }).then(reload);
  const askToDelete = (): void =>
    ask({
      title: `Delete ${title}?`,
      text: `Its ${counted(members.length, nouns.person)}, all its ${nouns.isClass ? "homework" : "contests"} and every mark will be erased, and the cards will stop working. This cannot be undone. Your lists of words stay. To keep the marks, download the workbook first.`,
      yes: `Delete the ${nouns.group}`,
      work: () => send(api.deleteGroup, { code }).then(() => go("/host?groups")),
    });
  return (
    <section
      id="group-heading"
      class="card panel panels even group-heading"
      tabindex={-1}
      ref={takeFocus}
      aria-label={title}
    >
      <div class="stack">
        <div>
          <h2 dir="auto">{title}</h2>
          <p class="faint">
            {counted(members.length, nouns.person)}.{" "}
            {nouns.isClass ? "Each sees only their own marks." : "All see the table."}
          </p>
        </div>
        <div class="actions snug">
          <Button class="primary" onClick={() => go(`/host?for=${code}`)}>
            {nouns.isClass ? "Set homework" : "Set a contest"}
          </Button>
          <Button onClick={() => setEditing(true)}>Edit</Button>
          <Button onClick={askToDelete}>Delete</Button>
        </div>
        {problem && <Problem text={problem} />}
      </div>
      <Copyable text={groupLink(server, code)} label={`Copy the ${nouns.person}s' link`} />
      {isEditing && (
        <FormDialog title={`Edit the ${nouns.group}`} onSend={edit} onClose={() => setEditing(false)}>
          <TitleField defaultValue={title} required />
          <LooksFields locale={group.locale} art={group.art} />
        </FormDialog>
      )}
      {question}
    </section>
  );
}
