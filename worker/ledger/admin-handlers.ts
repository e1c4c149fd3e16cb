import * as v from "valibot";
import { valid } from "../../shared/api/schema.ts";
import { exportStep, exportWhole } from "../../shared/backup/export.ts";
import { Step, WholeBackup } from "../../shared/backup/format.ts";
import type { Handlers } from "../http/handlers.ts";
import type { LedgerParts } from "./parts.ts";

const RestoreId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "A restore's id is up to 64 letters, digits, - and _."));
const StepNumber = v.pipe(v.string(), v.digits("A step is a whole number."), v.transform(Number));

export const ADMIN_HANDLERS = {
  adminPlayers: ({ query }, { admin }) => admin.players(query),
  setKey: ({ name, body }, { admin }) => admin.resetKey(name, body.key),
  removePlayer: ({ name }, { admin }) => admin.removePlayer(name),
  blocked: (_, { admin }) => admin.blocked(),
  block: ({ name }, { admin }) => admin.block(name),
  unblock: ({ name }, { admin }) => admin.unblock(name),
  resetScores: (_, { admin }) => admin.resetScores(),
  chatTest: (_, { chat }) => chat.test(),
  putPack: ({ name, body }, { admin }) => admin.putPack(name, body),
  removePack: ({ name }, { admin }) => admin.removePack(name),
  adminContests: (_, { contests }) => contests.list(),
  removeContest: ({ code }, { contests }) => contests.delete(code),
  adminGroups: (_, { groups }) => groups.list(),
  removeGroup: ({ code }, { groups }) => groups.delete(code),
  exportStep: ({ query }, { ledger, contests }) => exportStep(ledger, contests, query.next),
  getBackup: (_, { ledger, contests }) => exportWhole(ledger, contests),
  putBackup: ({ body }, { restore }) => restore.whole(valid(WholeBackup, body)),
  restoreStep: ({ id, step, body }, { restore }) => restore.add(id, valid(StepNumber, step), valid(Step, body)),

  async beginRestore({ id, body }, { restore, platform }) {
    valid(RestoreId, id);
    // What a restore that was cut short left behind is not worth saving.
    if (body.replace && !restore.isUnderWay) await platform.saveCopy();
    return restore.begin(id, body);
  },
} satisfies Handlers<LedgerParts>;
