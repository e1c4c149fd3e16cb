import fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "../../../shared/lists/decode.ts";
import { read } from "./reading.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from("\ufeffcafé\nкот"), ["café", "кот"]],
  ["UTF-8", bytes("cat\0\0\0\ndog\0\0\0\n"), ["cat", "dog"]],
  ["UTF-8", bytes("BMW\nAudi"), ["bmw", "audi"]],
  ["UTF-16", utf16("\ufeffね"), ["ね"]],
  ["UTF-16", utf16("\ufeffcat\ndog").swap16(), ["cat", "dog"]],
])("reads %s with no warning (%#)", async (encoding, content, entries) => {
  expect(await read(content)).toMatchObject({ entries, flags: [], readAs: expect.stringContaining(encoding) });
});

test.each([
  [utf16("cat\r\ndog"), ["cat", "dog"]],
  [utf16("кот\nпёс").swap16(), ["кот", "пёс"]],
  [utf16("熊猫\n老虎\n"), ["熊猫", "老虎"]],
])("reads UTF-16 with no mark, and says so (%#)", async (content, entries) => {
  const list = await read(content);
  expect([list.entries, list.warnings[0].text]).toEqual([entries, expect.stringContaining("as UTF-16")]);
});

test.each([
  ["Windows-1252", "c\x9cur\ndon\x92t\ncr\xe9\xe9e\n\xe0", ["cœur", "don't", "créée", "à"], "cœur"],
  ["Windows-1252", "bl\xe5b\xe6r\n\xf8l\nGr\xf6\xdfe\nMA\xc7\xc3", ["blåbær", "øl", "größe", "maçã"], "blåbær"],
  ["Windows-1252", "ni\xf1o\t\xbfqui\xe9n? 5 m\xb2, 20\xb0C, \x805", ["niño=¿quién? 5 m², 20°C, €5"], "niño"],
  ["Windows-1252", "coffee\tsold in a caf\xe9", ["coffee=sold in a café"], "café"],
  ["Windows-1251", "\xea\xee\xf8\xea\xe0", ["кошка"], "кошка"],
  ["SHIFT_JIS", "cat\n\x82\xcb\x82\xb1\n", ["cat", "ねこ"], "ねこ"],
  ["GB18030", "cat\t\xd0\xdc\xc3\xa8\n", ["cat=熊猫"], "熊猫"],
])("reads %s and names it with a sample (%#)", async (encoding, text, entries, sample) => {
  const warnings = [{ flag: "--encoding", message: expect.stringContaining(`${encoding}, which gives "${sample}"`) }];
  expect(await read(bytes(text))).toMatchObject({ entries, warnings });
});

test.each([
  ["ni\xf1o", ["niño"]],
  ["v\xeatir\nam\xe9nager", ["vêtir", "aménager"]],
  ["BMW\nCitro\xebn", ["bmw", "citroën"]],
])("a list too short to judge, such as %j, is offered the likeliest other encoding", async (text, entries) => {
  const { warnings } = await read(bytes(text));
  expect(await read(bytes(text), warnings[0].other.options)).toMatchObject({ entries, warnings: [] });
});

test("valid UTF-8 is never read as anything else", async () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(..."aBM \n\t"), fc.string({ unit: "grapheme", maxLength: 1 })),
  });
  await fc.assert(
    fc.asyncProperty(text, async (text) => (await decode(Buffer.from(text))).text === text),
    { numRuns: 300, seed: 1 },
  );
});

test("the first bytes of a file are enough to name little-endian UTF-16", async () => {
  expect((await decode(utf16('\ufeff{"format":"hangman"').subarray(0, 24))).encoding).toBe("utf-16le");
});

test("the encoding is judged on the whole file", async () => {
  expect((await read(bytes(`${"cat\n".repeat(60_000)}caf\xe9\n`))).entries).toEqual(["cat", "café"]);
});

test.each([
  ["windows-1250", "ksi\xb9\xbfka\nszko\xb3a", ["książka", "szkoła"]],
  ["CP1254", "kap\xfd\n\xe7i\xe7ek", ["kapı", "çiçek"]],
  ["macintosh", "caf\x8e", ["café"]],
])("--encoding %s settles the warning", async (encoding, text, entries) => {
  expect((await read(bytes(text))).flags).toContain("--encoding");
  expect(await read(bytes(text), { encoding })).toMatchObject({ entries, flags: [] });
});

test("a stray byte in UTF-8 loses only its word, with a warning", async () => {
  const list = await read(bytes("cat\ncaf\xc3\xa9\nth\xe9\n"));
  expect(list).toMatchObject({ entries: ["cat", "café"], skippedLines: [3], flags: ["--encoding"] });
});

test("an unknown encoding is named", async () => {
  await expect(read(bytes("cat"), { encoding: "klingon" })).rejects.toThrow('"klingon" is not a known encoding');
});

test.each([
  ["a zip file cut short", "PK\x03\x04\x14\0"],
  ["xls or doc", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0"],
  ["rtf", "{\\rtf1\\ansi cat}"],
  ["pdf", "%PDF-1.7\n"],
  ["html", "<!DOCTYPE html>"],
  ["xml", '<?xml version="1.0"?><words/>'],
  ["png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
])("asks for CSV or text in place of %s", async (_, text) => {
  await expect(read(bytes(text))).rejects.toThrow("Save it as CSV or plain text");
});
