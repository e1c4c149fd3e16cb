// Everyone's contests and groups.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestList } from "../../../shared/api/contests.ts";
import type { GroupList } from "../../../shared/api/groups.ts";
import { foldName } from "../../../shared/api/names.ts";
import { localDay } from "../../../shared/base/calendar.ts";
import { counted } from "../../../shared/base/text.ts";
import { stateText } from "../../../shared/messages/contest.ts";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { Panel, Row, Rows, SearchField, type TabProps, useChanges } from "./parts.tsx";

const ROWS_AT_ONCE = 50;

export function Contests({ admin }: TabProps): JSX.Element {
  const list = useLoading(async () => (await admin.contests()).contests);
  const { ask, outcome } = useChanges(list.retry);
  const describe = ({ code, title, group, state, entrants, words = 0 }: ContestList["contests"][0]): Description => ({
    href: `/c/${code}/board`,
    facts: [
      state && `${stateText({ state, entrants: entrants ?? 0, locked: false })}. ${counted(words, "word")}.`,
      group && `For the group ${group}.`,
    ]
      .filter(Boolean)
      .join(" "),
    onDelete: () =>
      ask({
        title: `Delete the contest “${title}”?`,
        text: `This erases its words and the results of ${entrants === undefined ? "its entrants" : counted(entrants, "entrant")} for good${group ? ", and takes its marks out of the group's gradebook" : ""}.`,
        yes: "Delete",
        work: () => admin.removeContest(code).then(() => `Deleted the contest ${code}.`),
      }),
  });
  return (
    <Panel title="Contests" isFirst>
      <Loaded from={list} draw={(all) => <Found all={all} describe={describe} />} />
      {outcome}
    </Panel>
  );
}

export function Groups({ admin }: TabProps): JSX.Element {
  const list = useLoading(async () => (await admin.groups()).groups);
  const { ask, outcome } = useChanges(list.retry);
  const describe = ({ code, title, members, contests }: GroupList["groups"][0]): Description => ({
    facts: `${counted(members, "member")}, ${counted(contests, "contest")}.`,
    onDelete: () =>
      ask({
        title: `Delete the group “${title}”?`,
        text: `This erases its ${counted(members, "member")}, its ${counted(contests, "contest")} and all their marks for good. The members' cards stop working.`,
        yes: "Delete",
        work: () => admin.removeGroup(code).then(() => `Deleted the group ${code}.`),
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
  createdAt: string;
}

interface Description {
  href?: string;
  facts: string;
  onDelete(): void;
}

/** A list that can be searched. A long one is drawn a part at a time. */
function Found<One extends Hosted>({ all, describe }: { all: One[]; describe(one: One): Description }): JSX.Element {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const found = all.filter(({ code, title, host }) => foldName(`${code} ${title} ${host}`).includes(foldName(search)));
  return (
    <>
      <SearchField title="Find a title, a code or a host" onSearch={setSearch} />
      <Rows none={all.length > 0 ? "None has that in it." : "There are none."}>
        {found.slice(0, shown).map((one) => {
          const { href, facts, onDelete } = describe(one);
          const details = (
            <>
              <code>{one.code}</code> Made by <bdi>{one.host}</bdi> on {localDay(one.createdAt)}. {facts}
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
