import { expect, it } from "vitest";
import { World } from "../support/world.ts";

it("ranks exactly to 100, even among equals, and null beyond", async () => {
  const world = new World();
  for (let index = 202; index > 100; index--) await (await world.api.join(`p${index}`)).playWin();
  await world.advance(2000);
  const ranks = await Promise.all(
    ["p101", "p200", "p201"].map(async (name) => (await world.api.get(`/v1/players/${name}`)).rank),
  );
  expect(ranks).toEqual([1, 100, null]);
  expect((await world.api.board("?limit=100")).at(-1)).toMatchObject({ rank: 100, name: "p200" });
  expect(await world.api.board()).toHaveLength(10);
});
