// Shows the live analysis: the bar beside the board, the marks on it, and the engine's lines.

import { strokeOf } from "../../board/strokes.js";
import { classes, h } from "../../lib/dom.js";
import { language, word } from "../../lib/language.js";
import { select } from "../../ui/form.js";
import { visit } from "../../ui/moves.js";
import { button } from "../../ui/parts.js";

/** @import { Suggestion } from "../../board/strokes.js" */
/** @import { AnalyseCtrl } from "./ctrl.js" */
/** @import { AssessedLine, Assessment, Scene } from "../../../types/api.js" */

/**
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 */
export function engineParts(ctrl, scene) {
  const { live, session } = ctrl;
  const assessment = live.assessment(scene);
  const isOn = live.isWanted(scene);
  // On a large board the engine knows better than a count who will get each square.
  const showsForecast = session.overlay === "territory" && !scene.small;
  return {
    bar: isOn && bar(assessment, live.chance),
    verdict: isOn && verdict(assessment),
    suggestions: assessment?.lines.map(suggestion),
    marking: showsForecast ? assessment?.ownership : undefined,
    counts: assessment?.counts,
    section: scene.can.help && !scene.view.task && section(ctrl, scene, assessment),
  };
}

/**
 * @param {AssessedLine} line
 * @returns {Suggestion}
 */
function suggestion({ moves, loses }) {
  return { ...strokeOf(moves[0].move), kind: loses ? "losing" : undefined };
}

/**
 * @param {Assessment | undefined} assessment
 * @param {number} chance
 */
function bar(assessment, chance) {
  const kind = !assessment ? "waiting" : assessment.proven ? "proven" : "estimate";
  return h(
    "div",
    { class: `chance-bar ${kind}`, "aria-hidden": "true" },
    h("span", { style: { width: `${100 * chance}%` } }),
  );
}

/** @param {Assessment | undefined} assessment */
function verdict(assessment) {
  const kind = `assessment ${assessment?.proven ? "proven" : "estimate"}`;
  return h("p", { class: kind }, assessment ? `${assessment.text} ${assessment.lead}`.trim() : word("thinking"));
}

/**
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 * @param {Assessment | undefined} assessment
 */
function section(ctrl, scene, assessment) {
  const { live } = ctrl;
  const { isOn, lines } = live.settings;
  const toggle = button(word("engine-on"), () => live.change({ isOn: !isOn }), { "aria-pressed": String(isOn) });
  const counts = Array.from({ length: language.words.max_lines }, (_, index) => ({
    value: `${index + 1}`,
    look: `${index + 1}`,
  }));
  const count = h(
    "label",
    {},
    word("engine-lines"),
    select(counts, String(lines), (value) => live.change({ lines: Number(value) })),
  );
  // The list keeps its height while it waits, so that nothing below it jumps.
  const items = Array.from({ length: lines }, (_, rank) => lineItem(ctrl, scene, assessment?.lines[rank]));
  const effort = [assessment?.effort, live.isDeepening && word("deepening")].filter(Boolean).join(" ");
  return h(
    "section",
    { class: "engine", "aria-label": word("engine") },
    h("div", { class: "scored toggles" }, toggle, isOn && count),
    isOn && [h("ol", { class: "lines" }, items), h("p", { class: "note effort" }, effort)],
  );
}

/**
 * Each move of it plays the line up to that move.
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 * @param {AssessedLine | undefined} line
 */
function lineItem({ session }, { state }, line) {
  const moves = line?.moves ?? [];
  const follow = (/** @type {number} */ count) =>
    visit(session, [...state.cursor.moves, ...moves.slice(0, count).map(({ move }) => move)]);
  const score =
    line && h("b", { class: classes(line.proven ? "proven" : "estimate", line.loses && "losing") }, line.score);
  // A button keeps the focus while its line changes.
  const buttons = moves.map(({ text }, index) => button(text, () => follow(index + 1), { key: index }));
  return h("li", { class: classes(!line && "empty-line") }, h("div", { class: "line" }, score, buttons));
}
