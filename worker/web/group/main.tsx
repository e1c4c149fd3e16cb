// /g/CODE: a member's card or three words, and then their own page.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { usePageEvent } from "../ui/effects.ts";
import { showTranslated } from "../ui/language.tsx";
import { takeFragment } from "../ui/navigation.tsx";
import { pageData } from "../ui/page.ts";
import { sendUntil } from "../ui/transport.ts";
import { MemberPage } from "./member.tsx";
import { useMembership } from "./membership.ts";
import { SignIn } from "./sign-in.tsx";

// The passcode leaves the address at once, and the page waits to hear its group's language.
const firstScanned = takeFragment();
const firstRead = sendUntil()(api.group, { code: pageData.code });

function GroupPage({ code }: { code: string }): JSX.Element {
  const membership = useMembership(code);
  const [{ scanned, notice }, setDoor] = useState<{ scanned?: string; notice?: string }>(() => ({
    scanned: takeFragment() || firstScanned,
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
    setDoor({ notice: t.member.signedOut });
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
        <SignIn key={scanned} code={code} firstRead={firstRead} scanned={scanned} notice={notice} onSignedIn={signIn} />
      )}
    </div>
  );
}

void firstRead
  .catch(() => undefined)
  .then((group) => showTranslated(() => <GroupPage code={pageData.code} />, group?.locale));
