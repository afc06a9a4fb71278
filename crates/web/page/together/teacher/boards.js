// Every board of a class, live, with the blunders that only the teacher sees.

import { miniature } from "../../board/miniature.js";
import { askFirst, showMenu } from "../../shared/dialog.js";
import { button, html, sentence } from "../../shared/dom.js";
import { folded } from "../../shared/forms.js";
import { tool } from "../../shared/icons.js";
import { lookOf } from "../../shared/preferences.js";
import { word } from "../../shared/shell.js";
import { blundersIn } from "./blunders.js";
import { instruct, order } from "./instruct.js";

/** @import { Room } from "../room.js" */
/** @import { Side, TableView } from "../../../types/api.js" */

/** One window serves for every board that is shown, so it can stay on the projector's screen. */
const PROJECTOR_WINDOW = "amazons-projector";
/** The latest blunders that are named under a board. */
const BLUNDERS_SHOWN = 2;

let showsEarlier = false;

/**
 * @param {Room} room
 * @param {TableView[]} tables
 */
export function boards(room, tables) {
  const tile = (/** @type {TableView} */ table) => {
    const { game, board } = table;
    if (!board) return null;
    const blunders = blundersIn(game, board).slice(-BLUNDERS_SHOWN);
    return html(
      "li",
      {},
      seat(table, "black"),
      miniature(board.picture, lookOf(board.small)),
      seat(table, "white"),
      board.on_paper && html("small", {}, word("on-paper")),
      ...blunders.map(({ text }) => sentence(text, "blunder")),
      html(
        "div",
        { class: "tile-tools" },
        tool("look", word("projector"), () => project(game), { "data-key": `project ${game}` }),
        tool("edit", word("result"), () => enterResult(room, table), { "data-key": `result ${game}` }),
      ),
    );
  };
  return tables.some(({ board }) => board) && html("ul", { class: "boards" }, ...tables.map(tile));
}

/**
 * The games of earlier rounds, whose results can still be corrected.
 * @param {Room} room
 * @param {TableView[]} tables
 */
export function earlierGames(room, tables) {
  const line = (/** @type {TableView} */ table) => {
    const text = `${table.round}. ${table.white} – ${table.black}  ${table.winner === "white" ? "1:0" : "0:1"}`;
    return button(text, () => enterResult(room, table), { class: "tool" });
  };
  const earlier = tables.filter(({ board }) => !board).reverse();
  if (earlier.length === 0) return null;
  const element = folded(word("earlier-rounds"), html("div", { class: "menu" }, ...earlier.map(line)));
  element.open = showsEarlier;
  element.addEventListener("toggle", () => (showsEarlier = element.open));
  return element;
}

/**
 * @param {TableView} table
 * @param {Side} side
 */
function seat(table, side) {
  const score = table.winner && html("b", {}, table.winner === side ? "1" : "0");
  const name = html("span", { class: `seat ${side}${table.winner === side ? " winner" : ""}` }, table[side]);
  return html("div", { class: "scored" }, name, score);
}

/** @param {string} game */
function project(game) {
  window.open(`${location.pathname}#room=${game}`, PROJECTOR_WINDOW);
}

/**
 * @param {Room} room
 * @param {TableView} table
 */
function enterResult(room, table) {
  const { game } = table;
  const title = `${table.white} – ${table.black}`;
  const win = (/** @type {Side} */ winner) => ({
    icon: /** @type {const} */ ("cup"),
    label: `${word("won-by")} ${table[winner]}`,
    act: () => order(room, { do: "result", game, winner }),
  });
  const callOff = () =>
    askFirst(word("call-off"), [title, word("call-off-ask")], word("cancel"), () =>
      instruct(room, { do: "result", game, winner: null }),
    );
  showMenu(title, [
    win("white"),
    win("black"),
    { icon: "look", label: word("projector"), act: () => project(game) },
    { icon: "delete", label: word("call-off"), act: callOff },
  ]);
}
