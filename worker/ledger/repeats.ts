import { isRefusal } from "../../shared/api/errors.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import { jsonResponse, type Visit } from "../http/handlers.ts";

const KEPT_MS = 5 * 60_000;

/**
 * A deletion or a renaming that is sent again, because its answer was lost, finds nothing there. It is then given the
 * first answer. This is kept only in memory, so that no erased name is stored.
 */
export class Repeats {
  readonly #answers = new Map<string, { at: number; json: string }>();

  constructor(private readonly now: () => number) {}

  async answer({ route, key, request }: Visit, body: string, work: () => Promise<Response>): Promise<Response> {
    if (!/^DELETE |\/rename$/.test(route.line)) return work();
    for (const [old, { at }] of this.#answers) if (Math.abs(this.now() - at) > KEPT_MS) this.#answers.delete(old);
    const id = fingerprint(JSON.stringify([key, request.path, body]));
    try {
      const json = await (await work()).text();
      this.#answers.set(id, { at: this.now(), json });
      return jsonResponse(json);
    } catch (error) {
      const first = this.#answers.get(id);
      if (!first || !isRefusal(error, "not_found", "bad_key")) throw error;
      return jsonResponse(first.json);
    }
  }
}
