// Cloudflare's entry. `hangman serve` starts at node/server.ts.

import { type Bindings, platformOf } from "./cloudflare/platform.ts";
import { frontApp } from "./front/app.ts";

export { ContestObject, LedgerObject } from "./cloudflare/objects.ts";

const front = frontApp();

export default {
  fetch: (request: Request, env: Bindings): Response | Promise<Response> =>
    front.fetch(request, { ...platformOf(env), address: request.headers.get("CF-Connecting-IP") ?? "unknown" }),
};
