// Sets up a position by hand. Whether it is a valid one is for the controller to say.

import { Board } from "./board.js";
import { button, chooser, field, fill, html, numberInput, select } from "./dom.js";
import { dialog, word } from "./shell.js";

/** @import { Content, Scene } from "./types.js" */

const MAX_SIDE = 11;

/**
 * @param {Scene} scene What the board starts with.
 * @param {(setup: object) => Promise<unknown>} apply
 */
export function edit(scene, apply) {
  const contents = new Map(scene.rows.flat().map(({ square, content }) => [square, content]));
  const [width, height] = [numberInput(scene.rows[0].length, 1, MAX_SIDE), numberInput(scene.rows.length, 1, MAX_SIDE)];
  const turn = select(
    [
      ["white", word("white")],
      ["black", word("black")],
    ],
    scene.turn,
  );
  const nameOf = (/** @type {Content} */ content) => word(content === "arrow" ? "cross" : content);
  const tools = html("div");
  /** @type {Content} */
  let tool = "arrow";

  const rows = () => {
    const [columns, count] = [width, height].map(({ valueAsNumber }) =>
      Math.min(Math.max(Math.floor(valueAsNumber) || 1, 1), MAX_SIDE),
    );
    const cell = (/** @type {string} */ square) => {
      const content = contents.get(square) ?? "empty";
      return { square, content, label: `${square.toUpperCase()}, ${nameOf(content)}`, marks: [] };
    };
    return Array.from({ length: count }, (_, row) =>
      [..."abcdefghijk".slice(0, columns)].map((letter) => cell(letter + (count - row))),
    );
  };
  const draw = () => {
    /** @type {Content[]} */
    const kinds = ["white", "black", "arrow"];
    const choose = (/** @type {Content} */ kind) => {
      tool = kind;
      draw();
    };
    fill(tools, [
      chooser(
        word("place"),
        kinds.map((kind) => [kind, nameOf(kind)]),
        tool,
        choose,
      ),
    ]);
    board.draw(rows());
  };
  const board = new Board((square) => {
    contents.set(square, contents.get(square) === tool ? "empty" : tool);
    draw();
  });
  const clear = () => {
    contents.clear();
    draw();
  };
  const submit = () => {
    const all = (/** @type {Content} */ kind) =>
      rows()
        .flat()
        .flatMap(({ square, content }) => (content === kind ? [square] : []));
    return apply({
      size: `${width.value}x${height.value}`,
      white: all("white"),
      black: all("black"),
      arrows: all("arrow"),
      turn: turn.value,
    });
  };

  const sizes = html(
    "div",
    { class: "row", oninput: draw },
    field(word("width"), width),
    field(word("height"), height),
    field(word("turn"), turn),
  );
  draw();
  dialog(
    word("edit"),
    [
      html("p", {}, word("edit-how")),
      html("div", { class: "row" }, tools, button(word("clear"), clear)),
      board.element,
      sizes,
    ],
    [word("apply"), submit],
  );
}
