// The person who has started the program loses nothing with a cleared browser, or on another port.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Visitor, hosts, onServer } from "./setup.js";

/** Waits until the folder has all that this browser has changed. */
function kept({ page }) {
  return page.waitForFunction(() => !Object.keys(localStorage).some((key) => /unkept|writing/.test(key)));
}

onServer("the owner", (world) => {
  test("games, settings and classes come back in a new browser on another port", async (t) => {
    const first = { ...world, host: await hosts.server() };
    const before = await Visitor.arrive(t, first, DESKTOP);
    await before.newGame("paper", "human", "human");
    await before.tap("a1-b2/b1");
    await before.crosses(1);
    // What was played before the key came is kept too.
    await before.page.evaluate((hash) => (location.hash = hash), first.host.owner);
    await before.page.waitForFunction(() => !location.hash && document.querySelector("#board .arrow"));
    await before.tap("e5-e4/e5");
    await before.crosses(2);
    await before.press("Teacher");
    await before.press("New class");
    await before.press("My private link");
    await before.press("Close");
    await before.changeLanguage("ru");
    await kept(before);
    await before.page.close();
    await first.host.stop();

    const second = { ...world, host: await hosts.server(0, first.host.data) };
    t.after(() => second.host.stop());
    const after = await Visitor.arrive(t, second, DESKTOP, second.host.owner);
    await after.crosses(2);
    await after.press("Учителю");
    await after.press(/^Мой класс/);
    await after.sees("Ученики: 0");
  });

  test("two browsers add up, and what one deletes stays deleted", async (t) => {
    const arrive = () => Visitor.arrive(t, world, DESKTOP, world.host.owner);
    const [one, two] = [await arrive(), await arrive()];
    for (const [visitor, move] of [
      [one, "a1-b2/b1"],
      [two, "a1-c3/c4"],
    ]) {
      await visitor.newGame("paper", "human", "human");
      await visitor.tap(move);
      await visitor.crosses(1);
    }
    await Promise.all([one, two].map(kept));
    const three = await arrive();
    assert.deepEqual(
      (await three.stored()).map(({ game }) => game.moves),
      [["a1-b2/b1"], ["a1-c3/c4"]],
    );
    await three.press("Games");
    await three.page
      .getByRole("button", { name: /^Delete/ })
      .first()
      .click();
    await three.submit();
    await kept(three);
    await one.page.reload();
    await one.cell("a1").waitFor();
    assert.equal((await one.stored()).length, 1);
  });

  test("a wrong key says what to do, and the page works", async (t) => {
    const visitor = await Visitor.arrive(t, world, DESKTOP, "#owner=abc");
    await visitor.sees("Open your own link");
  });
});
