import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { request as send } from "undici";
import { onTestFinished } from "vitest";

/**
 * Stands between the CLI and a server for one test. `fault` may answer in the server's place, and is given `forward`
 * to let the server act first. It passes a request on by returning false.
 */
export async function startRelay(target) {
  const relay = { target, seen: [], fault: undefined };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { pathname, search } = new URL(request.url, "http://relay");
    const route = `${request.method} ${pathname}`;
    const { authorization } = request.headers;
    relay.seen.push({ route, url: request.url, authorization, body, at: Date.now() });
    const forward = async () => {
      const headers = { "x-forwarded-for": relay.url, ...(authorization && { authorization }) };
      const answer = await send(relay.target + pathname + search, {
        method: request.method,
        headers,
        body: body || undefined,
      });
      return { status: answer.statusCode, body: await answer.body.text() };
    };
    if (relay.fault && (await relay.fault({ route, request, response, forward, body })) !== false) return;
    const answer = await forward();
    response.writeHead(answer.status, { "content-type": "application/json" }).end(answer.body);
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, "127.0.0.1"), "listening");
  relay.url = `http://127.0.0.1:${server.address().port}`;
  relay.server = server;
  relay.routes = () => relay.seen.splice(0).map(({ route }) => route);
  relay.stop = () => server.close().closeAllConnections();
  onTestFinished(relay.stop);
  return relay;
}

/** A fault for one route only. */
export const on = (wanted, act) => (exchange) => (exchange.route.startsWith(wanted) ? act(exchange) : false);

export const answering =
  (status, body, headers = {}) =>
  ({ response }) => {
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  };

export const droppingTheAnswer = async ({ forward, response }) => {
  await forward();
  response.destroy();
};

export const hanging = () => {};
