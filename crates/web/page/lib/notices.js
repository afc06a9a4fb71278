// What the player is told has failed. What failed only for want of a connection is tried again.

import { Crash, Refusal, connection, isPassing } from "./backend.js";
import { call } from "./calls.js";
import { word } from "./language.js";
import { redraw } from "./redraw.js";

/**
 * A way to try again. It is for one situation, and is given up when that has passed.
 * @typedef {{ again: () => unknown, passed: AbortSignal }} Retry
 */

/** In milliseconds. */
const RETRY_PAUSE = 1500;
const MOST_NOTICES = 2;

export const notices = {
  /** Why the controller cannot be reached, for as long as it cannot. */
  connection: "",
  /** @type {{ text: string, retry?: Retry }[]} */
  latest: [],
  /** Whether the player has a clock that runs by the server, so that a lost connection can cost the game. */
  isOnTheClock: false,
  /** Whether a call is due whose only purpose is to learn that the connection is back. */
  isProbing: false,
};

connection.onanswer = () => {
  if (notices.connection) redraw();
  notices.connection = "";
};

/**
 * Says something until it is closed.
 * @param {string} text
 * @param {Retry} [retry]
 */
export function notify(text, retry) {
  const notice = { text, retry };
  notices.latest = [...notices.latest.filter((other) => other.text !== text), notice].slice(-MOST_NOTICES);
  retry?.passed.addEventListener("abort", () => {
    notices.latest = notices.latest.filter((other) => other !== notice);
  });
  redraw();
}

/** @param {string} text */
export function withdrawNotice(text) {
  notices.latest = notices.latest.filter((notice) => notice.text !== text);
}

export function clearNotices() {
  notices.latest = [];
  redraw();
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  return word(error instanceof Crash ? "crashed" : "offline-once");
}

/** @param {unknown} error */
export function wasCalledOff(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * Tells the player why something failed, unless it was called off.
 * @param {unknown} error
 * @param {Retry} [retry]
 * @returns {undefined}
 */
export function report(error, retry) {
  if (wasCalledOff(error)) return;
  if (!isPassing(error)) return void notify(explain(error), retry);
  notices.connection = retry && !(error instanceof Refusal) ? word("offline") : explain(error);
  if (retry) setTimeout(() => retry.passed.aborted || retry.again(), RETRY_PAUSE);
  probe();
  redraw();
}

/** Calls until there is an answer, which takes the notice away. */
function probe() {
  if (notices.isProbing) return;
  notices.isProbing = true;
  setTimeout(async () => {
    if (notices.connection) await call({ call: "cards", states: [] }).catch(() => {});
    notices.isProbing = false;
    if (notices.connection) probe();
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
