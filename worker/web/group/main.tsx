// /g/CODE: a member's card or three words, and then their own page.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePageEvent } from "../ui/effects.ts";
import { pageData, showPage } from "../ui/page.ts";
import { MemberPage } from "./member.tsx";
import { useMembership } from "./membership.ts";
import { SignIn } from "./sign-in.tsx";

const SIGNED_OUT = "You have been signed out. Type your words again, or ask for a new card if they do not work.";

/** A card's link has its passcode after the #, which must not stay in the address bar or behind Back. */
function takePasscode(): string {
  const passcode = location.hash.slice(1);
  if (!passcode) return "";
  // Chrome's list of history leaves out an address that redirected, but not one that was only rewritten.
  location.replace("#");
  history.replaceState(null, "", location.pathname + location.search);
  return passcode;
}

function GroupPage({ code }: { code: string }): JSX.Element {
  const membership = useMembership(code);
  const [{ scanned, notice }, setDoor] = useState<{ scanned?: string; notice?: string }>(() => ({
    scanned: takePasscode(),
  }));
  usePageEvent("hashchange", () => location.hash && setDoor({ scanned: takePasscode() }));
  // Even a card that no longer works must not lead into the last member's page.
  useLayoutEffect(() => {
    if (scanned) membership.signOut();
  }, [scanned]);

  function signIn(key: string): void {
    membership.signIn(key);
    setDoor({});
  }
  function signOut(why?: string): void {
    membership.signOut();
    setDoor({ notice: why });
    // The next person begins at their own page, and not in this one's contest.
    if (!why) history.replaceState(null, "", location.pathname);
  }

  return (
    <div class="play member">
      {membership.key && !scanned ? (
        <MemberPage
          key={membership.key}
          code={code}
          memberKey={membership.key}
          membership={membership}
          onSignOut={() => signOut()}
          onUnknown={() => signOut(SIGNED_OUT)}
        />
      ) : (
        <SignIn
          key={scanned}
          code={code}
          membership={membership}
          scanned={scanned}
          notice={notice}
          onSignedIn={signIn}
        />
      )}
    </div>
  );
}

showPage(<GroupPage code={pageData.code} />);
