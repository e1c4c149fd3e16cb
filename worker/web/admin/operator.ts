// The admin token, and the client that sends it.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isRefusal } from "../../../shared/api/errors.ts";
import { AdminClient } from "../../../shared/client/admin.ts";
import type { Send } from "../../../shared/client/send.ts";
import { sendUntil } from "../ui/transport.ts";

/** A large pack, or a step of a backup, can take this long on a slow line. */
const CALL_MS = 120_000;

/** A client that calls for as long as the component is drawn. `onRefused` hears that the token is not the server's. */
export function useAdmin(token: string, onRefused: () => void): AdminClient {
  const life = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => life.abort(), []);
  return adminClient(sendUntil(life.signal, CALL_MS), token, onRefused);
}

export function adminClient(send: Send, bearer: string, onRefused?: () => void): AdminClient {
  return new AdminClient(async (route, input) => {
    try {
      return await send(route, { ...input, key: bearer });
    } catch (error) {
      if (isRefusal(error, "bad_admin_token")) onRefused?.();
      throw error;
    }
  });
}
