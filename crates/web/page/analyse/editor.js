// Sets up a position by hand. Whether it is a valid one is for the controller to say.

import { Board } from "../shared/board.js";
import { dialog } from "../shared/dialog.js";
import { button, chooser, field, fill, html, numberInput, select } from "../shared/dom.js";
import { shell, word } from "../shared/shell.js";

/** @import { Content, Scene, Side, Source, Square } from "../../types/api.js" */
/** @import { DrawnCell } from "../shared/board.js" */

/** @type {Side[]} */
const SIDES = ["white", "black"];
/** @type {Content[]} */
const TOOLS = [...SIDES, "arrow"];
const COLUMNS = "abcdefghijk";

/** @param {Content} content */
function nameOf(content) {
  return word(content === "arrow" ? "cross" : content);
}

/**
 * The length of a side that is being typed, brought into range.
 * @param {HTMLInputElement} input
 */
function sideLength({ valueAsNumber }) {
  return Math.min(Math.max(Math.floor(valueAsNumber) || 1, 1), shell.words.max_side);
}

/**
 * @param {Map<Square, Content>} contents
 * @param {number} width
 * @param {number} height
 * @returns {DrawnCell[][]}
 */
function rowsOf(contents, width, height) {
  const cell = (/** @type {Square} */ square) => {
    const content = contents.get(square) ?? "empty";
    return { square, content, label: `${square.toUpperCase()}, ${nameOf(content)}`, marks: [] };
  };
  const letters = [...COLUMNS.slice(0, width)];
  return Array.from({ length: height }, (_, fromTop) => letters.map((letter) => cell(letter + (height - fromTop))));
}

/**
 * @param {Scene} scene What the board starts with.
 * @param {(source: Source) => Promise<unknown>} apply
 */
export function edit(scene, apply) {
  const contents = new Map(scene.rows.flat().map(({ square, content }) => [square, content]));
  /** @type {Content} */
  let tool = "arrow";
  const width = numberInput(scene.rows[0].length, 1, shell.words.max_side);
  const height = numberInput(scene.rows.length, 1, shell.words.max_side);
  const turn = select(
    SIDES.map((side) => [side, word(side)]),
    scene.turn,
  );
  const tools = html("div");
  const board = new Board(place);
  const rows = () => rowsOf(contents, sideLength(width), sideLength(height));

  function draw() {
    /** @type {[Content, string][]} */
    const choices = TOOLS.map((kind) => [kind, nameOf(kind)]);
    fill(tools, [chooser(word("place"), choices, tool, takeTool)]);
    board.draw(rows());
  }

  /** @param {Content} kind */
  function takeTool(kind) {
    tool = kind;
    draw();
  }

  /** @param {Square} square */
  function place(square) {
    contents.set(square, contents.get(square) === tool ? "empty" : tool);
    draw();
  }

  function clear() {
    contents.clear();
    draw();
  }

  /** @param {Content} kind */
  function squaresWith(kind) {
    const cells = rows().flat();
    return cells.filter(({ content }) => content === kind).map(({ square }) => square);
  }

  function submit() {
    const setup = {
      size: `${width.value}x${height.value}`,
      white: squaresWith("white"),
      black: squaresWith("black"),
      arrows: squaresWith("arrow"),
      turn: /** @type {Side} */ (turn.value),
    };
    return apply({ setup });
  }

  const toolbar = html("div", { class: "row" }, tools, button(word("clear"), clear));
  const settings = html(
    "div",
    { class: "row", oninput: draw },
    field(word("width"), width),
    field(word("height"), height),
    field(word("turn"), turn),
  );
  draw();
  dialog(word("edit"), [html("p", {}, word("edit-how")), toolbar, board.element, settings], [word("apply"), submit]);
}
