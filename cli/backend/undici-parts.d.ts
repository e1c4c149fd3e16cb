// Undici's main entry also loads its fetch, caches and mocks, which takes longer than all the rest of starting a game.
// So connection.ts loads only the parts that it uses. Undici has no types for their paths, and its version is pinned.

declare module "undici/lib/dispatcher/agent.js" {
  export { Agent as default } from "undici";
}

declare module "undici/lib/api/api-request.js" {
  import type { Dispatcher } from "undici";
  export default function request(
    this: Dispatcher,
    options: Dispatcher.RequestOptions,
  ): Promise<Dispatcher.ResponseData>;
}
