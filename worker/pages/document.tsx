// What every page has, and the pages that have little else.
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { CODE_LENGTH } from "../../shared/api/codes.ts";
import type { Refusal } from "../../shared/api/errors.ts";
import { CodeForm, ContestLinks } from "../web/ui/contest-links.tsx";
import { Logo } from "../web/ui/icons.tsx";
import { Masthead } from "../web/ui/masthead.tsx";

export function pageHeaders(url: string): Record<string, string> {
  const { origin, host } = new URL(url);
  // Some browsers do not count a socket as 'self'. A policy has no way to name an IPv6 address.
  const socket = /^[\w.:-]+$/.test(host) ? ` ${origin.replace(/^http/, "ws")}` : "";
  // Grading runs in a worker of ours. The writer of workbooks makes one from a blob, for a large sheet.
  return {
    "Content-Security-Policy": `default-src 'none'; script-src 'self'; style-src 'self'; worker-src 'self' blob:; img-src 'self'; connect-src 'self'${socket}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",
  };
}

interface Head {
  title: string;
  /** For a chat's preview of the link. Anyone may see that, so it never holds a word or a name. */
  description?: string;
  /** The name of a bundle in scripts/build-web.ts. */
  script?: string;
}

export function htmlDocument({ title, description, script }: Head, body: ComponentChildren): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        {description && (
          <>
            <meta name="description" content={description} />
            <meta property="og:title" content={title} />
            <meta property="og:description" content={description} />
            <meta property="og:type" content="website" />
          </>
        )}
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/style.css" />
        {script && <script type="module" src={`/${script}.js`} />}
      </head>
      <body>{body}</body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}`;
}

function Notice({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="play">
      <div class="masthead">
        <Logo />
      </div>
      <section class="card notice stack">
        <h1>{title}</h1>
        {children}
      </section>
    </main>
  );
}

export interface AppPage extends Head {
  /** What does the same in a terminal. */
  command: string;
  /** For the script. */
  data: { code?: string; roomUrl?: string; publicUrl?: string; needsCode?: boolean };
}

/** A page that its script draws. */
export function appPage({ command, data, ...head }: AppPage): string {
  return htmlDocument(
    head,
    <>
      <p class="outdated">
        This browser is too old for the game, which needs Safari 15.4, Chrome 100, Firefox 104 or later.
      </p>
      <div
        id="app"
        data-code={data.code}
        data-room-url={data.roomUrl}
        data-public-url={data.publicUrl}
        data-needs-code={String(!!data.needsCode)}
      >
        <noscript>
          <Notice title="The game needs JavaScript">
            <p>
              Turn it on, or use a terminal: <code>{command}</code>
            </p>
            <a href="/">The leaderboard</a>
          </Notice>
        </noscript>
      </div>
    </>,
  );
}

/** Asks for a contest's code. `typed` is something that cannot be one. */
export function codePage(typed: string): string {
  const problem =
    typed && `That is not a contest's code. A code has ${CODE_LENGTH} letters and digits: check it with your host.`;
  return htmlDocument(
    { title: "Join a hangman contest" },
    <div class="play">
      <Masthead />
      <main>
        <CodeForm title="Join a contest" typed={typed} problem={problem} />
      </main>
      <ContestLinks />
    </div>,
  );
}

export function joinCommand(origin: string, needsCode: boolean): string {
  return `hangman join ${origin}${needsCode ? " --code" : ""}`;
}

export function errorPage({ code, message }: Refusal): string {
  const isLost = code === "not_found";
  const title = isLost ? "There is no such page" : "This page cannot be shown just now";
  return htmlDocument(
    { title: `Hangman: ${title}` },
    <Notice title={title}>
      <p>{isLost ? "Check the address, or start from one of these." : message}</p>
      <div class="actions">
        <a class="button primary" href="/play">
          Play
        </a>
        <a class="button" href="/">
          The leaderboard
        </a>
      </div>
    </Notice>,
  );
}
