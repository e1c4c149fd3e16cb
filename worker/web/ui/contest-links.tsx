// The ways into a contest. They need no script, so the Worker draws them too.
import type { JSX } from "preact";
import { t } from "../../../shared/catalogues/current.ts";
import { Problem } from "./fields.tsx";

export function ContestLinks(): JSX.Element {
  return (
    <nav class="contest-links" aria-label={t.ui.contests}>
      <a href="/c">{t.ui.enterCode}</a>
      <a href="/together">{t.ui.playTogether}</a>
      <a href="/host?new=challenge">{t.ui.challenge}</a>
      <a href="/host">{t.ui.hostContest}</a>
    </nav>
  );
}

export function CodeForm({ title, typed, problem }: { title: string; typed: string; problem: string }): JSX.Element {
  return (
    <form class="card name-form code-form stack" action="/c">
      <h2>{title}</h2>
      <label>
        {t.ui.hostsCode}
        <input
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          name="code"
          defaultValue={typed}
          required
          autofocus
          enterkeyhint="go"
          aria-invalid={problem ? "true" : "false"}
          aria-describedby="problem"
        />
      </label>
      <Problem text={problem} />
      <button type="submit" class="primary">
        {t.ui.join}
      </button>
    </form>
  );
}
