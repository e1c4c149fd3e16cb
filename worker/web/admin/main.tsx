// /admin: the operator's page. Which tab is shown is in the address, so that Back and a reload work.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { adminTokenWarnings } from "../../../shared/api/admin.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import { ADMIN_TOKEN_RULE, isAdminToken } from "../../../shared/client/admin.ts";
import type { Send } from "../../../shared/client/send.ts";
import { PROBLEM_TEXTS } from "../../../shared/messages/problems.ts";
import { Button } from "../host/parts.tsx";
import { takeFocus, useLoading, usePageEvent, useSend, useTask, useTitle, useUntilLeft } from "../ui/effects.ts";
import { Problem, submitting, type Values, VERBATIM } from "../ui/fields.tsx";
import { publicOrigin } from "../ui/invitation.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Link } from "../ui/navigation.tsx";
import { showPage } from "../ui/page.ts";
import { tabSecret } from "../ui/storage.ts";
import { Backup } from "./backup.tsx";
import { Contests, Groups } from "./hosted.tsx";
import { Packs } from "./packs.tsx";
import { Players } from "./players.tsx";

const TABS = { Players, Contests, Groups, Packs, Backup };
type Tab = keyof typeof TABS;
const TAB_NAMES = Object.keys(TABS) as Tab[];
const queryOf = (tab: Tab): string => `?${tab.toLowerCase()}`;

/** A large pack, or a step of a backup, can take this long on a slow line. */
const CALL_MS = 120_000;

const tabToken = tabSecret("adminToken", v.optional(v.string()), undefined);

function AdminPage(): JSX.Element {
  const [token, setToken] = useUntilLeft(tabToken);
  const [notice, setNotice] = useState<string>();
  const change = (next?: string, why?: string): void => {
    setToken(next);
    setNotice(why);
  };
  return (
    <div class="play host admin">
      <Masthead>
        {token && (
          <Button class="quiet" onClick={() => change()}>
            Sign out
          </Button>
        )}
      </Masthead>
      <main>
        {token ? (
          <Tabs token={token} onRefused={() => change(undefined, "The admin token has changed. Enter the new one.")} />
        ) : (
          <TokenForm notice={notice} onAccepted={change} />
        )}
      </main>
    </div>
  );
}

function TokenForm({ notice, onAccepted }: { notice?: string; onAccepted(token: string): void }): JSX.Element {
  const { problem, run } = useTask();
  const send = useSend();
  useTitle("Administration");
  const check = ({ token = "" }: Values): Promise<void> =>
    run(async () => {
      if (!isAdminToken(token)) throw new Error(ADMIN_TOKEN_RULE);
      await send(api.blocked, { key: token });
      onAccepted(token);
    });
  const isExposed = location.protocol === "http:" && publicOrigin(location.href, undefined);
  return (
    <form class="card name-form stack" method="post" onSubmit={submitting(check)}>
      <h2>Look after this server</h2>
      <label>
        The admin token
        <input {...VERBATIM} type="password" name="token" required ref={takeFocus} aria-describedby="problem" />
      </label>
      <Problem text={problem || notice} />
      {isExposed && (
        <p class="doubt">
          This address is plain HTTP, so others on the network could read the token. If you can, open this page on the
          server's own computer, at localhost.
        </p>
      )}
      <button type="submit" class="primary">
        Sign in
      </button>
      <p class="faint">It is forgotten when you leave this page or close its tab.</p>
      <details>
        <summary>Where is the token?</summary>
        <p>
          It is the server's <code>ADMIN_TOKEN</code>. If you set none, <code>hangman serve</code> made one: it is in
          the file <code>admin-token</code>, in the data folder that is named when the server starts.
        </p>
      </details>
    </form>
  );
}

function Tabs({ token, onRefused }: { token: string; onRefused(): void }): JSX.Element {
  const [query, setQuery] = useState(location.search);
  usePageEvent("popstate", () => setQuery(location.search));
  const tab = TAB_NAMES.find((name) => queryOf(name) === query) ?? "Players";
  const Screen = TABS[tab];
  useTitle(`${tab} · Administration`);

  // A backup goes on when its tab is left, and stops at signing out.
  const sendHere = useSend(CALL_MS);
  const send: Send = (route, input) =>
    sendHere(route, { ...input, key: token }).catch((error: unknown) => {
      if (isRefusal(error, "bad_admin_token")) onRefused();
      throw error;
    });
  const health = useLoading(() => send(api.health, {}), [tab]);
  const problems = health.value?.problems.map((problem) => PROBLEM_TEXTS[problem]) ?? [];
  return (
    <div class="stack">
      <nav class="tabs" aria-label="Administration">
        {TAB_NAMES.map((name) => (
          <Link key={name} to={`/admin${queryOf(name)}`} isCurrent={name === tab}>
            {name}
          </Link>
        ))}
      </nav>
      {[...problems, ...adminTokenWarnings(token)].map((warning) => (
        <p key={warning} class="doubt">
          {warning}
        </p>
      ))}
      <Screen send={send} onMended={health.retry} />
    </div>
  );
}

showPage(<AdminPage />);
