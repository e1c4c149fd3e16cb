// A member who is signed in: their home, a contest or practice, by the address, and always the way out.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { codeFrom } from "../../../shared/api/codes.ts";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { opensAt } from "../../../shared/messages/contest.ts";
import { isRacing, isToDo } from "../../../shared/messages/group.ts";
import { Entrant } from "../contest/entrant.tsx";
import { Name } from "../ui/as-written.tsx";
import { useLoading, usePageEvent } from "../ui/effects.ts";
import { Top } from "../ui/masthead.tsx";
import { Away, Notice, useNews } from "../ui/notices.tsx";
import { Home, OtherGroups } from "./home.tsx";
import type { Membership } from "./membership.ts";
import { Practice } from "./practice.tsx";
import { KeepChoice } from "./sign-in.tsx";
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
  const open = codeFrom(wanted ?? "");
  const isHome = !wanted && !query.has("practice");
  const { home, fault, isGone, readAt, learn } = useWork(code, memberKey, isHome, onUnknown, open);
  // The key goes only to this group's own contests.
  const contest = home?.contests.find((listed) => listed.code === open);
  const race = home?.contests.find((listed) => isToDo(listed) && isRacing(listed) && !listed.locked);
  const isCalled = race && !isHome && !(contest && isToDo(contest) && isRacing(contest));
  const { news, tell } = useNews();
  useLayoutEffect(() => {
    if (race && race !== contest) tell(t.member.raceStarted(race.title));
  }, [race?.code]);

  function go(to: string): void {
    history.pushState(null, "", location.pathname + to);
    setSearch(to);
    scrollTo(0, 0);
  }

  function screen(): JSX.Element {
    if (isGone) {
      return (
        <Notice title={t.member.groupDeleted} text={t.member.groupDeletedNote}>
          <a class="button" href="/play">
            {t.entrant.playAlone}
          </a>
        </Notice>
      );
    }
    if (!home) return <output class="dealing faint">{t.member.finding}</output>;
    if (contest) {
      return (
        <Entrant
          key={contest.code}
          code={contest.code}
          own={contest}
          art={home.art}
          identity={{ name: home.name, key: memberKey }}
          onUnknown={onUnknown}
          onHeard={(heard) => learn(contest.code, heard)}
        />
      );
    }
    if (wanted) return <Unlisted key={wanted} code={open} />;
    if (query.has("practice")) return <Practice missed={home.missed} art={home.art} />;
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
        {isCalled && (
          <button type="button" class="primary race-call" onClick={() => go(`?contest=${race.code}`)}>
            {t.member.joinRace}
          </button>
        )}
        <span class="who">
          <Name>{home?.name}</Name>
        </span>
        <button type="button" class="round" onClick={onSignOut}>
          {t.member.signOut}
        </button>
      </Top>
      <main>
        <Away reason={fault} comfort={t.ui.nothingLost} />
        <output class={isCalled ? "news" : "unseen"}>{news}</output>
        {screen()}
        {!isHome && home && (
          <button type="button" class="back" onClick={() => go("")}>
            {t.member.back}
          </button>
        )}
      </main>
    </>
  );
}

/** A contest is on no member's page before it opens, but its link may have been given out. */
function Unlisted({ code }: { code: string | undefined }): JSX.Element | null {
  const { value, problem } = useLoading(async (send) => (code ? send(api.contestStatus, { code }) : null));
  const opens = value && opensAt(value);
  if (value === undefined && !problem) return null;
  if (value && opens) return <Notice title={value.title} quoted={value.title} text={t.member.notOpen(opens)} />;
  return <Notice title={t.member.notHere} text={t.member.notHereNote} />;
}
