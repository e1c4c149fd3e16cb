import { printable } from "../base/text.ts";
import { WordListError } from "./types.ts";

export interface Decoded {
  text: string;
  /** As the Encoding Standard names it, such as "utf-8" or "windows-1252". */
  encoding: string;
}

const UNICODE = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be"];
// Given more to choose from, the detector misreads short lists.
const LEGACY = ["cp1251", "cp1252", "cp1253", "cp1255", "cp1256", "shift_jis", "euc-kr", "gb18030"];
const TIE = 0.001;

async function detect(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  const rank = (part: Uint8Array, includeEncodings: string[]) =>
    chardet.detectAll(part, { includeEncodings, maxBytes: part.length + 1, ignoreThreshold: true });
  let ranked = rank(bytes, [...UNICODE, ...LEGACY]);
  // It takes a list that opens with "BMW" or "OTTO" for an image or a font, and names no encoding.
  if (!ranked[0]?.encoding) ranked = rank(bytes.subarray(1), ["ascii", "utf-8", ...LEGACY]);
  // A word or two, such as "niño", can score alike in several code pages.
  const tied = ranked.filter(({ confidence }) => confidence >= (ranked[0]?.confidence ?? 0) - TIE);
  const name = (tied.find(({ encoding }) => encoding === "Windows-1252") ?? tied[0])?.encoding ?? "ascii";
  return name.replace("ascii", "utf-8").replace("16-", "16");
}

/** Turns a file into text, in the given encoding or the detected one. */
export async function decode(bytes: Uint8Array, encoding?: string): Promise<Decoded> {
  const name = encoding ?? (await detect(bytes));
  try {
    // To TextDecoder, plain "utf-16" is little-endian whatever the byte-order mark says.
    const decoder = new TextDecoder(name.toLowerCase() === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : name);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses œ, € and curly quotes.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new WordListError(
      `"${printable(name)}" is not a known encoding. Give --encoding a name such as utf-8, windows-1250 or shift_jis.`,
    );
  }
}
