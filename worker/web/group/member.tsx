// A member who is signed in: their home, a contest or practice, by the address, and always the way out.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../../../shared/api/codes.ts";
import { Entrant } from "../contest/entrant.tsx";
import { usePageEvent } from "../ui/effects.ts";
import { Away, Notice } from "../ui/notices.tsx";
import { Home, OtherGroups } from "./home.tsx";
import type { Membership } from "./membership.ts";
import { Practice } from "./practice.tsx";
import { KeepChoice, Top } from "./sign-in.tsx";
import { TeamTable } from "./team-table.tsx";
import { useWork } from "./work.ts";

interface MemberProps {
  code: string;
  memberKey: string;
  membership: Membership;
  onSignOut(): void;
  /** The group no longer knows the key. */
  onUnknown(): void;
}

export function MemberPage({ code, memberKey, membership, onSignOut, onUnknown }: MemberProps): JSX.Element {
  const [search, setSearch] = useState(location.search);
  usePageEvent("popstate", () => setSearch(location.search));
  const query = new URLSearchParams(search);
  const wanted = query.get("contest");
  const { home, fault, isGone, readAt, learn } = useWork(code, memberKey, !wanted && !query.has("practice"), onUnknown);

  function go(to: string): void {
    history.pushState(null, "", location.pathname + to);
    setSearch(to);
    scrollTo(0, 0);
  }
  const goHome = (): void => go("");

  function screen(): JSX.Element {
    if (isGone) {
      return (
        <Notice title="This group has been deleted" text="Its contests and marks are gone with it.">
          <a class="button" href="/play">
            Play on your own
          </a>
        </Notice>
      );
    }
    if (!home) return <output class="dealing faint">Finding your page…</output>;
    // The key goes only to this group's own contests.
    const contest = home.contests.find((listed) => listed.code === codeFrom(wanted ?? ""));
    if (contest) {
      return (
        <Entrant
          key={contest.code}
          code={contest.code}
          watch={contest.watch}
          identity={{ name: home.name, key: memberKey }}
          onUnknown={onUnknown}
          onBack={goHome}
          onProgress={(standing) => learn(contest.code, standing)}
        />
      );
    }
    if (wanted) {
      return (
        <Notice title="That contest is not here" text="It may have been deleted.">
          <button type="button" class="primary" onClick={goHome}>
            Go to my page
          </button>
        </Notice>
      );
    }
    if (query.has("practice")) return <Practice missed={home.missed} onBack={goHome} />;
    return (
      <Home home={home} go={go}>
        {home.openStandings && <TeamTable code={code} memberKey={memberKey} you={home.name} readAt={readAt} />}
        {membership.others.length > 0 && <OtherGroups held={membership.others} />}
        <KeepChoice {...membership} />
      </Home>
    );
  }

  return (
    <>
      <Top>
        <span class="who">
          <bdi>{home?.name}</bdi>
        </span>
        <button type="button" class="round" onClick={onSignOut}>
          Sign out
        </button>
      </Top>
      <main>
        <Away reason={fault} comfort="Nothing is lost." />
        {screen()}
      </main>
    </>
  );
}
