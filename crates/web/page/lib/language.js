// The language on show, and its words.

/** @import { WordKey, Words } from "../../types/api.js" */

export const language = {
  code: "",
  words: /** @type {Words} */ ({ ui: {} }),
};

/** @param {WordKey} key */
export function word(key) {
  return language.words.ui[key];
}

/** The lessons in the order of the path. */
export function allLessons() {
  return language.words.chapters.flatMap(({ topics }) => topics.flatMap(({ lessons }) => lessons));
}

/**
 * A sentence of the controller's, with a square in its place.
 * @param {string} pattern
 * @param {string} square
 */
export function withSquare(pattern, square) {
  return pattern.replace("{square}", square.toUpperCase());
}

/**
 * The local date, as 2024-03-09.
 * @param {Date} moment
 */
export function dayOf(moment) {
  const midnight = new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
  return midnight.toISOString().split("T")[0];
}

export function today() {
  return dayOf(new Date());
}

/** @param {string | undefined} day As 2024-03-09. */
export function dateText(day) {
  const options = /** @type {const} */ ({ day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  return day && new Date(day).toLocaleDateString(language.code, options);
}
