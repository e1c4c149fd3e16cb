// Makes what the Worker needs beside its source. Wrangler runs this before `dev` and `deploy`.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FILE_HEADERS, HEADERS_FILE } from "../worker/node/static-files.ts";
import { buildWeb } from "./build-web.ts";
import { dictionaryFiles } from "./dictionary.ts";
import { openApiDocument } from "./openapi.ts";
import { PACKS_FOLDER, readPacks } from "./pack-files.ts";

/** An unchanged file is left alone, so that a running `wrangler dev` does not start again. */
function update(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

update(join(PACKS_FOLDER, "parsed.json"), JSON.stringify(Object.fromEntries(await readPacks())));
const assets = fileURLToPath(new URL("../build/public", import.meta.url));
await buildWeb(assets);
const headers = Object.entries(FILE_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
update(join(assets, HEADERS_FILE), `/*\n${headers.join("")}`);
mkdirSync(join(assets, "v1"), { recursive: true });
update(join(assets, "v1", "openapi.json"), JSON.stringify(openApiDocument()));
mkdirSync(join(assets, "dictionary"), { recursive: true });
for (const [path, text] of dictionaryFiles()) update(join(assets, path), text);
