// Carries the two interfaces of shared/contest/calls.ts between the objects. The front passes on only the public routes,
// so nobody else can make these calls.

import * as v from "valibot";
import { ContestSummary } from "../../shared/api/contests.ts";
import { isErrorCode, Refusal } from "../../shared/api/errors.ts";
import { ErrorBody, Health } from "../../shared/api/responses.ts";
import { StoredArchive } from "../../shared/contest/archive.ts";
import type { ContestCalls, LedgerCalls } from "../../shared/contest/calls.ts";
import { Admitted, Briefing } from "../../shared/group/sign-ins.ts";
import type { Platform } from "../platform.ts";
import { onError } from "./errors.ts";

const BASE = "http://object/internal/";
const Nothing = v.pipe(
  v.null(),
  v.transform(() => undefined),
);

export function ledgerCalls({ askLedger }: Platform): LedgerCalls {
  const call = callerOf<LedgerCalls>(askLedger);
  return {
    boards: call("boards", v.string()),
    problems: call("problems", Health.entries.problems),
    refuseIfRestoring: call("refuseIfRestoring", Nothing),
    refuseIfBlocked: call("refuseIfBlocked", Nothing),
    memberOf: call("memberOf", v.nullable(Admitted)),
    handOver: call("handOver", Nothing),
    checkIn: call("checkIn", Briefing),
    respell: call("respell", Nothing),
  };
}

export function contestCalls({ askContest }: Platform, code: string): ContestCalls {
  const call = callerOf<ContestCalls>((request) => askContest(code, request));
  return {
    create: call("create", v.boolean()),
    archive: call("archive", v.nullable(StoredArchive)),
    summary: call("summary", v.nullable(ContestSummary)),
    check: call("check", v.boolean()),
    brief: call("brief", v.boolean()),
    erase: call("erase", Nothing),
  };
}

function callerOf<Calls>(ask: (request: Request) => Promise<Response>) {
  return <Answer>(name: keyof Calls & string, schema: v.GenericSchema<unknown, Answer>) =>
    async (...given: unknown[]): Promise<Answer> => {
      const response = await ask(new Request(BASE + name, { method: "POST", body: JSON.stringify(given) }));
      const answer: unknown = await response.json();
      if (response.ok) return v.parse(schema, answer);
      const { code, message, reason, about } = v.parse(ErrorBody, answer).error;
      const wait = Number(response.headers.get("Retry-After"));
      throw new Refusal(isErrorCode(code) ? code : "internal", message, wait).because(reason, about);
    };
}

export function isCall(request: Request): boolean {
  return request.url.startsWith(BASE);
}

export async function answerCall(request: Request, calls: LedgerCalls | ContestCalls): Promise<Response> {
  try {
    const method = Reflect.get(calls, request.url.slice(BASE.length));
    return Response.json((await Reflect.apply(method, calls, JSON.parse(await request.text()))) ?? null);
  } catch (error) {
    return onError(error);
  }
}
