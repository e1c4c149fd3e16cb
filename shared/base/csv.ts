import { localTime } from "./calendar.ts";

/** A number with a note is still a number in a workbook, and shows as "8 (late)". */
export type Cell = string | number | boolean | Date | null | { value: number; note: string };

/** A cell as a person reads it. A date is by this device's clock. */
export function cellText(cell: Cell): string {
  if (cell instanceof Date) return localTime(cell);
  return cell && typeof cell === "object" ? `${cell.value} (${cell.note})` : String(cell ?? "");
}

const MONTH =
  "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)";

/** Text that a spreadsheet would not leave as it is: a formula, a number, a date, a truth value or an error. */
const NOT_LEFT_AS_TEXT = new RegExp(
  [
    /^\s*[=+\-@\t\r＝＋－＠#]/.source,
    /^(?=.*\d)[\d\s.,:/e%$€£¥()-]+([ap]m)?$/.source,
    `^(?=.*\\d)[\\d\\s./-]*${MONTH}[\\d\\s.,/-]*$`,
    /^\s*(true|false)\s*$/.source,
  ].join("|"),
  "i",
);

/**
 * A table as Excel opens it rightly: UTF-8 with its byte-order mark, and CRLF line ends. Text that Excel would take for
 * something else gets an apostrophe before it. A date is ISO 8601, by this device's clock.
 */
export async function csvOf(rows: readonly (readonly Cell[])[]): Promise<string> {
  const { default: Papa } = await import("papaparse");
  const text = (cell: Cell): Cell =>
    cell instanceof Date ? localTime(cell).replace(" ", "T") : cell && typeof cell === "object" ? cellText(cell) : cell;
  const cells = rows.map((row) => row.map(text));
  return `\ufeff${Papa.unparse(cells, { escapeFormulae: NOT_LEFT_AS_TEXT })}\r\n`;
}
