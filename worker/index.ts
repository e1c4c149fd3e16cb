import { frontApp } from "./routes/front-app.ts";

export { ContestObject } from "./objects/contest.ts";
export { LedgerObject } from "./objects/ledger.ts";

export default frontApp(() => Date.now());
