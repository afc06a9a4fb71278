// Shows a review: the verdict on the move on the board, what can be done at a mistake, the graph and the summary.

import { strokeOf } from "../board/strokes.js";
import { button, html, sentence, showBoard } from "../shared/dom.js";
import { word } from "../shared/shell.js";
import { explain } from "../shared/why.js";
import { graph } from "./graph.js";
import { reviewOf, startReview } from "./reviewer.js";

/** @import { ReviewedMove, Scene } from "../../types/api.js" */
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
 * The parts of the screen that a review fills, if there is anything to review.
 * @param {Table} table
 * @param {Scene} scene
 */
export function reviewParts(table, scene) {
  const { report, running } = reviewOf(scene) ?? {};
  if (scene.main.length === 0) return undefined;
  const { moves } = scene.state.cursor;
  const current = scene.view.task || scene.view.half ? undefined : reviewedMove(scene, moves.length - 1);
  const bar = html("progress", { max: scene.main.length, value: report?.moves.length ?? 0 });
  const begin = !running && !report?.done && button(word("review"), () => startReview(table));
  const retry = current?.bad && button(word("retry"), () => table.send({ do: "retry", number: moves.length }));
  const goToMove = (/** @type {number} */ count) => {
    showBoard();
    table.go(scene.main.slice(0, count));
  };
  const summary = (report?.summary ?? []).map((text) => sentence(text));
  const chances = report && graph(report.moves, scene.main.length, moves.length, goToMove);
  return {
    action: retry || begin,
    verdict: current && verdict(current),
    punishment: current?.bad ? current.refutation.slice(0, 1).map(strokeOf) : [],
    progress: running && !report?.done && html("label", { class: "field" }, word("reviewing"), bar),
    section:
      chances && html("section", { class: "review" }, current && remedies(table, scene, current), chances, ...summary),
  };
}

/** @param {ReviewedMove} reviewed */
function verdict({ bad, heading, criticism }) {
  const attributes = { class: bad ? "verdict bad" : "verdict", tabindex: -1, "data-key": "verdict" };
  return html("div", attributes, sentence(heading, "turning"), sentence(criticism.join(" ")));
}

/**
 * @param {Table} table
 * @param {Scene} scene Just after the move.
 * @param {ReviewedMove} reviewed
 */
function remedies(table, { state, explicable }, { better, refutation, proven }) {
  const { moves } = state.cursor;
  const refute = () => table.demonstrate(moves, refutation);
  const improve = () => better && table.demonstrate(moves.slice(0, -1), [better]);
  return html(
    "div",
    { class: "row", onclick: showBoard },
    proven && explicable && button(word("why"), () => explain(explicable, "analyse")),
    refutation.length > 0 && button(word("refutation"), refute),
    better && button(word("better"), improve),
  );
}
