// Every table of a class, live, with the blunders that only the teacher sees.

import { miniature } from "../../../board/miniature.js";
import { h } from "../../../lib/dom.js";
import { word } from "../../../lib/language.js";
import { report } from "../../../lib/notices.js";
import { linkTo } from "../../../rooms/links.js";
import { askFirst, showMenu } from "../../../ui/dialog.js";
import { tool } from "../../../ui/icons.js";
import { button, sentence } from "../../../ui/parts.js";

/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { Past, Side, TableView } from "../../../../types/api.js" */
/** @typedef {TableView[]} Pair The games of two pupils in one round: one, or two with the colours swapped. */

/** One window serves for every board that is shown, so it can stay on the projector's screen. */
const PROJECTOR_WINDOW = "amazons-projector";
const SIDES = /** @type {const} */ (["white", "black"]);

/**
 * @param {TogetherCtrl} ctrl
 * @param {TableView[]} tables
 */
export function boards(ctrl, tables) {
  /** @type {Map<string, Pair>} */
  const pairs = new Map();
  for (const table of tables) {
    const key = `${table.round} ${table.number}`;
    pairs.set(key, [...(pairs.get(key) ?? []), table]);
  }
  const all = [...pairs.values()].sort(([a], [b]) => a.number - b.number);
  const isOnPaper = (/** @type {Pair} */ pair) => pair.every(({ board }) => !board || board.on_paper);
  const items = [
    ...all.filter((pair) => !isOnPaper(pair)).map((pair) => tile(ctrl, pair)),
    ...all.filter(isOnPaper).map((pair) => line(ctrl, pair)),
  ];
  return items.length > 0 && h("ul", { class: "boards" }, ...items);
}

/**
 * A pair on phones, with the game that it is playing.
 * @param {TogetherCtrl} ctrl
 * @param {Pair} pair
 */
function tile(ctrl, pair) {
  const table = pair.find(({ winner }) => winner === null) ?? pair[pair.length - 1];
  const { game, board } = table;
  const blunder = board && ctrl.blunders.in(game, board).pop();
  const stage = pair.length > 1 && `${word("game-number")} ${pair.indexOf(table) + 1}`;
  return h(
    "li",
    { key: pair[0].game },
    board && miniature(board.picture, ctrl.app.preferences.lookOf(board.small)),
    h(
      "div",
      {},
      h("p", { class: "desk" }, h("b", {}, `${word("table")} ${table.number}`), stage && h("small", {}, ` ${stage}`)),
      SIDES.map((side) => seat(pair, table, side)),
      h(
        "div",
        { class: "tile-tools" },
        tool("look", word("projector"), () => project(ctrl, game)),
        tool("edit", word("result"), () => enterResult(ctrl, pair)),
      ),
    ),
    blunder && sentence(blunder.text, "blunder"),
  );
}

/**
 * A pair on paper. Its whole score takes one tap, and another corrects it.
 * @param {TogetherCtrl} ctrl
 * @param {Pair} pair
 */
function line(ctrl, pair) {
  const [{ white, black, number }] = pair;
  const isOver = pair.every(({ winner }) => winner !== null);
  // Of two games that are split, each is taken to be White's.
  const enter = async (/** @type {number} */ wins) => {
    for (const [index, table] of pair.entries()) {
      const name = index < wins ? white : black;
      await ctrl.instruct({ do: "result", game: table.game, winner: table.white === name ? "white" : "black" });
    }
  };
  const scores = Array.from({ length: pair.length + 1 }, (_, losses) => {
    const wins = pair.length - losses;
    return button(`${wins}:${losses}`, () => enter(wins).catch(report), {
      "aria-current": String(isOver && winsOf(pair, white) === wins),
      "aria-label": `${wins}:${losses}, ${white} – ${black}`,
    });
  });
  return h(
    "li",
    { key: pair[0].game, class: "on-paper" },
    h("b", {}, `${word("table")} ${number}`),
    h("span", {}, `${white} – ${black} `, h("small", {}, word("on-paper"))),
    scores,
    tool("more", word("result"), () => enterResult(ctrl, pair)),
  );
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
    act: () => enterResult(ctrl, [table]),
  });
  showMenu(word("earlier-rounds"), tables.map(item));
}

/**
 * @param {Pair} pair
 * @param {string} name
 */
function winsOf(pair, name) {
  return pair.filter((table) => table.winner && table[table.winner] === name).length;
}

/**
 * @param {Pair} pair
 * @param {TableView} table
 * @param {Side} side
 */
function seat(pair, table, side) {
  const wins = winsOf(pair, table[side]);
  const score = pair.some(({ winner }) => winner) && h("b", {}, String(wins));
  const name = h("span", { class: `seat ${side}${2 * wins > pair.length ? " winner" : ""}` }, table[side]);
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
 * @param {Pair} pair
 */
function enterResult(ctrl, pair) {
  const title = `${pair[0].white} – ${pair[0].black}`;
  const items = pair.flatMap((table, index) =>
    actions(ctrl, table, pair[0].white, title).map((item) => ({
      ...item,
      label: pair.length > 1 ? `${word("game-number")} ${index + 1}. ${item.label}` : item.label,
    })),
  );
  showMenu(title, items);
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TableView} table
 * @param {string} first The pupil who is named first in each of the pair's games.
 * @param {string} title
 * @returns {import("../../../ui/dialog.js").MenuItem[]}
 */
function actions(ctrl, table, first, title) {
  const { game, board } = table;
  const isLive = table.winner === null && Boolean(board && !board.on_paper);
  const sides = table.white === first ? SIDES : [...SIDES].reverse();
  const wins = sides.map((winner) => {
    const label = `${word("won-by")} ${table[winner]}`;
    const result = /** @type {const} */ ({ do: "result", game, winner });
    const ask = () =>
      askFirst(word("end-game"), [label, word("end-game-ask")], word("cancel"), () => ctrl.instruct(result));
    const act = isLive ? ask : () => ctrl.order(result);
    return { icon: /** @type {const} */ ("cup"), label, act, isCurrent: table.winner === winner };
  });
  const callOff = () =>
    askFirst(word("call-off"), [title, word("call-off-ask")], word("cancel"), () =>
      ctrl.instruct({ do: "result", game, winner: null }),
    );
  const resume = {
    icon: /** @type {const} */ ("undo"),
    label: word("resume"),
    act: () => ctrl.order({ do: "resume", game }),
  };
  return [...wins, ...(board?.can_resume ? [resume] : []), { icon: "delete", label: word("call-off"), act: callOff }];
}
