// What every page has, and the pages that have little else.
import { html } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Refusal } from "../../shared/api/errors.ts";
import { Logo } from "../web/icons.tsx";

export const PAGE_HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

/** `script` is the name of a bundle in scripts/build-web.ts. */
export function htmlDocument({ title, script }: { title: string; script?: string }, body: Child): JSX.Element {
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="icon" href="/icon.svg">
  <link rel="stylesheet" href="/style.css">
  ${script && html`<script type="module" src="/${script}.js"></script>`}
</head>
<body>${body}</body>
</html>`;
}

function Notice({ title, children }: { title: string; children: Child }): JSX.Element {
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

export function playPage(origin: string, needsCode: boolean): JSX.Element {
  return htmlDocument(
    { title: "Play hangman", script: "play" },
    <div id="app" data-needs-code={String(needsCode)}>
      <noscript>
        <Notice title="The game needs JavaScript">
          <p>
            Turn it on, or play in a terminal: <code>{joinCommand(origin, needsCode)}</code>
          </p>
          <a href="/">The leaderboard</a>
        </Notice>
      </noscript>
    </div>,
  );
}

export function joinCommand(origin: string, needsCode: boolean): string {
  return `hangman join ${origin}${needsCode ? " --code" : ""}`;
}

export function errorPage({ code, message }: Refusal): JSX.Element {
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
