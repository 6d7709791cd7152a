import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./data.ts";

export const launchOptions = {
  executablePath: process.env.CLIOLAB_CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

const SUB_PATH = "/some/course/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves the built site as a plain host would: under a sub-path, and by default with no special headers. */
export async function serveSite(folder = join(root, "dist/site"), headers = {}) {
  const served = new Set();
  const server = await listen(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(SUB_PATH.length));
    const body = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    served.add(file);
    response
      .writeHead(200, {
        ...headers,
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      })
      .end(body);
  });
  return {
    ...server,
    url: server.origin + SUB_PATH,
    async gzippedBytes() {
      const files = await Promise.all([...served].map((file) => readFile(file)));
      return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
    },
  };
}
