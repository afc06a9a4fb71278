// Forms above the page.

import { button, fill, focusOn, html } from "./dom.js";
import { explain } from "./notices.js";
import { word } from "./shell.js";

/** @import { Child } from "../../types/page.js" */

/**
 * Opens a form above the page. `submit` closes it by returning; what it throws is shown inside.
 * @param {string} title
 * @param {Child[]} children
 * @param {[string, () => Promise<unknown>]} [action] The main button's label, and `submit`.
 */
export function dialog(title, children, action) {
  const error = html("p", { class: "refusal", role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    await action?.[1]().then(
      () => element.close(),
      (reason) => fill(error, [explain(reason)]),
    );
  };
  const buttons = [
    action && html("button", { class: "primary" }, action[0]),
    button(word("close"), () => element.close()),
  ];
  const form = html(
    "form",
    { onsubmit },
    html("h2", {}, title),
    ...children,
    error,
    html("div", { class: "row" }, ...buttons),
  );
  // The button that opened it may have been drawn anew by the time it closes.
  const opener = document.activeElement?.getAttribute("data-key");
  const onclose = () => {
    element.remove();
    if (opener) focusOn(opener, document.body);
  };
  /** @type {HTMLDialogElement} */
  const element = html("dialog", { "aria-label": title, onclose }, form);
  document.body.append(element);
  element.showModal();
  return element;
}
