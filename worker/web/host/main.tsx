// /host: a player's contests. Which one is shown is in the address, so that Back and a reload work.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../../../shared/api/codes.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import type { Identity } from "../player/keyring.ts";
import { PlayerPage } from "../player/player-page.tsx";
import { useLoading, usePageEvent, useSend, useTitle } from "../ui/effects.ts";
import { Link } from "../ui/navigation.tsx";
import { showPage } from "../ui/page.ts";
import { ChallengeForm, ContestForm } from "./contests/forms.tsx";
import { HostedContest } from "./contests/hosted-contest.tsx";
import { YourContests } from "./contests/your-contests.tsx";
import { type Drafts, draftsOf } from "./draft.ts";
import { HostedGroup } from "./groups/hosted-group.tsx";
import { YourGroups } from "./groups/pages.tsx";
import { OneList, YourLists } from "./saved/pages.tsx";
import { type HostSend, SignedIn, withKey } from "./signed-in.ts";

/** Each tab's title, by its address. */
const TABS = {
  "/host": "New contest",
  "/host?new=challenge": "Challenge",
  "/host?contests": "Your contests",
  "/host?groups": "Groups",
  "/host?lists": "Lists",
};

/** What the address asks for, and the title of its tab unless it is one contest, group or list. */
function screenOf(query: URLSearchParams, drafts: Drafts): { screen: JSX.Element; tab?: string } {
  const [contest, group, forGroup] = ["contest", "group", "for"].map((name) => codeFrom(query.get(name) ?? ""));
  const list = query.get("list");
  if (contest) return { screen: <HostedContest code={contest} /> };
  if (group) return { screen: <HostedGroup code={group} /> };
  if (list) return { screen: <OneList id={list} drafts={drafts} /> };
  if (query.has("contest") || query.has("contests")) return { tab: "Your contests", screen: <YourContests /> };
  if (query.has("group") || query.has("groups")) return { tab: "Groups", screen: <YourGroups /> };
  if (query.has("lists")) return { tab: "Lists", screen: <YourLists drafts={drafts} /> };
  if (query.get("new") === "challenge") return { tab: "Challenge", screen: <ChallengeForm draft={drafts.challenge} /> };
  return { tab: "New contest", screen: <ContestForm draft={drafts.contest} forGroup={forGroup} /> };
}

interface HostingProps {
  identity: Identity;
  onUnknown(): void;
}

function Hosting(props: HostingProps): JSX.Element {
  const [visit, setVisit] = useState(0);
  const [drafts] = useState(() => draftsOf(props.identity.key));
  usePageEvent("popstate", () => setVisit((last) => last + 1));
  const { screen, tab } = screenOf(new URLSearchParams(location.search), drafts);
  useTitle(tab);
  return (
    <div class="stack">
      <nav class="tabs" aria-label="Hosting">
        {Object.entries(TABS).map(([address, title]) => (
          <Link key={address} to={address} isCurrent={title === tab}>
            {title}
          </Link>
        ))}
      </nav>
      <Visit key={visit} {...props} screen={screen} />
    </div>
  );
}

/** Its calls end when the screen is left. */
function Visit({ identity, onUnknown, screen }: HostingProps & { screen: JSX.Element }): JSX.Element {
  const sendHere = withKey(useSend(), identity.key);
  const send: HostSend = (route, input) =>
    sendHere(route, input).catch((error: unknown) => {
      if (isRefusal(error, "bad_key")) onUnknown();
      throw error;
    });
  const groups = useLoading(async () => {
    const { groups } = await send(api.listGroups, {});
    return groups.sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  });
  return <SignedIn.Provider value={{ identity, send, groups }}>{screen}</SignedIn.Provider>;
}

showPage(
  <div class="play host">
    <PlayerPage
      welcome="Set words for a friend or a class"
      verb="Continue"
      draw={(identity, onUnknown) => <Hosting identity={identity} onUnknown={onUnknown} />}
    />
    <nav class="contest-links" aria-label="Playing">
      <a href="/play">Play</a>
      <a href="/c">Enter a code</a>
    </nav>
  </div>,
);
