import type { CreatedGroup, Group, GroupHome, GroupList, GroupRequest, GroupResults, Member } from "../api/groups.ts";
import * as api from "../api/routes.ts";
import { randomText } from "../base/secrets.ts";
import type { Send } from "./send.ts";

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
  return {
    show: (key) => send(api.group, { code, key }),
    signIn: (key, passcode) => send(api.signIn, { code, key, body: { passcode } }),
    signOut: (key) => send(api.signOut, { code, key }),
    home: (key) => send(api.home, { code, key }),
    results: (key, since) => send(api.results, { code, key, query: { since: since || undefined } }),
    retitle: (key, title) => send(api.editGroup, { code, key, body: { title } }),
    add: (key, members) => send(api.addMembers, { code, key, body: { members: [...members] } }),
    rename: (key, name, newName) => send(api.renameMember, { code, key, name, body: { name: newName } }),
    remove: (key, name) => send(api.removeMember, { code, key, name }),
    reset: (key, name) => send(api.resetMember, { code, key, name }),
    delete: (key) => send(api.deleteGroup, { code, key }),
  };
}

export function createGroup(send: Send, key: string, request: GroupRequest): Promise<CreatedGroup> {
  return send(api.createGroup, { key, body: { id: randomText(16), ...request } });
}

export function listGroups(send: Send, key: string): Promise<GroupList> {
  return send(api.listGroups, { key });
}
