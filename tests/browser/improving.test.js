// Getting better at 10×10.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Visitor, amazons, bothWays } from "./setup.js";

/** The moves of a weak game, which has mistakes to find. */
function weakGame() {
  const args = [
    "match",
    "3",
    "3",
    "--board",
    "standard",
    "--games",
    "1",
    "--seed",
    "2",
    "--json",
    "-o",
    "target/weak.sgf",
  ];
  return JSON.parse(amazons(args).split("\n")[0]).moves;
}

bothWays("improving", (world) => {
  test("a standard game fits a phone, and outlasts an interruption and a closed tab", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.newGame("standard", "5", "human");
    await player.crosses(1);
    assert.ok((await player.page.locator("#board .last").count()) >= 2);
    const box = await player.page.locator("#stage").boundingBox();
    assert.ok(box.y + box.height <= PHONE.viewport.height);

    await player.newGame("standard", "human", "best");
    await player.tap("g1-g6/e8");
    await player.sees("Thunder the Dragon is thinking");
    await player.page.keyboard.press("KeyZ");
    await player.crosses(0);
    await player.tap("d1-d7/g7");
    await player.sees("Thunder the Dragon is thinking");
    await player.page.close();
    await player.open();
    await player.crosses(2);
    await player.page.getByRole("gridcell", { name: "G7, cross" }).waitFor();
    await player.page.getByRole("gridcell", { name: "G1, white amazon" }).waitFor();
  });

  test("the filling-in is offered, not forced, and skipped on request", async (t) => {
    const [player, moves] = [await Visitor.arrive(t, world, DESKTOP), weakGame().slice(0, -6)];
    await player.openRecord(moves.join(" "));
    await player.crosses(moves.length);
    await player.menu("Play from here");
    await player.submit();
    await player.press("Finish the game");
    await player.sees("cannot move.");
  });

  test("a review has a graph, turning points, faults, refutations, retries and side lines", async (t) => {
    const [player, moves] = [await Visitor.arrive(t, world, DESKTOP), weakGame().slice(0, 14)];
    player.page.setDefaultTimeout(120_000);
    await player.openRecord(moves.join(" "));
    await player.press("Review the game");
    await player.sees(/Turning point: move \d+.*\(estimate\)/);
    assert.equal(await player.page.locator(".graph circle").count(), moves.length);
    await player.page
      .locator(".verdict.bad")
      .getByText(/This seems to be why\. \w/)
      .waitFor();
    const heading = await player.page.locator(".verdict .turning").innerText();
    const number = parseInt(heading);
    await player.inspect(`review-${world.way}`);

    await player.press("Show what follows");
    await player.crosses(number + 2);
    await player.press(new RegExp(`^${number}\\. `));
    await player.press("Try again from here");
    await player.crosses(number - 1);
    const judged = amazons(["review", "-", "--json"], moves.slice(0, number).join(" ")).trim().split("\n");
    await player.tap(JSON.parse(judged.at(-1)).better);
    await player.sees("Yes, that is a good move");
    await player.press("Back to the game");
    await player.sees(heading);
    await player.menu("Share");
    await player.unfold();
    const sgf = (await player.download("SGF")).toString();
    assert.ok(sgf.includes("\n(;"));
    assert.equal(
      amazons(["convert", "-", "--to", "moves"], sgf),
      amazons(["convert", "-", "--to", "moves"], moves.join(" ")),
    );
  });

  test("a review that a reload cuts off starts again, and leaves the board where it was", async (t) => {
    const [player, moves] = [await Visitor.arrive(t, world, DESKTOP), weakGame().slice(0, 8)];
    player.page.setDefaultTimeout(120_000);
    await player.openRecord(moves.join(" "));
    await player.crosses(moves.length);
    await player.press("Review the game");
    await player.page.reload();
    await player.page
      .locator(".graph circle")
      .nth(moves.length - 1)
      .waitFor();
    await player.page.locator("progress").waitFor({ state: "detached" });
    await player.crosses(moves.length);
  });

  test("games from other sites come in, by text or by file, and their words stay text", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.openRecord("(;EV[x]PB[<img src=x>]PW[al];W[g1-g6/e8];B[a7-c5/c2]C[<b>hi</b>])");
    await player.sees("<img src=x> – al");
    await player.sees("<b>hi</b>");
    await player.menu(/^Open a record/);
    await player.dialog.locator("textarea").fill("1. g1-g6/e8 a7-c5/c22");
    await player.press("Open");
    await player.sees("C22 is off the board");
    const buffer = Buffer.from("(;FF[4]PB[bo]PW[\xc0\xed\xff]RE[1-0]GM[18];W[gjgeec];B[adcfci];W[djdf])", "latin1");
    await player.page.locator("input[type=file]").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
    await player.sees("Аня – bo");
    await player.sees("A step without its arrow was left out");
  });

  test("a turn and a board that had to be assumed are changed with a tap, and one record is kept", async (t) => {
    const player = await Visitor.arrive(t, world, PHONE);
    await player.openRecord("Б — B2, Ч — D4, х — A5, C3");
    await player.sees("White is assumed");
    await player.inspect("assumed");
    await player.page.getByRole("radio", { name: "Black" }).click();
    await player.page.getByRole("radio", { name: "Black", checked: true }).waitFor();
    await player.page.getByRole("radio", { name: "6×6" }).click();
    await player.page.locator('#board [data-square="f6"]').waitFor();
    await player.tap("d4-f6/f5");
    await player.crosses(3);
    assert.equal(await player.page.getByRole("radio", { name: "6×6" }).count(), 0);
    await player.press("Games");
    await player.page.locator(".card .miniature[viewBox='0 0 6 6']").waitFor();
    assert.equal(await player.page.locator(".games .card").count(), 1);
  });
});
