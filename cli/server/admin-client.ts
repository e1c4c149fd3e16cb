import type * as v from "valibot";
import { MAX_ADMIN_BODY_BYTES } from "../../shared/api/admin.ts";
import type { Session } from "../commands/session.ts";
import { WrongCall } from "../errors.ts";
import { askSecret } from "../terminal/questions.ts";
import { isUnencrypted } from "./address.ts";
import { LOCAL } from "./backend.ts";
import { chosenServer } from "./choice.ts";
import { type Call, HttpClient } from "./http-client.ts";

const ADMIN_CALL_MS = 120_000;

export function adminServer(session: Session): string {
  const { server } = chosenServer(session);
  if (server === LOCAL) throw new WrongCall("hangman admin manages a server. Join one, or give --server URL.");
  return server;
}

/** Not retried: after a lost answer, a second removal or import would be refused and so tell the operator wrong. */
export async function callAsAdmin<Answer>(
  session: Session,
  call: Call,
  schema: v.GenericSchema<unknown, Answer>,
): Promise<Answer> {
  const { terminal, env, home } = session;
  const server = adminServer(session);
  if (isUnencrypted(server))
    terminal.note(`Warning: ${server} is plain HTTP, so others on the network could read the admin token.`);
  const bearer = await askSecret(terminal, "The admin token", "HANGMAN_ADMIN_TOKEN", env.HANGMAN_ADMIN_TOKEN);
  if (!/^[ -~]+$/.test(bearer)) throw new WrongCall("An admin token must be ASCII: letters, digits and punctuation.");
  const options = {
    env,
    pauses: home.pauses,
    deadline: Date.now() + ADMIN_CALL_MS,
    maxBytes: MAX_ADMIN_BODY_BYTES,
    retries: false,
  };
  return (await new HttpClient(server, options).call({ ...call, path: `/v1/admin${call.path}`, bearer }, schema))
    .answer;
}
