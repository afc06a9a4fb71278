// Draws squares, and reports which were chosen: by a tap, a drag or the keyboard.

import { fill, html, svg } from "./dom.js";
import { shell, word } from "./shell.js";

/** @import { Cell, Content, MoveSquares } from "../../types/api.js" */
/** @typedef {Cell & { marks: string[] }} DrawnCell A square with the names of its overlay's marks. */

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Times in milliseconds. */
const SLIDE = 220;
const CLICK_LAG = 350;
const CROSS = "M5 5.4Q12 11 19.2 19M19 4.8Q11 12.5 4.8 19.2";

/** @param {Content} content */
function piece(content) {
  if (content === "empty") return null;
  if (content === "arrow")
    return svg("svg", { class: "piece arrow", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: CROSS }));
  return html("span", { class: `piece ${content}`, "aria-hidden": "true" }, shell.words.letters[content]);
}

export class Board {
  element = html("div", { class: "board" });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {DrawnCell[][]} */
  #rows = [];
  /** @type {{ square: string, x: number, y: number } | undefined} */
  #drag;
  /** A touch that ended on another square may be followed by a click, which is then no new choice. */
  #droppedAt = -Infinity;

  /**
   * @param {(square: string) => void} choose
   * @param {(from: string, to: string) => void} [drop] Hears an amazon dragged to another square.
   */
  constructor(choose, drop) {
    const { element } = this;
    element.addEventListener("click", ({ target, timeStamp }) => {
      const square = squareOf(target);
      if (square && timeStamp - this.#droppedAt > CLICK_LAG) choose(square);
    });
    element.addEventListener("keydown", (event) => this.#key(event, choose));
    element.addEventListener("focusin", ({ target }) =>
      this.#cells.forEach((cell) => (cell.tabIndex = cell === target ? 0 : -1)),
    );
    if (!drop) return;
    element.addEventListener("pointerdown", ({ target, clientX: x, clientY: y, button }) => {
      const square = squareOf(target);
      this.#droppedAt = -Infinity;
      if (square && button === 0 && this.#cells.get(square)?.querySelector(".white, .black"))
        this.#drag = { square, x, y };
    });
    addEventListener("pointermove", (event) => this.#lift(event));
    addEventListener("pointercancel", () => this.#release());
    addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
      const from = this.#release();
      const to = squareOf(document.elementFromPoint(clientX, clientY));
      if (!from || !to || from.square === to) return;
      this.#droppedAt = timeStamp;
      // A finger that slips over the edge of a square has still only tapped it.
      const far = Math.hypot(clientX - from.x, clientY - from.y) > element.clientWidth / this.#rows[0].length / 2;
      if (far) drop(from.square, to);
      else choose(from.square);
    });
  }

  /**
   * @param {DrawnCell[][]} rows
   * @param {Record<string, (string | null | undefined)[]>} classes The squares that get each class.
   */
  draw(rows, classes = {}) {
    if (rows.length !== this.#rows.length || rows[0].length !== this.#rows[0].length) this.#build(rows);
    this.#rows = rows;
    this.element.querySelector(".grid")?.setAttribute("aria-label", word("board"));
    for (const { square, content, label, marks } of rows.flat()) {
      const cell = /** @type {HTMLElement} */ (this.#cells.get(square));
      cell.className = ["cell", ...Object.keys(classes).filter((name) => classes[name].includes(square))].join(" ");
      cell.setAttribute("aria-label", label);
      // Squares whose content is the same are left alone, so that an animation or a drag on them goes on.
      const look = [content, shell.language, ...marks].join();
      if (cell.dataset.look !== look)
        fill(cell, [...marks.map((mark) => html("span", { class: `mark ${mark}` })), piece(content)]);
      cell.dataset.look = look;
    }
  }

  /** @param {Partial<MoveSquares>} move The halves to animate: the step if it has `from`, the arrow if it has `arrow`. */
  animate({ from, to, arrow }) {
    if (!to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    if (from) this.#fly(from, to, {}, 0);
    if (arrow) this.#fly(to, arrow, { scale: 0.2, opacity: 0 }, from ? SLIDE : 0);
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {Keyframe} start
   * @param {number} delay
   */
  #fly(from, to, start, delay) {
    const [a, b] = [from, to].map((square) => this.#cells.get(square)?.getBoundingClientRect());
    if (!a || !b) return;
    const frames = [
      { translate: `${a.x - b.x}px ${a.y - b.y}px`, ...start },
      { opacity: 1, offset: 0.15 },
      { translate: "0 0", scale: 1 },
    ];
    this.#cells
      .get(to)
      ?.querySelector(".piece")
      ?.animate(frames, { duration: SLIDE, delay, easing: "ease-out", fill: "backwards" });
  }

  /** @param {DrawnCell[][]} rows */
  #build(rows) {
    this.#cells.clear();
    const cell = (/** @type {Cell} */ { square }) => {
      const element = html("div", { role: "gridcell", "data-square": square, tabindex: square === "a1" ? 0 : -1 });
      this.#cells.set(square, element);
      return element;
    };
    const labels = (/** @type {string} */ name, /** @type {string[]} */ texts) =>
      html("div", { class: name, "aria-hidden": "true" }, ...texts.map((text) => html("span", {}, text)));
    this.element.style.setProperty("--columns", String(rows[0].length));
    this.element.style.setProperty("--rows", String(rows.length));
    fill(this.element, [
      labels(
        "letters",
        rows[0].map(({ square }) => square[0].toUpperCase()),
      ),
      labels(
        "numbers",
        rows.map(([{ square }]) => square.slice(1)),
      ),
      html(
        "div",
        { class: "grid", role: "grid" },
        ...rows.map((row) => html("div", { role: "row" }, ...row.map(cell))),
      ),
    ]);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(square: string) => void} choose
   */
  #key(event, choose) {
    const square = squareOf(event.target);
    const step = STEPS[/** @type {keyof typeof STEPS} */ (event.code)];
    if (!square || !(step || event.key === "Enter" || event.code === "Space")) return;
    event.preventDefault();
    if (!step) return choose(square);
    const row = this.#rows.findIndex((cells) => cells.some((cell) => cell.square === square));
    const column = this.#rows[row].findIndex((cell) => cell.square === square);
    this.#cells.get(this.#rows[row + step[1]]?.[column + step[0]]?.square)?.focus();
  }

  /** @param {PointerEvent} event */
  #lift({ clientX, clientY }) {
    const amazon = this.#drag && this.#cells.get(this.#drag.square)?.querySelector(".piece");
    if (this.#drag && amazon instanceof HTMLElement)
      amazon.style.translate = `${clientX - this.#drag.x}px ${clientY - this.#drag.y}px`;
  }

  #release() {
    const drag = this.#drag;
    if (drag) this.#lift(/** @type {PointerEvent} */ ({ clientX: drag.x, clientY: drag.y }));
    this.#drag = undefined;
    return drag;
  }
}

/** @param {EventTarget | null} target */
function squareOf(target) {
  return target instanceof Element ? target.closest("[data-square]")?.getAttribute("data-square") : null;
}
