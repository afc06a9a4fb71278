// The buttons that several screens put beside their boards.

import { showPanel } from "../lib/browser.js";
import { h } from "../lib/dom.js";
import { language, word } from "../lib/language.js";
import { openDialog } from "./dialog.js";
import { tool } from "./icons.js";
import { button, picture } from "./parts.js";

/** @import { Session } from "../session/session.js" */
/** @import { MenuItem } from "./dialog.js" */
/** @import { Explicable, Finale, Scene } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

/**
 * @param {Session} session
 * @param {Scene} scene
 * @param {"undo" | "redo"} way
 * @param {"spare"} [kind] A spare tool gives way to the main button on a narrow screen.
 */
export function travelTool(session, { can }, way, kind) {
  return tool(way, word(way), () => session.send({ do: way }), {
    disabled: !can[way],
    "data-repeats": true,
    class: kind,
  });
}

/**
 * @param {Session} session
 * @param {Scene} scene
 * @param {"spare"} [kind]
 */
export function hintTool(session, { can }, kind) {
  return can.help && tool("hint", word("hint"), () => session.ask("hint"), { disabled: !can.hint, class: kind });
}

/**
 * @param {App} app
 * @param {Explicable | null | undefined} move
 */
export function whyTool({ sessions }, move) {
  return move && tool("solve", word("why"), () => sessions.explain(move));
}

/**
 * Takes a wrong answer off the board.
 * @param {Session} session
 * @param {Scene} scene
 */
export function secondTry(session, { view }) {
  return view.task?.missed && button(word("another-try"), () => session.send({ do: "cancel" }));
}

/**
 * @param {Session} session
 * @param {Scene} scene
 */
export function backToGame(session, { way_back }) {
  return way_back && button(word("to-game"), () => session.go(way_back));
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Scene} scene
 */
export function finishButton({ findings }, session, scene) {
  return scene.can.finish && Boolean(findings.decided(scene)) && button(word("finish"), () => session.ask("finish"));
}

/**
 * Who has won.
 * @param {Scene} scene
 * @param {Finale} finale
 */
export function finaleHeadline({ view, players }, { headline }) {
  const face = view.winner && players[view.winner].face;
  const words = h("div", {}, h("h2", {}, headline), h("p", {}, view.status));
  return h("div", { class: "finale over" }, picture(face ?? "trophy"), words);
}

/**
 * @param {Session} session
 * @returns {MenuItem}
 */
export function flipItem(session) {
  return { icon: "flip", label: word("flip"), act: () => session.flip() };
}

/** @returns {MenuItem} */
export function rulesItem() {
  return { icon: "rules", label: word("rules"), act: showRules };
}

/** @returns {MenuItem} */
export function panelItem() {
  return { icon: "list", label: word("panel"), act: showPanel };
}

export function showRules() {
  const { introduction, rules, disputes, sizes } = language.words;
  const view = () => [
    h("p", { tabindex: 0 }, introduction.join(" ")),
    h(
      "ol",
      {},
      rules.map((rule) => h("li", {}, rule)),
    ),
    disputes.map(([question, answer]) => h("p", {}, h("b", {}, question), ` ${answer}`)),
    h("p", {}, sizes),
  ];
  openDialog({ title: word("rules"), view });
}
