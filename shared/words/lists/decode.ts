import { printable } from "../../game/text.ts";
import { WordListError } from "./types.ts";

export interface Decoded {
  text: string;
  /** As the Encoding Standard names it, such as "utf-8" or "windows-1252". */
  encoding: string;
}

/** The encodings that the detector may choose, with TextDecoder's names. Given more, it misreads short lists. */
const CANDIDATES: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1253: "windows-1253",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp932: "shift_jis",
  cp949: "euc-kr",
  gb18030: "gb18030",
};

async function detect(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: Object.keys(CANDIDATES), maxBytes: bytes.length + 1, compatNames: false };
  // It names no encoding for what it takes to be binary, which includes a list that opens with "BMW".
  return CANDIDATES[chardet.detect(bytes, options).encoding ?? ""] ?? "utf-8";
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
