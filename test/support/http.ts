import { request } from "undici";
import { apiOf } from "./api.ts";

/** As much of `fetch` as `apiOf` uses. It takes a fifth of the CPU, which matters when a test makes thousands of calls. */
async function plainFetch(url, init) {
  const { statusCode, headers, body } = await request(url, init);
  return { status: statusCode, headers: new Headers(headers), text: () => body.text() };
}

/** The API of a real server. For one that a test will restart on another port, give a function that returns its URL. */
export function apiAt(url) {
  return apiOf((path, init) => plainFetch((typeof url === "function" ? url() : url) + path, init), "");
}
