// The two players beside the board, with their clocks.

import { byId, html, picture, refill } from "./dom.js";
import { word } from "./shell.js";

/** @import { ShownClock } from "../../types/page.js" */
/** @import { Scene, Side } from "../../types/api.js" */

/** Times in milliseconds. With little left, a clock turns red and shows tenths. */
const TICK = 100;
const LITTLE = 10_000;
const SECOND = 1000;
const SECONDS_IN_MINUTE = 60;
const UNKNOWN_TIME = "–:––";

let ticker = 0;

/**
 * @param {Scene} scene
 * @param {Side} near The side at the bottom of the board.
 * @param {ShownClock} clock
 * @param {Record<Side, string>} [notes]
 */
export function drawPlayers(scene, near, clock, notes) {
  const hasPlayers = !scene.view.task || scene.state.cursor.task === "retry";
  const draw = (/** @type {string} */ id, /** @type {Side} */ side) =>
    refill(byId(id), [hasPlayers && player(scene, side, clock, notes?.[side])]);
  draw("near", near);
  draw("far", near === "white" ? "black" : "white");
  clearInterval(ticker);
  const { past_times } = scene;
  const timeOf = (/** @type {Side} */ side) => (past_times ? past_times[side] : clock.left(side));
  if (clock.exists && !past_times) ticker = setInterval(() => showTimes(timeOf), TICK);
  showTimes(timeOf);
}

/**
 * @param {Scene} scene
 * @param {Side} side
 * @param {ShownClock} clock
 * @param {string} [note]
 */
function player({ players, view, turn, past_times }, side, clock, note) {
  const { name, face, rank } = players[side];
  const isToMove = side === turn && view.winner === null;
  const colour = name !== word(side) && word(side).toLowerCase();
  return html(
    "div",
    { class: `player ${side}${isToMove ? " to-move" : ""}` },
    html("span", { class: "face" }, picture(face ?? `amazon-${side}`)),
    html(
      "span",
      { class: "name" },
      html("b", {}, name),
      html("small", {}, [note, rank, colour].filter(Boolean).join(" · ")),
    ),
    (clock.exists || past_times) && html("span", { class: "clock", role: "timer", "data-side": side }),
  );
}

/** @param {(side: Side) => number | null} timeOf A record may not say what a clock showed. */
function showTimes(timeOf) {
  for (const element of document.querySelectorAll(".clock")) {
    const left = timeOf(/** @type {Side} */ (element.getAttribute("data-side")));
    const text = left === null ? UNKNOWN_TIME : timeText(left);
    if (element.textContent !== text) element.textContent = text;
    element.classList.toggle("low", left !== null && left < LITTLE);
  }
}

/** @param {number} milliseconds */
function timeText(milliseconds) {
  if (milliseconds < LITTLE) return `0:0${(Math.floor(milliseconds / TICK) * (TICK / SECOND)).toFixed(1)}`;
  const seconds = Math.ceil(milliseconds / SECOND);
  return `${Math.floor(seconds / SECONDS_IN_MINUTE)}:${String(seconds % SECONDS_IN_MINUTE).padStart(2, "0")}`;
}
