// The smallest parts of any view.

import { addressOf } from "../assets.js";
import { h } from "../lib/dom.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

const MOVE = /([A-K]\d+-[A-K]\d+(?:\/[A-K]\d+)?)/;

/**
 * A button that is known by its label, so that it never turns into another under a finger.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 * @param {Child} content What it shows, if not just the label.
 */
export function button(label, onclick, attributes = {}, content = label) {
  return h("button", { type: "button", key: label, onclick: () => onclick(), ...attributes }, content);
}

/**
 * A sentence in which no move is broken across lines.
 * @param {string} text
 * @param {string} [kind] Its class.
 */
export function sentence(text, kind) {
  const isMove = (/** @type {number} */ index) => index % 2 === 1;
  const parts = text.split(MOVE).map((part, index) => (isMove(index) ? h("span", { class: "move" }, part) : part));
  return h("p", { class: kind }, parts);
}

/**
 * One of the drawings in `art/`, as an ornament.
 * @param {string} name
 */
export function picture(name) {
  return h("img", { src: addressOf(`art/${name}.svg`), alt: "", draggable: "false" });
}

/** @param {Child[]} children */
export function row(...children) {
  return h("div", { class: "row" }, children);
}

/**
 * @param {Child} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return h("section", {}, h("h2", {}, title), children);
}

/** @param {string | false | undefined} text */
export function refusal(text) {
  return h("p", { class: "refusal", role: "alert" }, text);
}
