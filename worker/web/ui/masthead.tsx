import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../shared/catalogues/current.ts";
import { Icon, Logo } from "./icons.tsx";

/** The top of a page. `children` are its buttons. */
export function Masthead({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="masthead">
      <h1>
        <Logo />
      </h1>
      <a class="button quiet" href="/">
        <Icon name="board" /> <span class="roomy">{t.ui.leaderboard}</span>
      </a>
      {children}
    </header>
  );
}
