// Tells the player that something failed.

import { Crash, Refusal } from "./backend.js";
import { button, byId, fill, html } from "./dom.js";
import { word } from "./shell.js";

/**
 * A way to try again. It is for one situation, and is taken off the page when that has passed.
 * @typedef {{ again: () => unknown, passed: AbortSignal }} Retry
 */

/**
 * Says something above the page, beside the latest other notice, until they are closed.
 * @param {string} text
 * @param {Retry} [retry]
 */
export function notify(text, retry) {
  const notices = byId("notice");
  const close = () => fill(notices, []);
  const sentence = html("p", {}, text);
  const earlier = [...notices.querySelectorAll("p")].filter(({ textContent }) => textContent !== text).pop();
  const tryAgain = () => {
    close();
    retry?.again();
  };
  const offer = retry && button(word("try-connection"), tryAgain, { class: "primary" });
  fill(notices, [earlier, sentence, offer, button(word("close"), close)]);
  retry?.passed.addEventListener("abort", () => {
    sentence.remove();
    offer?.remove();
    if (!notices.querySelector("p")) close();
  });
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  return word(error instanceof Crash ? "crashed" : "offline");
}

/**
 * Tells the player why something failed, unless it was called off.
 * @param {unknown} error
 * @param {Retry} [retry]
 * @returns {undefined}
 */
export function report(error, retry) {
  const calledOff = error instanceof DOMException && error.name === "AbortError";
  if (!calledOff) notify(explain(error), retry);
}
