// The parts of forms. Each shows a value that a controller holds, and hands back what is entered.
//
// Radio buttons and ticks do so on `click`, which keys send too: the page may be drawn again before `change` comes.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

const MAX_NAME = 24;

/**
 * A form that is not sent again while it is being sent.
 * @param {() => Promise<unknown>} submit It must not fail.
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function form(submit, attributes, ...children) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const element = /** @type {Element} */ (event.currentTarget);
    if (element.getAttribute("aria-busy") === "true") return;
    element.setAttribute("aria-busy", "true");
    await submit();
    element.setAttribute("aria-busy", "false");
  };
  return h("form", { onsubmit, mount: unfoldWhenInvalid, ...attributes }, children);
}

/**
 * The browser can point at a wrong entry only if that is on show.
 * @param {Element} element
 */
function unfoldWhenInvalid(element) {
  const unfold = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, { capture: true });
}

/**
 * What few people need, folded away.
 * @param {string} label
 * @param {Child} content
 * @param {boolean} beginsOpen
 */
export function folded(label, content, beginsOpen = false) {
  const mount = (/** @type {HTMLDetailsElement} */ details) => (details.open = beginsOpen);
  return h("details", { mount }, h("summary", {}, label), content);
}

/**
 * A choice of one among a few, all on show.
 * @template {string} T
 * @param {string} label
 * @param {{ value: T, look: Child, name?: string }[]} choices `name` is for one that shows no words.
 * @param {string} chosen
 * @param {(choice: T) => unknown} onchoice
 * @param {string} kind Another class.
 */
export function options(label, choices, chosen, onchoice, kind = "") {
  const labels = choices.map(({ value, look, name }) => {
    const radio = { type: "radio", name: label, value, checked: value === chosen, "aria-label": name };
    return h("label", { key: value }, h("input", { ...radio, onclick: () => onchoice(value) }), h("span", {}, look));
  });
  return h("fieldset", { class: `options ${kind}` }, h("legend", {}, label), h("div", {}, labels));
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchoice
 * @param {string} [explanation]
 */
export function tick(label, checked, onchoice, explanation) {
  const box = h("input", { type: "checkbox", checked, onclick: ({ target }) => onchoice(target.checked) });
  return h("label", { class: "tick" }, box, h("span", {}, label, explanation && h("small", {}, explanation)));
}

/**
 * @param {{ value: string, look: string, disabled?: boolean }[]} choices
 * @param {string} chosen
 * @param {(choice: string) => unknown} onchoice
 */
export function select(choices, chosen, onchoice) {
  const offered = choices.map(({ value, look, disabled }) => h("option", { key: value, value, disabled }, look));
  return h("select", { value: chosen, onchange: ({ target }) => onchoice(target.value) }, offered);
}

/**
 * @param {string | number} value
 * @param {(typed: string) => unknown} ontype
 * @param {Attributes} attributes
 */
export function textInput(value, ontype, attributes = {}) {
  const oninput = (/** @type {any} */ { target }) => ontype(target.value);
  return h("input", { type: "text", autocomplete: "off", value, oninput, ...attributes });
}

/**
 * @param {string} value
 * @param {(typed: string) => unknown} ontype
 * @param {Attributes} attributes
 */
export function textArea(value, ontype, attributes = {}) {
  return h("textarea", { rows: 6, value, oninput: ({ target }) => ontype(target.value), ...attributes });
}

/**
 * @param {string | number} value
 * @param {(typed: string) => unknown} ontype
 * @param {number} min
 * @param {number} max
 */
export function numberInput(value, ontype, min, max) {
  return textInput(value, ontype, { type: "number", inputmode: "numeric", min, max, required: true });
}

/**
 * @param {string} value
 * @param {(typed: string) => unknown} ontype
 * @param {Attributes} attributes
 */
export function nameInput(value, ontype, attributes = {}) {
  return textInput(value, ontype, { maxlength: MAX_NAME, ...attributes });
}

/**
 * Choices whose values are the keys of their words.
 * @template {import("../../types/api.js").WordKey} T
 * @param {readonly T[]} values
 */
export function worded(values) {
  return values.map((value) => ({ value, look: word(value) }));
}
