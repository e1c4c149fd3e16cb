import { Refusal } from "../../shared/api/errors.ts";
import { MAX_GUESSES } from "../../shared/api/requests.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import { type Handlers, jsonResponse } from "../http/handlers.ts";
import { withinLimit } from "../http/limits.ts";
import type { LedgerParts } from "./parts.ts";

export const PLAY_HANDLERS = {
  packs: (_, { service }) => service.packs(),
  player: ({ name, query }, { service }) => service.player(name, query),
  leaguePlayer: ({ name, query }, { service }) => service.leaguePlayer(name, query.week),
  stats: ({ name }, { service }) => service.stats(name),
  pick: ({ key, body }, { service }) => service.pick(key, body),
  daily: ({ key, body }, { service }) => service.daily(key, body),
  game: ({ key, body }, { service }) => service.game(key, body),
  guess: ({ key, id, body }, { service }) => service.guess(key, id, body.guess),
  resign: ({ key, id }, { service }) => service.resign(key, id),

  async words({ query, visit }, { service }) {
    const words = JSON.stringify(await service.words(query));
    const headers = { ETag: `"${fingerprint(words)}"`, "Cache-Control": "no-cache" };
    const isCached = visit.request.header("If-None-Match")?.includes(headers.ETag);
    return isCached ? jsonResponse(null, 304, headers) : jsonResponse(words, 200, headers);
  },

  async claim({ key, name, body, visit }, { service, platform }) {
    if (service.wouldAdd(key, name, body.code)) {
      await withinLimit(platform, "NEW_NAMES", visit.address, "new names from this address");
    }
    return service.claim(key, name, body.code);
  },

  async result({ key, body }, parts) {
    if (body.guesses.length > MAX_GUESSES) throw new Refusal("too_large", `A game has at most ${MAX_GUESSES} guesses.`);
    // A Durable Object commits once for all that is written in one turn. So results wait a millisecond for each other.
    parts.nextCommit ??= new Promise((resolve) => setTimeout(resolve, 1));
    await parts.nextCommit;
    parts.nextCommit = undefined;
    return parts.service.report(key, body);
  },
} satisfies Handlers<LedgerParts>;
