import { WordListError } from "./types.ts";

// Bytes 0x80 to 0x9f. Some Node versions decode them as Latin-1 controls, even when asked for Windows-1252.
const EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** What other encodings look like when they are read as Windows-1252. */
const MISREAD = [
  /\ufffd/, // a byte with no meaning
  /[À-ÿ]{4}|[¡-ÿ]{6}|^(?:[¡-ÿ]{2,3}\r?\n){2}/m, // Cyrillic, Greek, Hebrew, Arabic, Chinese, Korean
  /[ƒ‚†‡ˆ‰][\wÀ-ÿ¡-¿]*[ƒ‚†‡ˆ‰]/, // Japanese
  /[a-zß-ÿ][¡-¬¯±-³¶¸-º¼-¿˜™][a-zß-ÿ]|[a-z][ŠŒŽŸ‚ƒ†‡ˆ‰¹]|^[³¹¿][a-zó]+$/m, // Polish, old Mac, DOS
  /[ÂÃ][¡-¿]|â€/, // UTF-8 with a stray byte
];

/** Letters that no Western language has together, but that Czech, Croatian and Turkish turn into. */
const STRANGERS: [RegExp, RegExp][] = [
  [/[øèæ]/, /[šžì]\w/],
  [/ø/, /[ùý]/],
  [/[ýþð]/, /[çü]/],
];

export function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  const strangers = STRANGERS.filter(([, other]) => other.test(text)).map(([letter]) => letter);
  for (const sign of [...MISREAD, ...strangers]) {
    const at = text.search(sign);
    if (at < 0) continue;
    const line = text.slice(0, at).split(/\r\n?|\n/).length;
    throw new WordListError(
      `Line ${line} is in an encoding other than UTF-8, UTF-16 or Windows-1252, so its letters would come out wrong. ` +
        'Save the file as UTF-8 (in Excel, "CSV UTF-8") and try again.',
    );
  }
  return text;
}
