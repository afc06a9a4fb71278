// The parts of a panel that show a game's moves, and the choice of overlay.

import { button, chooser, html, showBoard } from "./dom.js";
import { miniature } from "./miniature.js";
import { shell, word } from "./shell.js";

/** @import { Table } from "./table.js" */
/** @import { NamedMove, Overlay, Scene } from "../../types/api.js" */

/** @type {Overlay[]} */
const OVERLAYS = ["none", "reach", "territory", "truth"];

/**
 * @param {Scene} scene
 * @param {number} count
 */
function firstMoves({ line }, count) {
  return line.slice(0, count).map(({ move }) => move);
}

/**
 * @param {Table} table
 * @param {string[]} moves
 */
function visit(table, moves) {
  showBoard();
  table.go(moves);
}

/**
 * Scrolls a list so that its current entry shows, without moving the page.
 * @param {HTMLElement} list
 */
function revealCurrent(list) {
  queueMicrotask(() => {
    const current = list.querySelector('[aria-current="true"]');
    if (current instanceof HTMLElement)
      list.scrollTo(current.offsetLeft - list.clientWidth / 2, current.offsetTop - list.clientHeight / 2);
  });
  return list;
}

/**
 * A mini-copy of the board after each move.
 * @param {Table} table
 * @param {Scene} scene
 */
export function strip(table, scene) {
  const copies = [{ board: scene.start, text: word("start") }, ...scene.line].map(({ board, text }, count) => {
    const attributes = {
      "aria-current": String(count === scene.state.cursor.moves.length),
      "aria-label": count ? `${count}. ${text}` : text,
    };
    const copy = button(count ? String(count) : text, () => visit(table, firstMoves(scene, count)), {
      ...attributes,
      "data-key": `copy ${count}`,
    });
    copy.prepend(miniature(board));
    return copy;
  });
  return html("section", {}, html("h2", {}, word("strip")), revealCurrent(html("div", { class: "strip" }, ...copies)));
}

/**
 * The moves of the current line, each with the other moves that were tried in its place.
 * @param {Table} table
 * @param {Scene} scene
 * @param {(index: number) => string | undefined} [verdict]
 */
export function moveList(table, scene, verdict) {
  const items = scene.line.map(({ text, main, others }, index) => {
    const move = button(`${index + 1}. ${text}`, () => visit(table, firstMoves(scene, index + 1)), {
      class: main ? verdict?.(index) : "tried",
      "aria-current": String(index + 1 === scene.state.cursor.moves.length),
      "data-key": `move ${index}`,
    });
    return html("li", {}, move, ...sideLines(table, firstMoves(scene, index), others));
  });
  if (scene.beyond.length > 0) {
    items.push(html("li", {}, ...sideLines(table, firstMoves(scene, scene.line.length), scene.beyond)));
  }
  if (items.length === 0) return null;
  return html("section", {}, html("h2", {}, word("moves")), revealCurrent(html("ol", { class: "moves" }, ...items)));
}

/**
 * @param {Table} table
 * @param {string[]} place
 * @param {NamedMove[]} moves Those that were tried there.
 */
function sideLines(table, place, moves) {
  return moves.map(({ move, text }) =>
    button(`(${text})`, () => visit(table, [...place, move]), { class: "side-line" }),
  );
}

/** @param {Table} table */
export function overlays(table) {
  /** @type {[Overlay, string][]} */
  const choices = OVERLAYS.map((name) => [name, word(`overlay-${name}`)]);
  const choose = (/** @type {Overlay} */ name) => {
    shell.overlay = name;
    showBoard();
    table.send({ do: "look" });
  };
  return html("section", {}, html("h2", {}, word("show")), chooser(word("show"), choices, shell.overlay, choose));
}
