// Puzzles from the player's own mistakes, as reviews have found them.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { button } from "./parts.js";

/** @import { Position } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

/**
 * @param {App} app
 * @param {Position[]} positions
 */
export function mendButton({ sets, router }, positions) {
  return button(word("mend"), async () => (await sets.practiseMistakes(positions)) && router.go("learn"));
}

/** @param {App} app */
export function mistakesSection(app) {
  const all = app.progress.mistakes();
  const mended = all.filter((position) => app.progress.isMended(position));
  const heading = h(
    "div",
    { class: "scored" },
    h("h2", {}, word("own-mistakes")),
    h("b", {}, `${mended.length} / ${all.length}`),
  );
  return all.length > 0 && h("section", {}, heading, mendButton(app, all));
}
