// The graph of the player's estimated level after each game.

import { h } from "../../lib/dom.js";
import { dateText, language, word } from "../../lib/language.js";

/** @import { RatedGame } from "../../../types/api.js" */

// In the units of the drawing.
const WIDTH = 400;
const HEIGHT = 200;
const LEFT = 30;
const MARGIN = 10;
const FOOT = 18;
const LABEL_DROP = 4;
const DOT_RADIUS = 3.5;
/** In a long history the dots shrink, to this many radii from one to the next, but no further than this. */
const DOT_PITCH = 2.2;
const LEAST_RADIUS = 1;

/** @param {RatedGame[]} history At least one. */
export function levelGraph(history) {
  const top = language.words.ladder.length;
  const step = (WIDTH - LEFT - MARGIN) / history.length;
  const yOf = (/** @type {number} */ level) => MARGIN + (1 - level / top) * (HEIGHT - FOOT - 2 * MARGIN);
  // Each game has a stretch of its own, so that even a single one shows.
  const stairs = (/** @type {"level" | "low" | "high"} */ name) =>
    history.flatMap((game, index) => [index, index + 1].map((at) => `${LEFT + at * step},${yOf(game[name])}`));
  const r = Math.max(Math.min(DOT_RADIUS, step / DOT_PITCH), LEAST_RADIUS);
  const dots = history.map(({ opponent, won }, index) =>
    h("circle", { cx: LEFT + (index + 0.5) * step, cy: yOf(opponent), r, class: won ? "won" : "estimate bad" }),
  );
  const levels = language.words.ladder.map((_, index) => index + 1);
  const y = HEIGHT - LABEL_DROP;
  const drawing = h(
    "svg",
    { class: "graph levels", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": word("level-graph") },
    h("path", { class: "area", d: `M${[...stairs("high"), ...stairs("low").reverse()].join("L")}z` }),
    ...levels.map((level) => h("path", { class: "axis", d: `M${LEFT} ${yOf(level)}H${WIDTH - MARGIN}` })),
    ...levels.map((level) => h("text", { x: LEFT / 2, y: yOf(level) + LABEL_DROP }, String(level))),
    h("text", { x: LEFT, y, class: "first" }, dateText(history[0].day)),
    h("text", { x: WIDTH - MARGIN, y, class: "last" }, dateText(history[history.length - 1].day)),
    h("path", { class: "curve", d: `M${stairs("level").join("L")}` }),
    ...dots,
  );
  return h("figure", {}, drawing, h("figcaption", { "aria-hidden": "true" }, word("level-graph")));
}
