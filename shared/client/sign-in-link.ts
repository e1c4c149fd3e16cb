// A private link that signs its player in. The key is in the fragment, which a browser sends to no server.

import * as v from "valibot";
import { Key, Name } from "../api/requests.ts";

export function signInLink(
  server: string,
  page: "play" | "host",
  { name, key }: { name: string; key: string },
): string {
  return `${server}/${page}#${new URLSearchParams({ name, key })}`;
}

/** Undefined if the fragment is not that of such a link. */
export function signInFrom(fragment: string): { name: string; key: string } | undefined {
  const given = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  const { success, output } = v.safeParse(v.object({ name: Name, key: Key }), given);
  return success ? output : undefined;
}
