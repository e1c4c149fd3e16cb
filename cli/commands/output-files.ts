// Saving a report or a page of cards as a file.

import { existsSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import { csvOf } from "../../shared/base/csv.ts";
import { causeOf, printable } from "../../shared/base/text.ts";
import type { Sheet, Table } from "../../shared/reports/marks.ts";
import { Failure } from "../errors.ts";
import type { Page } from "../screens/style.ts";
import { replaceFile } from "../storage/files.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Command } from "./command.ts";

export interface ReportOptions {
  csv?: boolean;
  output?: string;
}

/** The forms of a report. A CSV file holds one table, and a workbook all the sheets. */
interface Forms<Report> {
  table(report: Report): Table;
  sheets(report: Report): Sheet[] | Promise<Sheet[]>;
  screen(report: Report, page: Page): string[];
}

export function isSpreadsheet(path: string): boolean {
  return /\.(xlsx|csv)$/i.test(path);
}

export async function spreadsheetOf(
  path: string,
  table: Table,
  sheets: () => Sheet[] | Promise<Sheet[]>,
): Promise<string | Uint8Array> {
  if (/\.csv$/i.test(path)) return csvOf(table);
  return (await import("../../shared/reports/workbook.ts")).workbookOf(await sheets());
}

export function withReportOptions(command: Command): Command {
  const output = new Option("-o, --output <file>", "save it as FILE.xlsx or FILE.csv").conflicts(["json", "csv"]);
  const spreadsheet = (path: string): string => {
    if (isSpreadsheet(path)) return path;
    throw new InvalidArgumentError("Its name must end in .xlsx or .csv.");
  };
  return command.json().csv().addOption(output.argParser(spreadsheet)).force();
}

/** Gives a report in the form that was asked for. */
export async function giveReport<Report>(
  terminal: Terminal,
  { csv, output }: ReportOptions,
  report: Report,
  { table, sheets, screen }: Forms<Report>,
): Promise<void> {
  if (csv) return terminal.printFile(await csvOf(table(report)));
  if (!output) return terminal.give(report, screen);
  await saveFile(terminal, output, await spreadsheetOf(output, table(report), () => sheets(report)));
  terminal.print(`Saved ${printable(output)}.`);
}

export async function saveFile(
  terminal: Terminal,
  path: string,
  content: string | Uint8Array,
  asks = true,
): Promise<void> {
  if (asks && existsSync(path)) await confirm(terminal, `Overwrite ${printable(path)}?`, "force");
  try {
    replaceFile(path, content);
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${causeOf(error)}. If it is open in another program, close it there.`);
  }
}
