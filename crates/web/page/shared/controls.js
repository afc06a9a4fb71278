// The buttons that several screens put beside their boards.

import { decidedText } from "./decided.js";
import { button, showPanel } from "./dom.js";
import { tool } from "./icons.js";
import { showRules } from "./rules.js";
import { word } from "./shell.js";

/** @import { MenuItem } from "./dialog.js" */
/** @import { Table } from "./table.js" */
/** @import { Scene } from "../../types/api.js" */

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {"spare"} [kind] A spare tool gives way to the main button on a narrow screen.
 */
export function travelTools(table, { can }, kind) {
  const ways = /** @type {const} */ (["undo", "redo"]);
  return ways.map((way) =>
    tool(way, word(way), () => table.send({ do: way }), { disabled: !can[way], "data-repeats": true, class: kind }),
  );
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {"spare"} [kind]
 */
export function hintTool(table, { can }, kind) {
  return can.help && tool("hint", word("hint"), () => table.ask("hint"), { disabled: !can.hint, class: kind });
}

/**
 * Takes a wrong answer off the board.
 * @param {Table} table
 * @param {Scene} scene
 */
export function secondTry(table, { view }) {
  return view.task?.missed && button(word("another-try"), () => table.send({ do: "cancel" }));
}

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function backToGame(table, { way_back }) {
  return way_back && button(word("to-game"), () => table.go(way_back));
}

/**
 * @param {Table} table
 * @param {Scene} scene
 */
export function finishButton(table, scene) {
  return scene.can.finish && decidedText(scene) && button(word("finish"), () => table.ask("finish"));
}

/**
 * @param {Table} table
 * @returns {MenuItem}
 */
export function flipItem(table) {
  return { icon: "flip", label: word("flip"), act: () => table.flip() };
}

/** @returns {MenuItem} */
export function rulesItem() {
  return { icon: "rules", label: word("rules"), act: showRules };
}

/** @returns {MenuItem} */
export function panelItem() {
  return { icon: "list", label: word("panel"), act: showPanel };
}
