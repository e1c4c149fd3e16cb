import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../shared/catalogues/current.ts";
import { Icon, Logo } from "./icons.tsx";

/** The top of a page, with no link: leaving would sign out a member who is not kept. `children` are its buttons. */
export function Top({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="masthead">
      <h1>
        <Logo />
      </h1>
      {children}
    </header>
  );
}

export function Masthead({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <Top>
      <a class="button quiet" href="/">
        <Icon name="board" /> <span class="roomy">{t.ui.leaderboard}</span>
      </a>
      {children}
    </Top>
  );
}
