// What all parts of the page share: the language, the overlay, calls to the controller, notices and dialogs.

import { Refusal, send } from "./backend.js";
import { button, byId, fill, focusOn, html } from "./dom.js";
import { kept, trouble } from "./storage.js";

/** @import { Lane } from "./backend.js" */
/** @import { Child, Words } from "./types.js" */

export const shell = {
  /** @type {string} */
  language:
    kept.get("language", (code) => code === "ru" || code === "en") ?? (/^ru\b/.test(navigator.language) ? "ru" : "en"),
  overlay: "none",
  words: /** @type {Words} */ (/** @type {unknown} */ ({ ui: {} })),
  /** Draws the page again. */
  render: () => {},
  /** Goes to a section. @type {(name: string) => Promise<void>} */
  go: async () => {},
};

/** @param {string} key */
export function word(key) {
  return shell.words.ui[key] ?? key;
}

/**
 * @param {Lane} lane
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(lane, body, signal) {
  const bytes = await send(lane, { lang: shell.language, overlay: shell.overlay, ...body }, signal);
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {string} language */
export async function speak(language) {
  shell.words = await call("tap", { call: "words", lang: language });
  shell.language = document.documentElement.lang = language;
  document.title = word("title");
}

/**
 * Says something above the page, beside the latest other notice, until they are closed.
 * @param {string} text
 * @param {() => unknown} [again] Offered as a way to try again.
 */
export function notify(text, again) {
  const close = () => fill(byId("notice"), []);
  const retry = again && button(word("try-connection"), () => close() && again(), { class: "primary" });
  const earlier = [...byId("notice").querySelectorAll("p")].findLast(({ textContent }) => textContent !== text);
  fill(byId("notice"), [earlier, html("p", {}, text), retry, button(word("close"), close)]);
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : word("offline");
}

/**
 * Tells the player why something failed, unless it was called off.
 * @param {unknown} error
 * @param {() => unknown} [again]
 */
export function report(error, again) {
  if (!(error instanceof DOMException && error.name === "AbortError")) notify(explain(error), again);
}

/** Storage reports each kind of trouble once, however often it is met. */
export function watchStorage() {
  const told = new Set();
  trouble.report = (problem) => told.has(problem) || (told.add(problem) && notify(word(problem)));
}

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

export function newSeed() {
  return Math.floor(Math.random() * 1_000_000);
}
