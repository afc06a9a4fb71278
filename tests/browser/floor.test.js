// What a browser that is too old is told.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bothWays } from "./setup.js";
import { Player } from "./site/game.js";

/** Scripts that make Chromium lack something. */
const LACKS = {
  "a method of the DOM": () => delete Element.prototype.replaceChildren,
  "a property of CSS": () => (CSS.supports = (property) => property !== "aspect-ratio"),
};
const LACKS_FOR_STATIC = {
  WebAssembly: () => delete window.WebAssembly,
  "module workers": () =>
    (window.Worker = class {
      terminate() {}
    }),
};

bothWays("an older browser", (world) => {
  async function visit(t, lack) {
    const page = await world.browser.newPage();
    t.after(() => page.close());
    await page.addInitScript(lack);
    await page.goto(world.host.url);
    return page;
  }

  async function assertTold(page) {
    await page.locator("html[data-too-old]").waitFor();
    const sentences = await page.locator("body > *").allInnerTexts();
    assert.equal(sentences.length, 2);
    assert.match(sentences[0], /слишком старый.*Chrome 109, Firefox 115, Safari 15/);
    assert.match(sentences[1], /too old.*Chrome 109, Firefox 115, Safari 15/);
  }

  for (const [what, lack] of Object.entries(LACKS)) {
    test(`without ${what} is told so`, async (t) => assertTold(await visit(t, lack)));
  }

  for (const [what, lack] of Object.entries(LACKS_FOR_STATIC)) {
    test(`without ${what} can use only the server`, async (t) => {
      const page = await visit(t, lack);
      if (world.way === "static") await assertTold(page);
      else await new Player(page).move();
    });
  }
});
