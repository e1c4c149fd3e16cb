// This entry uses a browser's own decoders, and the library's tables only in Node.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { WordListError } from "./types.ts";
import { quoted } from "./wording.ts";

// Given more to choose from, the detector misreads short lists.
const LEGACY = ["cp1251", "cp1252", "cp1253", "cp1255", "cp1256", "shift_jis", "euc-kr", "gb18030"];
const includeEncodings = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", ...LEGACY];

/** Turns a file into text. `encoding` is as the Encoding Standard names it, and `isSure` unless it was guessed. */
export async function decode(
  bytes: Uint8Array,
  given?: string,
): Promise<{ text: string; encoding: string; isSure: boolean }> {
  const { chardet } = await import("jschardet");
  const name = given ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";
  const encoding = normalizeEncoding(name.replace(/^ascii$/, "utf-8").replace("16-", "16"));
  if (!encoding) {
    throw new WordListError(
      `${quoted(name)} is not a known encoding. Give --encoding a name such as utf-8, windows-1250 or shift_jis.`,
    );
  }
  const marked = getBOMEncoding(bytes);
  const isSure = !!(given ?? marked) || encoding === "utf-8";
  return { text: legacyHookDecode(bytes, encoding), encoding: marked ?? encoding, isSure };
}
