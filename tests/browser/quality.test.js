// Ways of use, and mishaps with tabs and storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Visitor, onServer, storageSample, withStorage } from "./setup.js";

const AFTER_ONE = "....B ..... ..... .W... .x...";

onServer("quality", (world) => {
  test("a move by keyboard alone, on a Russian layout, and by dragging", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human");
    await player.cell("a1").focus();
    for (const key of ["Enter", "ArrowUp", "ArrowRight", "Enter", "ArrowDown", "Space"])
      await player.page.keyboard.press(key);
    await player.seesBoard(AFTER_ONE);
    assert.match(
      await player.page.getByRole("status").allInnerTexts().then(String),
      /Black to move.*White: A1-B2\/B1/s,
    );
    await player.cell("e5").dragTo(player.cell("d4"));
    await player.sees("Now shoot an arrow from D4");
    await player.page.keyboard.press("Escape");
    await player.seesBoard(AFTER_ONE);
    await player.page.keyboard.press("KeyF");
    await player.seesBoard("...x. ...W. ..... ..... B....");
    await player.cell("e5").focus();
    await player.page.keyboard.press("ArrowUp");
    assert.equal(await player.page.locator(":focus").getAttribute("data-square"), "e4");
    await player.page.dispatchEvent("body", "keydown", { key: "я", code: "KeyZ" });
    await player.crosses(0);
    await player.page.keyboard.press("Control+Shift+KeyZ");
    await player.crosses(1);
    await player.button("Settings").press("Enter");
    await player.page.keyboard.press("Escape");
    await player.button("Settings").and(player.page.locator(":focus")).waitFor();
  });

  test("a tap that slips over an edge is no drag, and the focus outlives its button", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human");
    const { page } = player;
    const { x, y, width } = await player.cell("a1").boundingBox();
    await page.mouse.move(x + width - 4, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width + 4, y + 20);
    await page.mouse.up();
    await player.sees("amazon on A1 go");
    await player.tap("b2 b1");
    await player.crosses(1);
    await page.getByRole("button", { name: "Back" }).press("Enter");
    await player.crosses(0);
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").innerText(), "Forward");
  });

  test("a review outlives a reload and moves after the game's end; the print form keeps its entries", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE, "#v=1&fen=4q/5/5/5/Q4_w&n=3&moves=a1b2b1.e5d4e4.b2a1b2");
    await player.press("Review the game");
    await player.page.locator("[role=status] .verdict.bad").waitFor();
    await player.press("Show what follows");
    await player.crosses(4);
    await player.page.reload();
    await player.page.locator(".graph").waitFor();
    await player.press("Teacher");
    await player.page.getByRole("spinbutton", { name: "Puzzles", exact: true }).fill("7");
    await player.press("Play");
    await player.press("Teacher");
    assert.equal(await player.page.getByRole("spinbutton", { name: "Puzzles", exact: true }).inputValue(), "7");
  });

  test("two tabs show one game, and one study", async (t) => {
    const first = await Visitor.arrive(t, world, DESKTOP);
    await first.newGame("paper", "human", "human");
    await first.tap("a1-b2/b1");
    await first.crosses(1);
    const second = await first.anotherTab();
    await second.tap("e5-e4/e5");
    await first.crosses(2);
    for (const tab of [first, second]) {
      await tab.press("Analyse");
      await tab.press("Comment");
    }
    for (const [tab, text] of [
      [first, "One"],
      [second, "Two"],
    ]) {
      await tab.dialog.locator("textarea").fill(text);
      await tab.submit();
    }
    await first.page.locator(".comment", { hasText: /One\s+Two/ }).waitFor();
    assert.equal((await first.stored()).length, 1);
  });

  test("storage of version 1 opens whole, beside damage and a damaged link", async (t) => {
    const stored = { ...storageSample("v1"), "amazons.v1.game.broken": "{oops" };
    const player = await Visitor.arrive(t, world, withStorage(world, stored));
    await player.sees("is damaged. It was skipped");
    await player.seesBoard("..... ...Bx ..... .W... .x...");
    await player.open("#v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1");
    await player.sees("This link is damaged");
    await player.crosses(2);
    await player.paste("a1-b2/b1");
    await player.page.getByText("This link is damaged").waitFor({ state: "detached" });
    await player.press("Learn");
    await player.button("Naming squares, done: 1 / 2").waitFor();
    await player.press("Puzzles");
    await player.page.getByRole("button", { name: /solved: 3/ }).waitFor();
    assert.equal(await player.page.evaluate(() => localStorage.getItem("amazons.v1.game.broken")), "{oops");
  });
});
