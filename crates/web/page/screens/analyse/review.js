// Shows a review: the verdict on the move on the board, what can be done at a mistake, the graph and the summary.

import { strokeOf } from "../../board/strokes.js";
import { showBoard } from "../../lib/browser.js";
import { classes, h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { mendButton } from "../../ui/mistakes.js";
import { visit } from "../../ui/moves.js";
import { button, row, sentence } from "../../ui/parts.js";
import { graph } from "./graph.js";

/** @import { Suggestion } from "../../board/strokes.js" */
/** @import { Fold } from "../../ui/moves.js" */
/** @import { AnalyseCtrl } from "./ctrl.js" */
/** @import { ReviewReport, ReviewedMove, Scene, SideSummary, WordKey } from "../../../types/api.js" */

const COUNTS = /** @type {const} */ (["inaccuracies", "mistakes", "blunders"]);
const NOTHING = "–";

/**
 * The parts of the screen that a review fills.
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 */
export function reviewParts(ctrl, scene) {
  const { session, reviewer } = ctrl;
  const report = reviewer.reportOf(scene);
  const shown = scene.state.cursor.moves.length;
  const current = scene.view.task || scene.view.half ? undefined : ctrl.reviewedMove(scene, shown - 1);
  const canBegin = scene.can.help && scene.main.length > 0 && !reviewer.isRunning && !report?.done;
  const retry = current?.bad && button(word("retry"), () => session.send({ do: "retry", number: shown }));
  const improvement = report && improvementOnShow(report, scene);
  const fold = report && foldOf(ctrl, report, scene);
  const length = fold?.from === undefined ? scene.main.length : fold.from + 1;
  // Each move is judged, and then gone through again.
  const steps = (report?.moves.length ?? 0) + (report?.judged.reconsidered ?? 0);
  const bar = h("progress", { max: 2 * scene.main.length, value: steps });
  const goToMove = (/** @type {number} */ count) => visit(session, scene.main.slice(0, count));
  return {
    action: retry || (canBegin && button(word("review"), () => ctrl.review())),
    verdict: current ? verdict(current) : improvement && sentence(improvement, "turning"),
    pointedAt: current?.pointed,
    isCritical: Boolean(current?.bad),
    suggestions: improvement ? [] : current?.bad ? reply(current) : undefined,
    progress: reviewer.isRunning && !report?.done && h("label", { class: "field" }, word("reviewing"), bar),
    remedies: current && remedies(ctrl, scene, current),
    graph: report && h("section", { class: "review" }, graph(report.moves.slice(0, length), length, shown, goToMove)),
    summary: report?.done && summary(ctrl, scene, report, current ? shown - 1 : undefined),
    fold,
    markOf: (/** @type {number} */ index) => markOf(scene.line[index].main ? report?.moves[index] : undefined),
  };
}

/**
 * The first move of a mistake's punishment. The rest is shown move by move.
 * @param {ReviewedMove} reviewed
 * @returns {Suggestion[]}
 */
function reply({ refutation }) {
  return refutation.slice(0, 1).map((move) => ({ ...strokeOf(move), kind: "reply" }));
}

/**
 * What to say if the board has the better move in place of one of the game's.
 * @param {ReviewReport} report
 * @param {Scene} scene
 */
function improvementOnShow(report, { state, view, line }) {
  const index = state.cursor.moves.length - 1;
  const isFirstToDiffer = index >= 0 && line.findIndex((entry) => !entry.main) === index;
  const isBetter = isFirstToDiffer && !view.task && report.moves[index]?.better === line[index].move;
  return isBetter && `${word("better-was")} ${line[index].text}.`;
}

/** @param {ReviewedMove | undefined} reviewed */
function markOf(reviewed) {
  return reviewed?.bad ? reviewed.verdict : reviewed?.wasteful ? "wasteful" : undefined;
}

/**
 * The decided ending, if there is one. It unfolds by itself while the board is in it, short of the game's very end.
 * @param {AnalyseCtrl} ctrl
 * @param {ReviewReport} report
 * @param {Scene} scene
 * @returns {Fold | undefined}
 */
function foldOf(ctrl, { ending }, { state, main, line }) {
  if (!ending || !line.every((entry) => entry.main)) return undefined;
  const count = state.cursor.moves.length;
  const isInside = count > ending.first && count < main.length;
  const isOpen = ctrl.showsEnding || isInside;
  const toggle =
    !isInside && button(word(isOpen ? "fold" : "unfold"), () => (ctrl.showsEnding = !isOpen), { key: "fold" });
  return { from: isOpen ? undefined : ending.first, note: h("div", { class: "fold" }, sentence(ending.text), toggle) };
}

/**
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 * @param {ReviewReport} report
 * @param {number | undefined} current The index of the move on the board.
 */
function summary({ app, session }, { main, players }, report, current) {
  const moments = report.moments.map(({ index, text }) => {
    const go = () => visit(session, main.slice(0, index + 1));
    return h("li", {}, button(text, go, { "aria-current": String(index === current) }));
  });
  const mistakes = report.digest?.mistakes ?? [];
  return h(
    "section",
    { class: "summary" },
    report.summary.map((text) => sentence(text)),
    moments.length > 0 && [h("h2", {}, word("moments")), h("ol", { class: "moments" }, moments)],
    report.sides && sidesTable(report.sides, players),
    mistakes.length > 0 && row(mendButton(app, mistakes)),
  );
}

/**
 * @param {NonNullable<ReviewReport["sides"]>} sides
 * @param {Scene["players"]} players
 */
function sidesTable({ white, black }, players) {
  const line = (/** @type {WordKey} */ label, /** @type {(side: SideSummary) => unknown} */ value) => {
    const cells = [white, black].map((side) => h("td", {}, String(value(side))));
    return h("tr", {}, h("th", { scope: "row" }, word(label)), cells);
  };
  const names = /** @type {const} */ (["white", "black"]).map((side) =>
    h("th", { scope: "col" }, h("span", { class: `seat ${side}` }, players[side].name)),
  );
  const rows = [
    line("accuracy", ({ accuracy }) => (accuracy === null ? NOTHING : `${accuracy}%`)),
    COUNTS.map((count) => line(count, (side) => side[count])),
    line("ideas-behind", ({ ideas }) => ideas.join(", ") || NOTHING),
  ];
  return h("table", { class: "sides" }, h("tbody", {}, h("tr", {}, h("td"), names), rows));
}

/** @param {ReviewedMove} reviewed */
function verdict({ bad, wasteful, heading, cost, criticism }) {
  const details = [cost ?? "", ...criticism].join(" ").trim();
  return h(
    "div",
    { class: classes("verdict", (bad || wasteful) && "bad") },
    sentence(heading, "turning"),
    sentence(details),
  );
}

/**
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene Just after the move.
 * @param {ReviewedMove} reviewed
 */
function remedies(ctrl, scene, { better, refutation }) {
  const { moves } = scene.state.cursor;
  const buttons = [
    refutation.length > 0 && button(word("refutation"), () => ctrl.demonstrate(scene, moves, refutation)),
    better && button(word("better"), () => ctrl.demonstrate(scene, moves.slice(0, -1), [better])),
  ];
  return buttons.some(Boolean) && h("div", { class: "remedies", onclick: showBoard }, buttons);
}
