// A member's own page: what is to do, what is done, and their missed words.

import type { ComponentChildren, JSX } from "preact";
import * as api from "../../../shared/api/routes.ts";
import { counted } from "../../../shared/base/text.ts";
import { dueText } from "../../../shared/messages/contest.ts";
import { isRacing, isToDo, stillToDo } from "../../../shared/messages/group.ts";
import { takeFocus, useLoading, useTitle } from "../ui/effects.ts";
import type { Held } from "./membership.ts";
import type { Assignment, Work } from "./work.ts";

interface HomeProps {
  home: Work;
  /** Takes the address's query. */
  go(to: string): void;
  children: ComponentChildren;
}

const MOST_DONE_SHOWN = 8;

export function Home({ home, go, children }: HomeProps): JSX.Element {
  const { name, title, contests, missed, won, outOf } = home;
  useTitle(title);
  const toDo = stillToDo(contests);
  const done = contests.filter((assignment) => !isToDo(assignment));
  const list = (assignments: Assignment[]): JSX.Element => (
    <ul class="assignments">
      {assignments.map((assignment) => (
        <AssignmentRow key={assignment.code} assignment={assignment} onOpen={() => go(`?contest=${assignment.code}`)} />
      ))}
    </ul>
  );
  return (
    <div class="stack home">
      <section class="greeting" tabindex={-1} ref={takeFocus} aria-labelledby="hello">
        <p class="faint">
          <bdi>{title}</bdi>
        </p>
        <h2 id="hello">
          Hello, <bdi>{name}</bdi>
        </h2>
      </section>
      <section class="card panel stack" aria-label="To do">
        <h2>To do</h2>
        {toDo.length > 0 ? list(toDo) : <p>Nothing to do just now. New words will appear here.</p>}
      </section>
      {missed.length > 0 && (
        <button type="button" class="practise" onClick={() => go("?practice")}>
          Practise my missed words <b>{missed.length}</b>
        </button>
      )}
      {done.length > 0 && (
        <section class="card panel stack" aria-label="Done">
          <h2>Done</h2>
          {outOf > 0 && done.every((assignment) => assignment.won !== undefined) && (
            <p class="total">
              Your total is {won} out of {counted(outOf, "word")}.
            </p>
          )}
          {list(done.slice(0, MOST_DONE_SHOWN))}
          {done.length > MOST_DONE_SHOWN && (
            <details>
              <summary>{done.length - MOST_DONE_SHOWN} older</summary>
              {list(done.slice(MOST_DONE_SHOWN))}
            </details>
          )}
        </section>
      )}
      {children}
    </div>
  );
}

/** Links to a member's other groups. One that cannot be read, or has signed them out, is left out. */
export function OtherGroups({ held }: { held: Held[] }): JSX.Element | null {
  const { value: groups = [] } = useLoading(
    async (send) => {
      const homes = held.map(async ({ group, key }) => ({ group, ...(await send(api.home, { code: group, key })) }));
      return (await Promise.allSettled(homes)).flatMap((home) => (home.status === "fulfilled" ? [home.value] : []));
    },
    [JSON.stringify(held)],
  );
  if (groups.length === 0) return null;
  return (
    <nav class="card panel stack" aria-label="Your other groups">
      <h2>Your other groups</h2>
      <ul class="contests">
        {groups.map(({ group, title, contests }) => (
          <li key={group}>
            <a href={`/g/${group}`}>
              <bdi>{title}</bdi> <small>{contests.filter(isToDo).length || "Nothing"} to do</small>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function aboutText(assignment: Assignment): string {
  const { state, words, done, points, due, spell, marked, started, locked, late, cutShort } = assignment;
  const played = `${done} of ${counted(words, "word")} played`;
  if (marked === "excused") return "This does not count in your total";
  const parts = isToDo(assignment)
    ? [
        done > 0 ? played : spell ? `${counted(words, "word")} to spell` : counted(words, "word"),
        state === "lobby" ? "The race has not started yet" : isRacing(assignment) && "The race is on",
        locked && "You cannot join until it is unlocked",
        due && dueText(due),
      ]
    : [
        started ? counted(points, "point") : "Closed before you played",
        started && done < words && `Closed with ${played}`,
        done < words && due && Date.parse(due) <= Date.now() && dueText(due),
        late && "Finished late",
        cutShort && "Open it to see your last word",
      ];
  return parts.filter(Boolean).join(" · ");
}

function markText({ marked, locked, won, words, spell }: Assignment): string {
  if (marked === "excused") return "Excused";
  if (marked === "to-do" && locked) return "Locked";
  if (won === undefined) return "Marking…";
  return spell ? `${won} of ${words} right` : `${won} of ${words} won`;
}

function AssignmentRow({ assignment, onOpen }: { assignment: Assignment; onOpen(): void }): JSX.Element {
  const { title, state, started, locked } = assignment;
  const canPlay = isToDo(assignment) && !locked;
  const verb = state === "lobby" ? "Join" : started ? "Go on" : "Play";
  return (
    <li>
      <button
        type="button"
        class={canPlay && isRacing(assignment) ? "assignment racing" : "assignment"}
        onClick={onOpen}
      >
        <span>
          <bdi>{title}</bdi> <small>{aboutText(assignment)}</small>
        </span>
        {canPlay ? <b class="verb">{verb}</b> : <b class="score">{markText(assignment)}</b>}
      </button>
    </li>
  );
}
