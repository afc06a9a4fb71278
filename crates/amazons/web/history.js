// The parts of a panel that show a game's moves, and the choice of overlay.

import { miniature } from "./board.js";
import { button, chooser, html, showBoard } from "./dom.js";
import { shell, word } from "./shell.js";

/** @import { Table } from "./table.js" */
/** @import { Scene } from "./types.js" */

/**
 * The same for the same start and moves, wherever the player stands in them. A longer game's begins with it.
 * @param {Scene} scene
 */
export function gameKey({ start, main }) {
  return [start, ...main, ""].join(" ");
}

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
      "aria-current": String(count === scene.state.moves.length),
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
  const items = scene.line.map(({ text, others }, index) => {
    const attributes = {
      class: verdict?.(index),
      "aria-current": String(index + 1 === scene.state.moves.length),
      "data-key": `move ${index}`,
    };
    const sideLines = others.map((other) =>
      button(`(${other.text})`, () => visit(table, [...firstMoves(scene, index), other.move]), { class: "side-line" }),
    );
    return html(
      "li",
      {},
      button(`${index + 1}. ${text}`, () => visit(table, firstMoves(scene, index + 1)), attributes),
      ...sideLines,
    );
  });
  return (
    items.length > 0 &&
    html("section", {}, html("h2", {}, word("moves")), revealCurrent(html("ol", { class: "moves" }, ...items)))
  );
}

/** @param {Table} table */
export function overlays(table) {
  /** @type {[string, string][]} */
  const choices = ["none", "reach", "territory", "truth"].map((name) => [name, word(`overlay-${name}`)]);
  const choose = (/** @type {string} */ name) => {
    shell.overlay = name;
    showBoard();
    table.send({ do: "look" });
  };
  return html("section", {}, html("h2", {}, word("show")), chooser(word("show"), choices, shell.overlay, choose));
}
