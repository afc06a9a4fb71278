// Hears which squares are chosen: by a tap, a drag or the keyboard.

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Square } from "../../types/api.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A touch that ended on another square may be followed by a click within so many milliseconds. */
const CLICK_LAG = 350;

/**
 * @typedef {object} Listeners
 * @property {(square: Square) => unknown} choose
 * @property {(from: Square, to: Square) => unknown} drop Hears an amazon dragged.
 */

/**
 * @typedef {object} Drag
 * @property {HTMLElement} amazon
 * @property {Square} from
 * @property {number} x Where the pointer came down.
 * @property {number} y
 * @property {(from: Square, to: Square, release: { isFar: boolean, time: number }) => void} onleave Hears that it was
 *   lifted over another square.
 */

/** @type {Drag | undefined} */
let held;

/**
 * The listeners of each board as it was last drawn.
 * @type {WeakMap<Element, Listeners>}
 */
const listenersOf = new WeakMap();

/**
 * The attributes for the element that holds the rows of cells, each of which has its `data-square`.
 * @param {Listeners} listeners
 * @returns {Attributes}
 */
export function boardInput(listeners) {
  return { mount: listen, update: (grid) => listenersOf.set(grid, listeners) };
}

/** @param {HTMLElement} grid */
function listen(grid) {
  const choose = (/** @type {Square} */ square) => listenersOf.get(grid)?.choose(square);
  // These stay for good, since adding one costs the browser a frame. A second board does not add them again.
  addEventListener("pointermove", follow);
  addEventListener("pointercancel", release);
  addEventListener("pointerup", lift);
  let droppedAt = -Infinity;
  grid.addEventListener("pointerdown", (event) => {
    droppedAt = -Infinity;
    drag(event, (from, to, { isFar, time }) => {
      droppedAt = time;
      // A finger that slips over the edge of a square has still only tapped it.
      if (isFar) listenersOf.get(grid)?.drop(from, to);
      else choose(from);
    });
  });
  // A tap need not move the focus, which would cost a frame of its own.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  grid.addEventListener("click", ({ target, timeStamp }) => {
    const square = cellOf(target)?.dataset.square;
    if (square && timeStamp - droppedAt > CLICK_LAG) choose(square);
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
  if (!step) return void choose(cell.dataset.square);
  const [across, down] = step;
  const row = /** @type {Element} */ (cell.parentElement);
  const x = [...row.children].indexOf(cell);
  const y = [...grid.children].indexOf(row);
  cellOf(grid.children[y + down]?.children[x + across])?.focus();
}

/**
 * If a pointer has come down on an amazon, the amazon follows it until it is lifted.
 * @param {PointerEvent} down
 * @param {Drag["onleave"]} onleave
 */
function drag({ target, clientX: x, clientY: y, button }, onleave) {
  const from = cellOf(target)?.dataset.square;
  const amazon = cellOf(target)?.querySelector(".piece.white, .piece.black");
  release();
  if (from && amazon instanceof HTMLElement && button === 0) held = { amazon, from, x, y, onleave };
}

/** @param {PointerEvent} event */
function follow({ clientX, clientY }) {
  if (held) held.amazon.style.transform = `translate(${clientX - held.x}px, ${clientY - held.y}px)`;
}

function release() {
  held?.amazon.style.removeProperty("transform");
  held = undefined;
}

/** @param {PointerEvent} event */
function lift({ clientX, clientY, timeStamp }) {
  if (!held) return;
  const { from, x, y, onleave } = held;
  release();
  const distance = Math.hypot(clientX - x, clientY - y);
  const cell = distance > 0 ? cellOf(document.elementFromPoint(clientX, clientY)) : null;
  const to = cell?.dataset.square;
  if (cell && to && to !== from) onleave(from, to, { isFar: distance > cell.clientWidth / 2, time: timeStamp });
}

/**
 * @param {EventTarget | null | undefined} target
 * @returns {HTMLElement | null}
 */
function cellOf(target) {
  return target instanceof Element ? target.closest("[data-square]") : null;
}
