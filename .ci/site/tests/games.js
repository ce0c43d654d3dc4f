// Playing, assisting and making a key.
import assert from "node:assert/strict";
import fs from "node:fs";
import { PHONE } from "../browser.js";
import { asUser, command, scratch } from "../user.js";

const hinted = (user) => user.page.getAttribute(".note .code", "aria-label");

asUser("the hints win a game of Nim, by keyboard alone", async (user) => {
  await user.open("en/board?game=nim&heaps=1+2+4");
  while (!/won/.test(await user.text(".status"))) {
    for (let tabs = 0; !(await user.count("#hint:focus")); tabs++) {
      assert.ok(tabs < 30);
      await user.press("Tab");
    }
    await user.press("Enter");
    const [move] = (await user.text(".note")).match(/\d:\d/);
    await user.press("Shift+Tab");
    for (let arrows = 0; ; arrows++) {
      const [heap, coins] = (await user.page.getAttribute(":focus", "aria-label")).split(":");
      const key = heap < move[0] ? "Down" : heap > move[0] ? "Up" : coins < move[2] ? "Left" : "Right";
      if (`${heap}:${coins}` === move) break;
      assert.ok(arrows < 10);
      await user.press(`Arrow${key}`);
    }
    await user.press("Enter");
  }
  assert.equal(await user.text(".status"), "You have won!");
});

asUser(
  "a lost game survives a reload and Back, and its review leads to the mistake",
  async (user) => {
    await user.open("en/board?game=chomp&rows=2&columns=2");
    await user.page.tap("#place-b1");
    await user.page.locator(".status", { hasText: "I have won." }).waitFor();
    await user.reload();
    await user.click("#again");
    assert.equal(user.field("moves"), null);
    await user.navigate(() => history.back());
    assert.equal(user.field("moves"), "b1 a2");
    await user.click("#why");
    assert.match(await user.text(".note"), /b1/);
    await user.click("#review");
    assert.match(await user.text(".note"), /b2/);
    await user.click(".note .button");
    await user.click("#place-b2");
    await user.click("#undo");
    assert.equal(user.field("moves"), null);
  },
  PHONE,
);

asUser("each oracle answers, and a saved game is one that the command reads", async (user) => {
  async function begin(oracle, prepare) {
    await user.open("en/guess?length=3");
    await user.click("summary:text('Settings')");
    await user.page.selectOption("[name=oracle]", oracle);
    await prepare?.();
    await user.click(".fields button");
  }
  for (const oracle of ["random", "greedy", "perfect"]) {
    await begin(oracle);
    for (let turn = 0; !(await user.count(".status")); turn++) {
      assert.ok(turn < 7, oracle);
      await user.click("#hint");
      await user.guess(await hinted(user));
    }
    assert.match(await user.text(".status"), /You found it/);
  }

  await begin("fixed", () => user.page.fill("[name=secret]", "728"));
  assert.doesNotMatch(user.page.url().split("#")[1], /728/);
  await user.guess("012");
  assert.match(await user.text("#complaint"), /do not allow the guess 012/);
  assert.equal(await user.page.inputValue("#guess"), "012");
  await user.guess("827");
  await user.guess("728");
  const saved = await user.download("#save");
  const { history } = command("assist", "--length", "3", "--history", saved);
  assert.deepEqual(
    history.map((step) => step.answer),
    ["1A2B", "3A0B"],
  );

  await begin("replay", () => user.page.setInputFiles("[name=record]", saved));
  await user.guess("782");
  assert.match(await user.text(".steps"), /3 found, 1 in place/);

  await begin("human");
  await user.guess("123");
  await user.click(".answers a:has-text('2 found, 0 in place')");
  assert.equal(user.field("steps"), "123 0A2B");

  await user.open("en/guess?length=3&oracle=liar&seed=2");
  for (const guess of ["123", "456", "789", "147", "258", "369"]) await user.guess(guess);
  await user.click("#give_up");
  assert.equal(await user.count(".steps strong:has-text('A lie!')"), 1);
});

asUser(
  "Wordle takes the user's list, and keeps it when a bad one follows",
  async (user) => {
    await user.open("en/guess?game=wordle");
    await user.click("text=Use your own list");
    await user.upload("secrets_file", "žodžiai.csv", "\uFEFFword;count\r\nŽUVIS;3\r\nsaulė;2\r\nkarvė;1\r\n");
    await user.page.fill("[name=guesses]", "kalba");
    await user.click("button.primary");
    assert.match(await user.text(".panel"), /3 secrets and 4 guesses/);
    for (const letter of "kalba") await user.page.tap(`[data-key=${letter}]`);
    await user.click(".entry button");
    assert.equal(await user.count(".steps .tile"), 5);

    await user.open("en/words");
    await user.upload("secrets_file", "picture.png", [0x89, 0x50, 0, 0]);
    await user.click("button.primary");
    assert.match(await user.text("#complaint"), /not a list of words/);

    await user.reload();
    await user.open("en/assist?game=wordle&guess=kalba");
    for (const place of [1, 2]) await user.page.check(`[name=tile${place}][value=G]`);
    await user.click(".stage button.primary");
    assert.equal(await user.page.getAttribute(".large .code", "aria-label"), "karvė");
  },
  PHONE,
);

asUser("assist takes a double click once, and mends a slip", async (user) => {
  await user.open("en/assist?game=mastermind&length=2&symbols=3");
  const { x, y } = await user.page.locator(".answers a").first().boundingBox();
  await user.page.mouse.dblclick(x + 9, y + 9, { delay: 50 });
  await user.page.locator(".steps").waitFor();
  assert.equal(await user.count(".steps li"), 1);

  await user.open("en/assist?game=bulls&steps=1234+0A0B+5678+0A3B+1235+0A2B");
  assert.match(await user.text(".note"), /cannot all be true: 1, 3/);
  await user.click(".note li a");
  assert.match(await user.text(".status"), /Guess 4/);
});

asUser("a table becomes the key that the command finds, and its text stays text", async (user) => {
  const table = "Pets\nname;legs;flies;n\n<img src=x>;4;no;5\nhen;2;yes;1\nemu;2;no;1\nbee;6;yes;2\n";
  await user.open("en/key");
  await user.upload("file", "pets.csv", table);
  await user.click("summary:has-text('Columns')");
  await user.page.fill("[name=weight]", "count");
  await user.click("button.primary");
  assert.match(await user.text("#complaint"), /no column "count"/);
  await user.page.fill("[name=weight]", "n");
  await user.click("button.primary");
  await user.reload();
  fs.writeFileSync(`${scratch}/pets.csv`, table);
  const native = command("solve", `${scratch}/pets.csv`, "--weight", "n", "--minimize", "average");
  assert.equal(
    await user.text(".status"),
    `Questions: ${native.worst} at most, and ${native.average.toFixed(2)} on average.`,
  );
  assert.match(await user.text(".tree"), /<img src=x>/);
  assert.match(fs.readFileSync(await user.download("#strategy"), "utf8"), /legs\?/);
});
