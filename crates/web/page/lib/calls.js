// Calls to the controller, which knows the rules.

import { sendCall } from "./backend.js";
import { language, today } from "./language.js";

/** @import { Answers, Call, Overlay } from "../../types/api.js" */
/** @import { Action } from "../../types/page.js" */

/** A sheet's seed has six digits, which are easy to copy from its code. */
const SHEET_SEEDS = 1_000_000;
/** The characters of JSON, or the games, after which a batch is full. */
const BATCH_SIZE = 200_000;
const BATCH_GAMES = 500;

/**
 * @template {Call["call"]} Name
 * @param {Action<Name>} action
 * @param {AbortSignal} [signal]
 * @param {{ lang?: string, overlay?: Overlay, patience?: number }} settings
 * @returns {Promise<Answers[Name]>}
 */
export async function call(action, signal, { lang = language.code, overlay = "none", patience } = {}) {
  // Any call may begin a game, and the controller has no random numbers of its own.
  const new_id = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  const whole = /** @type {unknown} */ ({ lang, overlay, today: today(), new_id, ...action });
  const bytes = await sendCall(/** @type {Call} */ (whole), signal, patience);
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * Asks about many games, in calls that stay within the controller's limit.
 * @template Item, Answer
 * @param {Item[]} items
 * @param {(batch: Item[]) => Promise<Answer[]>} ask It answers for each item.
 * @returns {Promise<Answer[]>}
 */
export async function inBatches(items, ask) {
  /** @type {Answer[]} */
  const answers = [];
  while (answers.length < items.length) {
    let end = answers.length;
    const last = Math.min(items.length, end + BATCH_GAMES);
    for (let size = 0; end < last && size < BATCH_SIZE; end++) size += JSON.stringify(items[end]).length;
    answers.push(...(await ask(items.slice(answers.length, end))));
  }
  return answers;
}

/**
 * Changes the language to that of a locale, or to the default if there is no such language.
 * @param {string} locale
 */
export async function speak(locale) {
  language.words = await call({ call: "words" }, undefined, { lang: locale });
  language.code = language.words.lang;
}

export function newSheetSeed() {
  return Math.floor(Math.random() * SHEET_SEEDS);
}

export function newGameSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
