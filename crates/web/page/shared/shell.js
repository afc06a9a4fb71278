// What all screens share: the language and its words, the overlay, and calls to the controller.

import { sendCall } from "./backend.js";

/** @import { Answers, Call, Overlay, WordKey, Words } from "../../types/api.js" */
/** @import { Action, ScreenName } from "../../types/page.js" */

/** A seed has six digits, which are easy to copy from a printed sheet's code. */
const SEEDS = 1_000_000;

export const shell = {
  /** The code of the language on show. */
  language: "",
  /** @type {Overlay} */
  overlay: "none",
  words: /** @type {Words} */ ({ ui: {} }),
  /** Draws the page again. `main.js` fills this in, as it does the next four. */
  render: () => {},
  /** Goes to a screen. @type {(name: ScreenName, place?: string) => Promise<void>} */
  go: async () => {},
  /** Goes to Analyse, and reviews the game being played. */
  review: async () => {},
  /** Shows the board to a class. */
  project: async () => {},
  /** Puts all of the page into a language. @type {(language: string) => Promise<void>} */
  translate: async () => {},
};

/** @param {WordKey} key */
export function word(key) {
  return shell.words.ui[key];
}

/**
 * @template {Call["call"]} Name
 * @param {Action<Name>} action
 * @param {AbortSignal} [signal]
 * @param {{ lang?: string, patience?: number }} settings
 * @returns {Promise<Answers[Name]>}
 */
export async function call(action, signal, { lang = shell.language, patience } = {}) {
  const common = { lang, overlay: shell.overlay, today: dayOf(new Date()), new_id: newGameId() };
  const bytes = await sendCall(
    /** @type {Call} */ (/** @type {unknown} */ ({ ...common, ...action })),
    signal,
    patience,
  );
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * Changes the language to that of a locale, or to the default if there is no such language.
 * @param {string} locale
 */
export async function speak(locale) {
  shell.words = await call({ call: "words" }, undefined, { lang: locale });
  shell.language = shell.words.lang;
  document.documentElement.lang = shell.language;
  document.title = word("title");
}

export function newSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/** Any call may begin a game, and the controller has no random numbers of its own. */
function newGameId() {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

export function newGameSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * The local date, as 2024-03-09.
 * @param {Date} moment
 */
export function dayOf(moment) {
  const midnight = new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
  return midnight.toISOString().split("T")[0];
}

/** @param {string | undefined} day As 2024-03-09. */
export function dateText(day) {
  const options = /** @type {const} */ ({ day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  return day && new Date(day).toLocaleDateString(shell.language, options);
}
