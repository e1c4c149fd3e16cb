import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { Connection } from "../../cli/backend/connection.ts";
import { Machine } from "../support/machine.ts";
import { answering, hanging, startRelay } from "../support/relay.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Only the proxies below ever see this name. */
const SERVER = "http://hangman.test";
const LIMIT = 1000;

const ask = (proxy, server = SERVER, ms = 20_000) =>
  new Connection(server, { HTTP_PROXY: proxy }, LIMIT).exchange(
    { method: "GET", url: `${server}/v1/health`, headers: {} },
    Date.now() + ms,
  );

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** A SOCKS5 proxy that asks for a login, and then connects everything to `relay`. */
async function startSocks(relay) {
  const socks = {};
  const server = createServer(async (client) => {
    onTestFinished(() => void client.destroy());
    client.on("error", () => {});
    const next = async () => (await once(client, "data"))[0];
    await next();
    client.write(Buffer.of(5, 2));
    const login = await next();
    socks.login = `${login.subarray(2, 2 + login[1])}:${login.subarray(3 + login[1])}`;
    client.write(Buffer.of(1, 0));
    socks.name = String((await next()).subarray(5, -2));
    client.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
    const onward = connect(relay.server.address().port, "127.0.0.1").on("error", () => {});
    client.pipe(onward).pipe(client);
  });
  socks.host = `127.0.0.1:${await listening(server)}`;
  return socks;
}

describe.each([
  ["directly", (relay) => [undefined, relay.url]],
  ["through an HTTP proxy", (relay) => [relay.url]],
  ["through a SOCKS proxy", async (relay) => [`socks5://a:b@${(await startSocks(relay)).host}`]],
])("an answer that comes %s", (_, wayTo) => {
  it("is read up to the limit, and given up past it although it has not ended", async () => {
    const relay = await startRelay();
    const way = await wayTo(relay);
    relay.fault = answering(200, "é".repeat(LIMIT / 2));
    expect(await ask(...way)).toMatchObject({ status: 200, text: "é".repeat(LIMIT / 2) });
    let closed;
    relay.fault = ({ response }) => {
      closed = once(response, "close");
      response.write("x".repeat(LIMIT + 1));
    };
    expect(await ask(...way)).toEqual({ fault: "its answer was too large", again: false });
    await closed;
  });

  it("is not waited for past the deadline", async () => {
    const relay = await startRelay();
    relay.fault = hanging;
    const [proxy, server] = await wayTo(relay);
    expect(await ask(proxy, server, 50)).toEqual({ fault: "it did not answer in time", again: false });
  });
});

describe.each([
  ["100%", "100%"],
  ["a%zz", "a%zz"],
  ["p%40ss%25", "p@ss%"],
  ["123#a/b?c@d:e", "123#a/b?c@d:e"],
])("the proxy password %s", (written, meant) => {
  it("reaches an HTTP proxy", async () => {
    const proxy = await startRelay();
    proxy.fault = ({ request, response }) => void response.end(request.headers["proxy-authorization"]);
    const { text } = await ask(proxy.url.replace("//", `//sam:${written}@`));
    expect(text).toBe(`Basic ${btoa(`sam:${meant}`)}`);
  });

  it("reaches a socks5h proxy, which is left to look up the name", async () => {
    const relay = await startRelay();
    relay.fault = answering(200, "hello");
    const socks = await startSocks(relay);
    expect(await ask(`socks5h://sam:${written}@${socks.host}`)).toMatchObject({ text: "hello" });
    expect(socks).toMatchObject({ login: `sam:${meant}`, name: "hangman.test" });
  });

  it("is not told when the proxy refuses it", async () => {
    const proxy = await startRelay();
    proxy.fault = answering(407, "");
    const { fault } = await ask(proxy.url.replace("//", `//sam:${written}@`));
    expect(fault).toBe(`the proxy ${new URL(proxy.url).host} refused it with status 407`);
  });
});

it.each(["socks4://sam:secret@127.0.0.1:1", "http://sam:secret@", "http://sam:secret", "sam:secret@127.0.0.1:port"])(
  "names the variable that holds %s, and nothing that is in it",
  (proxy) => {
    expect(() => new Connection("https://hangman.test", { HTTPS_PROXY: proxy }, LIMIT)).toThrow(
      /^HTTPS_PROXY is not the address of an HTTP or SOCKS5 proxy(?!.*secret)/,
    );
  },
);

it("says what to set for a school's own certificate, and that advice works", async () => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratchFolder(), name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=school -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const server = createHttpsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
    response.end(JSON.stringify({ updatedAt: null, entries: [] })),
  );
  const command = `leaderboard --server https://127.0.0.1:${await listening(server)}`;
  const machine = new Machine();
  expect(await machine.run(command)).toMatchObject({ code: 1, stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
  expect(await machine.run(command, [], { NODE_EXTRA_CA_CERTS: cert })).toMatchObject({ code: 0, stderr: "" });
});
