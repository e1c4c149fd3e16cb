// Undici's main entry also loads its fetch, caches and mocks, which takes longer than all the rest of starting a game.
// So connection.ts loads only the part that it uses. Undici has no types for its path, and its version is pinned.

declare module "undici/lib/dispatcher/agent.js" {
  export { Agent as default } from "undici";
}
