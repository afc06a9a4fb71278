// Every board of a class, live, with the blunders that only the teacher sees.

import { miniature } from "../../../board/miniature.js";
import { h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { linkTo } from "../../../rooms/links.js";
import { askFirst, showMenu } from "../../../ui/dialog.js";
import { tool } from "../../../ui/icons.js";
import { sentence } from "../../../ui/parts.js";

/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { Past, Side, TableView } from "../../../../types/api.js" */

/** One window serves for every board that is shown, so it can stay on the projector's screen. */
const PROJECTOR_WINDOW = "amazons-projector";
/** The latest blunders that are named under a board. */
const BLUNDERS_SHOWN = 2;

/**
 * @param {TogetherCtrl} ctrl
 * @param {TableView[]} tables
 */
export function boards(ctrl, tables) {
  const tile = (/** @type {TableView} */ table) => {
    const { game, board } = table;
    if (!board) return null;
    const blunders = ctrl.blunders.in(game, board).slice(-BLUNDERS_SHOWN);
    return h(
      "li",
      { key: game },
      seat(table, "black"),
      miniature(board.picture, ctrl.app.preferences.lookOf(board.small)),
      seat(table, "white"),
      board.on_paper && h("small", {}, word("on-paper")),
      ...blunders.map(({ text }) => sentence(text, "blunder")),
      h(
        "div",
        { class: "tile-tools" },
        tool("look", word("projector"), () => project(ctrl, game)),
        tool("edit", word("result"), () => enterResult(ctrl, table)),
      ),
    );
  };
  return tables.some(({ board }) => board) && h("ul", { class: "boards" }, ...tables.map(tile));
}

/**
 * The games of earlier rounds, whose results can still be corrected.
 * @param {TogetherCtrl} ctrl
 */
export async function showEarlierGames(ctrl) {
  /** @type {Past} */
  const { tables } = await ctrl.ask("past");
  const item = (/** @type {TableView} */ table) => ({
    icon: /** @type {const} */ ("edit"),
    label: `${table.round}. ${table.white} – ${table.black}  ${table.winner === "white" ? "1:0" : "0:1"}`,
    act: () => enterResult(ctrl, table),
  });
  showMenu(word("earlier-rounds"), tables.map(item));
}

/**
 * @param {TableView} table
 * @param {Side} side
 */
function seat(table, side) {
  const score = table.winner && h("b", {}, table.winner === side ? "1" : "0");
  const name = h("span", { class: `seat ${side}${table.winner === side ? " winner" : ""}` }, table[side]);
  return h("div", { class: "scored" }, name, score);
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {string} game
 */
function project(ctrl, game) {
  window.open(linkTo(ctrl.outer?.code ?? "", { game }, location.pathname), PROJECTOR_WINDOW);
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TableView} table
 */
function enterResult(ctrl, table) {
  const { game } = table;
  const title = `${table.white} – ${table.black}`;
  const win = (/** @type {Side} */ winner) => ({
    icon: /** @type {const} */ ("cup"),
    label: `${word("won-by")} ${table[winner]}`,
    act: () => ctrl.order({ do: "result", game, winner }),
  });
  const callOff = () =>
    askFirst(word("call-off"), [title, word("call-off-ask")], word("cancel"), () =>
      ctrl.instruct({ do: "result", game, winner: null }),
    );
  showMenu(title, [
    win("white"),
    win("black"),
    { icon: "look", label: word("projector"), act: () => project(ctrl, game) },
    { icon: "delete", label: word("call-off"), act: callOff },
  ]);
}
