// The parts of a panel that show a game's moves, and the choice of overlay.

import { miniature } from "../board/miniature.js";
import { showBoard } from "../lib/browser.js";
import { classes, h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { button, section } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Move, NamedMove, Scene } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */
/** @typedef {{ from?: number, note: Child }} Fold The moves from this index on give way to a note. */

const OVERLAYS = /** @type {const} */ (["reach", "territory", "truth"]);

/**
 * The entry that each list was last scrolled to.
 * @type {WeakMap<Element, Element>}
 */
const revealed = new WeakMap();

/**
 * @param {Scene} scene
 * @param {number} count
 */
function firstMoves({ line }, count) {
  return line.slice(0, count).map(({ move }) => move);
}

/**
 * @param {Session} session
 * @param {Move[]} moves
 */
export function visit(session, moves) {
  showBoard();
  session.go(moves);
}

/**
 * Scrolls a list so that its current entry shows, without moving the page.
 * @param {HTMLElement} list
 */
function revealCurrent(list) {
  const current = list.querySelector('[aria-current="true"]');
  if (!(current instanceof HTMLElement) || revealed.get(list) === current) return;
  revealed.set(list, current);
  // Just before painting, the page has to be laid out anyway.
  requestAnimationFrame(() =>
    list.scrollTo(current.offsetLeft - list.clientWidth / 2, current.offsetTop - list.clientHeight / 2),
  );
}

/**
 * What `gameSoFar` has made of each line. Choosing an amazon and stepping leave that as it is.
 * @type {WeakMap<Scene["line"], { look: string, parts: Child }>}
 */
const described = new WeakMap();

/**
 * The moves of a game that is being played, as boards and as a list.
 * @param {App} app
 * @param {Session} session
 * @param {Scene} scene
 */
export function gameSoFar(app, session, scene) {
  const look = app.preferences.lookOf(scene.small);
  const known = described.get(scene.line);
  const parts = known?.look === look ? known.parts : [strip(app, session, scene), moveList(session, scene)];
  described.set(scene.line, { look, parts });
  return parts;
}

/**
 * On a small board, a mini-copy of it after each move, as in a notebook.
 * @param {App} app
 * @param {Session} session
 * @param {Scene} scene
 */
function strip({ preferences }, session, scene) {
  if (!scene.small || scene.line.length === 0) return null;
  const copies = [{ board: scene.start, text: word("start") }, ...scene.line].map(({ board, text }, count) => {
    const attributes = {
      "aria-current": String(count === scene.state.cursor.moves.length),
      "aria-label": count ? `${count}. ${text}` : text,
    };
    const label = count ? String(count) : text;
    const content = [board && miniature(board, preferences.lookOf(scene.small)), label];
    return button(label, () => visit(session, firstMoves(scene, count)), attributes, content);
  });
  return section(word("strip"), h("div", { class: "strip", update: revealCurrent }, copies));
}

/**
 * The moves of the current line, each with the other moves that were tried in its place.
 * @param {Session} session
 * @param {Scene} scene
 * @param {{ markOf?: (index: number) => string | undefined, fold?: Fold, tools?: Child }} extras
 */
export function moveList(session, scene, { markOf, fold, tools } = {}) {
  const items = scene.line.slice(0, fold?.from).map(({ text, main, commented, others }, index) => {
    const move = button(`${index + 1}. ${text}`, () => visit(session, firstMoves(scene, index + 1)), {
      class: classes(main ? markOf?.(index) : "tried", commented && "commented"),
      "aria-current": String(index + 1 === scene.state.cursor.moves.length),
      key: "move",
    });
    return h("li", {}, move, others.length > 0 && sideLines(session, firstMoves(scene, index), others));
  });
  if (scene.beyond.length > 0) {
    items.push(h("li", {}, sideLines(session, firstMoves(scene, scene.line.length), scene.beyond)));
  }
  if (items.length === 0 && !fold && !tools) return null;
  const list = items.length > 0 && h("ol", { class: "moves" }, items);
  const scroller = h("div", { class: "score", update: revealCurrent }, list, fold?.note, restOfGame(session, scene));
  return h(
    "section",
    { class: "move-list" },
    h("div", { class: "scored" }, h("h2", {}, word("moves")), tools),
    scroller,
  );
}

/**
 * While a side line is on show, the game's own moves from where it branches off.
 * @param {Session} session
 * @param {Scene} scene
 */
function restOfGame(session, { line, main }) {
  const branch = line.findIndex((entry) => !entry.main);
  if (branch < 0 || branch + 1 >= main.length) return null;
  const items = main.slice(branch).map((move, offset) => {
    const number = branch + offset + 1;
    return h(
      "li",
      {},
      button(`${number}. ${move.toUpperCase()}`, () => visit(session, main.slice(0, number))),
    );
  });
  return [h("p", { class: "note" }, word("game-went")), h("ol", { class: "moves" }, items)];
}

/**
 * @param {Session} session
 * @param {Move[]} place
 * @param {NamedMove[]} moves Those that were tried there.
 */
function sideLines(session, place, moves) {
  return moves.map(({ move, text }) =>
    button(`(${text})`, () => visit(session, [...place, move]), { class: "side-line" }),
  );
}

/**
 * A toggle for each overlay. One is on at the most.
 * @param {Session} session
 * @param {Scene} scene
 */
export function overlays(session, { can }) {
  const toggles = OVERLAYS.map((name) => {
    const isOn = session.overlay === name;
    const toggle = () => {
      showBoard();
      session.showOverlay(isOn ? "none" : name);
    };
    return button(word(`overlay-${name}`), toggle, { "aria-pressed": String(isOn) });
  });
  return can.help && h("div", { class: "toggles overlays", role: "group", "aria-label": word("show") }, toggles);
}
