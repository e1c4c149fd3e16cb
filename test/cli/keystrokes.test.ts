import { expect, it } from "vitest";
import { splitKeystrokes } from "../../cli/terminal/keystrokes.ts";

it.each([
  ["aé😀\r\n", ["a", "é", "😀", "\r\n"], ""],
  ["\x1b[Aa", ["\x1b[A", "a"], ""],
  ["\x1b[[Aa", ["\x1b[[A", "a"], ""],
  ["\x1b\x1b[Ca", ["\x1b\x1b[C", "a"], ""],
  ["\x1b[?1;2ca", ["\x1b[?1;2c", "a"], ""],
  ["\x1b[Mabca", ["\x1b[Mabc", "a"], ""],
  ["\x1b]11;rgb:0/0/0\x1b\\a", ["\x1b]11;rgb:0/0/0\x1b\\", "a"], ""],
  ["a\x1b[200~b\x1b[A\rc\x1b[201~d", ["a", "\x1b[200~b\x1b[A\rc\x1b[201~", "d"], ""],
  ["a\x1b[200~half a pas", ["a"], "\x1b[200~half a pas"],
  ["a\x1b[1;", ["a"], "\x1b[1;"],
  ["\x1b", [], "\x1b"],
])("splits %j", (input, keystrokes, rest) => {
  expect(splitKeystrokes(input)).toEqual({ keystrokes, rest });
});
