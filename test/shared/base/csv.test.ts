import Papa from "papaparse";
import { expect, it } from "vitest";
import { csvOf } from "../../../shared/base/csv.ts";

const cellOf = async (value) => Papa.parse(await csvOf([[value, "next"]]), { delimiter: "," }).data[0][0];

it.each([
  ...["=1+1", "+1", "-1", "@SUM(A1)", " =1+1", "\t=1", "\u00a0=1", "\u3000＝1", "＝1+1", "＋1", "－1", "＠a", "=1\n+1"],
  ...["007", "1e5", "3/4", "12:30", "1,5", "50%", "$5", "5 €", "(5)", ".5", "true", "FALSE", "#N/A"],
  ...["Jan-5", "march 3", "5-Jan", "1 May 2027", "Sept2", "5 pm"],
])("keeps %j as text in a spreadsheet", async (text) => {
  expect(await cellOf(text)).toBe(`'${text}`);
});

it.each(["Jan", "Mary Ann O'Neil", "R2D2", "truer", "Mark 2", "4x4 truck", "王"])("leaves %j alone", async (text) => {
  expect(await cellOf(text)).toBe(text);
});

it("leaves a number a number", async () => {
  expect(await cellOf(50)).toBe("50");
});
