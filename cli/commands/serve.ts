import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { RunningServer, ServerOptions } from "#server";
import { adminTokenWarnings } from "../../shared/api/admin.ts";
import { isTimeZone } from "../../shared/base/calendar.ts";
import { causeOf, printable } from "../../shared/base/text.ts";
import { Failure, WrongCall } from "../errors.ts";
import { qrLines } from "../screens/qr.ts";
import type { Style } from "../screens/style.ts";
import { table } from "../screens/tables.ts";
import { emptyConnection } from "../storage/database.ts";
import { wholeNumber } from "./arguments.ts";
import type { Action, Session } from "./session.ts";

interface ServeFlags {
  data?: string;
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: boolean;
  lan?: boolean;
}

type Variables = Readonly<Record<string, string | undefined>>;

const VARIABLES_FILE = ".dev.vars";

export function declareServe(serve: Command, action: Action): void {
  serve
    .option("--data <folder>", "where to keep everything (default: server, in your data folder)")
    .option("--port <n>", "the port to listen on", wholeNumber(0, 65535), 8787)
    .option("--host <address>", "the address to listen on", "0.0.0.0")
    .option("--public-url <url>", "the address to put in every link, such as https://words.example.org", publicUrl)
    .option("--trust-proxy", "take each client's address from X-Forwarded-For")
    // The defaults of `npm run lan`: the folder hangman-data, UTC, and settings from .dev.vars.
    .addOption(new Option("--lan").hideHelp())
    .addHelpText("after", "\nSettings are the environment variables ADMIN_TOKEN, JOIN_CODE and TIME_ZONE.")
    .action(action(runServer));
}

function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("It must begin with https:// or http://.");
  if (url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(`The server cannot run under a path. Give it a whole address, such as ${url.origin}.`);
}

async function runServer({ env, home, terminal }: Session, flags: ServeFlags): Promise<void> {
  const { port, host, publicUrl, trustProxy = false, lan } = flags;
  const variables = { ...(lan && (await variablesIn(VARIABLES_FILE))), ...env };
  const settings = { ...settingsOf(variables, lan), publicUrl };
  if (settings.adminToken) terminal.note(...adminTokenWarnings(settings.adminToken));
  const data = resolve(flags.data ?? (lan ? "hangman-data" : home.serverFolder));
  const { startServer } = await import("#server");
  const { saveBackup } = await import("../storage/backup-file.ts");
  const options = { data, port, host, trustProxy, settings, connect: emptyConnection, saveBackup };
  const server = await startServer(options).catch((error: unknown) => {
    throw new Failure(causeOf(error));
  });
  terminal.printAll(startScreen(server, data, terminal.style));
  await server.stopped;
  terminal.print("Stopped.");
}

function settingsOf({ ADMIN_TOKEN, JOIN_CODE, TIME_ZONE }: Variables, lan = false): ServerOptions["settings"] {
  if (TIME_ZONE && !isTimeZone(TIME_ZONE)) {
    throw new WrongCall(`TIME_ZONE is "${printable(TIME_ZONE)}", which is not an IANA time zone such as Europe/Oslo.`);
  }
  const timeZone = TIME_ZONE || (lan ? "UTC" : machineZone());
  return { adminToken: ADMIN_TOKEN, joinCode: JOIN_CODE, timeZone };
}

function machineZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
}

/** A line that is passed over in silence could leave the server open, with no join code. */
async function variablesIn(path: string): Promise<Variables> {
  if (!existsSync(path)) return {};
  try {
    // Windows PowerShell saves UTF-16, with a mark that this decoder reads.
    const text = (await import("@exodus/bytes/encoding-lite.js")).legacyHookDecode(readFileSync(path), "utf-8");
    if (/[\0\ufffd]/.test(text)) throw new Error("save it as UTF-8");
    const odd = text.split(/\r?\n/).findIndex((line) => !/^\s*(#|$|(export\s+)?[\w.-]+\s*=)/.test(line));
    if (odd >= 0) throw new Error(`line ${odd + 1} is not NAME=value`);
    return parseEnv(text) as Variables;
  } catch (error) {
    throw new Failure(`Cannot read the settings in ${resolve(path)}: ${causeOf(error)}.`);
  }
}

function startScreen({ urls, port, adminTokenFile, wasMigrated }: RunningServer, data: string, style: Style): string[] {
  const [url = `http://localhost:${port}`, ...others] = urls;
  const rows = [
    ["Play", `${url}/play`],
    ["Host a contest", `${url}/host`],
    ["Leaderboard", `${url}/`],
    ["In a terminal", `hangman join ${url}`],
    ...others.map((other) => ["On another network", `${other}/play`]),
    ["Data", data],
    ...(adminTokenFile ? [["Admin token", `in ${adminTokenFile}`]] : []),
  ];
  return [
    ...(urls.length > 0 ? qrLines(`${url}/play`, style) : ["This machine is on no network, so only it can play."]),
    "",
    ...table(rows, "ll"),
    "",
    ...(wasMigrated ? ["The data of the earlier version was copied in. Its own files are untouched."] : []),
    "Hangman is running. Ctrl-C stops it.",
  ];
}
