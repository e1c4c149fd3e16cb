import { expect, it } from "vitest";
import { cardSheets } from "../../../shared/reports/cards.ts";

it.each([
  ["clang-torch-post", "words", "clang torch post"],
  ["0123456789", "digits", "012 345 6789"],
])("prints %s in parts", (passcode, kind, printed) => {
  const html = cardSheets({
    server: "http://room.test",
    code: "ACDEFH",
    title: "7b",
    members: [{ name: "Ana", passcode }],
  });
  expect(html).toContain(`type your ${kind}:`);
  expect(html).toContain(`>${printed}</p>`);
});
