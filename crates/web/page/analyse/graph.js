// The graph of White's chance after each move.

import { html, svg } from "../shared/dom.js";
import { word } from "../shared/shell.js";

/** @import { ReviewedMove } from "../../types/api.js" */

// In the units of the drawing.
const WIDTH = 400;
const HEIGHT = 90;
const MARGIN = 7;
const DOT_RADIUS = 3;
const BAD_DOT_RADIUS = 4;
/** In a long game the dots shrink, to this many radii from one to the next. */
const DOT_PITCH = 2.4;

/**
 * @param {ReviewedMove[]} reviewed As many as are done.
 * @param {number} length The moves of the whole game.
 * @param {number} shown The moves on the board.
 * @param {(count: number) => unknown} choose Hears a click, as a number of moves.
 */
export function graph(reviewed, length, shown, choose) {
  const step = (WIDTH - 2 * MARGIN) / Math.max(length - 1, 1);
  const xOf = (/** @type {number} */ index) => MARGIN + index * step;
  const yOf = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const curve = reviewed.map(({ chance }, index) => `${xOf(index)},${yOf(chance)}`).join("L");
  const dots = reviewed.map(({ chance, proven, bad }, index) =>
    svg("circle", {
      cx: xOf(index),
      cy: yOf(chance),
      r: bad ? BAD_DOT_RADIUS : Math.min(DOT_RADIUS, step / DOT_PITCH),
      class: `${proven ? "proven" : "estimate"}${bad ? " bad" : ""}`,
    }),
  );
  const onclick = (/** @type {MouseEvent} */ { clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const x = ((clientX - left) / width) * WIDTH;
    const index = Math.max(0, Math.round((x - MARGIN) / step));
    choose(index + 1);
  };
  const drawing = svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": word("graph"), onclick },
    svg("path", { class: "area", d: `M${MARGIN} ${HEIGHT}L${curve}V${HEIGHT}z` }),
    svg("path", { class: "axis", d: `M0 ${HEIGHT / 2}H${WIDTH}M${xOf(shown - 1)} 0V${HEIGHT}` }),
    svg("path", { class: "curve", d: `M${curve}` }),
    ...dots,
  );
  return html("figure", {}, drawing, html("figcaption", { "aria-hidden": "true" }, word("graph")));
}
