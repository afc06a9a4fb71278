// Sets up a position by hand. Whether it is a valid one is for the controller to say.

import { board } from "../board/board.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { redraw } from "../lib/redraw.js";
import { openDialog } from "./dialog.js";
import { field, numberInput, options, select, worded } from "./form.js";
import { button, row } from "./parts.js";

/** @import { Cell, Content, Scene, Side, Source, Square } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

const SIDES = /** @type {const} */ (["white", "black"]);
const COLUMNS = "abcdefghijk";

/**
 * @param {App} app
 * @param {Scene} scene What the board starts with.
 * @param {(source: Source) => Promise<unknown>} apply
 */
export function showEditor({ preferences }, scene, apply) {
  const editor = new Editor(scene);
  const action = { label: word("apply"), submit: () => apply(editor.source) };
  openDialog({ kind: "wide", title: word("edit"), view: () => view(editor, preferences.lookOf(scene.small)), action });
}

/** A tap on a free square puts a cross there, or moves the amazon in hand. */
class Editor {
  /** @type {Side | "arrow"} */
  tool = "arrow";
  /**
   * The amazon in hand. Without one, the next tap adds an amazon.
   * @type {Square | undefined}
   */
  held;

  /** @param {Scene} scene */
  constructor({ rows, usual_turn, turn }) {
    this.contents = new Map(rows.flat().map(({ square, content }) => [square, content]));
    this.size = { width: String(rows[0].length), height: String(rows.length) };
    /** @type {string} */
    this.turn = usual_turn ? "" : turn;
  }

  /** @returns {Cell[][]} */
  get rows() {
    const [width, height] = [this.size.width, this.size.height].map((typed) =>
      Math.min(Math.max(Math.floor(Number(typed)) || 1, 1), language.words.max_side),
    );
    const cell = (/** @type {Square} */ square) => ({ square, content: this.contents.get(square) ?? "empty" });
    const letters = [...COLUMNS.slice(0, width)];
    return Array.from({ length: height }, (_, fromTop) => letters.map((letter) => cell(letter + (height - fromTop))));
  }

  /** @returns {Source} */
  get source() {
    const { rows } = this;
    const [white, black, arrows] = [this.#squaresWith("white"), this.#squaresWith("black"), this.#squaresWith("arrow")];
    const turn = /** @type {Side | null} */ (this.turn || null);
    return { setup: { size: `${rows[0].length}x${rows.length}`, white, black, arrows, turn } };
  }

  /** @param {Side | "arrow"} tool */
  take(tool) {
    this.tool = tool;
    this.held = tool === "arrow" ? undefined : this.#squaresWith(tool)[0];
  }

  /** @param {Square} square */
  tap(square) {
    const content = this.contents.get(square);
    if (content === "white" || content === "black") {
      this.tool = content;
      this.held = square;
    } else if (this.tool === "arrow") {
      this.contents.set(square, content === "arrow" ? "empty" : "arrow");
    } else {
      this.remove();
      this.contents.set(square, this.tool);
      this.held = square;
    }
    redraw();
  }

  /** Takes the amazon in hand off the board. */
  remove() {
    if (this.held) this.contents.delete(this.held);
    this.held = undefined;
  }

  clear() {
    this.contents.clear();
    this.held = undefined;
  }

  /** @param {Content} kind */
  #squaresWith(kind) {
    return this.rows.flat().flatMap(({ square, content }) => (content === kind ? [square] : []));
  }
}

/**
 * @param {Editor} editor
 * @param {string} look
 */
function view(editor, look) {
  const { size, held } = editor;
  /** @type {{ value: Editor["tool"], look: string }[]} */
  const tools = [...worded(SIDES), { value: "arrow", look: word("cross") }];
  const side = (/** @type {"width" | "height"} */ name) =>
    field(
      word(name),
      numberInput(size[name], (typed) => (size[name] = typed), 1, language.words.max_side),
    );
  const turns = [{ value: "", look: word("turn-usual") }, ...worded(SIDES)];
  const choose = (/** @type {Square} */ square) => editor.tap(square);
  const drop = (/** @type {Square[]} */ ...squares) => squares.forEach(choose);
  const settings = h(
    "div",
    {},
    row(
      button(word("add-amazon"), () => (editor.held = undefined), { disabled: !held }),
      button(word("remove-amazon"), () => editor.remove(), { disabled: !held }),
    ),
    row(
      field(
        word("turn"),
        select(turns, editor.turn, (turn) => (editor.turn = turn)),
      ),
      button(word("clear"), () => editor.clear()),
    ),
    row(side("width"), side("height")),
  );
  return h(
    "div",
    { class: "editor" },
    options(word("place"), tools, editor.tool, (tool) => editor.take(tool)),
    h(
      "div",
      { class: "board-holder" },
      board({ rows: editor.rows, look, highlights: { chosen: [held] } }, { choose, drop }),
    ),
    settings,
  );
}
