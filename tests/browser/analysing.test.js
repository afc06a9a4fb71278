// Live analysis, studies, puzzles on large boards, and progress.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Visitor, amazons, bothWays, onServer } from "./setup.js";

const OPENING = "d1-d7/g7 g10-g8/c4 j4-h6/h9 a7-c5/e3";

/** Whether the page asks for a search in the game that `OPENING` begins. */
function isSearch(request) {
  return ['"assess"', "d1-d7/g7"].every((part) => request.postData()?.includes(part));
}

/** From now on no such search gets its answer, so the latest is always under way. Returns a list that collects them. */
async function holdSearches({ page }) {
  const held = [];
  await page.route("**/api/call", (route) => (isSearch(route.request()) ? held.push(route) : route.continue()));
  return held;
}

function diagramOn({ page }) {
  return page.locator("#board [role=row]").evaluateAll((rows) => {
    const letters = { white: "W", black: "B", arrow: "x" };
    const letter = (cell) => letters[Object.keys(letters).find((kind) => cell.querySelector(`.${kind}`))] ?? ".";
    return rows.map((row) => [...row.children].map(letter).join("")).join("\n");
  });
}

bothWays("analysing", (world) => {
  test("a phone shows the board, the bar and the best move at once, and a line can be played", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.openRecord(OPENING);
    await player.page.locator(".lines li:first-child button").first().waitFor();
    for (const part of ["#board", ".chance-bar", ".assessment", ".strokes"]) {
      // It is found and measured in one step, since every new result of the search replaces it.
      const measure = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
      const { top, bottom, height } = await player.page.evaluate(measure, part);
      assert.ok(height > 0 && top >= 0 && bottom <= PHONE.viewport.height, part);
    }
    await player.inspect(`live-phone-${world.way}`);
    await player.page.locator(".lines li:first-child button").nth(1).click();
    await player.crosses(6);
    await player.press("Back to the game");
    await player.crosses(4);
  });

  test("there are up to five lines and a map, and a proof replaces the estimate", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.openRecord(OPENING);
    await player.page.getByLabel("Lines").selectOption("5");
    await player.page.locator(".lines li b.estimate").nth(4).waitFor();
    await player.press("Territory");
    await player.page
      .getByRole("gridcell", { name: /likely to go to Black/ })
      .first()
      .waitFor();
    await player.inspect(`live-desktop-${world.way}`);

    const position = "1q1*1/3*Q/5/Qq3/2*2 b";
    const { winner } = JSON.parse(amazons(["solve", position, "--json"]));
    await player.openRecord(position);
    await player.page
      .locator(".lines li b.proven")
      .first()
      .getByText(new RegExp(`${winner} wins`, "i"))
      .waitFor();
  });

  test("a puzzle on the large board accepts a winning move", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.goToPuzzles();
    await player.press("10×10");
    await player.press("Ending");
    await player.press("Solve puzzles");
    await player.cell("j10").waitFor();
    await player.inspect(`large-puzzle-${world.way}`);
    const { winning_moves } = JSON.parse(amazons(["solve", "-", "--all", "--json"], await diagramOn(player)));
    await player.tap(winning_moves.at(-1));
    await player.sees(/Yes|Right|Solved/);
  });
});

onServer("studying", (world) => {
  test("the search stops when it is switched off, and when the player leaves", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    const during = (event, act) => Promise.all([player.page.waitForEvent(event, isSearch), act()]);
    const held = await holdSearches(player);
    await during("request", () => player.openRecord(OPENING));
    await player.sees("Looking deeper");
    await during("requestfailed", () => player.press("Analyse live"));
    await player.page.keyboard.press("KeyZ");
    await player.crosses(3);
    await player.page.reload();
    await player.crosses(3);
    assert.equal(await player.page.locator(".chance-bar").count(), 0);
    assert.equal(held.length, 1);

    await during("request", () => player.press("Analyse live"));
    await during("requestfailed", () => player.press("Games"));
  });

  test("a button stays under the finger while the panel is drawn again", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.openRecord(OPENING);
    const first = player.page.locator(".line button").first();
    await first.hover();
    await player.page.mouse.down();
    await player.sees("million positions");
    await player.page.mouse.up();
    await player.crosses(5);
  });

  test("comments, promoted and deleted lines are kept in SGF, and the game stays as played", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.openRecord(OPENING);
    for (const side of ["a7-b7/b8", "a7-a6/a5", "a7-a8/a9"]) {
      await player.page.keyboard.press("KeyZ");
      await player.crosses(3);
      await player.tap(side);
      await player.crosses(4);
    }
    await player.press("Comment");
    await player.dialog.locator("textarea").fill("<b>too] slow\\</b>");
    await player.submit();
    await player.press("Make first");
    await player.press(/A7-A6/);
    await player.press("Delete from here");
    await player.submit();
    await player.crosses(3);
    await player.page.reload();
    await player.press(/A7-A8/);
    await player.sees("<b>too] slow\\</b>");
    await player.inspect("study");

    await player.menu("Share");
    await player.unfold();
    const sgf = (await player.download("SGF")).toString();
    const fourthMoves = [...sgf.matchAll(/;B\[(ad....)\]/g)].map(([, points]) => points);
    assert.deepEqual(fourthMoves, ["adcfeh", "adacab", "adbdbc"]);
    assert.ok(sgf.includes("C[<b>too\\] slow\\\\</b>]"));
  });

  test("a lost game shows in the progress, and its mistakes become puzzles", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    const { winning_moves } = JSON.parse(amazons(["solve", "--all", "--json"]));
    assert.ok(!winning_moves.includes("a1-a2/a1"));
    await player.newGame("paper", "human", "4");
    await player.tap("a1-a2/a1");
    await player.crosses(2);
    await player.resign();
    await player.press("Games");
    await player.press("My progress");
    await player.sees("Too few games");
    await player.sees("0–1");
    await player.press(/Review the latest games/);
    await player.sees("From 1 reviewed game");
    await player.inspect("progress");
    await player.press("Practise my mistakes");
    await player.seesBoard("....B ..... ..... ..... W....");
    const mended = player.page.locator(".steps .done");
    for (let crosses = 0; !(await mended.count()); crosses += 2) {
      await player.tap(JSON.parse(amazons(["solve", "-", "--json"], await diagramOn(player))).best);
      await mended
        .or(player.page.locator("#board .piece.arrow").nth(crosses + 1))
        .first()
        .waitFor();
    }
  });

  test("a notebook game is tapped in, typed on, and checked", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.press("Analyse");
    await player.press("Check a notebook game");
    const moves = player.dialog.locator("textarea");
    await player.dialog.getByRole("grid").waitFor();
    await player.tap("a1-b2/b1 e5-d4/e4");
    await player.dialog.locator(".piece.arrow").nth(1).waitFor();
    await moves.fill(`${await moves.inputValue()} b2-a1/b2 d4-a4/a2`);
    await player.submit();
    await player.sees("3. B2-A1/B2: turns a win into a loss");
  });

  test("a word can be dragged within a comment", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.openRecord("a1-b2/b1");
    await player.press("Comment");
    const box = player.dialog.locator("textarea");
    await box.fill("first second");
    const { x, y } = await box.boundingBox();
    const { mouse } = player.page;
    await box.press("Home");
    await box.press("Control+Shift+ArrowRight");
    await mouse.move(x + 25, y + 20);
    await mouse.down();
    await mouse.move(x + 250, y + 20, { steps: 20 });
    await mouse.up();
    assert.match(await box.inputValue(), /second ?first/);
  });

  test("a proven loss is not drawn as a suggestion, and Why? waits for a proof", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.openRecord("a1-b2/b1");
    await player.page.locator(".strokes .losing").first().waitFor({ state: "attached" });
    await player.button("Why?").waitFor();
    await player.openRecord(OPENING);
    await player.sees("million positions");
    assert.equal(await player.button("Why?").count(), 0);
  });
});
