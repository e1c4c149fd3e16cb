import { frontApp } from "./http/front-app.ts";

export { LedgerObject } from "./ledger-object.ts";

export default frontApp(() => Date.now());
