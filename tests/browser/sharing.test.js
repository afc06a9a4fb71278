// Links, games by link, and the list of games with its way out to a file and back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { reachOf } from "../../crates/web/page/lib/reach.js";
import { DESKTOP, PHONE, Visitor, amazons, bothWays } from "./setup.js";

const AFTER_TWO = "#v=1&fen=4q/5/5/5/Q4_w&game=7&n=2&moves=a1b2b1.e5d4e4";

test("how far a link reaches", () => {
  for (const [reach, hosts] of Object.entries({
    computer: ["localhost", "127.0.0.1", "[::1]"],
    network: ["192.168.1.7", "10.0.0.2", "172.20.1.1", "169.254.3.3", "[fd00::7]", "laptop", "laptop.local"],
    world: ["example.org", "172.32.0.1", "192.169.1.1", "10.example.org", "[2001:db8::1]"],
  })) {
    for (const host of hosts) assert.equal(reachOf(host), reach, host);
  }
});

bothWays("sharing", (world) => {
  test("only the link to look at shows the answer", async (t) => {
    const teacher = await Visitor.arrive(t, world, DESKTOP, AFTER_TWO);
    await teacher.sees("Proven: White wins");
    for (const [offer, prompt] of [
      [/^Play this/, "Your move"],
      [/^Solve this/, "White to move. Find a move that wins"],
    ]) {
      const child = await Visitor.arrive(t, world, DESKTOP, await teacher.link(offer));
      await child.sees(prompt);
      await child.seesBoard("..... ...Bx ..... .W... .x...");
      assert.equal(await child.page.locator(".assessment, .toggles, .strokes *").count(), 0);
    }
    await teacher.tap("b2-c3/c4");
    await teacher.crosses(3);
    await teacher.menu("Share");
    await teacher.press(/^Solve this/);
    await teacher.sees("No win is proven here");
    await teacher.press("Close");
    assert.equal(await teacher.link(/^Look at this They/), AFTER_TWO);
  });

  test("homework has no hints, and is still there on another day", async (t) => {
    const child = await Visitor.arrive(t, world, PHONE, `${AFTER_TWO}&task=solve`);
    await child.tap("b2-c3/c4");
    await child.crosses(4);
    await child.page.reload();
    await child.crosses(4);
    await child.page.close();
    await child.open();
    await child.continueLearning();
    await child.sees("A task for you");
    await child.crosses(2);
    assert.equal(await child.button("Hint").count(), 0);
  });

  test("a link is copied with no clipboard API, and says how far it reaches", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, AFTER_TWO);
    await player.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await player.menu("Share");
    await player.press(/^Look at this/);
    await player.sees("Copied.");
    await player.sees("opens only on this computer");
    await player.press("Close");
    await player.menu(/^Open a record/);
    await player.dialog.locator("textarea").press("ControlOrMeta+V");
    assert.equal(await player.dialog.locator("textarea").inputValue(), world.host.url + AFTER_TWO);
  });

  test("two people play a whole game by link, and each has it once", async (t) => {
    const anna = await Visitor.arrive(t, world, PHONE);
    await anna.newGame("paper", "human", "elsewhere", () => anna.page.getByLabel("Your name").fill("Аня"));
    const send = async (player, move) => {
      await player.tap(move);
      await player.press("Send my move");
      return player.takeLink();
    };
    const first = await send(anna, "a1-b2/b1");
    await anna.sees("wait for your friend’s link");
    const bo = await Visitor.arrive(t, world, PHONE, first);
    await bo.sees("You play Black");
    await bo.sees("Аня");
    const olderTab = new Visitor(anna.context, world);
    olderTab.page = anna.page;
    await anna.open(await send(bo, "e5-d4/e4"));
    await anna.sees("Your friend has answered");
    await olderTab.crosses(2);
    await bo.paste(`Your turn! ${world.host.url}${await send(anna, "b2-a1/b2")}.`);
    await bo.crosses(3);
    await anna.open(await send(bo, "d4-a4/a2"));
    await anna.sees("A friend wins!");
    await bo.open(first);
    await bo.sees("nothing new");
    await bo.sees("You win!");
    for (const player of [anna, bo]) assert.equal((await player.stored()).length, 1);
  });

  test("all games go out as one file, and come into another browser once", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP, AFTER_TWO);
    await player.press("Play");
    await player.newGame("standard", "human", "human");
    await player.tap("g1-g6/e8");
    await player.crosses(1);
    await player.resign();
    await player.newGame("paper", "human", "3");
    await player.tap("a1-b2/b1");
    await player.crosses(2);
    await player.press("Games");
    await player.page.locator(".card", { hasText: /Black resigned.*20\d\d · 10×10, 1 move/ }).waitFor();
    const file = await player.download("Games as SGF");
    assert.equal(amazons(["convert", "-", "--to", "sgf"], file).match(/GM\[18]/g).length, 3);

    const other = await Visitor.arrive(t, world, DESKTOP);
    for (const [visitor, summary] of [
      [other, "Games added: 3."],
      [other, "Already there: 3."],
      [player, "Already there: 3."],
    ]) {
      await visitor.upload(file);
      await visitor.sees("Games in this record: 3");
      await visitor.submit();
      await visitor.sees(summary);
    }
    await other.openCard("Bramble");
    await other.sees("Your move");
    await other.upload(file);
    await other.sees("Games in this record: 3");
    await other.dialog.locator(".card", { hasText: "10×10" }).click();
    await other.cell("j10").waitFor();
  });

  test("a large Russian file opens, and one past the limit is refused", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.upload(Buffer.from(`(;GM[18]CA[UTF-8]PW[Аня]C[${"слово ".repeat(55_000)}];W[g1-g6/e8])`));
    await player.crosses(1);
    await player.upload(Buffer.alloc((4 << 20) + 1, " "));
    await player.sees("larger than the limit of 4 MiB");
  });

  test("a deleted game stays deleted, and the browser is asked to keep the rest", async (t) => {
    const player = await Visitor.arrive(t, world, DESKTOP);
    await player.page.evaluate(() => {
      navigator.storage.persist = async () => (window.askedToPersist = true);
    });
    await player.tap("a1-b2/b1");
    await player.crosses(2);
    assert.ok(await player.page.evaluate(() => window.askedToPersist));
    await player.press("Games");
    await player.press(/^Delete: /);
    await player.submit();
    await player.sees("No games yet");
    await player.page.evaluate(() => history.back());
    await player.seesBoard("....B ..... ..... ..... W....");
    await player.page.reload();
    await player.seesBoard("....B ..... ..... ..... W....");
    assert.deepEqual(await player.stored(), []);
  });
});
