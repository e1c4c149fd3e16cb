import { it } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { button, eventually, expectSound, PHONE, seat, startRoom, textOf } from "../support/browser.ts";

const { worker, browser, url } = await startRoom();

it("starts from a saved list without losing an answer, and reads the sheet that is chosen", async () => {
  const host = await worker.api.join("Ms Reyes");
  const path = "/v1/lists/abcdefghijkl";
  const words = [
    { word: "colour", also: ["color"], clue: "red, or blue" },
    { word: "quizás", written: "quizás, tal vez", also: ["tal vez", "acaso"], clue: "perhaps" },
  ];
  await worker.api.call("PUT", path, { ...host, body: { title: "Mixed", words } });
  const page = await browser.device(PHONE);
  await seat(page, host);
  await page.goto(`${url}/host?list=abcdefghijkl`);
  await textOf(page, ".reading").toContain("Read 2 words");
  const box = page.getByLabel("Paste words");
  await box.fill(`${await box.inputValue()}sol, sun`);
  await textOf(page, ".reading").toContain("Read 3 words");
  await expectSound(page, "host-saved-list");
  await button(page, "Save the list").click();
  const saved = async () => (await worker.api.call("GET", path, host)).json.words;
  await eventually(saved).toEqual([...words, { word: "sol", clue: "sun" }]);

  const sheets = [
    { sheet: "Autumn", data: [["cat"], ["dog"]] },
    { sheet: "Spring", data: [["saw"]] },
  ];
  const buffer = Buffer.from(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer());
  await page.getByRole("form", { name: "New list" }).waitFor();
  await page.getByLabel("Choose a file").setInputFiles({ name: "year.xlsx", mimeType: "application/zip", buffer });
  await page.getByLabel("Sheet").selectOption("Spring");
  await textOf(page, ".preview tbody th").toBe("saw");
});
