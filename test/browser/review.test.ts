import { expect, it } from "vitest";
import { button, PHONE, seat, startRoom, textOf } from "../support/browser.ts";

const { worker, browser, url } = await startRoom();

async function reviewOf(pack, word, language, keys) {
  await worker.api.admin("PUT", `/packs/${pack}`, { words: [{ word, difficulty: "medium" }], language });
  const page = await browser.device(PHONE);
  const fetched = [];
  page.on(
    "request",
    (request) => request.url().includes("/dictionary/") && fetched.push(new URL(request.url()).pathname),
  );
  await seat(page, await worker.api.join(`On-${pack}`));
  await page.goto(`${url}/play?pack=${pack}`);
  await page.locator(".stage").waitFor();
  await page.keyboard.type(keys);
  await textOf(page, "#turn").toContain("You won");
  expect(fetched).toEqual([]);
  await button(page, "Review").click();
  await textOf(page, "dialog").toContain("Judged against");
  return { text: await page.locator("dialog").innerText(), fetched };
}

it("judges an English game against the dictionary's words of one length", async () => {
  const { text, fetched } = await reviewOf("box", "chest", undefined, "chewqst");
  expect(text).toMatch(/English dictionary[\s\S]*q\s+miss\s+no match/);
  expect(fetched).toEqual(["/dictionary/5.txt"]);
});

it("calls no guess impossible in another language, and fetches no dictionary", async () => {
  const { text, fetched } = await reviewOf("casa", "perro", "es", "perwo");
  expect(text).toMatch(/Judged against only \d+ words[\s\S]*w\s+miss\s+long shot[^%]*low/);
  expect(fetched).toEqual([]);
});
