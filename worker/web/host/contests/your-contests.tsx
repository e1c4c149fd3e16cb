// The list of a host's contests.
import type { JSX } from "preact";
import type { ContestList } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { localDay } from "../../../../shared/base/calendar.ts";
import { counted } from "../../../../shared/base/text.ts";
import { dueText, FAULT_TEXTS, opensAt, stateText } from "../../../../shared/messages/contest.ts";
import { Loaded } from "../../ui/dialog.tsx";
import { useLoading, useTask } from "../../ui/effects.ts";
import { Problem } from "../../ui/fields.tsx";
import { nounsOf } from "../nouns.ts";
import { Panel, Row, Rows, useQuestion } from "../parts.tsx";
import { useHost } from "../signed-in.ts";
import { deletionOf } from "./controls.tsx";

type Listed = ContestList["contests"][number];

export function YourContests(): JSX.Element {
  const { send, groups } = useHost();
  const list = useLoading(() => send(api.listContests, {}));
  const { problem, run } = useTask();
  const [ask, question] = useQuestion(run);

  const row = (contest: Listed): JSX.Element => {
    const { code, title, createdAt, state, words = 0, entrants = 0, opens, due, group, fault } = contest;
    const setFor = groups.value?.find((each) => each.code === group);
    const opening = state && opensAt({ state, opens });
    const progress = state && stateText({ state, entrants, locked: false }, nounsOf(setFor).person);
    const erase = (): void =>
      ask({ ...deletionOf(title, group), work: () => send(api.deleteContest, { code }).finally(list.retry) });
    // A faulty contest's own page cannot open, so it is deleted from here.
    const use = fault ? { actions: { Delete: erase } } : { to: `/host?contest=${code}` };
    return (
      <Row key={code} name={title} {...use}>
        <code>{code}</code> {setFor && `For ${setFor.title}. `}
        {progress && `${opening ? `Opens ${opening}` : progress}. ${counted(words, "word")}. `}
        {due && `${dueText(due)}. `}
        Made on {localDay(createdAt)}.{" "}
        {fault && <b class="wrong">{FAULT_TEXTS[fault]} Ask whoever runs the server to restore it, or delete it.</b>}
      </Row>
    );
  };
  const draw = ({ contests }: ContestList): JSX.Element => (
    <Rows none="You have none yet. Make a new contest, or challenge a friend with one word.">{contests.map(row)}</Rows>
  );
  return (
    <Panel title="Your contests" isFirst>
      <Problem text={problem} />
      <Loaded from={list} draw={draw} />
      <p class="faint">To find yours on another device, use your sign-in link. It is under your name, at the top.</p>
      {question}
    </Panel>
  );
}
