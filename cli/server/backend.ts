import type { Service } from "../../shared/api/service.ts";

export const LOCAL = "local";

/** A service, and this machine's way of being someone on it. */
export interface Backend {
  /** The server's URL, or LOCAL. */
  id: string;
  label: string;
  service: Service;
  /** Whoever plays here unless `--name` says otherwise. */
  usualName: string | undefined;
  keyOf(name: string): string | undefined;
  /** The key of a name, claiming the name first if that has not been done. */
  signIn(name: string): Promise<string>;
  /** The same backend, giving up once `ms` have passed in all. */
  within(ms: number): Backend;
}
