// What every page has, and the pages that have little else.
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { CODE_LENGTH } from "../../shared/api/codes.ts";
import type { Refusal } from "../../shared/api/errors.ts";
import { t } from "../../shared/catalogues/current.ts";
import { refusalText } from "../../shared/messages/refusal.ts";
import { Quoting } from "../web/ui/as-written.tsx";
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

export interface Head {
  title: string;
  /** For a chat's preview of the link. Anyone may see that, so it never holds a word or a name. */
  description?: string;
  /** The name of a bundle in scripts/build-web.ts. */
  script: string;
}

export function htmlDocument({ title, description, script }: Head, body: ComponentChildren): string {
  const page = (
    <html lang={t.ui.locale}>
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
        <script type="module" src={`/${script}.js`} />
      </head>
      <body>
        {body}
        <footer class="language" data-page={script} />
      </body>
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

interface AppPage extends Head {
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
      <p class="outdated">{t.served.outdated}</p>
      <div
        id="app"
        data-code={data.code}
        data-room-url={data.roomUrl}
        data-public-url={data.publicUrl}
        data-needs-code={String(!!data.needsCode)}
      >
        <noscript>
          <Notice title={t.served.needsScript}>
            <p>
              <Quoting text={t.served.turnItOn(command)} part={command} as="code" />
            </p>
            <a href="/">{t.served.leaderboard}</a>
          </Notice>
        </noscript>
      </div>
    </>,
  );
}

/** Asks for a contest's code. `typed` is something that cannot be one. */
export function codePage(typed: string): string {
  const problem = typed && t.served.notACode(CODE_LENGTH);
  return htmlDocument(
    { title: t.served.joinTitle, script: "served" },
    <div class="play">
      <Masthead />
      <main>
        <CodeForm title={t.served.join} typed={typed} problem={problem} />
      </main>
      <ContestLinks />
    </div>,
  );
}

export function joinCommand(origin: string, needsCode: boolean): string {
  return `hangman join ${origin}${needsCode ? " --code" : ""}`;
}

export function errorPage(refusal: Refusal): string {
  const isLost = refusal.code === "not_found";
  const title = isLost ? t.served.noPage : t.served.notNow;
  return htmlDocument(
    { title: `${t.ui.hangman}: ${title}`, script: "served" },
    <Notice title={title}>
      <p>{isLost ? t.served.noPageNote : refusalText(refusal)}</p>
      <div class="actions">
        <a class="button primary" href="/play">
          {t.ui.play}
        </a>
        <a class="button" href="/">
          {t.served.leaderboard}
        </a>
      </div>
    </Notice>,
  );
}
