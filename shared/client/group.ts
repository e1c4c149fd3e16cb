import {
  CreatedGroup,
  Group,
  GroupHome,
  GroupList,
  type GroupRequest,
  GroupResults,
  Member,
  Members,
} from "../api/groups.ts";
import { Coded, Named } from "../api/responses.ts";
import { randomText } from "../base/secrets.ts";
import { askUnder, type Send } from "./send.ts";

/** A group's routes. */
export interface GroupClient {
  /** Only its title, unless the key is its host's. */
  show(hostKey?: string): Promise<Group>;
  signIn(key: string, passcode: string): Promise<{ name: string }>;
  signOut(key: string): Promise<unknown>;
  home(key: string): Promise<GroupHome>;
  /** For its host, and with open standings its members. `since` is a date in the server's zone, or an ISO instant. */
  results(key: string, since?: string): Promise<GroupResults>;
  retitle(hostKey: string, title: string): Promise<Group>;
  add(hostKey: string, names: readonly string[]): Promise<{ members: Member[] }>;
  rename(hostKey: string, name: string, newName: string): Promise<{ name: string }>;
  remove(hostKey: string, name: string): Promise<{ name: string }>;
  reset(hostKey: string, name: string): Promise<Member>;
  delete(hostKey: string): Promise<{ code: string }>;
}

export function groupClient(send: Send, code: string): GroupClient {
  const ask = askUnder(send, `/v1/groups/${code}`);
  const member = (name: string): string => `/members/${encodeURIComponent(name)}`;
  return {
    show: (key) => ask("GET", "", Group, key),
    signIn: (key, passcode) => ask("PUT", "/session", Named, key, { passcode }),
    signOut: (key) => ask("DELETE", "/session", Coded, key),
    home: (key) => ask("GET", "/home", GroupHome, key),
    results: (key, since) =>
      ask("GET", `/results${since ? `?${new URLSearchParams({ since })}` : ""}`, GroupResults, key),
    retitle: (key, title) => ask("PATCH", "", Group, key, { title }),
    add: (key, members) => ask("POST", "/members", Members, key, { members }),
    rename: (key, name, newName) => ask("POST", `${member(name)}/rename`, Named, key, { name: newName }),
    remove: (key, name) => ask("DELETE", member(name), Named, key),
    reset: (key, name) => ask("POST", `${member(name)}/reset`, Member, key),
    delete: (key) => ask("DELETE", "", Coded, key),
  };
}

/** The request gets an id, so that `send` can repeat it without making a second group. */
export async function createGroup(send: Send, bearer: string, request: GroupRequest): Promise<CreatedGroup> {
  const body = { id: randomText(16), ...request };
  return (await send({ method: "POST", path: "/v1/groups", bearer, body }, CreatedGroup)).answer;
}

export async function listGroups(send: Send, bearer: string): Promise<GroupList> {
  return (await send({ method: "GET", path: "/v1/groups", bearer }, GroupList)).answer;
}
