// The ways into a contest. They need no script, so the Worker draws them too.
import type { JSX } from "preact";

export function ContestLinks(): JSX.Element {
  return (
    <nav class="contest-links" aria-label="Contests">
      <a href="/c">Enter a code</a>
      <a href="/together">Play together</a>
      <a href="/host?new=challenge">Challenge a friend</a>
      <a href="/host">Host a contest</a>
    </nav>
  );
}

export function CodeForm({ title, typed, problem }: { title: string; typed: string; problem: string }): JSX.Element {
  return (
    <form class="card name-form code-form stack" action="/c">
      <h2>{title}</h2>
      <label>
        The code from your host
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
      <p id="problem" class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="primary">
        Join
      </button>
    </form>
  );
}
