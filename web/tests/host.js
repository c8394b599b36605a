// The plainest static host: a sub-path, no special headers, and not even a type for wasm.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../../dist/web/", import.meta.url);
const SUB_PATH = "/some/sub path/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** @typedef {import("node:http").ServerResponse} Reply */

export class Host {
  /**
   * Tests replace these to change or break what is served.
   * @type {(file: string) => Promise<Buffer | string>}
   */
  read = (file) => readFile(new URL(file, SITE));
  /** @type {(file: string, body: Buffer | string, reply: Reply) => void} */
  send = (_file, body, reply) => reply.end(body);

  #server = createServer(async (request, reply) => {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
    const file = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) ? await this.read(file).catch(() => undefined) : undefined;
    if (body === undefined) return reply.writeHead(404).end();
    reply.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    this.send(file, body, reply);
  });

  url = "";

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = new URL(SUB_PATH, `http://127.0.0.1:${port}`).href;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
