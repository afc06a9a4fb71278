// Forms above the page, one at a time. They are no <dialog>, which came only with Safari 15.4.

import { classes, h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { explain } from "../lib/notices.js";
import { redraw } from "../lib/redraw.js";
import { form } from "./form.js";
import { iconButton, tool } from "./icons.js";
import { button, refusal, row } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {{ icon: IconName, label: string, act: () => unknown, isCurrent?: boolean }} MenuItem */

/**
 * @typedef {object} Dialog
 * @property {string | (() => string)} title
 * @property {() => Child} view
 * @property {{ label: string, submit: () => Promise<unknown>, refusal?: string }} [action] The main button. `submit`
 *   closes the dialog by returning, and what it throws is shown inside. `refusal` labels a button that only closes.
 * @property {string} [kind] Its class.
 * @property {() => unknown} [sync] Starts the work that its state asks for.
 * @property {() => unknown} [onclose]
 */

export const dialogs = {
  /** @type {(Dialog & { number: number, error: string }) | undefined} */
  open: undefined,
  count: 0,
  /**
   * What had the focus before the first of them opened.
   * @type {Element | null}
   */
  opener: null,
};

/**
 * Opens a dialog in place of any other.
 * @param {Dialog} dialog
 */
export function openDialog(dialog) {
  if (!dialogs.opener?.isConnected) dialogs.opener = document.activeElement;
  dialogs.open?.onclose?.();
  dialogs.open = { ...dialog, number: ++dialogs.count, error: "" };
  redraw();
}

/** Returns whether one was open. */
export function closeDialog() {
  const { open } = dialogs;
  dialogs.open = undefined;
  open?.onclose?.();
  redraw();
  return open !== undefined;
}

/** Does what the main button does. */
export async function submitDialog() {
  const { open } = dialogs;
  try {
    await open?.action?.submit();
    if (dialogs.open === open) closeDialog();
  } catch (error) {
    if (open) open.error = explain(error);
    redraw();
  }
}

/** Once the page is no longer covered, the focus goes back to where it was. */
export function returnFocus() {
  const { open, opener } = dialogs;
  if (open || !opener) return;
  dialogs.opener = null;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

export function dialogView() {
  const { open } = dialogs;
  if (!open) return null;
  const { action, kind, number } = open;
  const title = typeof open.title === "string" ? open.title : open.title();
  const buttons =
    action &&
    row(action.refusal && button(action.refusal, closeDialog), h("button", { class: "primary" }, action.label));
  const content = form(
    submitDialog,
    { oninput: () => (open.error = "") },
    h("div", { class: "head" }, h("h2", {}, title), iconButton("close", word("close"), closeDialog)),
    h("div", { class: "body" }, open.view()),
    buttons && h("div", { class: "foot" }, refusal(open.error), buttons),
  );
  const attributes = { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1, mount: takeFocus };
  // A stray tap must not lose what was typed or placed, and a selection that is dragged out ends here too.
  const onclick = (/** @type {Event} */ { target, currentTarget }) =>
    target === currentTarget && !action && !String(getSelection()) && closeDialog();
  return h("div", { class: "veil", key: number, onclick }, h("div", { ...attributes, class: classes(kind) }, content));
}

/** @param {HTMLElement} sheet */
function takeFocus(sheet) {
  const first = sheet.querySelector("[data-first]");
  (first instanceof HTMLElement ? first : sheet).focus();
  if (first instanceof HTMLInputElement) first.select();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} label What is to be done.
 * @param {string[]} sentences
 * @param {string} refusal
 * @param {() => Promise<unknown>} submit
 */
export function askFirst(label, sentences, refusal, submit) {
  const view = () => sentences.map((sentence) => h("p", {}, sentence));
  openDialog({ title: label, view, action: { label, submit, refusal }, kind: "grave" });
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
  const entry = (/** @type {MenuItem} */ { icon, label, act, isCurrent }) =>
    tool(
      icon,
      label,
      () => {
        closeDialog();
        // What it does may need the page uncovered.
        queueMicrotask(act);
      },
      { "aria-current": isCurrent && "true" },
    );
  openDialog({
    title,
    view: () =>
      h(
        "div",
        { class: "menu" },
        items.map((item) => item && entry(item)),
      ),
  });
}
