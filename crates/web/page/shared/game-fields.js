// The fields that several forms for a game have: a name, and a clock.

import { html } from "./dom.js";
import { applies, field, numberInput, part, row, tickField } from "./forms.js";
import { word } from "./shell.js";

/** @import { ClockTerms } from "../../types/api.js" */
/** @typedef {{ timed: boolean, minutes: number, increment: number }} Timing The increment is in seconds. */

const MAX_NAME = 24;
const MAX_MINUTES = 180;
const MAX_INCREMENT = 180;
const SECONDS_IN_MINUTE = 60;

/** @param {string} value */
export function nameInput(value) {
  return html("input", { type: "text", value, maxlength: MAX_NAME, autocomplete: "off" });
}

/** @param {Timing} last */
export function clockFields(last) {
  const timed = html("input", { type: "checkbox", checked: last.timed });
  const minutes = numberInput(last.minutes, 1, MAX_MINUTES);
  const increment = numberInput(last.increment, 0, MAX_INCREMENT);
  const times = part(row(field(word("minutes"), minutes), field(word("increment"), increment)));
  const element = part(tickField(timed, word("clock")), times);
  /** @param {boolean} isPossible */
  const draw = (isPossible) => {
    applies(element, isPossible);
    applies(times, isPossible && timed.checked);
  };
  /** @returns {Timing} */
  const read = () => ({
    timed: timed.checked,
    minutes: times.disabled ? last.minutes : minutes.valueAsNumber,
    increment: times.disabled ? last.increment : increment.valueAsNumber,
  });
  return { element, draw, read };
}

/**
 * @param {Timing} timing
 * @returns {ClockTerms | null}
 */
export function timeControlOf({ timed, minutes, increment }) {
  return timed ? { seconds: minutes * SECONDS_IN_MINUTE, increment } : null;
}

/** @param {ClockTerms} control */
export function timeControlText({ seconds, increment }) {
  const minutes = Number((seconds / SECONDS_IN_MINUTE).toFixed(1));
  return `${minutes} ${word("minutes-short")} + ${increment} ${word("seconds-short")}`;
}
