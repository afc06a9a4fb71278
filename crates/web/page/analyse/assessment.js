// Who wins the position on the board, and the line that the engine suggests.

import { strokeOf } from "../board/strokes.js";
import { button, html, showBoard } from "../shared/dom.js";
import { Query } from "../shared/query.js";
import { call, shell, word } from "../shared/shell.js";

/** @import { Assessment, Scene } from "../../types/api.js" */
/** @import { Table } from "../shared/table.js" */

const DELAY = 150;
/** The moves of the line that are drawn on the board. */
const DRAWN_MOVES = 2;

/** @type {Query<Assessment>} */
const query = new Query(DELAY);

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function assess(table, { state, view, can }) {
  if (!can.assess) {
    query.drop();
    return undefined;
  }
  const key = `${shell.language} ${view.position}`;
  const assessment = query.answer(key, (signal) => call({ call: "assess", state }, signal));
  const line = assessment?.line ?? [];
  const suggested = line.map(({ move }) => move);
  const follow = (/** @type {number} */ count) => {
    showBoard();
    table.go([...state.cursor.moves, ...suggested.slice(0, count)]);
  };
  const buttons = line.map(({ text }, index) => button(text, () => follow(index + 1)));
  const kind = `assessment ${assessment?.proven ? "proven" : "estimate"}`;
  return {
    remark: html("p", { class: kind }, assessment?.text ?? word("thinking")),
    strokes: suggested.slice(0, DRAWN_MOVES).map(strokeOf),
    section: html("section", {}, html("h2", {}, word("best-line")), html("div", { class: "line" }, ...buttons)),
  };
}
