// What all screens share: the language and its words, the overlay, and calls to the controller.

import { sendCall } from "./backend.js";

/** @import { Answers, Call, Overlay, WordKey, Words } from "../../types/api.js" */
/** @import { Action, ScreenName } from "../../types/page.js" */

/** A seed has six digits, which are easy to copy from a printed sheet. */
const SEEDS = 1_000_000;

export const shell = {
  /** The code of the language on show. */
  language: "",
  /** @type {Overlay} */
  overlay: "none",
  words: /** @type {Words} */ ({ ui: {} }),
  /** Draws the page again. `main.js` fills this in, as it does the next two. */
  render: () => {},
  /** Goes to a screen. @type {(name: ScreenName) => Promise<void>} */
  go: async () => {},
  /** Goes to Analyse, and reviews the game being played. */
  review: async () => {},
};

/** @param {WordKey} key */
export function word(key) {
  return shell.words.ui[key];
}

/**
 * @template {Call["call"]} Name
 * @param {Action<Name>} action
 * @param {AbortSignal} [signal]
 * @param {string} lang
 * @returns {Promise<Answers[Name]>}
 */
export async function call(action, signal, lang = shell.language) {
  const common = { lang, overlay: shell.overlay, today: today() };
  const bytes = await sendCall(/** @type {Call} */ (/** @type {unknown} */ ({ ...common, ...action })), signal);
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * Changes the language to that of a locale, or to the default if there is no such language.
 * @param {string} locale
 */
export async function speak(locale) {
  shell.words = await call({ call: "words" }, undefined, locale);
  shell.language = shell.words.lang;
  document.documentElement.lang = shell.language;
  document.title = word("title");
}

export function newSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/** The local date, as 2024-03-09. */
function today() {
  const now = new Date();
  const midnight = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return midnight.toISOString().split("T")[0];
}
