import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import * as v from "valibot";
import type { RunningServer, ServerOptions } from "#server";
import { adminTokenWarnings } from "../../shared/api/admin.ts";
import { ChatSettings, chatVariables } from "../../shared/api/chat.ts";
import type { Problem } from "../../shared/api/responses.ts";
import { describeIssues } from "../../shared/api/schema.ts";
import { isTimeZone } from "../../shared/base/calendar.ts";
import { causeOf, printable } from "../../shared/base/text.ts";
import { PROBLEM_TEXTS } from "../../shared/messages/problems.ts";
import { Failure, WrongCall } from "../errors.ts";
import { qrLines } from "../screens/qr.ts";
import type { Style } from "../screens/style.ts";
import { table } from "../screens/tables.ts";
import { emptyConnection } from "../storage/database.ts";
import { wholeNumber } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

interface ServeFlags {
  data?: string;
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: boolean;
}

export function declareServe(serve: Command): void {
  serve
    .option("--data <folder>", "where to keep everything (default: server, in your data folder)")
    .option("--port <n>", "the port to listen on", wholeNumber(0, 65535), 8787)
    .option("--host <address>", "the address to listen on", "0.0.0.0")
    .option("--public-url <url>", "the address to put in every link, such as https://words.example.org", publicUrl)
    .option("--trust-proxy", "take each client's address from X-Forwarded-For")
    .addHelpText(
      "after",
      "\nSettings are the environment variables ADMIN_TOKEN, JOIN_CODE, TIME_ZONE, CHAT_WEBHOOK and CHAT_FORMAT.",
    )
    .runs(runServer);
}

function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("It must begin with https:// or http://.");
  if (url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(`The server cannot run under a path. Give it a whole address, such as ${url.origin}.`);
}

async function runServer({ env, home, terminal }: Session, flags: ServeFlags): Promise<void> {
  const { port, host, publicUrl, trustProxy = false } = flags;
  const settings = { ...settingsOf(env), publicUrl };
  if (settings.adminToken) terminal.note(...adminTokenWarnings(settings.adminToken));
  const data = resolve(flags.data ?? home.serverFolder);
  const { startServer } = await import("#server");
  const { saveBackup } = await import("../storage/backup-file.ts");
  const onProblem = (problem: Problem): void => terminal.note(`Problem: ${PROBLEM_TEXTS[problem]}`);
  const options = { data, port, host, trustProxy, settings, connect: emptyConnection, saveBackup, onProblem };
  const server = await startServer(options).catch((error: unknown) => {
    // A failure is told in one line, so any steps to take go before it.
    const lines = causeOf(error).split("\n");
    terminal.note(...lines.slice(0, -1));
    throw new Failure(lines.at(-1));
  });
  terminal.printAll(startScreen(server, data, terminal.style));
  await server.stopped;
  terminal.print("Stopped.");
}

function settingsOf(env: Session["env"]): ServerOptions["settings"] {
  const { ADMIN_TOKEN, JOIN_CODE, TIME_ZONE } = env;
  const chat = chatVariables(env);
  const { issues } = v.safeParse(v.optional(ChatSettings), chat);
  if (issues) throw new WrongCall(describeIssues(issues));
  if (TIME_ZONE && !isTimeZone(TIME_ZONE)) {
    throw new WrongCall(`TIME_ZONE is "${printable(TIME_ZONE)}", which is not an IANA time zone such as Europe/Oslo.`);
  }
  return { adminToken: ADMIN_TOKEN, joinCode: JOIN_CODE, timeZone: TIME_ZONE || machineZone(), chat };
}

function machineZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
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
