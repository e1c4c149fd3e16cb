import { expect, test } from "vitest";
import { readWordList } from "../../../../shared/words/lists/read.ts";

const bytes = (text: string): Buffer => Buffer.from(text, "latin1");
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

test.each<[string, Uint8Array, string[]]>([
  ["UTF-8", Buffer.from("\ufeffcafé\nкот"), ["café", "кот"]],
  ["UTF-8", bytes("cat\0\0\0\ndog\0\0\0\n"), ["cat", "dog"]],
  ["UTF-16", utf16("\ufeff猫"), ["猫"]],
  ["UTF-16", utf16("\ufeffcat\ndog").swap16(), ["cat", "dog"]],
  ["UTF-16", utf16("cat\r\ndog"), ["cat", "dog"]],
  ["UTF-16", utf16("кот\nпёс").swap16(), ["кот", "пёс"]],
  ["UTF-16", utf16("熊猫\n老虎\n"), ["熊猫", "老虎"]],
  ["Windows-1252", bytes("c\x9cur\ndon\x92t\ncr\xe9\xe9e\n\xe0"), ["cœur", "don't", "créée", "à"]],
  ["Windows-1252", bytes("bl\xe5b\xe6r\n\xf8l\nGr\xf6\xdfe\nMA\xc7\xc3"), ["blåbær", "øl", "größe", "maçã"]],
  ["Windows-1252", bytes("ni\xf1o\t\xbfqui\xe9n? 5 m\xb2, 20\xb0C, \x805"), ["niño"]],
])("reads %s (%#)", (encoding, content, words) => {
  const list = readWordList(content);
  expect(list.words.map(({ word }) => word)).toEqual(words);
  expect(list.readAs).toContain(encoding);
});

test.each([
  ["Windows-1251", "\xea\xee\xf8\xea\xe0"],
  ["Windows-1250, Polish", "ksi\xb9\xbfka\nszko\xb3a"],
  ["Windows-1250, Czech", "\xf8eka\nkv\xectina"],
  ["Windows-1254", "kap\xfd\n\xe7i\xe7ek"],
  ["Shift JIS", "\x82\xcb\x82\xb1"],
  ["GBK", "\xd0\xdc\xc3\xa8"],
  ["Mac Roman", "caf\x8e"],
  ["DOS 850", "caf\x82"],
  ["UTF-8 with a stray byte", "caf\xc3\xa9\nth\xe9"],
])("asks for UTF-8 in place of %s", (_, text) => {
  expect(() => readWordList(bytes(`cat\n${text}\n`))).toThrow(/Line 2 .*Save the file as UTF-8/);
});

test.each([
  ["xlsx, docx or odt", "PK\x03\x04\x14\0"],
  ["xls or doc", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"],
  ["rtf", "{\\rtf1\\ansi cat}"],
  ["pdf", "%PDF-1.7\n"],
  ["html", "<!DOCTYPE html>"],
  ["UTF-32", "\xff\xfe\0\0a\0\0\0"],
  ["png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
])("asks for CSV or text in place of %s", (_, text) => {
  expect(() => readWordList(bytes(text))).toThrow("Save it as CSV or plain text");
});
