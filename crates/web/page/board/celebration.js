// The moment at the end of a game: a banner that passes over the board, and confetti for a win.

import { appendPassing, isMotionWelcome } from "../lib/browser.js";
import { addressOf } from "../assets.js";
import { h } from "../lib/dom.js";

/** @import { Field } from "./motion.js" */

const CONFETTI = 36;
const COLOURS = ["#f2b632", "#e2574c", "#3f9d63", "#3d7fd6", "#b06ad0"];
/** Times in milliseconds. */
const SHOW = 3200;
const FALL = 1800;
const SCATTER = 900;

/**
 * @param {Field} field
 * @param {{ headline: string, won: boolean, face?: string | null, isTrapHigh: boolean }} end
 * @param {number} delay Until the last move has been seen.
 */
export function celebrate(field, { headline, won, face, isTrapHigh }, delay) {
  if (!isMotionWelcome()) return;
  const layer = appendPassing(field.element, h("div", { class: "celebration", "aria-hidden": "true" }));
  const portrait = h("img", { src: addressOf(`art/${face ?? "trophy"}.svg`), alt: "" });
  // The banner keeps clear of the trap.
  const banner = appendPassing(layer, h("div", { class: `banner ${isTrapHigh ? "low" : "high"}` }, portrait, headline));
  const frames = [
    { opacity: 0, transform: "scale(0.4)" },
    { opacity: 1, transform: "scale(1.08)", offset: 0.08 },
    { opacity: 1, transform: "none", offset: 0.12 },
    { opacity: 1, transform: "none", offset: 0.9 },
    { opacity: 0, transform: "none" },
  ];
  banner.animate(frames, { duration: SHOW, delay, fill: "both" });
  setTimeout(() => layer.remove(), delay + SHOW);
  for (let count = 0; won && count < CONFETTI; count++) drop(layer, COLOURS[count % COLOURS.length], delay);
}

/**
 * @param {HTMLElement} layer
 * @param {string} colour
 * @param {number} delay
 */
function drop(layer, colour, delay) {
  const scrap = appendPassing(layer, h("span", { class: "confetti" }));
  scrap.style.background = colour;
  scrap.style.left = `${100 * Math.random()}%`;
  const drift = (Math.random() - 0.5) * layer.clientWidth;
  const landed = `translate(${drift / 2}px, ${layer.clientHeight * 1.1}px) rotate(${1 + 2 * Math.random()}turn)`;
  const timing = { duration: FALL, delay: delay + SCATTER * Math.random(), easing: "ease-in" };
  scrap.animate([{ transform: "translate(0, 0) rotate(0turn)" }, { transform: landed }], timing);
}

/** @param {Field} field */
export function endCelebration(field) {
  field.element.querySelector(".celebration")?.remove();
}
