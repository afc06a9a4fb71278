import { h } from "../../lib/dom.js";
import { language, word } from "../../lib/language.js";
import { tool } from "../../ui/icons.js";
import { mistakesSection } from "../../ui/mistakes.js";
import { button, picture, section } from "../../ui/parts.js";
import { boardless } from "../../ui/stage.js";
import { standingLines } from "../../ui/standing.js";
import { levelGraph } from "./level-graph.js";

/** @import { ProgressCtrl } from "./ctrl.js" */
/** @import { BoardProgress, LossShares } from "../../../types/api.js" */

/** The latest results against a level that are shown one by one. */
const SHOWN_RESULTS = 12;

/** @param {ProgressCtrl} ctrl */
export function progressView(ctrl) {
  const { app, known, board, sizeOnShow } = ctrl;
  const back = tool("undo", word("my-games"), () => app.router.go("games"));
  const heading = h("div", { class: "heading" }, h("h2", {}, word("progress")), back);
  if (!known) return boardless(heading, h("progress", { "aria-label": word("progress") }));
  if (!sizeOnShow)
    return boardless(heading, h("div", { class: "empty" }, picture("chick"), h("p", {}, word("progress-none"))));
  const sizes = ctrl.sizes.map(({ size, name }) =>
    button(name, () => (ctrl.size = size), { "aria-pressed": String(size === sizeOnShow) }),
  );
  const games = board && [
    section(word("level"), h("p", {}, board.estimate), board.is_rated && levelGraph(board.history)),
    results(board),
    habits(ctrl, board),
  ];
  const code = language.words.puzzle_boards.find(({ size }) => size === sizeOnShow)?.code;
  const standing = code && standingLines(app, code);
  return boardless(
    heading,
    h("div", { class: "toggles" }, sizes),
    h("div", { class: "progress" }, games, standing && section(word("puzzles"), standing), mistakesSection(app)),
  );
}

/** @param {BoardProgress} board */
function results({ history }) {
  const rows = language.words.ladder.map(({ face, name, rank }, index) => {
    const games = history.filter(({ opponent }) => opponent === index + 1);
    const wins = games.filter(({ won }) => won).length;
    const who = h("th", { scope: "row" }, picture(face), h("span", {}, name, h("small", {}, rank)));
    const signs = games
      .slice(-SHOWN_RESULTS)
      .map(({ won }) => h("span", { class: won ? "won" : "lost" }, won ? "✓" : "✗"));
    const score = h("td", {}, `${wins}–${games.length - wins}`);
    return games.length > 0 && h("tr", {}, who, score, h("td", { "aria-hidden": "true" }, signs));
  });
  return history.length > 0 && section(word("against-levels"), h("table", { class: "against" }, h("tbody", {}, rows)));
}

/**
 * @param {ProgressCtrl} ctrl
 * @param {BoardProgress} board
 */
function habits(ctrl, { losses, findings }) {
  const { reviewing, reviewed, unreviewed } = ctrl;
  const start =
    unreviewed.length > 0 && button(`${word("review-more")}: ${unreviewed.length}`, () => ctrl.reviewLatest());
  const underWay = reviewing.isRunning && [
    h("label", { class: "field" }, `${word("reviewing")} ${reviewed.done + 1} / ${reviewed.of}`, h("progress")),
    button(word("review-stop"), () => reviewing.cancel()),
  ];
  return section(word("habits"), h("p", {}, findings.join(" ")), losses && lossTable(losses), underWay || start);
}

/** @param {LossShares} losses */
function lossTable(losses) {
  const columns = [word("by-steps"), word("by-arrows")].map((name) => h("th", { scope: "col" }, name));
  const rows = /** @type {const} */ (["early", "late"]).map((stage) => {
    const shares = losses[stage].map((percent) => h("td", {}, `${percent}%`));
    return h("tr", {}, h("th", { scope: "row" }, word(stage)), shares);
  });
  return h("table", { class: "losses" }, h("tbody", {}, h("tr", {}, h("td"), columns), rows));
}
