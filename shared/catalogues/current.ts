// The catalogue that text is being written from. It is English, unless a player's page or its server says otherwise.
import * as english from "./en.ts";

export type Catalogue = typeof english;

/** Read it as `t.section.entry` when the text is needed, and never while a module loads. */
export let t: Catalogue = english;

export function setCatalogue(catalogue: Catalogue): void {
  t = catalogue;
}

/** For a server, whose readers differ. `write` must not await, or another request would get this language. */
export function writtenFrom(catalogue: Catalogue, write: () => string): string {
  t = catalogue;
  try {
    return write();
  } finally {
    t = english;
  }
}
