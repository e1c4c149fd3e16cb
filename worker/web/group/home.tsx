// A member's own page: what is to do, what is done, and their missed words.

import type { ComponentChildren, JSX } from "preact";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { dueText } from "../../../shared/messages/contest.ts";
import { isRacing, isToDo, stillToDo } from "../../../shared/messages/group.ts";
import { Name, Quoting } from "../ui/as-written.tsx";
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
          <Name>{title}</Name>
        </p>
        <h2 id="hello">
          <Quoting text={t.member.hello(name)} part={name} />
        </h2>
      </section>
      <section class="card panel stack" aria-label={t.member.toDo}>
        <h2>{t.member.toDo}</h2>
        {toDo.length > 0 ? list(toDo) : <p>{t.member.nothingToDo}</p>}
      </section>
      {missed.length > 0 && (
        <button type="button" class="practise" onClick={() => go("?practice")}>
          {t.member.practise} <b>{missed.length}</b>
        </button>
      )}
      {done.length > 0 && (
        <section class="card panel stack" aria-label={t.member.done}>
          <h2>{t.member.done}</h2>
          {outOf > 0 && done.every((assignment) => assignment.won !== undefined) && (
            <p class="total">{t.member.total(won, outOf)}</p>
          )}
          {list(done.slice(0, MOST_DONE_SHOWN))}
          {done.length > MOST_DONE_SHOWN && (
            <details>
              <summary>{t.member.older(done.length - MOST_DONE_SHOWN)}</summary>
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
    <nav class="card panel stack" aria-label={t.member.otherGroups}>
      <h2>{t.member.otherGroups}</h2>
      <ul class="rows">
        {groups.map(({ group, title, contests }) => (
          <li key={group}>
            <a href={`/g/${group}`}>
              <Name>{title}</Name> <small>{t.member.toDoCount(contests.filter(isToDo).length)}</small>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function aboutText(assignment: Assignment): string {
  const { state, words, done, points, due, spell, marked, started, locked, late, cutShort } = assignment;

  if (marked === "excused") return t.member.notCounted;
  const parts = isToDo(assignment)
    ? [
        done > 0 ? t.member.playedOf(done, words) : spell ? t.member.toSpell(words) : t.ui.wordCount(words),
        state === "lobby" ? t.member.raceWaits : isRacing(assignment) && t.member.raceOn,
        locked && t.member.lockedNote,
        due && dueText(due),
      ]
    : [
        started ? t.ui.pointCount(points) : t.member.closedBefore,
        started && done < words && t.member.closedWith(done, words),
        done < words && due && Date.parse(due) <= Date.now() && dueText(due),
        late && t.member.late,
        cutShort && t.member.seeLastWord,
      ];
  return parts.filter(Boolean).join(" · ");
}

function markText({ marked, locked, won, words, spell }: Assignment): string {
  if (marked === "excused") return t.member.excused;
  if (marked === "to-do" && locked) return t.member.locked;
  if (won === undefined) return t.member.marking;
  return spell ? t.member.rightOf(won, words) : t.member.wonOf(won, words);
}

function AssignmentRow({ assignment, onOpen }: { assignment: Assignment; onOpen(): void }): JSX.Element {
  const { title, state, started, locked } = assignment;
  const canPlay = isToDo(assignment) && !locked;
  const verb = state === "lobby" ? t.ui.join : started ? t.member.goOn : t.ui.play;
  return (
    <li>
      <button
        type="button"
        class={canPlay && isRacing(assignment) ? "assignment racing" : "assignment"}
        onClick={onOpen}
      >
        <span>
          <Name>{title}</Name> <small>{aboutText(assignment)}</small>
        </span>
        {canPlay ? <b class="verb">{verb}</b> : <b class="score">{markText(assignment)}</b>}
      </button>
    </li>
  );
}
