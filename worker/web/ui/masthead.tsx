import type { ComponentChildren, JSX } from "preact";
import { Icon, Logo } from "./icons.tsx";

/** The top of a page. `children` are its buttons. */
export function Masthead({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="masthead">
      <h1>
        <Logo />
      </h1>
      <a class="button quiet" href="/">
        <Icon name="board" /> <span class="roomy">Leaderboard</span>
      </a>
      {children}
    </header>
  );
}
