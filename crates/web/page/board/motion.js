// The amazon slides, and the arrow flies. The board already shows where both end.

import { appendPassing, isMotionWelcome } from "../lib/browser.js";
import { h } from "../lib/dom.js";

/** @import { Centre } from "./layout.js" */
/** @import { Square } from "../../types/api.js" */
/** @typedef {{ element: Element, centre: Centre }} Field The squares of a board on the page. */

/** Times in milliseconds. */
export const SLIDE = 240;
export const FLIGHT = 260;
const IMPACT = 180;

/** An arrow that points to the right: its shaft and feathers, and its head. */
const SHAFT = "M2 12h16M2 12l-1.5-2.5M2 12L.5 14.5M5 12L3.5 9.5M5 12l-1.5 2.5";
const HEAD = "M24 12l-7-3.2v6.4z";

/**
 * @param {Field} field
 * @param {Square} from
 * @param {Square} to
 */
export function slide(field, from, to) {
  if (!isMotionWelcome()) return;
  const start = field.centre(from);
  const end = field.centre(to);
  const offset = `translate(${100 * (start.x - end.x)}%, ${100 * (start.y - end.y)}%)`;
  const frames = [{ transform: offset }, { transform: "none" }];
  pieceOn(field, to)?.animate(frames, { duration: SLIDE, easing: "ease-in-out" });
}

/**
 * @param {Field} field
 * @param {Square} from
 * @param {Square} to
 * @param {number} delay
 */
export function shoot(field, from, to, delay) {
  if (!isMotionWelcome()) return;
  const start = field.centre(from);
  const end = field.centre(to);
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  // The arrow is one square large, so its own size measures the way.
  const at = (/** @type {typeof start} */ { x, y }) =>
    `translate(${100 * (x - 0.5)}%, ${100 * (y - 0.5)}%) rotate(${angle}rad)`;
  const drawing = h(
    "svg",
    { class: "flying", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: SHAFT }),
    h("path", { d: HEAD }),
  );
  const arrow = appendPassing(field.element, drawing);
  const path = [
    { transform: at(start), opacity: 1 },
    { transform: at(end), opacity: 1 },
  ];
  const flight = arrow.animate(path, { duration: FLIGHT, delay, easing: "ease-in" });
  flight.onfinish = () => arrow.remove();
  flight.oncancel = () => arrow.remove();

  const growth = [{ transform: "scale(0)" }, { transform: "scale(1.15)", offset: 0.6 }, { transform: "none" }];
  const cross = pieceOn(field, to);
  cross?.animate(growth, { duration: IMPACT, delay: delay + FLIGHT, fill: "backwards" });
}

/**
 * @param {Field} field
 * @param {Square} square
 */
function pieceOn({ element }, square) {
  return element.querySelector(`[data-square="${square}"] .piece`);
}
