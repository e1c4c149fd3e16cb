// Everyone's contests and groups.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { boardLink, type ContestList } from "../../../shared/api/contests.ts";
import type { GroupList } from "../../../shared/api/groups.ts";
import { foldName } from "../../../shared/api/names.ts";
import * as api from "../../../shared/api/routes.ts";
import { localDay } from "../../../shared/base/calendar.ts";
import { counted } from "../../../shared/base/text.ts";
import { FAULT_TEXTS, stateText } from "../../../shared/messages/contest.ts";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { Panel, Row, Rows, SearchField, type TabProps, useChanges } from "./parts.tsx";

const ROWS_AT_ONCE = 50;

type Listed = ContestList["contests"][number];

export function Contests({ send, onMended }: TabProps): JSX.Element {
  const list = useLoading(async () => (await send(api.adminContests, {})).contests);
  const { ask, outcome } = useChanges(() => {
    list.retry();
    onMended();
  });
  // The faulty come first, since a long list is drawn a part at a time.
  const ordered = (all: Listed[]): Listed[] => [...all].sort((a, b) => Number(!a.fault) - Number(!b.fault));
  const describe = ({
    code,
    title,
    group,
    groupTitle,
    state,
    opens,
    entrants,
    words = 0,
    fault,
  }: Listed): Description => ({
    href: fault ? undefined : boardLink("", code),
    fault: fault && FAULT_TEXTS[fault],
    facts: [
      state && `${stateText({ state, opens, entrants: entrants ?? 0, locked: false })}. ${counted(words, "word")}.`,
      group && `For the group ${groupTitle ? `${groupTitle} (${group})` : group}.`,
    ]
      .filter(Boolean)
      .join(" "),
    onDelete: () =>
      ask({
        title: `Delete the contest “${title}”?`,
        text: `This erases its words and the results of ${entrants === undefined ? "its entrants" : counted(entrants, "entrant")} for good${group ? ", and takes its marks out of the group's gradebook" : ""}.`,
        yes: "Delete",
        work: () => send(api.removeContest, { code }).then(() => `Deleted the contest ${code}.`),
      }),
  });
  return (
    <Panel title="Contests" isFirst>
      <Loaded from={list} draw={(all) => <Found all={ordered(all)} describe={describe} />} />
      {outcome}
    </Panel>
  );
}

export function Groups({ send }: TabProps): JSX.Element {
  const list = useLoading(async () => (await send(api.adminGroups, {})).groups);
  const { ask, outcome } = useChanges(list.retry);
  const describe = ({ code, title, members, contests }: GroupList["groups"][0]): Description => ({
    facts: `${counted(members, "member")}, ${counted(contests, "contest")}.`,
    onDelete: () =>
      ask({
        title: `Delete the group “${title}”?`,
        text: `This erases its ${counted(members, "member")}, its ${counted(contests, "contest")} and all their marks for good. The members' cards stop working.`,
        yes: "Delete",
        work: () => send(api.removeGroup, { code }).then(() => `Deleted the group ${code}.`),
      }),
  });
  return (
    <Panel title="Groups" isFirst>
      <Loaded from={list} draw={(all) => <Found all={all} describe={describe} />} />
      {outcome}
    </Panel>
  );
}

interface Hosted {
  code: string;
  title: string;
  host: string;
  groupTitle?: string;
  createdAt: string;
}

interface Description {
  href?: string;
  facts: string;
  fault?: string;
  onDelete(): void;
}

/** A list that can be searched. A long one is drawn a part at a time. */
function Found<One extends Hosted>({ all, describe }: { all: One[]; describe(one: One): Description }): JSX.Element {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const found = all.filter(({ code, title, host, groupTitle = "" }) =>
    foldName(`${code} ${title} ${host} ${groupTitle}`).includes(foldName(search)),
  );
  return (
    <>
      <SearchField title="Find a title, a code or a host" onSearch={setSearch} />
      <Rows none={all.length > 0 ? "None has that in it." : "There are none."}>
        {found.slice(0, shown).map((one) => {
          const { href, facts, fault, onDelete } = describe(one);
          const details = (
            <>
              <code>{one.code}</code> Made{" "}
              {one.host && (
                <>
                  by <bdi>{one.host}</bdi>
                </>
              )}{" "}
              on {localDay(one.createdAt)}. {facts} {fault && <strong class="wrong">{fault}</strong>}
            </>
          );
          return <Row key={one.code} name={one.title} href={href} details={details} actions={{ Delete: onDelete }} />;
        })}
      </Rows>
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more of the {found.length}
        </button>
      )}
    </>
  );
}
