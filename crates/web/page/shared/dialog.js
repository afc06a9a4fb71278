// Forms above the page, one at a time. They are no <dialog>, which came only with Safari 15.4.

import { button, byId, fill, focusOn, html } from "./dom.js";
import { form } from "./forms.js";
import { iconButton, tool } from "./icons.js";
import { recordDialog } from "./navigation.js";
import { explain } from "./notices.js";
import { word } from "./shell.js";

/** @import { IconName } from "./icons.js" */
/** @import { Child } from "../../types/page.js" */
/** @typedef {{ icon: IconName, label: string, act: () => unknown }} MenuItem */

/**
 * The open dialog, and the `data-key` of the button that opened it, which may be drawn anew meanwhile.
 * @type {{ veil: HTMLElement, sheet: HTMLElement, opener: string | null | undefined } | undefined}
 */
let open;

document.addEventListener("keydown", (event) => {
  if (event.code === "Escape" && closeDialog()) event.preventDefault();
});
// Where `inert` is unknown, this keeps Tab inside.
document.addEventListener("focusin", ({ target }) => {
  if (open && target instanceof Node && byId("app").contains(target)) open.sheet.focus();
});

/**
 * Opens a form above the page, in place of any other. `submit` closes it by returning; what it throws is shown inside.
 * @param {string} title
 * @param {Child[]} children
 * @param {{ label: string, submit: () => Promise<unknown>, refusal?: string }} [action] The main button. `refusal`
 *   labels a button that only closes.
 */
export function dialog(title, children, action) {
  const error = html("p", { class: "refusal", role: "alert" });
  const submit = async () => {
    await action?.submit().then(
      () => open?.sheet === sheet && closeDialog(),
      (reason) => fill(error, [explain(reason)]),
    );
  };
  const buttons = action && [
    action.refusal && button(action.refusal, closeDialog),
    html("button", { class: "primary" }, action.label),
  ];
  const content = form(
    submit,
    html("div", { class: "head" }, html("h2", {}, title), iconButton("close", word("close"), closeDialog)),
    html("div", { class: "body" }, ...children),
    buttons && html("div", { class: "foot" }, error, html("div", { class: "row" }, ...buttons)),
  );
  const sheet = html("div", { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 }, content);
  // A stray tap must not lose what was typed or placed.
  const onclick = (/** @type {Event} */ { target }) => target === veil && !action && closeDialog();
  const veil = html("div", { class: "veil", onclick }, sheet);

  const opener = open?.opener ?? document.activeElement?.getAttribute("data-key");
  open?.veil.remove();
  open = { veil, sheet, opener };
  coverPage(true);
  document.body.append(veil);
  sheet.focus();
  recordDialog(closeDialog);
  return content;
}

/** Returns whether one was open. */
export function closeDialog() {
  if (!open) return false;
  const { veil, opener } = open;
  open = undefined;
  veil.remove();
  coverPage(false);
  if (opener) focusOn(opener, document.body);
  return true;
}

/** @param {boolean} covered */
function coverPage(covered) {
  byId("app").toggleAttribute("inert", covered);
  byId("app").setAttribute("aria-hidden", String(covered));
  document.body.classList.toggle("covered", covered);
}

export function isDialogOpen() {
  return open !== undefined;
}

/**
 * Whether a key or a paste is meant for a form, and not for the board.
 * @param {Event} event
 */
export function isTypingElsewhere({ target }) {
  return isDialogOpen() || (target instanceof Element && target.closest("input, textarea, select") !== null);
}

/**
 * Asks before something that cannot be undone.
 * @param {string} label What is to be done.
 * @param {string[]} sentences
 * @param {string} refusal
 * @param {() => Promise<unknown>} submit
 */
export function askFirst(label, sentences, refusal, submit) {
  const paragraphs = sentences.map((sentence) => html("p", {}, sentence));
  dialog(label, paragraphs, { label, submit, refusal }).classList.add("grave");
}

/**
 * The button that opens a screen's rarer actions.
 * @param {(MenuItem | false)[]} items
 */
export function moreButton(items) {
  return tool("more", word("more"), () => showMenu(word("more"), items));
}

/**
 * @param {string} title
 * @param {(MenuItem | false)[]} items
 */
export function showMenu(title, items) {
  const entry = (/** @type {MenuItem} */ { icon, label, act }) =>
    tool(icon, label, () => {
      closeDialog();
      act();
    });
  dialog(title, [html("div", { class: "menu" }, ...items.map((item) => item && entry(item)))]);
}
