// The same results as natively; stopping; working offline; and the size.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE } from "../browser.js";
import { asUser, command, SITE, scratch } from "../user.js";

// No search of these comes near its time limit, so each has one right page.
const BOARDS = ["mnk", "subtraction", "nim", "tree_nim", "chomp", "bridgit&size=3", "hex&size=4"];
const SEEDED = [
  ...BOARDS.flatMap((game, seed) => [
    `en/board?game=${game}&side=black&level=${1 + (seed % 4)}&seed=${seed}&do=reply`,
    `en/board?game=${game}&seed=1&do=hint`,
    `lt/board?game=${game}&seed=1&do=why`,
  ]),
  "en/board?game=mnk&rows=15&columns=15&k=5&moves=h8&level=3&seed=7&do=reply",
  ...["random", "greedy", "liar"].flatMap((oracle, seed) => [
    `en/guess?oracle=${oracle}&seed=${seed}&guess=1123`,
    `lt/guess?game=bulls&oracle=${oracle}&seed=${seed}&guess=0123`,
    `lt/guess?game=wordle&oracle=${oracle}&seed=${seed}&guess=saulė`,
  ]),
  "en/guess?game=mastermind&oracle=perfect&length=3&guess=112",
  "en/guess?game=mastermind&length=3&seed=5&steps=111+1A0B+122+0A1B&over=1&do=review",
  "en/assist?game=mastermind&steps=1122+1A1B",
  "en/assist?game=bulls&steps=0123+0A0B+4567+0A0B",
  "en/solve?game=mastermind&minimize=average&do=solve",
  "en/solve?game=bulls&length=3&minimize=average&do=solve",
  "en/solve?game=wordle&hard=1&minimize=average&do=solve",
  "lt/key",
  "en/exercise?name=chomp&do=check",
  ...["secret", "nim", "chomp", "hex", "mnk", "executor"].map((kind) => `lt/sheets?kind=${kind}&seed=3`),
];

asUser("seeded pages are those of the native core", async (user) => {
  const lines = execFileSync("lua5.4", [".ci/site/respond.lua", scratch, ...SEEDED], { maxBuffer: 1 << 26 });
  const responses = lines.toString().trim().split("\n").map(JSON.parse);
  assert.equal(responses.length, SEEDED.length);
  for (const [i, native] of responses.entries()) {
    assert.equal(native.refusal, undefined, SEEDED[i]);
    await user.open(SEEDED[i]);
    const [shown, expected] = await user.page.evaluate((body) => {
      const copies = [document.getElementById("main").cloneNode(true), document.createElement("main")];
      copies[1].innerHTML = body;
      for (const copy of copies) copy.querySelector("#editor")?.remove();
      return copies.map((copy) => copy.innerHTML);
    }, native.body);
    assert.deepEqual([SEEDED[i], ...shown.split("><")], [SEEDED[i], ...expected.split("><")]);
  }
});

asUser("a search shows its progress and can be stopped; then six is proved", async (user) => {
  await user.open("en/solve?game=bulls&length=5");
  await user.page.click("button.primary");
  await user.page.locator("#doing", { hasText: /looked at: \d+/ }).waitFor();
  await user.click("#stop");
  assert.match(await user.text("#complaint"), /Stopped/);

  await user.click("#zaidimas");
  await user.click("button.primary");
  const native = command("solve", "--threads", "1");
  assert.match(await user.text(".status"), /^Proved: 6 guesses/);
  assert.match(await user.text(".stage"), new RegExp(`: ${native.total} for all`));
  assert.match(fs.readFileSync(await user.download("#page"), "utf8"), /^<!DOCTYPE html>/);
});

asUser("after one visit it works with the server gone", async (user) => {
  await user.open("");
  await user.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  user.server.close();
  await user.reload();
  await user.open("en/exercise?name=run&do=check");
  assert.match(await user.text(".cm-content"), /executor/);
  await user.open("en/guess?game=mastermind&oracle=greedy&guess=1122");
  assert.match(await user.text(".steps"), /256 left/);
});

asUser(
  "every page fits a phone, in both languages, and the browser's language is the first",
  async (user) => {
    await user.open("");
    assert.equal(await user.page.getAttribute("html", "lang"), "lt");
    const pages = ["home", "words", "key", "course", "sheets", "solve", "assist?game=wordle", "assist?game=mastermind"];
    pages.push("board?game=hex&size=11", "guess?game=wordle", "exercise?name=six", "tutorial?name=backwards&chapter=9");
    for (const address of pages.flatMap((page) => [`en/${page}`, `lt/${page}`])) {
      await user.open(address);
      assert.equal(await user.count("#header [aria-current]"), 1, address);
      assert.doesNotMatch(await user.text("h1"), /Sorry|Atsiprašome/, address);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, address);
    }
  },
  { ...PHONE, locale: "lt-LT" },
);

test("all of the site is under 1 MB, compressed", () => {
  const sizes = fs.readdirSync(SITE).map((name) => gzipSync(fs.readFileSync(`${SITE}/${name}`)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1e6, `${sizes}`);
});
