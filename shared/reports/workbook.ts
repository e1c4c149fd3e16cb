import writeExcelFile, { type CellObject } from "write-excel-file/universal";
import { type Cell, cellText } from "../base/csv.ts";
import type { Sheet } from "./marks.ts";

export const WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const WIDTHS = { least: 9, most: 42 };

/** The bytes of an .xlsx file. Every string is a text cell, so a spreadsheet takes none for a formula or a date. */
export async function workbookOf(sheets: readonly Sheet[]): Promise<Uint8Array<ArrayBuffer>> {
  const bold = (cell: Cell): CellObject => ({ ...cellOf(cell), fontWeight: "bold" });
  const blob = await writeExcelFile(
    sheets.map(({ name, heading, rows }) => {
      const [titles = [], ...body] = rows;
      return {
        sheet: name,
        data: [...heading.map((line) => [bold(line)]), [], titles.map(bold), ...body.map((row) => row.map(cellOf))],
        columns: titles.map((_, at) => ({ width: widthOf(rows.map((row) => row[at] ?? null)) })),
        stickyRowsCount: heading.length + 2,
        stickyColumnsCount: 1,
      };
    }),
  ).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

function cellOf(cell: Cell): CellObject | null {
  if (typeof cell === "string") return { value: cell, type: String, format: "@" };
  if (cell === null || typeof cell !== "object") return cell === null ? null : { value: cell };
  if ("note" in cell) return { value: cell.value, format: `0" (${cell.note})"` };
  // A spreadsheet's dates have no time zone, and the library writes them in UTC.
  return { value: new Date(cell.getTime() - cell.getTimezoneOffset() * 60_000), format: "yyyy-mm-dd hh:mm" };
}

function widthOf(column: readonly Cell[]): number {
  const lengths = column.map((cell) => cellText(cell).length);
  return Math.min(WIDTHS.most, Math.max(WIDTHS.least, ...lengths) + 2);
}
