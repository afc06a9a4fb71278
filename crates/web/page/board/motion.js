// The amazon slides, and the arrow flies. The board already shows where both end.

import { svg } from "../shared/dom.js";
import { isMotionWelcome } from "../shared/preferences.js";

/** @import { Board } from "./board.js" */
/** @import { Square } from "../../types/api.js" */

/** Times in milliseconds. */
export const SLIDE = 240;
export const FLIGHT = 260;
const IMPACT = 180;

/** An arrow that points to the right: its shaft and feathers, and its head. */
const SHAFT = "M2 12h16M2 12l-1.5-2.5M2 12L.5 14.5M5 12L3.5 9.5M5 12l-1.5 2.5";
const HEAD = "M24 12l-7-3.2v6.4z";

/**
 * @param {Board} board
 * @param {Square} from
 * @param {Square} to
 */
export function slide(board, from, to) {
  if (!isMotionWelcome()) return;
  const start = board.centre(from);
  const end = board.centre(to);
  const offset = `translate(${100 * (start.x - end.x)}%, ${100 * (start.y - end.y)}%)`;
  const frames = [{ transform: offset }, { transform: "none" }];
  board.cell(to)?.querySelector(".piece")?.animate(frames, { duration: SLIDE, easing: "ease-in-out" });
}

/**
 * @param {Board} board
 * @param {Square} from
 * @param {Square} to
 * @param {number} delay
 */
export function shoot(board, from, to, delay) {
  if (!isMotionWelcome()) return;
  const start = board.centre(from);
  const end = board.centre(to);
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  // The arrow is one square large, so its own size measures the way.
  const at = (/** @type {typeof start} */ { x, y }) =>
    `translate(${100 * (x - 0.5)}%, ${100 * (y - 0.5)}%) rotate(${angle}rad)`;
  const arrow = svg(
    "svg",
    { class: "flying", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SHAFT }),
    svg("path", { d: HEAD }),
  );
  board.field.append(arrow);
  const path = [
    { transform: at(start), opacity: 1 },
    { transform: at(end), opacity: 1 },
  ];
  const flight = arrow.animate(path, { duration: FLIGHT, delay, easing: "ease-in" });
  flight.onfinish = () => arrow.remove();
  flight.oncancel = () => arrow.remove();

  const growth = [{ transform: "scale(0)" }, { transform: "scale(1.15)", offset: 0.6 }, { transform: "none" }];
  const cross = board.cell(to)?.querySelector(".piece");
  cross?.animate(growth, { duration: IMPACT, delay: delay + FLIGHT, fill: "backwards" });
}
