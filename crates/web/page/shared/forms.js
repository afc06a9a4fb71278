// The parts of forms.

import { html } from "./dom.js";

/** @import { Child } from "../../types/page.js" */

/** Radio buttons belong together by a name that no others have. */
let radioGroups = 0;

/**
 * A form that is not sent again while it is being sent.
 * @param {() => Promise<unknown>} submit It must not fail.
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (element.getAttribute("aria-busy") === "true") return;
    element.setAttribute("aria-busy", "true");
    await submit();
    element.setAttribute("aria-busy", "false");
  };
  /** @type {HTMLFormElement} */
  const element = html("form", { onsubmit }, ...children);
  // The browser can point at a wrong entry only if that is on show.
  const unfold = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, { capture: true });
  return element;
}

/**
 * Fields that apply only sometimes; see `applies`.
 * @param {Child[]} children
 */
export function part(...children) {
  return html("fieldset", { class: "part" }, ...children);
}

/**
 * Shows or hides a part. A hidden one is disabled too, so that a wrong entry in it stops nothing.
 * @param {HTMLFieldSetElement} fields
 * @param {boolean} shown
 */
export function applies(fields, shown) {
  fields.hidden = !shown;
  fields.disabled = !shown;
}

/**
 * What few people need, folded away.
 * @param {string} label
 * @param {Child[]} children
 */
export function folded(label, ...children) {
  return html("details", {}, html("summary", {}, label), ...children);
}

/**
 * A choice of one among a few, all on show.
 * @template {string} T
 * @param {string} label
 * @param {[T, ...Child[]][]} choices Each value, and what stands for it.
 * @param {string} chosen
 * @param {(choice: T) => unknown} [onchoice]
 */
export function options(label, choices, chosen, onchoice) {
  const name = `options-${++radioGroups}`;
  const inputs = choices.map(([value]) =>
    html("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onchoice?.(value) }),
  );
  const labels = choices.map(([, ...look], index) => html("label", {}, inputs[index], html("span", {}, ...look)));
  return {
    element: html("fieldset", { class: "options" }, html("legend", {}, label), html("div", {}, ...labels)),
    inputs,
    /** @returns {T} */
    value: () =>
      choices[
        Math.max(
          0,
          inputs.findIndex(({ checked }) => checked),
        )
      ][0],
  };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {HTMLInputElement} box
 * @param {string} label
 * @param {string} [explanation]
 */
export function tickField(box, label, explanation) {
  return html("label", { class: "tick" }, box, html("span", {}, label, explanation && html("small", {}, explanation)));
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/**
 * @param {[string, string][]} choices
 * @param {string} chosen
 */
export function select(choices, chosen) {
  const option = (/** @type {[string, string]} */ [value, text]) =>
    html("option", { value, selected: value === chosen }, text);
  return html("select", {}, ...choices.map(option));
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberInput(value, min, max) {
  return html("input", { type: "number", inputmode: "numeric", value, min, max, required: true });
}
