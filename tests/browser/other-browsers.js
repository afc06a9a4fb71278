// Firefox 115 and WebKit, which stand for the oldest browsers that the page is for.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, test } from "node:test";
import { hosts } from "./setup.js";
import { invisibleParts } from "./site/colours.js";
import { firefox, webKit } from "./site/engines.js";
import { Player } from "./site/game.js";
import { Host, changedSite } from "./site/host.js";
import { keptWhole } from "./site/kept.js";
import { until } from "./site/until.js";

const ENGINES = { firefox, webkit: webKit };
/** The milliseconds in which a move's animations end, even on a busy machine. */
const SETTLING = 30_000;

async function picture(tab, name) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), await tab.screenshot(), "base64");
}

/** WebKit's driver may leave a request of a screenshot unanswered, and serve the next. So that gets a second try. */
function lookAt(tab, board) {
  return invisibleParts(tab, board).catch((error) => {
    if (error.name !== "TimeoutError") throw error;
    return invisibleParts(tab, board);
  });
}

async function assertVisible(tab, board) {
  const deadline = performance.now() + SETTLING;
  const invisible = await until("a screenshot", async () => {
    const parts = await lookAt(tab, board);
    return (parts.length === 0 || performance.now() > deadline) && parts;
  });
  assert.deepEqual(invisible, []);
}

async function playAndLook(t, tab, name) {
  const player = new Player(tab);
  const board = await player.move();
  await t.test("the board can be seen", () => assertVisible(tab, board));
  await picture(tab, `${name}-playing`);
  await player.playToTheEnd();
  await picture(tab, `${name}-over`);
}

for (const [name, start] of Object.entries(ENGINES)) {
  describe(name, () => {
    test("a whole game with the server", async (t) => {
      const tab = await start(t);
      const host = await hosts.server();
      t.after(host.stop);
      await tab.open(host.url);
      await playAndLook(t, tab, `${name}-server`);
    });

    test("a whole game on the static site, after an update and then offline", async (t) => {
      const tab = await start(t);
      const host = await Host.start(t);
      await tab.open(host.url);
      await keptWhole(tab, host.site.version);
      const [play, ...others] = host.builds();
      t.diagnostic(`${name} ${tab.version} runs the build "${play}"`);
      assert.deepEqual(others, ["print"]);

      host.site = changedSite("main.js", "// A later version.");
      const versionOnShow = () => tab.evaluate(() => document.querySelector("meta[name=amazons-static]").content);
      // On a slow machine the update arrives too late for this visit, and opens with a later one.
      await until("the update", async () => {
        await tab.open(host.url);
        return (await versionOnShow()) === host.site.version;
      });
      await keptWhole(tab, host.site.version);
      host.disconnect();
      await tab.open(host.url);
      assert.equal(await versionOnShow(), host.site.version);
      await playAndLook(t, tab, `${name}-static`);
    });
  });
}

test("from the one file, Firefox 115 plays, analyses and draws a page for printing", async (t) => {
  const tab = await firefox(t);
  await tab.open(pathToFileURL("target/site/amazons.html").href);
  await new Player(tab).move();
  await tab.click('[data-screen="analyse"]');
  await until("a verdict", () => tab.evaluate(() => document.querySelector(".chance-bar") !== null));
  await tab.click('[data-screen="teacher"]');
  await until("a preview", () => tab.evaluate(() => document.querySelector('img[src^="blob:"]')?.naturalWidth));
});
