// Shows a review: the verdict on the move on the board, what can be done at a mistake, the graph and the summary.

import { button, html, showBoard } from "../shared/dom.js";
import { word } from "../shared/shell.js";
import { graph } from "./graph.js";
import { reviewOf, startReview } from "./reviewer.js";

/** @import { Move, ReviewedMove, Scene } from "../../types/api.js" */
/** @import { Table } from "../shared/table.js" */

/**
 * The review of a move of the line on show, if that is a move of the game itself.
 * @param {Scene} scene
 * @param {number} index
 */
function reviewedMove(scene, index) {
  return scene.line[index]?.main ? reviewOf(scene)?.report?.moves[index] : undefined;
}

/**
 * The verdict on a move of the line on show, if it was a bad one.
 * @param {Scene} scene
 * @param {number} index
 */
export function badVerdict(scene, index) {
  const reviewed = reviewedMove(scene, index);
  return reviewed?.bad ? reviewed.verdict : undefined;
}

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function reviewPanel(table, scene) {
  const { report, running } = reviewOf(scene) ?? {};
  if (scene.main.length === 0) return null;
  const { moves } = scene.state.cursor;
  const current = scene.view.task ? undefined : reviewedMove(scene, moves.length - 1);
  const progress = html("progress", { max: scene.main.length, value: report?.moves.length ?? 0 });
  const unfinished = running
    ? html("label", { class: "field" }, word("reviewing"), progress)
    : button(word("review"), () => startReview(table), { class: !report && "primary" });
  const goToMove = (/** @type {number} */ count) => table.go(scene.main.slice(0, count));
  return html(
    "section",
    { class: "review" },
    current && verdict(table, moves, current),
    !report?.done && unfinished,
    report && graph(report.moves, scene.main.length, moves.length, goToMove),
    ...(report?.summary ?? []).map((text) => html("p", {}, text)),
  );
}

/**
 * @param {Table} table
 * @param {Move[]} moves Up to and with the reviewed move.
 * @param {ReviewedMove} reviewed
 */
function verdict(table, moves, reviewed) {
  return html(
    "div",
    { class: reviewed.bad ? "verdict bad" : "verdict", tabindex: -1, "data-key": "verdict" },
    html("h2", {}, reviewed.heading),
    html("p", {}, reviewed.criticism.join(" ")),
    reviewed.bad && remedies(table, moves, reviewed),
  );
}

/**
 * @param {Table} table
 * @param {Move[]} moves Up to and with the bad move.
 * @param {ReviewedMove} reviewed
 */
function remedies(table, moves, { better, refutation }) {
  const retry = () => table.send({ do: "retry", number: moves.length });
  const refute = () => table.demonstrate(moves, refutation);
  const improve = () => better && table.demonstrate(moves.slice(0, -1), [better]);
  return html(
    "div",
    { class: "row", onclick: showBoard },
    button(word("retry"), retry, { class: "primary" }),
    refutation.length > 0 && button(word("refutation"), refute),
    better && button(word("better"), improve),
  );
}
