// What is asked of a caller before the object looks for their key.

import * as v from "valibot";
import { Refusal } from "../../shared/api/errors.ts";
import { Key } from "../../shared/api/requests.ts";
import { sameSecret } from "../../shared/base/secrets.ts";
import type { Settings } from "../platform.ts";
import type { Visit } from "./handlers.ts";

/** Refuses a request that lacks the kind of secret that its route takes. */
export function requireSecret({ route, key }: Visit, { adminToken }: Settings): void {
  const { who } = route.guard;
  if (who === "operator") {
    if (!adminToken) throw new Refusal("not_found", "Administration is off. Set the secret ADMIN_TOKEN to turn it on.");
    if (!sameSecret(key, adminToken)) throw new Refusal("bad_admin_token", "The admin token is wrong.");
  } else if (who !== "anyone" && !v.is(Key, key)) {
    throw new Refusal("bad_key", "Send your key, 32 bytes in base64url, as Authorization: Bearer KEY.");
  }
}
