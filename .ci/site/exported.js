// Plays the page of `zaidimas export` in Chromium, as a new user would. The command must be on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, PHONE } from "./browser.js";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "exported-"));
const browser = await launch();
const phone = await browser.newContext(PHONE);
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

const zaidimas = (words, input) => execFileSync("zaidimas", words.split(" "), { cwd: folder, input, stdio: "pipe" });

/** Solves a game with some files, exports it, and opens the page on a phone. */
async function open(game, files = {}) {
  for (const [name, contents] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), contents);
  zaidimas(`solve ${game} --threads 1 --save game.json --force`);
  zaidimas("export game.json --save game.html --force");
  await phone.pages()[0]?.close();
  const page = await phone.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(pathToFileURL(path.join(folder, "game.html")).href);
  return page;
}

/** Presses a button by the keyboard, which no guard against double taps delays. */
const press = (page, name) => page.getByRole("button", { name }).press("Enter");

const shows = async (page, id, pattern) => assert.match(await page.locator(`#${id}`).innerText(), pattern);

const coloursOf = (page) => page.$$eval("#guess .tile", (tiles) => tiles.map((tile) => tile.classList[1]).join(""));

async function answer(page, colours) {
  await page.$$eval(
    "#guess .tile",
    (tiles, wanted) => {
      for (const [i, tile] of tiles.entries()) while (!tile.classList.contains(wanted[i])) tile.click();
    },
    colours,
  );
  await press(page, "These are the colours");
}

async function confess(page, secret) {
  await page.fill("#secret", secret);
  await page.press("#secret", "Enter");
}

const PEGS = "mastermind --length 2 --symbols 3 --heuristic first";
const WORDLE = "wordle --secrets s.txt --guesses g.txt --first-guess catch";
const WORDS = { "s.txt": "batch catch hatch latch match", "g.txt": "blimp natch ratch" };

test("a reload, the browser's Back and a new start lose nothing", async () => {
  const page = await open(PEGS);
  await press(page, /^1 bull, 0 cows/);
  await page.reload();
  await shows(page, "history", /11: 1 bull/);
  await press(page, /^0 bulls, 1 cow/);
  await page.goBack();
  await page.waitForFunction(() => document.getElementById("turn").textContent === "Guess 2");
  await press(page, "Start again");
  await shows(page, "turn", /Guess 1/);
  await press(page, "Return to the last game");
  await shows(page, "turn", /Guess 2/);
});

test("a double tap answers once", async () => {
  const page = await open("mastermind --heuristic first");
  await press(page, /^1 bull, 0 cows/);
  // The page's clock stands still, since a loaded machine may be slow to send the second tap.
  await page.evaluate(() => {
    const times = new WeakMap();
    function get() {
      if (!times.has(this)) times.set(this, window.now ?? 0);
      return times.get(this);
    }
    Object.defineProperty(Event.prototype, "timeStamp", { get });
  });
  const tap = () =>
    page
      .locator("#answers button")
      .first()
      .tap({ position: { x: 20, y: 20 } });
  await tap();
  await tap();
  await shows(page, "turn", /Guess 3/);
  await page.evaluate("window.now = 1000");
  await tap();
  await shows(page, "turn", /Guess 4/);
});

test("it finds the wrong answer, and corrects it", async () => {
  const page = await open(PEGS);
  await press(page, /^1 bull, 0 cows/);
  await press(page, /^0 bulls, 1 cow/);
  await press(page, /That is not it|My answer is not here/);
  await confess(page, "13");
  await shows(page, "verdict", /For 13, answer 2 \(12\) should be: 1 bull, 0 cows/);
  await press(page, "Correct it");
  await shows(page, "guess", /13/);
});

test("Wordle explains its colours, blames nobody too soon, and keeps what was entered", async () => {
  const page = await open(WORDLE, WORDS);
  await shows(page, "legend", /green: in its place.*yellow: in another place.*black: not in the word/s);
  assert.equal(await page.locator("#doubt").isVisible(), false);
  await answer(page, "YGGGG");
  await shows(page, "suspicion", /not in my list, or a colour is wrong.*answer 1/);
  await page.reload();
  assert.equal(await coloursOf(page), "YGGGG");
  await answer(page, "BGGGG");
  await press(page, "Back");
  assert.equal(await coloursOf(page), "BGGGG");
});

/** Answers as the library scores, until the page has found the secret. */
async function play(page, game, secret) {
  for (let turn = 0; turn < 9 && !/Found/.test(await page.locator("#turn").innerText()); turn++) {
    const guess = await page.$$eval("#guess .tile", (tiles) => tiles.map((tile) => tile.textContent).join(""));
    const told = zaidimas(`play ${game} --secret ${secret} --no-review`, `${guess}\n`).toString();
    await answer(page, told.match(/: ([BYG]+); /)?.[1] ?? "G".repeat([...guess].length));
  }
  await shows(page, "turn", /Found/);
  assert.equal(await page.locator("#guess").innerText(), secret);
}

test("Wordle finds an allowed word that is no listed secret, and owns up to one that it does not know", async () => {
  const page = await open(WORDLE, { ...WORDS, "all.txt": Object.values(WORDS).join(" ") });
  await play(page, "wordle --guesses all.txt", "ratch");
  await press(page, "Back");
  await answer(page, "BGGGG");
  await confess(page, "Watch");
  await shows(page, "verdict", /Watch is not among my secrets/);
});

for (const [secret, flags, ...others] of [
  ["strawberry", "", "blackberry", "watermelon", "grapefruit"],
  ["48-32=16", "", "12+35=47", "9*8-2=70", "10+20=30"],
  ["balık", "", "bilek", "kılıç", "iplik"],
  ["ילדים", "", "מכתבה", "מלכים", "שולחן"],
  ["κήπος", "", "σκάλα", "λόγος", "στόμα"],
  ["limão", " --ignore-accents", "fogão", "carta", "ótimo"],
  ["사람", "", "바람", "가방", "사랑"],
]) {
  test(`Wordle finds ${secret}, listed or not, and its tiles fit a phone`, async () => {
    const files = { "s.txt": others.join("\n"), "all.txt": [secret, ...others].join("\n") };
    for (const secrets of ["all.txt", "s.txt"]) {
      const page = await open(
        `wordle --secrets ${secrets} --guesses all.txt --first-guess ${others[0]}${flags}`,
        files,
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
      await play(page, `wordle --guesses all.txt${flags}`, secret);
    }
  });
}

test("a table is a quiz, whose words stay text", async () => {
  const table = "tool,<b>cuts</b>,handles\nsaw,yes,1\naxe,yes,1\n<img src=x>,yes,2\nrake,no,1\n";
  const page = await open("tools.csv --first-guess handles", { "tools.csv": table });
  await shows(page, "guess", /^handles\?$/);
  await press(page, /^1/);
  await shows(page, "guess", /^<b>cuts<\/b>\?$/);
  await press(page, /^yes/);
  await shows(page, "turn", /Known after 2 questions/);
  await shows(page, "guess", /^saw, axe$/);
  await press(page, "That is not it");
  await confess(page, "<img src=x>");
  await shows(page, "verdict", /answer 1 \(handles\?\) should be: 2/);
});
