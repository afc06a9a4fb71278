// Who wins the position on the board, and the line that the engine suggests.

import { button, html } from "../shared/dom.js";
import { Query } from "../shared/query.js";
import { call, shell } from "../shared/shell.js";

/** @import { Assessment, Scene } from "../../types/api.js" */
/** @import { Table } from "../shared/table.js" */

const DELAY = 150;

/** @type {Query<Assessment>} */
const query = new Query(DELAY);

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function assessmentPanel(table, { state, view, can }) {
  if (!can.assess) {
    query.drop();
    return null;
  }
  const key = `${shell.language} ${view.position}`;
  const assessment = query.answer(key, (signal) => call({ call: "assess", state }, signal));
  const line = assessment?.line ?? [];
  const suggested = line.map(({ move }) => move);
  const buttons = line.map(({ text }, index) =>
    button(text, () => table.go([...state.cursor.moves, ...suggested.slice(0, index + 1)])),
  );
  return html(
    "section",
    { class: "assessment" },
    html("p", { class: assessment?.proven ? "proven" : "estimate" }, assessment?.text ?? "…"),
    html("div", { class: "line" }, ...buttons),
  );
}
