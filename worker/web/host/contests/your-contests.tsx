// The list of a host's contests.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestList } from "../../../../shared/api/contests.ts";
import * as api from "../../../../shared/api/routes.ts";
import { localDay } from "../../../../shared/base/calendar.ts";
import { counted } from "../../../../shared/base/text.ts";
import type { Send } from "../../../../shared/client/send.ts";
import { dueText, FAULT_TEXTS, opensAt, stateText } from "../../../../shared/messages/contest.ts";
import { Confirm, Loaded } from "../../ui/dialog.tsx";
import { takeFocus, useLoading, useTask } from "../../ui/effects.ts";
import { Problem } from "../../ui/fields.tsx";
import { Link } from "../../ui/navigation.tsx";
import { nounsOf } from "../nouns.ts";
import type { Groups } from "./terms-fields.tsx";

type Listed = ContestList["contests"][number];

export function YourContests({ send, hostKey, groups }: { send: Send; hostKey: string; groups: Groups }): JSX.Element {
  const list = useLoading(() => send(api.listContests, { key: hostKey }));
  const [doomed, setDoomed] = useState<Listed>();
  const { problem, run } = useTask();
  const erase = ({ code }: Listed): Promise<void> =>
    run(() => send(api.deleteContest, { code, key: hostKey }).finally(list.retry));

  const row = (contest: Listed): JSX.Element => {
    const { code, title, createdAt, state, words = 0, entrants = 0, opens, due, group, fault } = contest;
    const setFor = groups.find((each) => each.code === group);
    const opening = state && opensAt({ state, opens });
    const about = (
      <>
        <bdi>{title}</bdi> <code>{code}</code>
        <small>
          {setFor && `For ${setFor.title}. `}
          {state &&
            `${opening ? `Opens ${opening}` : stateText({ state, entrants, locked: false }, nounsOf(setFor).person)}. ${counted(words, "word")}. `}
          {due && `${dueText(due)}. `}
          Made on {localDay(createdAt)}.
        </small>
      </>
    );
    // A faulty contest's own page cannot open, so it is deleted from here.
    return (
      <li key={code}>
        {fault ? (
          <div>
            {about}
            <p class="wrong">{FAULT_TEXTS[fault]} Ask whoever runs the server to restore it, or delete it.</p>
            <button type="button" aria-label={`Delete: ${title}`} onClick={() => setDoomed(contest)}>
              Delete
            </button>
          </div>
        ) : (
          <Link to={`/host?contest=${code}`}>{about}</Link>
        )}
      </li>
    );
  };
  const draw = ({ contests }: ContestList): JSX.Element =>
    contests.length === 0 ? (
      <p>You have none yet. Make a new contest, or challenge a friend with one word.</p>
    ) : (
      <ul class="contests">{contests.map(row)}</ul>
    );
  return (
    <section class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="Your contests">
      <h2>Your contests</h2>
      <Problem text={problem} />
      <Loaded from={list} draw={draw} />
      <p class="faint">To find yours on another device, use your sign-in link. It is under your name, at the top.</p>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.title}?`}
          yes="Delete it"
          no="Keep it"
          onYes={() => erase(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          Its results go for good{doomed.group && ", from the gradebook too"}, and its code stops working.
        </Confirm>
      )}
    </section>
  );
}
