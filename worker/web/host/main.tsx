// /host: a player's contests. Which one is shown is in the address, so that Back and a reload work.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../../../shared/api/codes.ts";
import type { ContestList, ContestRequest } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import { fingerprint, randomText } from "../../../shared/base/secrets.ts";
import { counted } from "../../../shared/base/text.ts";
import { createContest, listContests } from "../../../shared/client/contest.ts";
import type { Send } from "../../../shared/client/send.ts";
import { deletionText, stateText } from "../../../shared/messages/contest.ts";
import type { Identity } from "../player/keyring.ts";
import { PlayerPage } from "../player/player-page.tsx";
import { Loaded } from "../ui/dialog.tsx";
import { takeFocus, useLoading, usePageEvent, useSend, useTitle } from "../ui/effects.ts";
import { showPage } from "../ui/page.ts";
import { ChallengeForm, ContestForm } from "./contest-forms.tsx";
import { HostedContest } from "./hosted-contest.tsx";
import { go, Link } from "./navigation.tsx";

const NEW = "/host";
const CHALLENGE = "/host?new=challenge";
const MINE = "/host?contests";
const TABS = { [NEW]: "New contest", [CHALLENGE]: "Challenge", [MINE]: "Your contests" };

interface HostingProps {
  identity: Identity;
  onUnknown(): void;
}

function Hosting(props: HostingProps): JSX.Element {
  const [visit, setVisit] = useState(0);
  usePageEvent("popstate", () => setVisit((last) => last + 1));

  const query = new URLSearchParams(location.search);
  const code = codeFrom(query.get("contest") ?? "");
  const tab = query.has("contest") || query.has("contests") ? MINE : query.get("new") === "challenge" ? CHALLENGE : NEW;
  useTitle(code ? undefined : TABS[tab]);
  return (
    <div class="stack">
      <nav class="tabs" aria-label="Hosting">
        {Object.entries(TABS).map(([address, title]) => (
          <Link key={address} to={address} isCurrent={!code && address === tab}>
            {title}
          </Link>
        ))}
      </nav>
      <div>
        <Screen key={visit} {...props} code={code} tab={tab} />
      </div>
    </div>
  );
}

function Screen({ identity, onUnknown, code, tab }: HostingProps & { code?: string; tab: string }): JSX.Element {
  const [salt] = useState(() => randomText(16));
  const sendHere = useSend();
  const send: Send = (call, schema) =>
    sendHere(call, schema).catch((error: unknown) => {
      if (isRefusal(error, "bad_key")) onUnknown();
      throw error;
    });
  const create = async (request: ContestRequest): Promise<void> => {
    // Pressing the button again after a lost answer finds the contest that was made.
    const id = fingerprint(salt + JSON.stringify(request));
    go(`/host?contest=${await createContest(send, identity.key, { ...request, id })}`);
  };

  if (code) return <HostedContest code={code} hostKey={identity.key} onCreate={create} onDeleted={() => go(MINE)} />;
  if (tab === MINE) return <YourContests load={() => listContests(send, identity.key)} />;
  return tab === CHALLENGE ? <ChallengeForm onCreate={create} /> : <ContestForm onCreate={create} />;
}

function YourContests({ load }: { load(): Promise<ContestList> }): JSX.Element {
  const draw = ({ contests }: ContestList): JSX.Element =>
    contests.length === 0 ? (
      <p>You have none yet. Make a new contest, or challenge a friend with one word.</p>
    ) : (
      <ul class="contests">
        {contests.map(({ code, title, createdAt, state, words = 0, entrants = 0, deletesAt }) => (
          <li key={code}>
            <Link to={`/host?contest=${code}`}>
              <bdi>{title}</bdi> <code>{code}</code>
              <small>
                {state && `${stateText({ state, entrants, locked: false })}. ${counted(words, "word")}. `}
                Made on {createdAt.slice(0, 10)}. {deletionText(deletesAt)}
              </small>
            </Link>
          </li>
        ))}
      </ul>
    );
  return (
    <section class="card panel stack" tabindex={-1} ref={takeFocus} aria-label="Your contests">
      <h2>Your contests</h2>
      <Loaded from={useLoading(load)} draw={draw} />
      <p class="faint">To find them on another device, take your key there. It is under your name, at the top.</p>
    </section>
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
