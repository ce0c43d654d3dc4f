// What the tests of the site do as its user. Each test has a browser profile of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { launch, PROJECTOR, serve, settle } from "./browser.js";

export const SITE = ".build/dist/site";
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "zaidimas-site-"));

let browser;
before(async () => {
  browser = await launch();
});
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

/** What the native command prints with --json, whatever its exit status. */
export function command(...words) {
  try {
    return JSON.parse(execFileSync("zaidimas", [...words, "--json"]));
  } catch (error) {
    return JSON.parse(error.stdout);
  }
}

function userOf(page, server) {
  const user = {
    page,
    server,
    text: (selector) => page.locator(selector).first().innerText(),
    count: (selector) => page.locator(selector).count(),
    field: (name) => new URLSearchParams(page.url().split("?")[1]).get(name),
    async open(address) {
      if (page.url() === "about:blank") await page.goto(`${server.url}#${address}`);
      else await user.navigate((hash) => location.assign(hash), `#${address}`);
      await settle(page);
    },
    /** Runs a function in the page that changes what follows the #. */
    async navigate(change, argument) {
      await page.evaluate(() => (document.getElementById("main").ariaBusy = "true"));
      await page.evaluate(change, argument);
      await settle(page);
    },
    async reload() {
      await page.reload();
      await settle(page);
    },
    async click(selector) {
      // The page takes two quick presses on a board or an answer for one.
      if (
        await page
          .locator(selector)
          .first()
          .evaluate((target) => target.closest("[data-once]") !== null)
      ) {
        await page.waitForTimeout(400);
      }
      await page.locator(selector).first().click();
      await settle(page);
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settle(page);
    },
    async guess(code) {
      await page.fill("#guess", code);
      await user.press("Enter");
    },
    upload: (name, file, contents) =>
      page.setInputFiles(`[name=${name}]`, { name: file, mimeType: "text/plain", buffer: Buffer.from(contents) }),
    /** Returns the path of the file. */
    async download(selector) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
      const file = path.join(fs.mkdtempSync(`${scratch}/`), download.suggestedFilename());
      await download.saveAs(file);
      return file;
    },
  };
  return user;
}

/** A test, which also fails if the page raises an error, breaks its own policy or asks another host for anything. */
export function asUser(name, act, device = PROJECTOR) {
  test(name, async (t) => {
    const [server, context] = [await serve(SITE), await browser.newContext(device)];
    t.after(() => context.close().then(server.close));
    const [page, faults] = [await context.newPage(), []];
    context.setDefaultTimeout(60_000);
    context.on("request", (request) => request.url().includes(new URL(server.url).host) || faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await act(userOf(page, server), t);
    assert.deepEqual(faults, []);
  });
}
