// A teacher's own puzzles: set up one by one, checked at once, and kept in this browser.

import { edit } from "../analyse/editor.js";
import { miniature } from "../board/miniature.js";
import { button, fill, html } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { report } from "../shared/notices.js";
import { call, shell, word } from "../shared/shell.js";
import { kept } from "../shared/storage.js";
import { FIRST_GAME } from "../shared/tables.js";

/** @import { Position, Side, Source } from "../../types/api.js" */
/** @typedef {{ position: Position, rows: string[], turn: Side }} OwnPuzzle */

/** @param {any} value */
function isOwnPuzzle({ position, rows, turn }) {
  return typeof position === "string" && typeof rows[0] === "string" && ["white", "black"].includes(turn);
}

/** @param {() => unknown} onchange */
export function ownPuzzles(onchange) {
  /** @type {OwnPuzzle[]} */
  let puzzles = kept.get("own-puzzles", (list) => list.every(isOwnPuzzle)) ?? [];
  const element = html("div", { class: "own-puzzles" });
  const positions = () => puzzles.map(({ position }) => position);

  /** @param {OwnPuzzle[]} changed */
  function keep(changed) {
    puzzles = changed;
    kept.set("own-puzzles", puzzles);
    draw();
    onchange();
  }

  /** @param {Source} source */
  async function accept(source) {
    const { view, start, turn } = await call({ call: "open", source });
    const { position } = view;
    await call({ call: "set", puzzles: { own: [...positions(), position] } });
    if (!positions().includes(position)) keep([...puzzles, { position, rows: start, turn }]);
  }

  async function add() {
    edit(await call({ call: "open", source: { game: { ...FIRST_GAME, seed: 0 } } }), accept);
  }

  /**
   * @param {OwnPuzzle} puzzle
   * @param {number} index
   */
  function tile(puzzle, index) {
    const remove = () => keep(puzzles.filter((each) => each !== puzzle));
    const caption = html("span", {}, `${index + 1}. ${word("turn")}: ${word(puzzle.turn)}`);
    const label = `${word("delete")}: ${word("puzzle")} ${index + 1}`;
    return html("li", {}, miniature(puzzle.rows, "notebook"), caption, iconButton("delete", label, remove));
  }

  function draw() {
    fill(element, [
      puzzles.length > 0 ? html("ul", {}, ...puzzles.map(tile)) : html("p", { class: "note" }, word("no-own")),
      button(word("add-puzzle"), () => add().catch(report), { disabled: puzzles.length >= shell.words.max_set }),
    ]);
  }

  draw();
  return { element, take: () => ({ own: positions() }) };
}
