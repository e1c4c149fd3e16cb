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

/** Gives what follows the #, and takes it out of the address bar and of Back, since it is a passcode or a key. */
export function takeFragment(): string {
  const fragment = location.hash.slice(1);
  if (!fragment) return "";
  // Chrome's list of history leaves out an address that redirected, but not one that was only rewritten.
  location.replace("#");
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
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
