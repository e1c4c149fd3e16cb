import { expect, it } from "vitest";
import { serverUrl } from "../../cli/backend/address.ts";
import { proxyFor } from "../../cli/backend/proxy.ts";

it.each([
  ["127.0.0.1:8787", "http://127.0.0.1:8787"],
  ["localhost:8787", "http://localhost:8787"],
  ["192.168.1.20:8787/", "http://192.168.1.20:8787"],
  ["172.31.0.1", "http://172.31.0.1"],
  ["[fd00::1]:8787", "http://[fd00::1]:8787"],
  ["teacher.local:8787", "http://teacher.local:8787"],
  ["172.32.0.1:8787", "https://172.32.0.1:8787"],
  ["Hangman.Example.org", "https://hangman.example.org"],
  ["10.0.0.1.example.org:8787", "https://10.0.0.1.example.org:8787"],
])("takes %s for %s", (typed, server) => {
  expect(serverUrl(typed)).toBe(server);
});

it.each([
  ["http://192.168.7.7:8787", "localhost,192.168.0.0/16", true],
  ["http://192.169.7.7:8787", "localhost,192.168.0.0/16", false],
  ["http://192.168.7.7", "192.168.0.0/99 192.168.0.0/", false],
  ["http://[fd00::1]:8787", "fc00::/7", true],
  ["https://play.example.org", ".Example.org", true],
  ["https://example.org", "example.org:443", true],
  ["https://example.org", "example.org:80", false],
  ["https://notexample.org", "example.org", false],
  ["https://example.org", "*", true],
])("%s with NO_PROXY=%s goes direct: %s", (server, noProxy, direct) => {
  expect(!proxyFor(server, { HTTP_PROXY: "127.0.0.1:3128", NO_PROXY: noProxy })).toBe(direct);
});
