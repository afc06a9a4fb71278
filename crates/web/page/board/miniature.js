// A small copy of a board, one unit to a square.

import { h } from "../lib/dom.js";

/** @typedef {(x: number, y: number) => string} Shape The path of a piece, given the top left corner of its square. */

/** @type {Shape} */
const disc = (x, y) => `M${x + 0.17} ${y + 0.5}a.33.33 0 1 0 .66 0a.33.33 0 1 0-.66 0`;
/** @type {Shape} */
const cross = (x, y) => `M${x + 0.25} ${y + 0.25}l.5.5m0-.5l-.5.5`;
/** @type {Shape} */
const tile = (x, y) => `M${x} ${y}h1v1h-1z`;

/**
 * All the pieces of one kind, as one path.
 * @param {string[]} rows
 * @param {"white" | "black" | "arrow"} content
 * @param {Shape} shape
 */
function pieces(rows, content, shape) {
  let path = "";
  for (const [y, row] of rows.entries()) {
    for (const [x, initial] of [...row].entries()) {
      if (initial === content[0]) path += shape(x, y);
    }
  }
  return h("path", { class: content, d: path });
}

/**
 * @param {string[]} rows From the top, with the first letter of each square's content.
 * @param {string} look "notebook" or "chequered".
 */
export function miniature(rows, look) {
  const width = rows[0].length;
  const height = rows.length;
  const across = rows.map((_, y) => `M0 ${y}h${width}`);
  const down = [...rows[0]].map((_, x) => `M${x} 0v${height}`);
  const darkSquares = rows.flatMap((row, y) => [...row].map((_, x) => ((x + height - y) % 2 === 1 ? tile(x, y) : "")));
  const isNotebook = look === "notebook";
  return h(
    "svg",
    { class: `miniature ${look}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    h("rect", { width, height }),
    h("path", { class: "pattern", d: (isNotebook ? [...across, ...down] : darkSquares).join("") }),
    pieces(rows, "arrow", isNotebook ? cross : tile),
    pieces(rows, "white", disc),
    pieces(rows, "black", disc),
  );
}
