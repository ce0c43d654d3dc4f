// The course, the tutorials and the worksheets.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { asUser, command, scratch } from "../user.js";

async function write(user, source) {
  await user.page.click("#source");
  await user.page.keyboard.press("Control+a");
  await user.page.keyboard.insertText(source);
}

async function viewSolution(user, name) {
  await user.open(`en/exercise?name=${name}&do=solution`);
  return user.text(".note pre");
}

asUser("work survives a reload, is graded by the command, and opens again elsewhere", async (user) => {
  await write(user, await viewSolution(user, "run"));
  await user.reload();
  await user.page.click("#source");
  await user.press("Control+Enter");
  assert.match(await user.text(".note"), /Passed/);
  await user.page.locator("#source:focus").waitFor();
  await user.press("Escape", "Tab");
  assert.equal(await user.count("#check:focus"), 1);

  await user.open("en/course");
  await user.page.fill("[name=pupil]", "Žemyna");
  const zip = await user.download("button:text('Download')");
  const [pupil] = command("learn", "check", zip, "run", "greedy").pupils;
  assert.deepEqual([pupil.pupil, pupil.passed, pupil.viewed], ["Žemyna", 1, 1]);

  await user.page.evaluate(() => localStorage.clear());
  await user.reload();
  await user.open("en/exercise?name=run");
  await write(user, "-- another try");
  await user.open("en/course");
  await user.page.setInputFiles("[name=work]", zip);
  await user.click("button:text('Open')");
  assert.equal(await user.count(".sign.done"), 1);
  await user.open("en/exercise?name=run");
  assert.match(await user.page.textContent(".panel details pre"), /another try/);
});

asUser("an endless loop is stopped, by the user or by itself, and loses nothing", async (user) => {
  await user.open("en/exercise?name=score");
  await write(user, "function score()\nwhile true do end\nend");
  await user.page.click("#check");
  await user.click("#stop");
  assert.match(await user.text("#complaint"), /Stopped/);
  await user.click("#check");
  assert.match(await user.text(".note"), /score\.lua:2: it was still running/);

  await write(user, "function score() return 1 + score() end");
  await user.click("#check");
  assert.match(await user.text(".note"), /keeps calling itself/);
  await user.click("#reset");
  await user.reload();
  assert.match(await user.page.textContent(".panel details pre"), /1 \+ score\(\)/);
});

asUser("a second tab shows what the first has typed, so it does not write an older text back", async (user) => {
  await user.open("en/exercise?name=run");
  const other = await user.page.context().newPage();
  await other.goto(user.page.url());
  await other.click("#source");
  await other.keyboard.insertText("from_the_other");
  await user.page.locator("#source", { hasText: "from_the_other" }).waitFor();
});

asUser("a lost game is shown on its board, move by move", async (user) => {
  await user.open("en/exercise?name=chomp&do=check");
  const board = () => user.page.locator(".replay .picture:visible").innerHTML();
  const last = await board();
  await user.page.click(".replay label");
  assert.notEqual(await board(), last);
});

asUser("every model solution passes, and every tutorial runs to its end", async (user) => {
  await user.open("en/course");
  const addresses = await user.page.locator("main a").evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  execFileSync("zaidimas", ["learn", "init", `${scratch}/course`]);
  const names = addresses.flatMap((address) => address.match(/exercise\?name=(.*)/)?.[1] ?? []);
  assert.equal(names.length, command("learn", "list", "--dir", `${scratch}/course`).exercises.length);
  for (const name of names) {
    await write(user, await viewSolution(user, name));
    await user.click("#check");
    assert.match(await user.text(".note"), /Passed/, name);
  }
  const tutorials = addresses.filter((address) => address.includes("tutorial"));
  assert.equal(tutorials.length, fs.readdirSync("lua/tutorials").length);
  for (const address of tutorials) {
    await user.open(address);
    while (await user.count("#go_on")) {
      await user.click("#go_on");
      assert.equal(await user.text("#complaint"), "", address);
    }
    assert.ok((await user.count("section h2")) > 1, address);
  }
});

asUser("the worksheets are those of the command", async (user) => {
  await user.open("lt/sheets?kind=hex");
  await user.page.fill("[name=pupils]", "2");
  await user.page.fill("[name=seed]", "12");
  const native = execFileSync("zaidimas", "worksheet hex --pupils 2 --seed 12 --language lt".split(" "));
  assert.equal(fs.readFileSync(await user.download("#download"), "utf8"), native.toString());
});
