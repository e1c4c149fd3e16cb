import { frontApp } from "./front/app.ts";

export { ContestObject } from "./cloudflare/contest.ts";
export { LedgerObject } from "./cloudflare/ledger.ts";

export default frontApp(() => Date.now());
