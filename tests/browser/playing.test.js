// A game from its form to its end: terms, clocks, fairness, and a child's fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Visitor, onServer } from "./setup.js";

const clocks = (player) => player.page.getByRole("timer").allInnerTexts();

/** Two taps of a finger in one place, a fifth of a second apart however slow the test is. */
async function doubleTap(player, target, between) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const input = await player.context.newCDPSession(player.page);
  const tap = async (timestamp) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, touchPoints });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
  };
  const start = Date.now() / 1000;
  await tap(start);
  await between();
  await tap(start + 0.2);
}

onServer("playing", (world) => {
  test("a game ends with its trap shown, and a rematch swaps the colours", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.newGame("paper", "human", "human", async () => {
      await player.page.getByLabel("White’s name").fill("<b>Аня");
      await player.page.getByLabel("Black’s name").fill("Bo");
    });
    await player.tap("a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-a4/a2");
    await player.sees("Bo wins!");
    const squares = (kind) => player.page.locator(kind).evaluateAll((all) => all.map((cell) => cell.dataset.square));
    assert.deepEqual([await squares(".trapped"), await squares(".wall")], [["a1"], ["a2", "b2", "b1"]]);
    await player.press("Rematch");
    await player.sees("Bo, your move with White");
    assert.match(await player.page.locator("#far").innerText(), /<b>Аня/);
  });

  test("the board faces Black, and the look and the sound are remembered", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.page.locator(".board.notebook").waitFor();
    await player.newGame("standard", "1", "human");
    await player.crosses(1);
    assert.equal(await player.page.locator(".chequered .cell").first().getAttribute("data-square"), "j1");
    assert.equal(await player.page.locator(".strip").count(), 0);
    await player.press("Settings");
    await player.pick("notebook");
    await player.page.getByRole("radio", { name: "Off" }).check();
    await player.page.reload();
    await player.page.locator(".board.notebook").waitFor();
    await player.press("Settings");
    assert.ok(await player.page.getByRole("radio", { name: "Off" }).isChecked());
  });

  test("a clock gains its increment, stands on another screen, outlasts a reload, and runs out", async (t) => {
    const player = await timedGame(t, { increment: 60 });
    const { clock } = player.context;
    await player.tap("a1-b2/b1");
    await player.crosses(1);
    await clock.fastForward("30:00");
    await player.continueLearning();
    await player.sees("Lesson 1 of");
    await clock.fastForward("50:00");
    await player.press("Play");
    await player.crosses(1);
    await player.page.reload();
    await player.crosses(1);
    const [black, white] = await clocks(player);
    assert.match(black, /^(6\d|70):/);
    assert.equal(white, "101:00");
    await clock.fastForward("01:11:00");
    await player.sees("Black ran out of time");
  });

  /** Two people with a hundred minutes each, in a page whose time the test can wind on. */
  async function timedGame(t, { increment = 0, isFair = false } = {}) {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human", async () => {
      await player.tick("With a clock");
      await player.page.getByLabel("Minutes each").fill("100");
      await player.page.getByLabel("Seconds added").fill(String(increment));
      if (isFair) await player.tick("Fair game");
    });
    await player.context.clock.install();
    await player.page.reload();
    return player;
  }

  /** Black's time and White's, up to the next ten minutes. */
  const minutes = async (player) => (await clocks(player)).map((time) => Math.ceil(parseInt(time) / 10) * 10);

  test("after Back the clock runs for the side that is asked to move, and a review shows the times then", async (t) => {
    const player = await timedGame(t);
    const { clock } = player.context;
    await player.tap("a1-b2/b1 e5-d4/e4 b2-b3/b2");
    await player.crosses(3);
    await clock.fastForward("30:00");
    await player.tap("d4");
    await player.sees("D4");
    await player.press("Back");
    await player.sees("Black to move");
    await player.press("Back");
    await player.crosses(2);
    await clock.fastForward("50:00");
    await player.page.getByRole("timer").getByText(/^4\d:/).waitFor();
    assert.deepEqual(await minutes(player), [70, 50]);
    await clock.fastForward("51:00");
    await player.sees("White ran out of time");
    await player.press("Back");
    await player.crosses(2);
    assert.deepEqual(await minutes(player), [100, 100]);
  });

  test("a game that is left for another does not get its time back", async (t) => {
    const player = await timedGame(t, { isFair: true });
    await player.tap("a1-b2/b1");
    await player.crosses(1);
    await player.context.clock.fastForward("30:00");
    await player.newGame("paper", "human", "human");
    await player.crosses(0);
    await player.press("Games");
    await player.openCard("1 move");
    await player.crosses(1);
    assert.match((await clocks(player))[0], /^(6\d|70):/);
  });

  test("a fair game has no help until it is over, and resigning asks first", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.press("Wins");
    await player.page.locator(".wins").first().waitFor();
    await player.newGame("paper", "human", "human", () => player.tick("Fair game"));
    await player.tap("a1-b2/b1");
    await player.crosses(1);
    await player.page.keyboard.press("KeyH");
    await player.press("Back");
    await player.tap("a1");
    await player.sees("no hints and no take-backs");
    await player.press("Analyse");
    await player.sees("Its analysis opens when it is over");
    assert.equal(await player.page.locator(".mark, .toggles, .assessment, .strokes *").count(), 0);
    await player.press("Back to the game");
    await player.press("Forward");
    await player.sees("Black to move");
    await player.menu("Resign");
    await player.press("Play on");
    assert.equal((await player.stored())[0].game.outcome, null);
    await player.resign();
    await player.press("Review");
    await player.page.locator(".graph").waitFor();
  });

  test("a fair game does not fork between two tabs", async (t) => {
    const first = await Visitor.arrive(t, world, DESKTOP);
    await first.newGame("paper", "human", "8", () => first.tick("Fair game"));
    await first.tap("a1-b2/b1");
    await first.crosses(2);
    const second = await first.anotherTab();
    await second.crosses(2);
    await second.resign();
    await first.sees("White resigned");
    assert.equal((await first.stored()).length, 1);
  });

  test("a wrong entry that is hidden stops nothing, and a custom size is remembered", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    const custom = async (columns) => {
      await player.unfold();
      await player.pick("custom");
      await player.page.getByLabel("Columns").fill(columns);
    };
    await player.newGame("paper", "human", "human", async () => {
      await custom("12");
      await player.pick("standard");
    });
    await player.cell("j10").waitFor();
    await player.newGame("paper", "human", "human", () => custom("7"));
    await player.page.reload();
    await player.press("New game");
    assert.equal(await player.page.getByLabel("Columns").inputValue(), "7");
    await player.press("Close");
    await player.press("Teacher");
    await player.page.getByRole("spinbutton", { name: "Puzzles", exact: true }).fill("");
    await player.pick("rules");
    assert.match((await player.download("Download the PDF")).toString("latin1"), /^%PDF/);
  });

  test("a hint stays when an overlay is switched on", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human");
    await player.press("Hint");
    await player.sees("Think of the centre");
    await player.press("Reach");
    await player.sees("Small numbers");
    assert.equal(await player.page.getByText("Think of the centre").count(), 1);
    await player.tap("a1-b2/b1");
    await player.crosses(1);
    assert.equal(await player.page.getByText("Think of the centre").count(), 0);
  });

  test("a double tap does one thing", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.newGame("paper", "human", "human");
    await player.tap("a1-b2/b1 e5");
    await doubleTap(player, player.cell("d4"), () => player.sees("Now shoot an arrow from D4"));
    await doubleTap(player, player.button("Cancel"), () => player.sees("Black to move"));
    await player.seesBoard("....B ..... ..... .W... .x...");

    await player.continueLearning();
    await player.tap("b2");
    await player.page.locator("#controls .primary").waitFor();
    await doubleTap(player, player.button("Next"), () => player.sees("Lesson 2 of"));
    await player.sees("Lesson 2 of");

    await player.press("Teacher");
    await player.pick("rules");
    const files = [];
    player.page.on("download", (file) => files.push(file.suggestedFilename()));
    const first = player.page.waitForEvent("download");
    await doubleTap(player, player.button("Download the PDF"), () => first);
    await player.pick("board");
    await player.download("Download the PDF");
    assert.deepEqual(files, ["Amazons - The rules.pdf", "Amazons - A board with counters.pdf"]);
  });

  test("the browser's Back closes a dialog, and moves between screens", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    const isOn = (name) => player.page.locator('[aria-current="page"]', { hasText: name }).waitFor();
    const go = (steps) => player.page.evaluate((count) => history.go(count), steps);
    await player.newGame("paper", "human", "human");
    await player.press("Learn");
    await player.press("Games");
    await player.press("New game");
    await go(-1);
    await player.dialog.waitFor({ state: "detached" });
    await isOn("Games");
    await player.press("Settings");
    await player.press("Close");
    await go(-1);
    await isOn("Learn");
    await go(-1);
    await isOn("Play");
    await go(1);
    await player.press(/^Continue/);
    await player.sees("Lesson 1 of");
    await player.press("Skip");
    await player.sees("Lesson 2 of");
    await go(-1);
    await player.sees("Lesson 1 of");
  });

  test("the editor moves an amazon, takes the turn from the crosses, and refuses an empty board", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.press("Analyse");
    await player.press("Set up a position");
    await player.tap("b1 c2 d3");
    await player.pick("white");
    await player.tap("a3");
    await player.submit();
    await player.seesBoard("....B ..... W..x. ..x.. .x...");
    await player.sees("Black to move");
    await player.press("Set up a position");
    await player.press("Clear");
    await player.press("Done");
    await player.sees("White has no amazon");
  });
});
