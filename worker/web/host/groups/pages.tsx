// The Groups tab of /host: a host's groups, and the form that makes one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../../../../shared/api/codes.ts";
import * as api from "../../../../shared/api/routes.ts";
import { fingerprint, randomText } from "../../../../shared/base/secrets.ts";
import { counted } from "../../../../shared/base/text.ts";
import type { Send } from "../../../../shared/client/send.ts";
import type { Identity } from "../../player/keyring.ts";
import { Loaded } from "../../ui/dialog.tsx";
import { type Loading, takeFocus, useTask } from "../../ui/effects.ts";
import { Problem, Radios, submitting, type Values } from "../../ui/fields.tsx";
import { go, Link } from "../../ui/navigation.tsx";
import type { Groups } from "../contests/terms-fields.tsx";
import { useClassList } from "../lists/class-list.tsx";
import { nounsOf } from "../nouns.ts";
import { GroupTitleField, groupEditIn, LooksFields } from "./group-fields.tsx";
import { HostedGroup } from "./hosted-group.tsx";

interface GroupPagesProps {
  send: Send;
  identity: Identity;
}

/** Draws `/host?groups`, or one group at `/host?group=CODE`. */
export function GroupPages({ groups, ...props }: GroupPagesProps & { groups: Loading<Groups> }): JSX.Element {
  const code = codeFrom(new URLSearchParams(location.search).get("group") ?? "");
  if (code) return <HostedGroup {...props} code={code} />;
  return (
    <div class="groups">
      <YourGroups groups={groups} />
      <NewGroup {...props} />
    </div>
  );
}

function YourGroups({ groups: loading }: { groups: Loading<Groups> }): JSX.Element {
  const draw = (groups: Groups): JSX.Element =>
    groups.length === 0 ? (
      <p>
        A group is a class or a team. You give the names once, and each member gets a card that signs them in on any
        device. Their marks add up over the term.
      </p>
    ) : (
      <ul class="contests">
        {groups.map(({ code, title, members, contests, openStandings }) => (
          <li key={code}>
            <Link to={`/host?group=${code}`}>
              <bdi>{title}</bdi>
              <small>
                {counted(members, nounsOf({ openStandings }).person)},{" "}
                {counted(contests, openStandings ? "contest" : "set")}
                {!openStandings && " of words"}
              </small>
            </Link>
          </li>
        ))}
      </ul>
    );
  return (
    <section class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="Your groups">
      <h2>Your groups</h2>
      <Loaded from={loading} draw={draw} />
    </section>
  );
}

function NewGroup({ send, identity }: GroupPagesProps): JSX.Element {
  const [salt] = useState(() => randomText(16));
  const { problem, run } = useTask();
  const classList = useClassList();
  const [kind, setKind] = useState("class");
  const create = (values: Values): Promise<void> =>
    run(async () => {
      const request = {
        title: "",
        ...groupEditIn(values),
        members: await classList.names(),
        openStandings: kind === "team",
      };
      // Pressing the button again after a lost answer finds the group that was made.
      const id = fingerprint(salt + JSON.stringify(request));
      const { code } = await send(api.createGroup, { key: identity.key, body: { ...request, id } });
      go(`/host?group=${code}&cards`);
    });
  return (
    <form class="card panel stack" aria-label="New group" onSubmit={submitting(create)}>
      <h2>New group</h2>
      <GroupTitleField />
      {classList.input}
      <Radios
        title="Who sees the marks"
        name="kind"
        choices={{ class: "A class: each sees only their own", team: "A team: all see the table" }}
        chosen={kind}
        onChoose={setKind}
      />
      <LooksFields art={kind === "team" ? "gallows" : "balloons"} />
      <Problem text={problem} />
      <button type="submit" class="primary">
        Create the group
      </button>
    </form>
  );
}
