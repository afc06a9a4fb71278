// Looking never changes a game, and no game is lost between two features.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, Visitor, amazons, bothWays, hosts } from "./setup.js";

const BLUNDER = "#v=1&fen=4q/5/5/5/Q4_w&n=3&moves=a1b2b1.e5d4e4.b2a1b2";

/** The stored games without their studies, the oldest first. */
function stored(player) {
  return player.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(".game."))
      .sort()
      .map((key) => JSON.parse(localStorage.getItem(key)))
      .map(({ state, title, updated }) => ({ game: state.game, title, updated })),
  );
}

async function gameLink(player) {
  await player.press("Save and share");
  await player.press("Link to the game");
  const link = await player.page.getByLabel("The text to copy").inputValue();
  await player.press("Close");
  return new URL(link).hash;
}

function paste(player, text) {
  return player.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

bothWays("keeping", (world) => {
  test("the suggested line after a resignation is no part of the game", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await paste(player, "(;GM[18]PW[al]PB[bo]RE[B+R];W[g1-g6/e8];B[a7-c5/c2])");
    await player.sees("White resigned");
    const before = { games: await stored(player), link: await gameLink(player) };
    await player.page.locator(".line button").nth(1).click();
    await player.crosses(4);
    await player.page.reload();
    await player.crosses(4);
    assert.deepEqual({ games: await stored(player), link: await gameLink(player) }, before);
    await player.press("Save and share");
    const sgf = (await player.download("SGF")).toString();
    assert.equal(amazons(["convert", "-", "--to", "moves"], sgf), "1. g1-g6/e8 a7-c5/c2\n");
    await player.press("Close");
    await player.press("Back to the game");
    await player.sees("White resigned");
  });

  test("a finished game outlasts looking, and playing on from it makes a second", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human");
    await player.tap("a1-a2/a1");
    await player.crosses(1);
    await player.press("Back");
    await player.tap("a1-b2/b1 e5-d4/e4");
    await player.crosses(2);
    await player.press("Resign");
    await player.sees("White resigned");
    const [finished] = await stored(player);

    await player.press("Back");
    await player.crosses(1);
    await player.press("Forward");
    await player.sees("White resigned");
    await player.press("(A1-A2/A1)");
    await player.seesBoard("....B ..... ..... W.... x....");
    assert.deepEqual(await stored(player), [finished]);

    await player.tap("e5-e4/e5");
    await player.sees("This is a new game from here");
    const [first, second] = await stored(player);
    assert.deepEqual([first, second.game.moves], [finished, ["a1-a2/a1", "e5-e4/e5"]]);
  });

  test("studying in a tab that has fallen behind makes no copy of the game", async (t) => {
    const first = await Visitor.arrive(t, world, DESKTOP);
    await first.newGame("paper", "human", "human");
    await first.tap("a1-b2/b1");
    await first.crosses(1);
    const second = await first.anotherTab();
    await first.press("Resign");
    await first.sees("Black resigned");
    await second.press("Analyse");
    await second.tap("e5-e4/e5");
    await second.crosses(2);
    assert.equal((await stored(second)).length, 1);
    const third = await first.anotherTab();
    await third.press("Earlier games");
    await third.page.locator(".games").getByText("Black resigned").waitFor();
  });

  test("a new game with no moves is the one to come back to", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.tap("a1-b2/b1");
    await player.crosses(2);
    await player.newGame("standard", "human", "human");
    await player.page.close();
    await player.open();
    await player.sees("10×10 · a person – a person · 0 moves");
  });

  test("a refutation and a second try change neither the link nor another game's review", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, BLUNDER);
    await player.press("Review the game");
    await player.press("Show what follows");
    await player.crosses(4);
    assert.equal(await gameLink(player), BLUNDER);
    await player.press("Back to the game");
    await player.press("Try again from here");
    await player.tap("b2-c3/c4");
    await player.sees("Yes, that is a good move");
    assert.equal(await gameLink(player), BLUNDER);

    await paste(player, "a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-d5/d4");
    await player.crosses(4);
    assert.equal(await player.page.locator(".graph, .verdict").count(), 0);
  });

  test("a study is still there after a visit to Play", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human");
    await player.tap("a1-b2/b1");
    await player.press("Analyse");
    await player.tap("e5-e4/e5");
    await player.crosses(2);
    await player.press("Play");
    await player.crosses(1);
    await player.press("Analyse");
    await player.crosses(2);
    await paste(player, "g1-g6/e8");
    await player.sees("10×10");
    await player.press("Play");
    await player.sees("5×5");
    await player.press("Analyse");
    await player.sees("10×10");
  });

  test("the Wins overlay on a long corridor comes after the tap, not before it", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, "#v=1&fen=q10/Q10_w&n=0");
    await player.press("Wins");
    await player.tap("a1");
    await player.sees("Where does the amazon on A1 go?");
    await player.page.locator(".wins").first().waitFor();
  });

  test("what the first release stored opens whole, and keeps its dates", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    const sample = JSON.parse(readFileSync("crates/amazons/tests/samples/browser-storage-v1-written.json"));
    await player.page.evaluate((areas) => {
      for (const [area, entries] of Object.entries(areas))
        for (const [key, value] of Object.entries(entries)) window[area].setItem(key, JSON.stringify(value));
    }, sample);
    const list = async () => (await stored(player)).map(({ title, updated }) => [title, updated]);
    const before = await list();
    await player.page.reload();
    await player.sees("Now shoot an arrow from D2");
    for (const [title, text] of [
      [/a person · 2 moves/, "White resigned"],
      [/a person · 3 moves/, "(E5-E4/E5)"],
      [/Аня – bo/, "(D1-D2/D1)"],
    ]) {
      await player.press("Earlier games");
      await player.page.locator(".games li button:first-child", { hasText: title }).click();
      await player.sees(text);
    }
    await player.press("(D1-D2/D1)");
    await player.sees("Timid");
    await player.press("Learn");
    await player.sees("Lesson 2 of");
    assert.deepEqual(await list(), before);
  });

  test("neither a tap nor a new game waits for the computer to finish", { skip: world.way !== "server" }, async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, "#v=1&fen=Q2p2q_w&n=0");
    await player.press("Play from here");
    await player.submit();
    // The answer is held back for good.
    await player.page.route(
      "**/api/call",
      (route) => route.request().postData().includes('"finish"') || route.continue(),
    );
    await player.press("Finish the game");
    await player.sees("The computer is thinking");
    await player.tap("a1");
    await player.sees("Where does the amazon on A1 go?");
    await player.press("Finish the game");
    await player.newGame("paper", "human", "human");
    await player.tap("a1-b2/b1");
    await player.crosses(1);
  });

  test("a failed tap is not offered again in another position", { skip: world.way !== "server" }, async (t) => {
    let host = await hosts.server();
    t.after(() => host.stop());
    const player = await Visitor.arrive(t, { ...world, host }, DESKTOP);
    await host.stop();
    await player.tap("a1");
    await player.sees("Nothing is lost");
    host = await hosts.server(new URL(host.url).port);
    await player.tap("a1-b2/b1");
    await player.crosses(2);
    assert.equal(await player.page.locator("#notice").innerText(), "");
  });
});
