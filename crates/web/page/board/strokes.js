// Moves as arrows on the board: a solid one for the step, and a dotted one that ends in a ring for the shot.
// Lengths are in squares.

import { h } from "../lib/dom.js";

/** @import { Centre, Point } from "./layout.js" */
/** @import { Stroke } from "../../types/api.js" */
/** @typedef {Stroke & { kind?: "losing" | "reply" }} Suggestion A move that is proven to lose, or a mistake's punishment, looks different. */

/** How far from a square's centre a line begins, so that it clears an amazon there. */
const CLEARANCE = 0.36;
const HEAD_LENGTH = 0.34;
const FAINT_HEAD_LENGTH = 0.22;
/** Half the width of an arrow's head, as a share of its length. */
const HEAD_SPREAD = 0.62;
const RING_RADIUS = 0.2;
const RANK_RADIUS = 0.22;
const BADGE_SHIFT = 0.24;

/**
 * The faint track of the move that was just made.
 * @param {Stroke} stroke
 * @param {Centre} centre
 */
export function lastMove({ from, to, arrow }, centre) {
  return h(
    "g",
    {},
    // A line through a cross would make a star of it.
    ...step(centre(from), centre(to), arrow === from ? CLEARANCE : 0, CLEARANCE, FAINT_HEAD_LENGTH),
    arrow && segment("shot", centre(to), centre(arrow), CLEARANCE, CLEARANCE),
  );
}

/**
 * The moves among which one side can choose. Several have their ranks on their arrows' squares. The best lies on top.
 * @param {Suggestion[]} moves
 * @param {Centre} centre
 */
export function suggestedMoves(moves, centre) {
  const drawn = moves.map(({ from, to, arrow, kind }, rank) => {
    const landing = centre(to);
    const target = centre(arrow ?? to);
    // Ranks that share a square stand side by side.
    const sharing = moves.slice(0, rank).filter((better) => better.arrow === arrow).length;
    const badge = { x: target.x + sharing * BADGE_SHIFT, y: target.y + sharing * BADGE_SHIFT };
    const look = kind ?? (rank === 0 ? "best" : "rival");
    const ring = arrow && h("circle", { class: "target", cx: target.x, cy: target.y, r: RING_RADIUS });
    return h(
      "g",
      { class: look },
      step(centre(from), landing, CLEARANCE, 0, look === "best" || look === "reply" ? HEAD_LENGTH : FAINT_HEAD_LENGTH),
      arrow && segment("shot", landing, target, RING_RADIUS, RING_RADIUS),
      moves.length > 1 ? number(badge, rank + 1) : ring,
    );
  });
  return drawn.reverse();
}

/**
 * The squares of a move as the controller writes it: `a1-b2/b1`.
 * @param {string} move
 * @returns {Stroke}
 */
export function strokeOf(move) {
  const [from, to, arrow] = move.split(/[-/]/);
  return { from, to, arrow };
}

/**
 * The point at a distance from `a` towards `b`, and so far aside.
 * @param {Point} a
 * @param {Point} b
 * @param {number} distance
 */
function along(a, b, distance, aside = 0) {
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const x = a.x + distance * Math.cos(angle) - aside * Math.sin(angle);
  const y = a.y + distance * Math.sin(angle) + aside * Math.cos(angle);
  return `${x.toFixed(3)} ${y.toFixed(3)}`;
}

/**
 * @param {string} kind
 * @param {Point} from
 * @param {Point} to
 * @param {number} startGap
 * @param {number} endGap
 */
function segment(kind, from, to, startGap, endGap) {
  return h("path", { class: kind, d: `M${along(from, to, startGap)}L${along(to, from, endGap)}` });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} startGap
 * @param {number} endGap
 * @param {number} headLength
 */
function step(from, to, startGap, endGap, headLength) {
  const neck = endGap + headLength;
  const spread = HEAD_SPREAD * headLength;
  const corners = [along(to, from, endGap), along(to, from, neck, spread), along(to, from, neck, -spread)];
  return [segment("step", from, to, startGap, neck), h("path", { class: "head", d: `M${corners.join("L")}z` })];
}

/**
 * @param {Point} point
 * @param {number} value
 */
function number({ x, y }, value) {
  // Browsers have a smallest font size, so the digit is drawn large and scaled down.
  const transform = `translate(${x} ${y}) scale(${RANK_RADIUS / 10})`;
  return h("g", { class: "number", transform }, h("circle", { r: 10 }), h("text", { y: 5 }, String(value)));
}
