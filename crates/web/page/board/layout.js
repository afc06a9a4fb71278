// Where each square stands on the board as it is shown.

/** @import { Square } from "../../types/api.js" */
/** @typedef {{ x: number, y: number }} Point In squares, from the top left corner. */
/** @typedef {(square: Square) => Point} Centre */

/**
 * @template {{ square: Square }} Cell
 * @param {Cell[][]} upright From the top, as White sees them.
 * @param {boolean} flipped Black is at the bottom.
 */
export function layoutOf(upright, flipped) {
  const rows = flipped ? upright.map((row) => [...row].reverse()).reverse() : upright;
  const centres = new Map(rows.flatMap((row, y) => row.map(({ square }, x) => [square, { x: x + 0.5, y: y + 0.5 }])));
  /** @type {Centre} */
  const centre = (square) => centres.get(square) ?? { x: 0, y: 0 };
  return { rows, centre };
}
