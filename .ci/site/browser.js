// A plain web server on localhost, and Chromium to visit it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";

const { chromium } = createRequire(path.resolve(".build/site/tools.js"))("playwright-core");

// As on many a school's server, .wasm and .json have no type of their own.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Serves a folder under /class/, since a site is seldom at the top of its server. */
export async function serve(folder) {
  const server = http.createServer((request, response) => {
    const name = request.url.match(/^\/class\/([\w.-]*)$/)?.[1];
    const file = path.join(folder, name || "index.html");
    if (name === undefined || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}/class/`, close };
}

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    // As root Chromium does not start with its sandbox, and Playwright then passes --no-sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Waits until the page has asked for all that it is going to. */
export const settle = (page) => page.locator("#main[aria-busy=false]").waitFor();
