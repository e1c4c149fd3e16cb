import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const CHAT_SECRET = "s3cr3t-of-the-hook";

/** A chat's webhook on loopback, for one test. It keeps its `posts`, and a test may change how it `answer`s. */
export async function mockChat() {
  const chat = { posts: [], answer: (response) => response.end("ok") };
  const server = createServer(async (request, response) => {
    chat.posts.push({ url: request.url, ...(await json(request)) });
    chat.answer(response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(chat, { url: `http://127.0.0.1:${server.address().port}/hooks/${CHAT_SECRET}` });
}
