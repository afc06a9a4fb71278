// Looking never changes a game, and no game is lost between two features.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Visitor, amazons, onServer, storageSample, withStorage } from "./setup.js";

const BLUNDER = "#v=1&fen=4q/5/5/5/Q4_w&game=7&n=3&moves=a1b2b1.e5d4e4.b2a1b2";

const gameLink = (player) => player.link(/^Look at this They/);

onServer("keeping", (world) => {
  test("the suggested line after a resignation is no part of the game", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.paste("(;GM[18]PW[al]PB[bo]RE[B+R];W[g1-g6/e8];B[a7-c5/c2])");
    await player.sees("White resigned");
    const before = { games: await player.stored(), link: await gameLink(player) };
    await player.page.locator(".line button").nth(1).click();
    await player.crosses(4);
    await player.page.reload();
    await player.crosses(4);
    assert.deepEqual({ games: await player.stored(), link: await gameLink(player) }, before);
    await player.menu("Share");
    await player.unfold();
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
    await player.resign();
    await player.sees("White resigned");
    const [finished] = await player.stored();

    await player.press("Back");
    await player.crosses(1);
    await player.press("Forward");
    await player.sees("White resigned");
    await player.press("(A1-A2/A1)");
    await player.seesBoard("....B ..... ..... W.... x....");
    assert.deepEqual(await player.stored(), [finished]);

    await player.tap("e5-e4/e5");
    await player.sees("This is a new game from here");
    const [first, second] = await player.stored();
    assert.deepEqual([first, second.game.moves], [finished, ["a1-a2/a1", "e5-e4/e5"]]);
  });

  test("studying in a tab that has fallen behind makes no copy of the game", async (t) => {
    const first = await Visitor.arrive(t, world, DESKTOP);
    await first.newGame("paper", "human", "human");
    await first.tap("a1-b2/b1");
    await first.crosses(1);
    const second = await first.anotherTab();
    await first.resign();
    await first.sees("Black resigned");
    await second.press("Analyse");
    await second.tap("e5-e4/e5");
    await second.crosses(2);
    assert.equal((await second.stored()).length, 1);
    const third = await first.anotherTab();
    await third.press("Games");
    await third.page.locator(".games").getByText("Black resigned").waitFor();
  });

  test("a new game with no moves is the one to come back to", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.tap("a1-b2/b1");
    await player.crosses(2);
    await player.newGame("standard", "human", "human");
    await player.page.close();
    await player.open();
    await player.cell("j10").waitFor();
  });

  test("a refutation and a second try change neither the link nor another game's review", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, BLUNDER);
    await player.press("Review the game");
    await player.press("Show what follows");
    await player.crosses(4);
    assert.equal(await gameLink(player), BLUNDER);
    await player.press("Back to the game");
    await player.crosses(3);
    await player.press("Try again from here");
    await player.tap("b2-c3/c4");
    await player.sees("Yes, that is a good move");
    assert.equal(await gameLink(player), BLUNDER);

    await player.paste("a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-d5/d4");
    await player.seesBoard("...B. ...xx ..... .x... Wx...");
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
    await player.paste("g1-g6/e8");
    await player.sees("10×10");
    await player.press("Play");
    await player.cell("j10").waitFor({ state: "detached" });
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
    const player = await Visitor.arrive(t, world, withStorage(world, storageSample("v1-written")));
    const list = async () => (await player.stored()).map(({ updated }) => updated);
    const before = await list();
    await player.cell("j10").waitFor();
    await player.crosses(2);
    for (const [title, text] of [
      [/resigned.*2 moves/, "White resigned"],
      [/WhiteBlack.*3 moves/, "(E5-E4/E5)"],
      [/Аня/, "(D1-D2/D1)"],
    ]) {
      await player.press("Games");
      await player.openCard(title);
      await player.cell("a1").waitFor();
      await player.sees(text);
    }
    await player.press("(D1-D2/D1)");
    await player.sees("Timid");
    await player.press("Learn");
    await player.button("Naming squares, done: 1 / 2").waitFor();
    assert.deepEqual(await list(), before);
  });

  test("neither a tap nor a new game waits for the computer to finish", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, "#v=1&fen=Q2p2q_w&n=0");
    await player.menu("Play from here");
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

  test("a backup carries games, their order, lessons and mistakes to another browser", async (t) => {
    const player = await Visitor.arrive(t, world, withStorage(world, storageSample("v2")));
    const earned = async (visitor) => {
      await visitor.press("Games");
      await visitor.page.locator(".card").first().waitFor();
      const cards = await visitor.page.locator(".card").allInnerTexts();
      await visitor.press("Learn");
      await visitor.press("Lessons");
      await visitor.button("Naming squares, done: 1 / 2").waitFor();
      await visitor.press("Puzzles");
      return [cards, await visitor.page.locator(".scored", { hasText: "My mistakes" }).first().innerText()];
    };
    const before = await earned(player);
    await player.press("Games");
    const backup = await player.download("Save a backup");
    const other = await Visitor.arrive(t, world, DESKTOP);
    for (const visitor of [other, player]) {
      await visitor.upload(backup);
      await visitor.sees("The backup is restored");
      assert.deepEqual(await earned(visitor), before);
    }
    await other.upload(backup.subarray(0, 5000));
    await other.sees("damaged or cut short");
  });

  test("a fair game's own link opens no analysis of it", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.newGame("paper", "human", "human", () => player.tick("Fair game"));
    await player.tap("a1-b2/b1 e5-d4/e4");
    await player.open(await gameLink(player));
    await player.sees("Its analysis opens when it is over");
    assert.equal((await player.stored()).length, 1);
  });
});
