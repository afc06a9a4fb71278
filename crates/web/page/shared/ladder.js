// Whom the player has beaten. Each size of board has a ladder of its own.

import { kept } from "./storage.js";

/** @import { Scene } from "../../types/api.js" */

/**
 * @param {string} size As `5x5`.
 * @param {string} code A character's.
 * @returns {"fairly" | "aided" | undefined}
 */
export function winOver(size, code) {
  return kept.get(`beaten.${size}.${code}`, (way) => way === "fairly" || way === "aided");
}

/** @param {Scene} scene */
export function sizeOf({ rows }) {
  return `${rows[0].length}x${rows.length}`;
}

/** @param {Scene} scene Of a game that has just moved on. */
export function recordWin(scene) {
  const code = scene.finale?.beaten;
  if (!code || winOver(sizeOf(scene), code) === "fairly") return;
  kept.set(`beaten.${sizeOf(scene)}.${code}`, scene.state.game.fair ? "fairly" : "aided");
}
