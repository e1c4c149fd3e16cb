// Moving between a page's screens. Each has an address, so that Back and a reload work.
import type { ComponentChildren, JSX } from "preact";
import { swallowStrayTaps } from "./effects.ts";

export function go(address: string): void {
  // The next screen may have to load first, and a double click would select its text meanwhile.
  swallowStrayTaps();
  history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
  scrollTo(0, 0);
}

/** Changes the page without loading it again, which would lose the key where storage is forbidden. */
export function Link({
  to,
  isCurrent,
  children,
}: {
  to: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={to} aria-current={isCurrent ? "page" : "false"} onClick={open}>
      {children}
    </a>
  );
}
