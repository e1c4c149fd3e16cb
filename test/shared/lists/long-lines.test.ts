// Normalising one of these lines would take minutes, so each reader must see its length first.
import { expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { nameFaults, readClassList } from "../../../shared/lists/class-list.ts";
import { read } from "./reading.ts";

const LONG = `a${"\u0301\u0316".repeat(250_000)}`;
const entry = (text) => `<entry><translation id="0"><text>${text}</text></translation></entry>`;
const workbook = await writeXlsxFile([["Ana"], [LONG], ["Omar"]]).toBlob();

it.each([
  ["text", `Ana\n${LONG}\nOmar`],
  ["CSV", `"Ana",1\n"${LONG}",2\n"Omar",3`],
  ["JSON", JSON.stringify(["Ana", LONG, "Omar"])],
  ["Anki", `#html:true\nAna\n<b>${LONG}</b>\nOmar`],
  ["KVTML", `<kvtml><entries>${["Ana", LONG, "Omar"].map(entry).join("")}</entries></kvtml>`],
  ["a workbook", new Uint8Array(await workbook.arrayBuffer())],
])("a huge run of accents in %s is skipped as a word", async (_, content) => {
  const { entries, skipped } = await read(content);
  expect(entries).toEqual(["ana", "omar"]);
  expect(skipped.at(-1).reason).toBe("longer than 60 characters");
});

it.each([
  ["text", `Ana\n${LONG}\nOmar`],
  ["CSV", `First name,ID\nAna,1\n"${LONG}",2\nOmar,3`],
  ["JSON", JSON.stringify(["Ana", LONG, "Omar"])],
  ["a workbook", new Uint8Array(await workbook.arrayBuffer())],
])("a huge run of accents in %s is pointed out as a name", async (_, content) => {
  const [ana, long, omar] = (await readClassList(content)).people;
  expect([ana.name, omar.name, long.fault]).toEqual(["Ana", "Omar", expect.stringContaining("over 40 characters")]);
  expect(long.name.length).toBeLessThan(2000);
});

it("points out such a name that was typed in place of another", () => {
  expect(nameFaults(["Ana", LONG])).toEqual([undefined, expect.stringContaining("over 40 characters")]);
});

it("finds a column by its name beside such a heading", async () => {
  const { entries } = await read(`#columns:${LONG}\tSpanish\ndog\tperro`, { wordColumn: "spanish" });
  expect(entries).toEqual(["perro=dog"]);
});
