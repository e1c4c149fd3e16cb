// The Groups tab of /host: a host's groups, and the form that makes one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GroupEdit, type GroupList } from "../../../../shared/api/groups.ts";
import * as api from "../../../../shared/api/routes.ts";
import { counted } from "../../../../shared/base/text.ts";
import { Loaded } from "../../ui/dialog.tsx";
import { useTask } from "../../ui/effects.ts";
import { Radios, submitting, type Values } from "../../ui/fields.tsx";
import { go } from "../../ui/navigation.tsx";
import { checked, Submit, TitleField } from "../form-parts.tsx";
import { useClassList } from "../lists/class-list.tsx";
import { nounsOf } from "../nouns.ts";
import { Panel, Row, Rows } from "../parts.tsx";
import { useHost, useRequestIds } from "../signed-in.ts";
import { LooksFields } from "./group-fields.tsx";

const NONE =
  "A group is a class or a team. You give the names once, and each member gets a card that signs them in on any device. Their marks add up over the term.";

export function YourGroups(): JSX.Element {
  const draw = (groups: GroupList["groups"]): JSX.Element => (
    <Rows none={NONE}>
      {groups.map(({ code, title, members, contests, openStandings }) => (
        <Row key={code} name={title} to={`/host?group=${code}`}>
          {counted(members, nounsOf({ openStandings }).person)},{" "}
          {openStandings ? counted(contests, "contest") : `${counted(contests, "set")} of words`}
        </Row>
      ))}
    </Rows>
  );
  return (
    <div class="panels list-and-form">
      <Panel title="Your groups" isFirst>
        <Loaded from={useHost().groups} draw={draw} />
      </Panel>
      <NewGroup />
    </div>
  );
}

function NewGroup(): JSX.Element {
  const { send } = useHost();
  const idOf = useRequestIds();
  const { problem, run } = useTask();
  const classList = useClassList();
  const [kind, setKind] = useState("class");
  const create = ({ title = "", locale, art }: Values): Promise<void> =>
    run(async () => {
      const members = await classList.names();
      const request = { ...checked(GroupEdit, { title, locale, art }), title, members, openStandings: kind === "team" };
      const { code } = await send(api.createGroup, { body: { ...request, id: idOf(request) } });
      go(`/host?group=${code}&cards`);
    });
  return (
    <form class="card panel stack" aria-label="New group" onSubmit={submitting(create)}>
      <h2>New group</h2>
      <TitleField required />
      {classList.input}
      <Radios
        title="Who sees the marks"
        name="kind"
        choices={{ class: "A class: each sees only their own", team: "A team: all see the table" }}
        chosen={kind}
        onChoose={setKind}
      />
      <LooksFields art={kind === "team" ? "gallows" : "balloons"} />
      <Submit verb="Create the group" problem={problem} />
    </form>
  );
}
