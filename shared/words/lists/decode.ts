import { WordListError } from "./types.ts";
import { decodeWindows1252 } from "./windows-1252.ts";

export interface Decoded {
  text: string;
  encoding: string;
}

const SNIFFED_BYTES = 4096;
const OTHER_FORMATS: [signature: string, name: string][] = [
  ["PK\x03\x04", "a spreadsheet, a Word document or another zip file"],
  ["\xd0\xcf\x11\xe0", "an Excel or Word file"],
  ["{\\rtf", "a rich text (RTF) document"],
  ["%PDF-", "a PDF"],
  ["<?xml", "an XML document"],
  ["<!doctype", "a web page"],
  ["<html", "a web page"],
  ["\xff\xfe\0\0", "UTF-32 text"],
  ["\0\0\xfe\xff", "UTF-32 text"],
];

function wrongFormat(name: string): WordListError {
  return new WordListError(`This is ${name}. Save it as CSV or plain text (UTF-8) and try again.`);
}

function refuseOtherFormats(start: string): void {
  const format = OTHER_FORMATS.find(([signature]) => start.toLowerCase().startsWith(signature.toLowerCase()));
  if (format) throw wrongFormat(format[1]);
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** With no byte-order mark, UTF-16 shows in its small high bytes or, for Chinese and the like, in its line ends. */
function utf16Order(start: Uint8Array, isUtf8: boolean): string | undefined {
  const view = new DataView(start.buffer, start.byteOffset, start.length);
  const orders = ["utf-16le", "utf-16be"].map((name) => {
    const units = Array.from({ length: start.length >> 1 }, (_, at) => view.getUint16(at * 2, name === "utf-16le"));
    const alphabetic = units.filter((unit) => unit >= 9 && unit < 0x900 && unit % 256 !== 0).length;
    const likely = alphabetic > units.length / 2 || (!isUtf8 && start.length % 2 === 0 && units.includes(0x0a));
    return { name, marked: units[0] === 0xfeff, likely };
  });
  return (orders.find((order) => order.marked) ?? orders.find((order) => order.likely))?.name;
}

export function decode(content: Uint8Array | string): Decoded {
  if (typeof content === "string") {
    refuseOtherFormats(content.slice(0, 16));
    return { text: content, encoding: "Unicode" };
  }
  const start = content.subarray(0, SNIFFED_BYTES);
  refuseOtherFormats(String.fromCharCode(...start.subarray(0, 16)));

  const utf8 = decodeStrictly(content, "utf-8");
  const order = utf16Order(start, utf8 !== undefined);
  const utf16 = order && decodeStrictly(content, order);
  if (utf16 !== undefined) return { text: utf16, encoding: "UTF-16" };
  if (utf8 !== undefined) return { text: utf8, encoding: "UTF-8" };
  if (start.some((byte) => byte < 9)) throw wrongFormat("not a text file, or a damaged one");
  return { text: decodeWindows1252(content), encoding: "Windows-1252" };
}
