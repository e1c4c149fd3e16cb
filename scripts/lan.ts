import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream";
import { DatabaseSync } from "@photostructure/sqlite";
import { Command } from "commander";
import { Miniflare } from "miniflare";
import { wholeNumber } from "../cli/commands/arguments.ts";
import { qrLines } from "../cli/screens/qr.ts";
import { styleFor } from "../cli/screens/style.ts";
import { adminTokenWarnings } from "../shared/api/admin.ts";
import { isTimeZone } from "../shared/base/calendar.ts";
import { causeOf } from "../shared/base/text.ts";
import { localWorker } from "./local-worker.ts";

const EVERY_ADDRESS = "0.0.0.0";
const WATCH_MS = 5000;

const program = new Command("npm run lan --")
  .description("Serve hangman to a room, with no Cloudflare account.")
  .option("--data <folder>", "where players and scores are kept", "hangman-data")
  .option("--port <n>", "the port to listen on", wholeNumber(0, 65535), 8787)
  .option("--host <address>", "the address to listen on", EVERY_ADDRESS);
const { data, port, host } = program.parse().opts<{ data: string; port: number; host: string }>();

const worker = localWorker();
for (const name of ["ADMIN_TOKEN", "JOIN_CODE", "TIME_ZONE"]) {
  const value = process.env[name];
  if (value !== undefined) worker.bindings[name] = value;
}
worker.bindings.LIVE_BOARDS = "true";
if (worker.bindings.ADMIN_TOKEN)
  for (const warning of adminTokenWarnings(worker.bindings.ADMIN_TOKEN)) console.warn(warning);
const zone = worker.bindings.TIME_ZONE || "UTC";
if (!isTimeZone(zone))
  program.error(`error: TIME_ZONE is "${zone}", which is not an IANA time zone such as Europe/Oslo.`);

try {
  // The folder holds the signing key, and is usually inside the clone.
  if (mkdirSync(data, { recursive: true, mode: 0o700 })) writeFileSync(join(data, ".gitignore"), "*\n");
} catch (error) {
  program.error(`error: Cannot keep data in ${data}: ${causeOf(error)}`);
}

// Two servers on one folder would fail each other's games. SQLite's lock ends with its process, however that ends.
const lock = new DatabaseSync(join(data, "lock.db"));
process.on("exit", () => lock.close());
try {
  lock.exec("BEGIN EXCLUSIVE");
} catch {
  program.error(
    `error: Another server is using the folder ${resolve(data)}. Stop that one, or give this one a folder of its own: npm run lan -- --data FOLDER --port N`,
  );
}

const roomAddresses = Object.values(networkInterfaces())
  .flatMap((addresses) => addresses ?? [])
  .filter(({ family, internal }) => family === "IPv4" && !internal)
  .map(({ address }) => address);
const addresses = host === EVERY_ADDRESS ? roomAddresses : [host.includes(":") ? `[${host}]` : host];

// Miniflare opens a control port on its own address, through which anyone could write files. So it stays on loopback,
// and this door passes the room's connections to the game's port alone.
const door = createServer().listen(port, host);
await once(door, "listening").catch((error: unknown) =>
  program.error(
    `error: Cannot serve on port ${port} (${causeOf(error)}). Choose another with: npm run lan -- --port N`,
  ),
);
const { port: freePort } = door.address() as AddressInfo;

// If this process is killed outright, its runtime would go on serving from the folder with nobody holding the lock.
// A watcher, whose input ends when this process does, stops it.
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => {
    if (!/workerd(\.exe)?$/.test(child.spawnfile)) return;
    const stop = `process.stdin.on("close", () => process.kill(${child.pid}, "SIGKILL")).resume()`;
    const watcher = spawn(process.execPath, ["-e", stop], { stdio: ["pipe", "ignore", "ignore"] });
    child.once("exit", () => watcher.kill());
  });
});

const urls = (addresses.length > 0 ? addresses : ["localhost"]).map((address) => `http://${address}:${freePort}`);
worker.bindings.ROOM_URL = urls[0] ?? "";

// Not `wrangler dev`, which would offer its storage explorer to everyone in the room.
const server = new Miniflare({
  workers: [worker],
  host: "127.0.0.1",
  port: 0,
  cf: false,
  defaultPersistRoot: resolve(data),
});
const url = await server.ready;
door.on("connection", (visitor) =>
  pipeline(visitor, connect(Number(url.port), url.hostname), visitor, () => undefined),
);

if (addresses.length === 0) console.log("This machine is on no network, so only it can join.");
console.log(qrLines(`${urls[0]}/play`, styleFor(process.env, process.stdout.isTTY, false)).join("\n"));
for (const address of urls) {
  console.log(`Play in a browser:  ${address}/play`);
  console.log(`Or in a terminal:   hangman join ${address}`);
  console.log(`The leaderboard:    ${address}/`);
}
console.log(`Players and scores are kept in ${resolve(data)}. Ctrl-C stops the server.`);

// Miniflare outlives its runtime, and would go on looking like a server that works.
setInterval(() => {
  server.dispatchFetch(new URL("/v1/health", url)).then(
    (response) => response.text(),
    () => program.error("error: The server has stopped. Start it again; its data is safe."),
  );
}, WATCH_MS);
