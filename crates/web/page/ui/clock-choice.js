// The choice of a clock.

import { word } from "../lib/language.js";
import { field, numberInput, tick } from "./form.js";
import { row } from "./parts.js";

/** @import { ClockTerms } from "../../types/api.js" */
/** @typedef {{ timed: boolean, minutes: number | string, increment: number | string }} Timing As it is typed. */

const MAX_MINUTES = 180;
const MAX_INCREMENT = 180;
const SECONDS_IN_MINUTE = 60;

/** @param {Timing} timing The fields change it. */
export function clockFields(timing) {
  const minutes = numberInput(timing.minutes, (typed) => (timing.minutes = typed), 1, MAX_MINUTES);
  const increment = numberInput(timing.increment, (typed) => (timing.increment = typed), 0, MAX_INCREMENT);
  return [
    tick(word("clock"), timing.timed, (timed) => (timing.timed = timed)),
    timing.timed && row(field(word("minutes"), minutes), field(word("increment"), increment)),
  ];
}

/**
 * @param {Timing} timing
 * @returns {ClockTerms | null}
 */
export function clockTermsOf({ timed, minutes, increment }) {
  return timed ? { seconds: Number(minutes) * SECONDS_IN_MINUTE, increment: Number(increment) } : null;
}

/** @param {ClockTerms} terms */
export function clockTermsText({ seconds, increment }) {
  const minutes = Number((seconds / SECONDS_IN_MINUTE).toFixed(1));
  return `${minutes} ${word("minutes-short")} + ${increment} ${word("seconds-short")}`;
}
