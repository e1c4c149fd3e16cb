// Saving a report or a page of cards as a file.

import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { csvOf } from "../../shared/base/csv.ts";
import { causeOf, printable } from "../../shared/base/text.ts";
import type { Sheet, Table } from "../../shared/reports/marks.ts";
import { Failure } from "../errors.ts";
import { replaceFile } from "../storage/files.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { csvOption, forceOption, jsonOption } from "./arguments.ts";

export interface ReportOptions {
  json?: boolean;
  csv?: boolean;
  output?: string;
  force?: boolean;
}

/** A CSV file holds one table, and a workbook all the sheets. */
interface Spreadsheet {
  table(): Table;
  sheets(): Sheet[] | Promise<Sheet[]>;
}

export function isSpreadsheet(path: string): boolean {
  return /\.(xlsx|csv)$/i.test(path);
}

export async function spreadsheetOf(path: string, { table, sheets }: Spreadsheet): Promise<string | Uint8Array> {
  if (/\.csv$/i.test(path)) return csvOf(table());
  return (await import("../../shared/reports/workbook.ts")).workbookOf(await sheets());
}

export function withReportOptions(command: Command): Command {
  const output = new Option("-o, --output <file>", "save it as FILE.xlsx or FILE.csv").conflicts(["json", "csv"]);
  const spreadsheet = (path: string): string => {
    if (isSpreadsheet(path)) return path;
    throw new InvalidArgumentError("Its name must end in .xlsx or .csv.");
  };
  return command
    .addOption(jsonOption())
    .addOption(csvOption())
    .addOption(output.argParser(spreadsheet))
    .addOption(forceOption());
}

/** Gives a report in the form that was asked for. */
export async function giveReport(
  terminal: Terminal,
  { json, csv, output, force }: ReportOptions,
  report: Spreadsheet & { json: unknown; screen(): string[] },
): Promise<void> {
  if (json) return terminal.printJson(report.json);
  if (csv) return terminal.printFile(await csvOf(report.table()));
  if (!output) return terminal.printAll(report.screen());
  await saveFile(terminal, output, await spreadsheetOf(output, report), force);
  terminal.print(`Saved ${printable(output)}.`);
}

export async function saveFile(
  terminal: Terminal,
  path: string,
  content: string | Uint8Array,
  force = false,
): Promise<void> {
  if (existsSync(path)) await confirm(terminal, `Overwrite ${printable(path)}?`, "--force", force);
  try {
    replaceFile(path, content);
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${causeOf(error)}. If it is open in another program, close it there.`);
  }
}
