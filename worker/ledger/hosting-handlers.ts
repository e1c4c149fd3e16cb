import { Refusal } from "../../shared/api/errors.ts";
import { GROUP_CHANGED, MAX_MEMBERS } from "../../shared/api/groups.ts";
import { ListId } from "../../shared/api/lists.ts";
import { valid } from "../../shared/api/schema.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import { wrongPasscode } from "../../shared/group/passcodes.ts";
import type { Handlers } from "../http/handlers.ts";
import type { LedgerParts } from "./parts.ts";

/** Cloudflare allows an object 32,768 sockets. */
const MOST_SOCKETS = { group: 3 * MAX_MEMBERS, all: 20_000 };

/** Contests, groups and lists, as far as the ledger keeps them. */
export const HOSTING_HANDLERS = {
  deleteSelf: ({ key, name }, { service }) => service.deleteSelf(key, name),

  async createContest({ key, body, visit }, { contests, groups, platform, wrongGroups }) {
    const group = body.group === undefined ? undefined : groups.find(body.group);
    // The refusal tells whether there is a group at that code, so it counts as a guess.
    if (body.group !== undefined && !(group && groups.isHost(group, key))) {
      wrongGroups.refuseIfShutOut(platform, visit.address);
      await wrongGroups.count(platform, visit.address);
    }
    return contests.create(key, body);
  },
  listContests: ({ key }, { contests, ledger }) => contests.list(ledger.players.withKey(key).id),
  // The ledger answers this, so that a contest whose own data is damaged or gone can still be deleted.
  deleteContest: ({ code, key }, { contests }) => contests.delete(code, key),

  lists: ({ key }, { lists, ledger }) => lists.all(ledger.players.withKey(key).id),
  list: ({ key, id }, { lists, ledger }) => lists.get(ledger.players.withKey(key).id, id),
  putList: ({ key, id, body }, { lists, ledger }) =>
    lists.put(ledger.players.withKey(key).id, { ...body, id: valid(ListId, id) }),
  deleteList: ({ key, id }, { lists, ledger }) => lists.delete(ledger.players.withKey(key).id, id),

  createGroup: ({ key, body }, { groups }) => groups.create(key, body),
  listGroups: ({ key }, { groups, ledger }) => groups.list(ledger.players.withKey(key).id),
  group: ({ code, key }, { groups }) => groups.shown(groups.get(code), key),
  editGroup: ({ code, key, body }, { groups }) => groups.shown(groups.edit(code, body), key),
  deleteGroup: ({ code }, { groups }) => groups.delete(code),
  addMembers: ({ code, body }, { groups }) => groups.add(code, body.members),
  renameMember: ({ code, name, body }, { groups }) => groups.rename(code, name, body.name),
  removeMember: ({ code, name }, { groups }) => groups.remove(code, name),
  resetMember: ({ code, name }, { signIns }) => signIns.reset(code, name),
  signOut: ({ code, key }, { groups, signIns }) => signIns.signOut(groups.get(code), key),

  async signIn({ code, key, body, visit }, { groups, signIns, platform, wrongPasscodes }) {
    const guesser = `${visit.address} ${code}`;
    wrongPasscodes.refuseIfShutOut(platform, guesser);
    const member = signIns.signIn(groups.get(code), key, body.passcode);
    if (member) return member;
    await wrongPasscodes.count(platform, guesser);
    throw wrongPasscode(body.passcode, groups.shown(groups.get(code), "").digits);
  },

  groupLive({ code }, { groups, sockets }) {
    groups.get(code);
    if (sockets.count(code) >= MOST_SOCKETS.group || sockets.count() >= MOST_SOCKETS.all) {
      throw new Refusal("unavailable", "Too many are watching. Poll instead.");
    }
    return sockets.accept(code, (socket) => socket.send(GROUP_CHANGED));
  },

  async home({ code, key }, { groups, signIns, gradebook, checkMarks }) {
    await checkMarks(groups.get(code));
    return gradebook.home(groups.get(code), signIns.signedIn(code, fingerprint(key)));
  },

  async results({ code, key, query: { since } }, { groups, signIns, gradebook, ledger, checkMarks }) {
    const group = groups.get(code);
    const isTeammate = !!group.openStandings && !!signIns.holder(code, fingerprint(key));
    if (!isTeammate) groups.requireHost(group, key);
    await checkMarks(group);
    // A bare date begins at the server's midnight.
    const from = !since ? 0 : since.includes(":") ? Date.parse(since) : ledger.calendar.startOf(since);
    return gradebook.results(group, groups.members(code), from, groups.isHost(group, key));
  },
} satisfies Handlers<LedgerParts>;
