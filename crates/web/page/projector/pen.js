// Drawing on the board by hand. Lengths are in squares, so that a drawing keeps its place when the board is resized.

import { svg } from "../shared/dom.js";

/** It lies on the board, and takes the pointer only while it has the class "held". */
export const sheet = svg("svg", { class: "pen", "aria-hidden": "true" });

/** @type {{ path: Element, pointer: number } | undefined} */
let stroke;
let shape = { columns: 1, rows: 1 };

/**
 * @param {number} columns
 * @param {number} rows
 */
export function fit(columns, rows) {
  shape = { columns, rows };
  sheet.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
}

export function erase() {
  sheet.replaceChildren();
}

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = sheet.getBoundingClientRect();
  const x = ((clientX - left) / width) * shape.columns;
  const y = ((clientY - top) / height) * shape.rows;
  return `${x.toFixed(3)} ${y.toFixed(3)}`;
}

sheet.addEventListener("pointerdown", (event) => {
  // A line of no length is a dot.
  stroke = { path: svg("path", { d: `M${pointOf(event)}l0 0` }), pointer: event.pointerId };
  sheet.append(stroke.path);
  sheet.setPointerCapture(event.pointerId);
});
sheet.addEventListener("pointermove", (event) => {
  if (stroke?.pointer !== event.pointerId) return;
  stroke.path.setAttribute("d", `${stroke.path.getAttribute("d")}L${pointOf(event)}`);
});
sheet.addEventListener("lostpointercapture", () => (stroke = undefined));
