// Prints the site's measures. The times are by the clock, so they mean something only on an idle machine.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, PROJECTOR, serve } from "./browser.js";

const SITE = ".build/dist/site";
const RUNS = 3;

const [server, browser] = [await serve(SITE), await launch()];

/** The median of what a function measures, each time in a new profile with nothing cached. */
async function median(measure) {
  const seconds = [];
  while (seconds.length < RUNS) {
    const page = await browser.newPage(PROJECTOR);
    seconds.push(await measure(page));
    await page.close();
  }
  return seconds.sort((a, b) => a - b)[RUNS >> 1];
}

/** Runs in the page: presses one element as soon as it is there, and notes when it did and when another appears. */
function pressAndAwait([pressed, awaited]) {
  globalThis.times = new Promise((resolve) => {
    let start;
    new MutationObserver(() => {
      if (start === undefined && document.querySelector(pressed)) {
        start = performance.now() / 1000;
        document.querySelector(pressed).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      } else if (document.querySelector(awaited)) resolve({ start, end: performance.now() / 1000 });
    }).observe(document, { childList: true, subtree: true });
  });
}

async function time(page, address, selectors) {
  await page.addInitScript(pressAndAwait, selectors);
  await page.goto(`${server.url}#${address}`);
  return page.evaluate(() => globalThis.times);
}

const files = fs.readdirSync(SITE).map((name) => fs.readFileSync(`${SITE}/${name}`));
const kilobytes = (sizes) => Math.round(sizes.reduce((sum, bytes) => sum + bytes.length, 0) / 1000);
console.log(
  `All files: ${kilobytes(files.map((bytes) => gzipSync(bytes)))} KB with gzip, ${kilobytes(files)} KB without`,
);

const firstMove = await median(async (page) => (await time(page, "en/board?game=hex", [".place", ".last"])).end);
console.log(`From opening the page to the first move on the board: ${firstMove.toFixed(2)} s`);

const proof = await median(async (page) => {
  const { start, end } = await time(page, "en/solve", ["button.primary", ".status"]);
  return end - start;
});
const native = await median(() => {
  const start = performance.now();
  execFileSync("lua5.4", ["-e", 'assert(require("zaidimas").rules("zaidimas"):solve().proved)']);
  return (performance.now() - start) / 1000;
});
console.log(
  `Proving six: ${proof.toFixed(2)} s, natively ${native.toFixed(2)} s: ${(proof / native).toFixed(1)} times`,
);

await browser.close();
server.close();
