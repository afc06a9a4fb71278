// The graph of White's chance and lead after each move.

import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";

/** @import { ReviewedMove } from "../../../types/api.js" */

// In the units of the drawing.
const WIDTH = 400;
const HEIGHT = 120;
const MARGIN = 9;
/** The room for the scales: that of the chance on the left, of the lead on the right, and of the moves below. */
const SIDE = 36;
const FOOT = 16;
const LABEL_DROP = 4;
const DOT_RADIUS = 3;
const BAD_DOT_RADIUS = 4.5;
/** In a long game the dots shrink, to this many radii from one to the next. */
const DOT_PITCH = 2.4;
/** The scale of the lead ends at a multiple of this. */
const LEAD_STEP = 5;
/** The moves from one label to the next: the first of these that gives few enough labels. */
const LABEL_STEPS = [2, 5, 10, 20];
const MOST_LABELS = 9;

/**
 * @param {ReviewedMove[]} reviewed As many as are done.
 * @param {number} length The moves that it has room for.
 * @param {number} shown The moves on the board.
 * @param {(count: number) => unknown} choose Hears a click, as a number of moves.
 */
export function graph(reviewed, length, shown, choose) {
  const left = SIDE + MARGIN;
  const step = (WIDTH - 2 * left) / Math.max(length - 1, 1);
  const xOf = (/** @type {number} */ index) => left + index * step;
  const curve = reviewed.map(({ chance }, index) => `${xOf(index)},${yOf(chance)}`).join("L");
  const dots = reviewed.map(({ chance, proven, bad }, index) =>
    h("circle", {
      cx: xOf(index),
      cy: yOf(chance),
      r: bad ? BAD_DOT_RADIUS : Math.min(DOT_RADIUS, step / DOT_PITCH),
      class: `${proven ? "proven" : "estimate"}${bad ? " bad" : ""}`,
    }),
  );
  const pitch = LABEL_STEPS.find((moves) => length / moves <= MOST_LABELS) ?? length;
  const numbers = Array.from({ length: Math.floor(length / pitch) }, (_, at) => (at + 1) * pitch);
  const onclick = (/** @type {MouseEvent} */ { clientX, currentTarget }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * WIDTH;
    choose(Math.min(Math.max(1, 1 + Math.round((x - left) / step)), length));
  };
  const lead = reviewed.every((move) => typeof move.lead === "number") && leadCurve(reviewed, xOf);
  const caption = [word("graph"), lead && word("graph-lead")].filter(Boolean).join(" ");
  return h(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption, onclick },
    h("title", {}, caption),
    h("path", { class: "area", d: `M${left} ${yOf(0)}L${curve}V${yOf(0)}z` }),
    ...[0, 0.5, 1].map((chance) => h("path", { class: "axis", d: `M${SIDE} ${yOf(chance)}H${WIDTH - SIDE}` })),
    ...[0, 0.5, 1].map((chance) => label(SIDE / 2, yOf(chance), `${100 * chance}%`)),
    ...numbers.map((number) => label(xOf(number - 1), HEIGHT - FOOT / 2, String(number))),
    shown > 0 && shown <= length && h("path", { class: "here", d: `M${xOf(shown - 1)} 0V${HEIGHT - FOOT}` }),
    lead,
    h("path", { class: "curve", d: `M${curve}` }),
    ...dots,
  );
}

/** @param {number} share Of the height, from the bottom. */
function yOf(share) {
  return MARGIN + (1 - share) * (HEIGHT - FOOT - 2 * MARGIN);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
function label(x, y, text) {
  return h("text", { x, y: y + LABEL_DROP }, text);
}

/**
 * @param {ReviewedMove[]} reviewed
 * @param {(index: number) => number} xOf
 */
function leadCurve(reviewed, xOf) {
  const leads = reviewed.map(({ lead }) => lead ?? 0);
  const widest = LEAD_STEP * Math.ceil(Math.max(1, ...leads.map(Math.abs)) / LEAD_STEP);
  const points = leads.map((lead, index) => `${xOf(index)},${yOf((1 + lead / widest) / 2)}`);
  const x = WIDTH - SIDE / 2;
  const scale = [label(x, yOf(1), `+${widest}`), label(x, yOf(0.5), "0"), label(x, yOf(0), `−${widest}`)];
  return h("g", { class: "lead" }, h("path", { d: `M${points.join("L")}` }), ...scale);
}
