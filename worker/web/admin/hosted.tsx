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
import { Panel, Row, Rows, useFirst } from "../host/parts.tsx";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { SearchField, type TabProps, useChanges } from "./parts.tsx";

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
  const row = (contest: Listed): JSX.Element => {
    const { code, title, group, groupTitle, state, opens, entrants, words = 0, fault } = contest;
    const erase = (): void =>
      ask({
        title: `Delete the contest “${title}”?`,
        text: `This erases its words and the results of ${entrants === undefined ? "its entrants" : counted(entrants, "entrant")} for good${group ? ", and takes its marks out of the group's gradebook" : ""}.`,
        yes: "Delete",
        work: () => send(api.removeContest, { code }).then(() => `Deleted the contest ${code}.`),
      });
    return (
      <Row key={code} name={title} href={fault ? undefined : boardLink("", code)} actions={{ Delete: erase }}>
        <Origin {...contest} />
        {state && ` ${stateText({ state, opens, entrants: entrants ?? 0, locked: false })}. ${counted(words, "word")}.`}
        {group && ` For the group ${groupTitle ? `${groupTitle} (${group})` : group}.`}
        {fault && <strong class="wrong"> {FAULT_TEXTS[fault]}</strong>}
      </Row>
    );
  };
  return (
    <Panel title="Contests" isFirst>
      <Loaded from={list} draw={(all) => <Found all={ordered(all)} row={row} />} />
      {outcome}
    </Panel>
  );
}

export function Groups({ send }: TabProps): JSX.Element {
  const list = useLoading(async () => (await send(api.adminGroups, {})).groups);
  const { ask, outcome } = useChanges(list.retry);
  const row = (group: GroupList["groups"][0]): JSX.Element => {
    const { code, title, members, contests } = group;
    const erase = (): void =>
      ask({
        title: `Delete the group “${title}”?`,
        text: `This erases its ${counted(members, "member")}, its ${counted(contests, "contest")} and all their marks for good. The members' cards stop working.`,
        yes: "Delete",
        work: () => send(api.removeGroup, { code }).then(() => `Deleted the group ${code}.`),
      });
    return (
      <Row key={code} name={title} actions={{ Delete: erase }}>
        <Origin {...group} /> {counted(members, "member")}, {counted(contests, "contest")}.
      </Row>
    );
  };
  return (
    <Panel title="Groups" isFirst>
      <Loaded from={list} draw={(all) => <Found all={all} row={row} />} />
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

function Origin({ code, host, createdAt }: Hosted): JSX.Element {
  return (
    <>
      <code>{code}</code> Made {host && "by"} <bdi>{host}</bdi> on {localDay(createdAt)}.
    </>
  );
}

/** A list that can be searched. A long one is drawn a part at a time. */
function Found<One extends Hosted>({ all, row }: { all: One[]; row(one: One): JSX.Element }): JSX.Element {
  const [search, setSearch] = useState("");
  const found = all.filter(({ code, title, host, groupTitle = "" }) =>
    foldName(`${code} ${title} ${host} ${groupTitle}`).includes(foldName(search)),
  );
  const [shown, more] = useFirst(found, ROWS_AT_ONCE);
  return (
    <>
      <SearchField title="Find a title, a code or a host" onSearch={setSearch} />
      <Rows none={all.length > 0 ? "None has that in it." : "There are none."}>{shown.map(row)}</Rows>
      {more}
    </>
  );
}
