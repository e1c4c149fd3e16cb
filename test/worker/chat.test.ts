import { expect, it, onTestFinished, vi } from "vitest";
import { CHAT_SECRET, mockChat } from "../support/chat.ts";
import { World } from "../support/world.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** The first of `names` has found the day's word, and the others have not. */
async function begin({ env, names = ["Ana", "Bo"], ...options } = {}) {
  const chat = await mockChat();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(log.mockRestore);
  const world = new World({ ...options, env: { CHAT_WEBHOOK: chat.url, PUBLIC_URL: "https://words.test/", ...env } });
  const players = await Promise.all(names.map((name) => world.api.join(name)));
  const { word } = await players[0].daily();
  for (const [at, player] of players.entries()) await (at ? player.lose : player.win)(await player.daily());
  const problems = async () => (await world.api.get("/v1/health")).problems;
  return { chat, world, players, word, log, problems };
}

it("posts once at 09:00, on the day the clocks change too, and nothing when nobody has played", async () => {
  const { chat, world, players, word } = await begin({ start: "2027-03-27T12:00:00Z", timeZone: "Europe/Oslo" });
  await world.advanceTo("2027-03-28T06:59:59Z");
  const today = await players[0].daily();
  expect(chat.posts).toEqual([]);
  await world.advance(1000);
  expect(chat.posts.map(({ text }) => text.split("\n"))).toEqual([
    [
      `Yesterday's hangman word was "${word}". 1 of 2 players found it.`,
      "Best scores: Ana (44).",
      "This week's league: 1. Ana (44), 2. Bo (0).",
      "Play today's word: https://words.test/play?mode=daily",
    ],
  ]);
  expect(today.word).not.toBe(word);
  await world.restart();
  await world.advance(10 * HOUR);
  expect(chat.posts).toHaveLength(1);
  await world.advance(20 * DAY);
  expect(chat.posts.slice(1).map(({ text }) => text.split("\n")[0])).toEqual([
    "Ana won last week's league with 44 points.",
  ]);
});

it.each([
  ["slack", (post) => post.text],
  ["discord", (post) => post.url.endsWith("?wait=true") && post.allowed_mentions.parse.length === 0 && post.content],
  ["teams", (post) => post.attachments[0].content.body.map(({ text }) => text).join("\n")],
])("in %s, no name makes a link, a mention or markup", async (CHAT_FORMAT, textOf) => {
  const { chat, world } = await begin({ env: { CHAT_FORMAT }, names: ["www.evil.com", "a _b_ c", "O'Neil-Zoë"] });
  // A backup can hold any name.
  world.state.sql.query("UPDATE league SET name = '<!here> @all *[x](y)`' WHERE name = 'a _b_ c'");
  world.state.sql.query("UPDATE scores SET wins = 1");
  await world.advance(DAY);
  const [, best, league, link] = textOf(chat.posts[0]).split("\n");
  expect(best).toBe("Best scores: www․evil․com (44), a ＿b＿ c (0), O'Neil-Zoë (0).");
  expect(league).toMatch(/^[^<!@*[`]*here[^<!@*[`]*$/);
  expect(link).toContain("https://words.test/play?mode=daily");
});

it("tries again for an hour, through a restart, and then says so without the URL", async () => {
  const { chat, world, log, problems } = await begin();
  chat.answer = (response, { url }) => response.writeHead(404).end(`Cannot POST ${url}`);
  await world.advanceTo("2027-03-11T09:30:00Z");
  await world.restart();
  expect(await problems()).toEqual([]);
  await world.advance(5 * HOUR);
  expect([chat.posts.length, await problems()]).toEqual([7, ["chat_failing"]]);
  const { json } = await world.api.admin("POST", "/chat-test");
  expect(json).toMatchObject({ taken: false, answer: expect.stringContaining("404: Cannot POST") });
  expect(JSON.stringify([json, log.mock.calls])).not.toContain(CHAT_SECRET);
  chat.answer = (response) => response.end("ok");
  expect((await world.api.admin("POST", "/chat-test")).json).toMatchObject({
    taken: true,
    answer: "The chat answered 200: ok",
  });
  expect(await problems()).toEqual([]);
});

it("holds up nobody while the chat is slow, and does not repeat a post that may have arrived", async () => {
  const { chat, world, players, problems } = await begin();
  const arrived = new Promise((resolve) => {
    chat.answer = resolve;
  });
  await world.advanceTo("2027-03-11T08:59:00Z");
  world.time += 60_000;
  await world.ledger.alarm();
  const response = await arrived;
  expect((await players[1].playWin()).status).toBe(200);
  await world.ledger.alarm();
  response.destroy();
  await world.advance(5 * HOUR);
  expect([chat.posts.length, await problems()]).toEqual([1, ["chat_failing"]]);
});

it("keeps a word out of the league once the chat has told it, in a backup too", async () => {
  const { world } = await begin();
  const [early, late] = [await world.api.join("Early"), await world.api.join("Late")];
  const picks = [await early.daily(), await late.daily()];
  await world.advanceTo("2027-03-11T08:00:00Z");
  await early.win(picks[0]);
  await world.advance(2 * HOUR);
  await late.win(picks[1]);
  expect((await late.post(`/v1/games/${picks[1].id}/guesses`, { guess: "" })).json.league.late).toBe(true);
  const other = new World();
  await other.api.admin("PUT", "/backup", (await world.api.admin("GET", "/backup")).json);
  for (const each of [world, other]) {
    await each.advance(60_000);
    expect((await each.api.get("/v1/league")).entries.map(({ name }) => name)).toEqual(["Ana", "Early", "Bo"]);
  }
});

it.each([
  [{ CHAT_FORMAT: "irc" }, "CHAT_FORMAT: Must be one of slack, discord, teams.", ["chat_failing"]],
  [{ CHAT_WEBHOOK: CHAT_SECRET }, "CHAT_WEBHOOK: Must begin with https:// or http://.", ["chat_failing"]],
  [{ CHAT_WEBHOOK: "" }, "CHAT_WEBHOOK is not set.", []],
])("with %j it posts nothing, and says why", async (env, message, expected) => {
  const { chat, world, problems } = await begin({ env });
  await world.advance(DAY);
  expect((await world.api.admin("POST", "/chat-test")).json.answer).toBe(message);
  expect([chat.posts, await problems()]).toEqual([[], expected]);
});
