// Tells the player that something failed, and tries again what failed only for want of a connection.

import { Crash, Refusal, connection, isPassing } from "./backend.js";
import { button, byId, fill, html } from "./dom.js";
import { call, word } from "./shell.js";

/**
 * A way to try again. It is for one situation, and is given up when that has passed.
 * @typedef {{ again: () => unknown, passed: AbortSignal }} Retry
 */

/** In milliseconds. */
const RETRY_PAUSE = 1500;

/** Whether a call is due whose only purpose is to learn that the connection is back. */
let isProbing = false;

connection.onanswer = () => byId("connection").firstChild && fill(byId("connection"), []);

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
  const offer = retry && button(word("try-again"), tryAgain, { class: "primary" });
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
  return word(error instanceof Crash ? "crashed" : "offline-once");
}

/**
 * Tells the player why something failed, unless it was called off.
 * @param {unknown} error
 * @param {Retry} [retry]
 * @returns {undefined}
 */
export function report(error, retry) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!isPassing(error)) {
    notify(explain(error), retry);
    return;
  }
  const text = retry && !(error instanceof Refusal) ? word("offline") : explain(error);
  if (byId("connection").textContent !== text) fill(byId("connection"), [html("p", {}, text)]);
  if (retry) setTimeout(() => retry.passed.aborted || retry.again(), RETRY_PAUSE);
  probe();
}

/** Calls until there is an answer, which takes the notice away. */
function probe() {
  if (isProbing) return;
  isProbing = true;
  setTimeout(async () => {
    if (byId("connection").firstChild) await call({ call: "cards", states: [] }).catch(() => {});
    isProbing = false;
    if (byId("connection").firstChild) probe();
  }, RETRY_PAUSE);
}

/**
 * Reports a failure that will not pass, and throws one that may: then nothing else must be opened in its place.
 * @param {unknown} error
 */
export function reportUnlessPassing(error) {
  if (isPassing(error)) throw error;
  report(error);
}
