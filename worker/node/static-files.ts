import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";

interface StaticFile {
  bytes: Buffer<ArrayBuffer>;
  /** These two are made when the file is first asked for. */
  gzipped?: Buffer<ArrayBuffer>;
  etag?: string;
}

/** Every static file is sent with these. The build writes them into HEADERS_FILE, from which Cloudflare takes them. */
export const FILE_HEADERS = {
  "Cache-Control": "no-cache",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "X-Robots-Tag": "noindex",
};
export const HEADERS_FILE = "_headers";

/** The pages' scripts and styles. They are read at the start, so that an upgrade cannot change them under a running server. */
export class StaticFiles {
  readonly #files = new Map<string, StaticFile>();

  constructor(folder: string) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      const path = join(folder, name);
      if (name === HEADERS_FILE || !statSync(path).isFile()) continue;
      this.#files.set(`/${name.replaceAll(sep, "/")}`, { bytes: readFileSync(path) });
    }
  }

  /** Undefined if the request is not for one of them. */
  answer({ method, headers }: Request, path: string): Response | undefined {
    const file = this.#files.get(path);
    if (!file || (method !== "GET" && method !== "HEAD")) return undefined;
    file.etag ??= `"${createHash("sha256").update(file.bytes).digest("base64url")}"`;
    const common = { ...FILE_HEADERS, ETag: `W/${file.etag}`, Vary: "Accept-Encoding" };
    if (headers.get("If-None-Match")?.includes(file.etag)) return new Response(null, { status: 304, headers: common });
    const typed = { ...common, "Content-Type": getMimeType(path) ?? "application/octet-stream" };
    if (!/\bgzip\b(?!;\s*q=0(,|$))/.test(headers.get("Accept-Encoding") ?? "")) {
      return new Response(file.bytes, { headers: typed });
    }
    file.gzipped ??= gzipSync(file.bytes);
    return new Response(file.gzipped, { headers: { ...typed, "Content-Encoding": "gzip" } });
  }
}
