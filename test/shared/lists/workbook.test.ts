import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { read } from "./reading.ts";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cell(address, value) {
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function rowsXml(rows) {
  const cells = (row, number) => row.map((value, at) => cell("ABCD"[at] + number, value)).join("");
  return rows.map((row, at) => `<row r="${at + 1}">${cells(row, at + 1)}</row>`).join("");
}

/** Each sheet is a list of rows, or their XML. */
function workbook(sheets, hidden = []) {
  const names = Object.keys(sheets);
  const each = (make) => names.map(make).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, at) => `<sheet name="${name}" r:id="s${at}"${hidden.includes(name) ? ' state="hidden"' : ""}/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="s${at}" Type="${RELATIONS}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rowsXml(rows);
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const openDocument = (kind) =>
  zipSync({ mimetype: strToU8(`application/vnd.oasis.opendocument.${kind}`) }, { level: 0 });

test("a sheet follows the rules of a table, and its rows keep their numbers", async () => {
  const rows = [["Pets"], [], ["No.", "Word", "Clue"], [1, "cat", '"Puss",\nfor short'], [2, 2024], [3, "ready, go!"]];
  const list = await read(workbook({ Empty: [], Pets: rows }));
  expect(list).toMatchObject({ entries: ['cat="Puss", for short', "ready, go!"], skippedLines: [1, 3, 5], flags: [] });
  expect(list.layoutText).toMatch(/^Column 2 is the word/);
});

test("sheets named after difficulties are all read", async () => {
  const list = await read(workbook({ Easy: [["cat"]], Hard: [["fox"], ["cat"]] }));
  expect(list).toMatchObject({ entries: ["cat@easy", "fox@hard"], skipped: [{ file: "Hard", line: 2 }], flags: [] });
});

test("otherwise the longest sheet is read, and the others are named", async () => {
  const list = await read(workbook({ Notes: [["test on Friday"]], Pets: [["cat"], ["dog"]] }));
  expect(list).toMatchObject({ entries: ["cat", "dog"], warnings: [{ message: expect.stringContaining('"Notes"') }] });
});

test("a hidden sheet is not chosen over a visible one", async () => {
  const list = await read(workbook({ Easy: [["yak"]], Old: [["fox"], ["emu"]], Pets: [["cat"]] }, ["Easy", "Old"]));
  expect(list).toMatchObject({ entries: ["cat"], warnings: [{ message: expect.stringContaining('"Old" (hidden)') }] });
});

test("hidden rows are named", async () => {
  const xml = rowsXml([["cat"], ["dog"], ["fox"]]).replace('<row r="2">', '<row r="2" hidden="1">');
  expect((await read(workbook({ Pets: xml }))).warnings).toMatchObject([
    { message: expect.stringMatching(/hidden.*: 2\./) },
  ]);
});

test("a sheet that is a chart is passed over", async () => {
  const parts = unzipSync(workbook({ Chart: [], Old: [["fox"], ["emu"]], "Q&amp;A > 1": [["cat"]] }, ["Old"]));
  const relations = "xl/_rels/workbook.xml.rels";
  parts[relations] = strToU8(strFromU8(parts[relations]).replace('/worksheet"', '/chartsheet"'));
  expect((await read(zipSync(parts))).entries).toEqual(["cat"]);
});

test("formatting down to the last row is not counted as cells", async () => {
  const xml = `${rowsXml([["cat", "a pet"]])}<row r="1048576"><c r="Z1048576" s="0"/></row>`;
  expect((await read(workbook({ Pets: xml }))).entries).toEqual(["cat=a pet"]);
});

test.each([
  ["a zip bomb", () => workbook({ Big: " ".repeat(31 * 1024 * 1024) }), "30 MB when unpacked"],
  ["a far-off cell", () => workbook({ Far: `<row r="9000">${cell("ZZ9000", "cat")}</row>` }), "2,000,000 cells"],
  ["a far-off row", () => workbook({ Far: `<row r="100001">${cell("A100001", "cat")}</row>` }), "100,000 rows"],
  ["rows with no numbers", () => workbook({ Long: "<row> </row>".repeat(100_001) }), "100,000 rows"],
  ["a Word document", () => zipSync({ "word/document.xml": strToU8("<a/>") }), /Word document \(.docx\).*paste/],
  ["a Pages document", () => zipSync({ "Index/Document.iwa": strToU8("a") }), /\(.pages\).*paste/],
  ["an OpenDocument text", () => openDocument("text"), /\(.odt\).*paste/],
  ["an OpenDocument spreadsheet", () => openDocument("spreadsheet"), /\(.ods\).*paste/],
  ["any other zip file", () => zipSync({ "a.txt": strToU8("a") }), "not an .xlsx workbook"],
  ["a broken sheet", () => workbook({ Bad: "<row><c" }), "damaged"],
])("refuses %s", async (_, make, message) => {
  await expect(read(make())).rejects.toThrow(message);
});
