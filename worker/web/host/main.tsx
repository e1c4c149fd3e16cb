// /host: a player's contests. Which one is shown is in the address, so that Back and a reload work.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../../../shared/api/codes.ts";
import type { ContestRequest } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import { fingerprint, randomText } from "../../../shared/base/secrets.ts";
import { causeOf } from "../../../shared/base/text.ts";
import type { Send } from "../../../shared/client/send.ts";
import type { Identity } from "../player/keyring.ts";
import { PlayerPage } from "../player/player-page.tsx";
import { useLoading, usePageEvent, useSend, useTitle } from "../ui/effects.ts";
import { go, Link } from "../ui/navigation.tsx";
import { showPage } from "../ui/page.ts";
import { ChallengeForm, ContestForm } from "./contests/forms.tsx";
import { HostedContest } from "./contests/hosted-contest.tsx";
import { YourContests } from "./contests/your-contests.tsx";
import { type Draft, draftOf } from "./draft.ts";
import { GroupPages } from "./groups/pages.tsx";
import { ListPages } from "./saved/pages.tsx";

const NEW = "/host";
const CHALLENGE = "/host?new=challenge";
const MINE = "/host?contests";
const GROUPS = "/host?groups";
const LISTS = "/host?lists";
const TABS: Record<string, string> = {
  [NEW]: "New contest",
  [CHALLENGE]: "Challenge",
  [MINE]: "Your contests",
  [GROUPS]: "Groups",
  [LISTS]: "Lists",
};

function tabOf(query: URLSearchParams): string {
  if (query.has("contest") || query.has("contests")) return MINE;
  if (query.has("group") || query.has("groups")) return GROUPS;
  if (query.has("list") || query.has("lists")) return LISTS;
  return query.get("new") === "challenge" ? CHALLENGE : NEW;
}

interface HostingProps {
  identity: Identity;
  onUnknown(): void;
}

function Hosting(props: HostingProps): JSX.Element {
  const [visit, setVisit] = useState(0);
  const [drafts] = useState(() => ({
    contest: draftOf("contest", props.identity.key),
    challenge: draftOf("challenge", props.identity.key),
    list: draftOf("list", props.identity.key),
  }));
  usePageEvent("popstate", () => setVisit((last) => last + 1));

  const query = new URLSearchParams(location.search);
  const code = codeFrom(query.get("contest") ?? "");
  const tab = tabOf(query);
  const isWithin = !!code || query.has("group") || query.has("list");
  useTitle(isWithin ? undefined : TABS[tab]);
  return (
    <div class="stack">
      <nav class="tabs" aria-label="Hosting">
        {Object.entries(TABS).map(([address, title]) => (
          <Link key={address} to={address} isCurrent={!isWithin && address === tab}>
            {title}
          </Link>
        ))}
      </nav>
      <div>
        <Screen key={visit} {...props} code={code} tab={tab} drafts={drafts} />
      </div>
    </div>
  );
}

interface ScreenProps extends HostingProps {
  code?: string;
  tab: string;
  drafts: Record<"contest" | "challenge" | "list", Draft>;
}

function Screen({ identity, onUnknown, code, tab, drafts }: ScreenProps): JSX.Element {
  const [salt] = useState(() => randomText(16));
  const sendHere = useSend();
  const send: Send = (route, input) =>
    sendHere(route, input).catch((error: unknown) => {
      if (isRefusal(error, "bad_key")) onUnknown();
      throw error;
    });
  const { key } = identity;
  const groups = useLoading(async () => (await send(api.listGroups, { key })).groups);
  const creating = (draft?: Draft) => async (requests: ContestRequest[]) => {
    const codes: string[] = [];
    for (const request of requests) {
      // Pressing the button again after a lost answer finds the contests that were made.
      const id = fingerprint(salt + JSON.stringify(request));
      const made = await send(api.createContest, { key, body: { ...request, id } }).catch((error: unknown) => {
        if (codes.length === 0) throw error;
        const progress = `It is set for ${codes.length} of the ${requests.length} groups. Press again for the rest.`;
        throw new Error(`${causeOf(error)} ${progress}`);
      });
      codes.push(made.code);
    }
    draft?.clear();
    go(codes.length > 1 ? MINE : `/host?contest=${codes[0]}`);
  };

  if (code) {
    return (
      <HostedContest
        code={code}
        identity={identity}
        groups={groups.value}
        onCreate={creating()}
        onDeleted={() => go(MINE)}
      />
    );
  }
  if (tab === MINE) return <YourContests send={send} hostKey={key} groups={groups.value ?? []} />;
  if (tab === GROUPS) return <GroupPages send={send} identity={identity} groups={groups} />;
  if (tab === CHALLENGE) return <ChallengeForm draft={drafts.challenge} onCreate={creating(drafts.challenge)} />;
  if (tab === LISTS) {
    const set = (id: string): void => {
      drafts.contest.fields.set({ ...drafts.contest.fields.get(), source: "saved", saved: id });
      go(NEW);
    };
    return <ListPages send={send} hostKey={key} draft={drafts.list} onSet={set} />;
  }
  const forGroup = codeFrom(new URLSearchParams(location.search).get("for") ?? "");
  return (
    <ContestForm
      draft={drafts.contest}
      hostKey={key}
      groups={groups}
      forGroup={forGroup}
      onCreate={creating(drafts.contest)}
    />
  );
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
