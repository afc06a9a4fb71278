// Draws squares and what stands on them, as large as its frame allows. It knows no rule.

import { classes, h } from "../lib/dom.js";
import { language, withSquare, word } from "../lib/language.js";
import { boardInput } from "./input.js";
import { layoutOf } from "./layout.js";
import { lastMove, suggestedMoves } from "./strokes.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Listeners } from "./input.js" */
/** @import { Suggestion } from "./strokes.js" */
/** @import { AreaCount, Cell, Content, Half, Mark, Square, Stroke } from "../../types/api.js" */

/**
 * @typedef {object} Drawing
 * @property {Cell[][]} rows From the top, as White sees them.
 * @property {string} look "notebook" or "chequered".
 * @property {boolean} [flipped] Black is at the bottom.
 * @property {Half | null} [half] The move under way.
 * @property {Square[]} [targets] The squares that would continue it.
 * @property {Record<string, (Square | null | undefined)[]>} [highlights] The squares that get each class.
 * @property {Mark[]} [marks] An overlay's.
 * @property {AreaCount[]} [counts]
 * @property {Stroke[]} [trail] The moves that led here.
 * @property {Suggestion[]} [suggestions] Moves to show as arrows, the best first.
 * @property {Child} [layer] It covers the squares exactly.
 */

const CROSS = "M5 5.4Q12 11 19.2 19M19 4.8Q11 12.5 4.8 19.2";
/** The margin for the coordinates: its share of the board, and its bounds in pixels. */
const GUTTER = { share: 0.035, least: 13, most: 30 };
/** In pixels. A board of a few squares would look absurd any larger. */
const LARGEST_SQUARE = 240;

/**
 * The board fills whatever holds it, and centres the board in that.
 * @param {Drawing} drawing
 * @param {Listeners} [listeners] Without them it is only a picture, which the words beside it describe.
 */
export function board(drawing, listeners) {
  const { rows, centre } = layoutOf(drawing.rows, Boolean(drawing.flipped));
  const width = rows[0].length;
  const height = rows.length;
  const layer = { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  const moving = rows.flat().find(({ square }) => square === drawing.half?.from)?.content;
  const row = (/** @type {Cell[]} */ cells, /** @type {number} */ y) =>
    h(
      "div",
      { role: "row" },
      cells.map((each, x) => {
        const upright = drawing.flipped ? width - 1 - x + y + 1 : x + height - y;
        return cell(each, drawing, moving, {
          isDark: upright % 2 === 1,
          isFirst: x === 0 && y === height - 1,
          isLive: Boolean(listeners),
        });
      }),
    );
  const field = h(
    "div",
    { class: "field-of-play" },
    h(
      "div",
      {
        class: "grid",
        ...(listeners
          ? { role: "grid", "aria-label": word("board"), ...boardInput(listeners) }
          : { "aria-hidden": "true" }),
      },
      rows.map(row),
    ),
    h(
      "svg",
      { class: "trail", ...layer },
      (drawing.trail ?? []).map((move) => lastMove(move, centre)),
    ),
    h("svg", { class: "strokes", ...layer }, suggestedMoves(drawing.suggestions ?? [], centre)),
    drawing.layer,
  );
  const letters = labels(
    "letters",
    rows[0].map(({ square }) => square[0].toUpperCase()),
  );
  const numbers = labels(
    "numbers",
    rows.map(([{ square }]) => square.slice(1)),
  );
  const mount = (/** @type {HTMLElement} */ frame) => keepFitted(frame, width, height);
  return h(
    "div",
    { class: "board-frame", key: `${width}x${height}`, mount },
    h("div", { class: `board ${drawing.look}` }, letters, numbers, field),
  );
}

/**
 * @param {Cell} cell
 * @param {Drawing} drawing
 * @param {Content | undefined} moving The amazon that is chosen.
 * @param {{ isDark: boolean, isFirst: boolean, isLive: boolean }} place
 */
function cell({ square, content: before }, drawing, moving, { isDark, isFirst, isLive }) {
  const { half, targets = [], highlights = {}, marks = [], counts = [] } = drawing;
  let content = before;
  if (half?.to && square === half.from) content = "empty";
  if (moving && square === half?.to) content = moving;
  const isTarget = targets.includes(square);
  const own = marks.filter(({ squares }) => squares.includes(square));
  const count = counts.find((each) => each.square === square);
  const name = withSquare(language.words.cell_labels[content]?.[Number(isTarget)] ?? "", square);
  const control = {
    role: "gridcell",
    "data-square": square,
    tabindex: isFirst ? 0 : -1,
    "aria-label": [name, ...own.map(({ label }) => label), count && (count.label || count.text)]
      .filter(Boolean)
      .join(", "),
  };
  const attributes = {
    ...(isLive && control),
    class: classes(
      "cell",
      `holds-${content}`,
      isDark ? "dark" : "light",
      isTarget && (half?.to ? "aim" : "landing"),
      square === (half?.to ?? half?.from) && "chosen",
      ...Object.keys(highlights).filter((highlight) => highlights[highlight].includes(square)),
    ),
  };
  const number = count && h("span", { class: `mark count ${count.side}`, "aria-hidden": "true" }, count.text);
  return h(
    "div",
    attributes,
    own.map((mark) => h("span", { class: `mark ${mark.name}` })),
    number,
    piece(content),
  );
}

/** @param {Content} content */
function piece(content) {
  if (content === "empty") return null;
  const attributes = { class: `piece ${content}`, key: content, "aria-hidden": "true" };
  if (content !== "arrow") return h("span", attributes, h("i", {}, language.words.letters[content]));
  return h("span", attributes, h("svg", { viewBox: "0 0 24 24" }, h("path", { d: CROSS })));
}

/**
 * @param {string} name
 * @param {string[]} texts
 */
function labels(name, texts) {
  return h(
    "div",
    { class: name, "aria-hidden": "true" },
    texts.map((text) => h("span", {}, text)),
  );
}

/**
 * Squares are whole pixels, so that their lines are sharp.
 * @param {HTMLElement} frame
 * @param {number} columns
 * @param {number} rows
 */
function keepFitted(frame, columns, rows) {
  const fit = () => {
    const { clientWidth: width, clientHeight: height } = frame;
    const gutter = Math.round(Math.min(Math.max(GUTTER.share * Math.min(width, height), GUTTER.least), GUTTER.most));
    const square = Math.min((width - gutter) / columns, (height - gutter) / rows, LARGEST_SQUARE);
    frame.style.setProperty("--gutter", `${gutter}px`);
    frame.style.setProperty("--square", `${Math.floor(square)}px`);
  };
  new ResizeObserver(fit).observe(frame);
  fit();
}
