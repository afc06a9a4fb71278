// The moment at the end of a game: a banner that passes over the board, and confetti for a win.

import { html, picture } from "../shared/dom.js";
import { isMotionWelcome } from "../shared/preferences.js";

/** @import { Board } from "./board.js" */
/** @import { Square } from "../../types/api.js" */

const CONFETTI = 36;
const COLOURS = ["#f2b632", "#e2574c", "#3f9d63", "#3d7fd6", "#b06ad0"];
/** Times in milliseconds. */
const SHOW = 3200;
const FALL = 1800;
const SCATTER = 900;

/**
 * @param {Board} board
 * @param {{ headline: string, won: boolean, face?: string | null, trapped?: Square }} end
 * @param {number} delay Until the last move has been seen.
 */
export function celebrate(board, { headline, won, face, trapped }, delay) {
  if (!isMotionWelcome()) return;
  // The banner keeps clear of the trap.
  const isTrapHigh = trapped !== undefined && board.centre(trapped).y < board.rowCount / 2;
  const banner = html("div", { class: `banner ${isTrapHigh ? "low" : "high"}` }, picture(face ?? "trophy"), headline);
  const layer = html("div", { class: "celebration", "aria-hidden": "true" }, banner);
  board.field.append(layer);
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
  const scrap = html("span", { class: "confetti" });
  scrap.style.background = colour;
  scrap.style.left = `${100 * Math.random()}%`;
  layer.append(scrap);
  const drift = (Math.random() - 0.5) * layer.clientWidth;
  const landed = `translate(${drift / 2}px, ${layer.clientHeight * 1.1}px) rotate(${1 + 2 * Math.random()}turn)`;
  const timing = { duration: FALL, delay: delay + SCATTER * Math.random(), easing: "ease-in" };
  scrap.animate([{ transform: "translate(0, 0) rotate(0turn)" }, { transform: landed }], timing);
}

/** @param {Board} board */
export function endCelebration(board) {
  board.field.querySelector(".celebration")?.remove();
}
