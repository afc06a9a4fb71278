// Hears which squares are chosen: by a tap, a drag or the keyboard.

/** @import { Square } from "../../types/api.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A touch that ended on another square may be followed by a click within so many milliseconds. */
const CLICK_LAG = 350;

/**
 * @typedef {object} Listeners
 * @property {(square: Square) => void} choose
 * @property {(square: Square) => void} [touch] Hears a finger come down on a square, which it may go on to choose.
 * @property {(from: Square, to: Square) => void} [drop] Hears an amazon dragged. Without it none can be.
 */

/**
 * @param {HTMLElement} grid Rows of cells, each with its `data-square`.
 * @param {Listeners} listeners
 */
export function listen(grid, { choose, touch, drop }) {
  grid.addEventListener("pointerdown", ({ target }) => {
    const square = cellOf(target)?.dataset.square;
    if (square) touch?.(square);
  });
  // A tap need not move the focus, which would cost a frame of its own.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  const wasDrop = drop ? listenForDrags(grid, choose, drop) : () => false;
  grid.addEventListener("click", ({ target, timeStamp }) => {
    const square = cellOf(target)?.dataset.square;
    if (square && !wasDrop(timeStamp)) choose(square);
  });
  grid.addEventListener("keydown", (event) => onkey(grid, event, choose));
  // Tab leaves the board, and comes back to the same square.
  grid.addEventListener("focusin", ({ target }) => {
    grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cellOf(target)?.setAttribute("tabindex", "0");
  });
}

/**
 * @param {HTMLElement} grid
 * @param {KeyboardEvent} event
 * @param {(square: Square) => void} choose
 */
function onkey(grid, event, choose) {
  const cell = cellOf(event.target);
  const step = STEPS[event.code];
  if (!cell?.dataset.square || !(step || event.key === "Enter" || event.code === "Space")) return;
  event.preventDefault();
  if (!step) return choose(cell.dataset.square);
  const [across, down] = step;
  const row = /** @type {Element} */ (cell.parentElement);
  const x = [...row.children].indexOf(cell);
  const y = [...grid.children].indexOf(row);
  cellOf(grid.children[y + down]?.children[x + across])?.focus();
}

/**
 * @param {HTMLElement} grid
 * @param {(square: Square) => void} choose
 * @param {(from: Square, to: Square) => void} drop
 * @returns {(time: number) => boolean} Whether a click at that time only belongs to a drag.
 */
function listenForDrags(grid, choose, drop) {
  /** @type {{ square: Square, amazon: HTMLElement, x: number, y: number } | undefined} */
  let drag;
  let droppedAt = -Infinity;
  const release = () => {
    const released = drag;
    drag?.amazon.style.removeProperty("transform");
    drag = undefined;
    return released;
  };

  grid.addEventListener("pointerdown", ({ target, clientX: x, clientY: y, button }) => {
    const cell = cellOf(target);
    const amazon = cell?.querySelector(".white, .black");
    release();
    droppedAt = -Infinity;
    if (cell?.dataset.square && amazon instanceof HTMLElement && button === 0)
      drag = { square: cell.dataset.square, amazon, x, y };
  });
  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (drag) drag.amazon.style.transform = `translate(${clientX - drag.x}px, ${clientY - drag.y}px)`;
  });
  addEventListener("pointercancel", release);
  addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
    const from = release();
    const cell = from && cellOf(document.elementFromPoint(clientX, clientY));
    const to = cell?.dataset.square;
    if (!from || !cell || !to || from.square === to) return;
    droppedAt = timeStamp;
    // A finger that slips over the edge of a square has still only tapped it.
    const isFar = Math.hypot(clientX - from.x, clientY - from.y) > cell.clientWidth / 2;
    if (isFar) drop(from.square, to);
    else choose(from.square);
  });
  return (time) => time - droppedAt <= CLICK_LAG;
}

/**
 * @param {EventTarget | null | undefined} target
 * @returns {HTMLElement | null}
 */
function cellOf(target) {
  return target instanceof Element ? target.closest("[data-square]") : null;
}
