// The two players beside the board, with their clocks.

import { classes, h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { picture } from "./parts.js";

/** @import { ShownClock } from "../../types/page.js" */
/** @import { Scene, Side } from "../../types/api.js" */

/** Times in milliseconds. With little left, a clock turns red and shows tenths. */
const TICK = 100;
const LITTLE = 10_000;
const SECOND = 1000;
const SECONDS_IN_MINUTE = 60;
/** A record may not say what a clock showed. */
const UNKNOWN_TIME = "–:––";

/**
 * A clock shows its own time, so that the page need not be drawn ten times a second.
 * @type {WeakMap<Element, () => number | null>}
 */
const timeOf = new WeakMap();

/**
 * @param {Scene} scene
 * @param {Side} side
 * @param {ShownClock} clock
 * @param {string} [note]
 * @param {string | null} [says] The line of whichever player is a character.
 */
export function player({ players, view, turn, past_times }, side, clock, note, says) {
  const { name, face, rank } = players[side];
  const colour = name !== word(side) && word(side).toLowerCase();
  const update = (/** @type {Element} */ element) => {
    timeOf.set(element, () => (past_times ? past_times[side] : clock.left(side)));
    showTime(element);
  };
  const line = face && says && h("q", { key: says }, says);
  const facts = h("small", {}, [note, rank, colour].filter(Boolean).join(" · "));
  return h(
    "div",
    { class: classes("player", side, side === turn && view.winner === null && "to-move") },
    h("span", { class: "face" }, picture(face ?? `amazon-${side}`)),
    h("span", { class: classes("name", line && "speaking") }, h("b", {}, name), line || facts),
    (clock.exists || past_times) && h("span", { class: "clock", role: "timer", mount: keepTicking, update }),
  );
}

/** @param {Element} element */
function keepTicking(element) {
  const ticker = setInterval(() => (element.isConnected ? showTime(element) : clearInterval(ticker)), TICK);
}

/** @param {Element} element */
function showTime(element) {
  const left = timeOf.get(element)?.() ?? null;
  const text = left === null ? UNKNOWN_TIME : timeText(left);
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("low", left !== null && left < LITTLE);
}

/** @param {number} milliseconds */
function timeText(milliseconds) {
  if (milliseconds < LITTLE) return `0:0${(Math.floor(milliseconds / TICK) * (TICK / SECOND)).toFixed(1)}`;
  const seconds = Math.ceil(milliseconds / SECOND);
  return `${Math.floor(seconds / SECONDS_IN_MINUTE)}:${String(seconds % SECONDS_IN_MINUTE).padStart(2, "0")}`;
}
