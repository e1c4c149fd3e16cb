// /g/CODE: a member's card or three words, and then their own page.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePageEvent } from "../ui/effects.ts";
import { takeFragment } from "../ui/navigation.tsx";
import { pageData, showPage } from "../ui/page.ts";
import { MemberPage } from "./member.tsx";
import { useMembership } from "./membership.ts";
import { SignIn } from "./sign-in.tsx";

const SIGNED_OUT = "You have been signed out. Sign in again, or ask for a new card if yours does not work.";

function GroupPage({ code }: { code: string }): JSX.Element {
  const membership = useMembership(code);
  const [{ scanned, notice }, setDoor] = useState<{ scanned?: string; notice?: string }>(() => ({
    scanned: takeFragment(),
  }));
  usePageEvent("hashchange", () => location.hash && setDoor({ scanned: takeFragment() }));
  // Even a card that no longer works must not lead into the last member's page.
  useLayoutEffect(() => {
    if (scanned && membership.key) membership.signOut();
  }, [scanned]);

  function signIn(key: string, isKept: boolean): void {
    membership.signIn(key, isKept);
    setDoor({});
  }
  function signOut(): void {
    membership.signOut();
    // The next person begins at their own page, and not in this one's contest.
    history.replaceState(null, "", location.pathname);
    setDoor({});
  }
  function lapse(): void {
    membership.lapse();
    setDoor({ notice: SIGNED_OUT });
  }

  return (
    <div class="play member">
      {membership.key && !scanned ? (
        <MemberPage
          key={membership.key}
          code={code}
          memberKey={membership.key}
          membership={membership}
          onSignOut={signOut}
          onUnknown={lapse}
        />
      ) : (
        <SignIn key={scanned} code={code} scanned={scanned} notice={notice} onSignedIn={signIn} />
      )}
    </div>
  );
}

showPage(<GroupPage code={pageData.code} />);
