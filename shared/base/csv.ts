/**
 * A table as Excel opens it rightly: UTF-8 with its byte-order mark, and CRLF line ends. Text that a spreadsheet would
 * take for a formula, a number or a date gets an apostrophe before it.
 */
export async function csvOf(rows: readonly (readonly (string | number | boolean)[])[]): Promise<string> {
  const { default: Papa } = await import("papaparse");
  return `\ufeff${Papa.unparse([...rows], { escapeFormulae: /^\s*[=+\-@\t\r＝＋－＠]|^\d[\d.,:/eE -]*$/ })}\r\n`;
}
