// Choosing an amazon and stepping, from the legal moves that a scene lists. All else is for the controller.

import { language, withSquare } from "../lib/language.js";

/** @import { Half, Scene, Square } from "../../types/api.js" */

/**
 * The move under way after a tap.
 * @param {Scene} scene
 * @param {Square} square
 * @returns {Half | null | undefined} `undefined` if the tap ends the move or breaks a rule.
 */
export function halfAfterTap({ choices, view: { half } }, square) {
  if (!choices) return undefined;
  const { steps } = choices;
  if (square === half?.to) return null;
  // The square that an amazon has just left is one more target for its arrow.
  if (square in steps && !(half?.to && square === half.from)) return { from: square, to: null };
  if (half?.to) return undefined;
  const origins = (half ? [half.from] : Object.keys(steps)).filter((from) => square in (steps[from] ?? {}));
  return origins.length === 1 ? { from: origins[0], to: square } : undefined;
}

/**
 * A scene that has choices, with another move under way.
 * @param {Scene} scene
 * @param {Half | null} half
 * @returns {Scene}
 */
export function withHalf(scene, half) {
  const { steps, prompt } = /** @type {NonNullable<Scene["choices"]>} */ (scene.choices);
  const { choose_landing, choose_arrow } = language.words;
  let status = prompt;
  /** @type {Square[]} */
  let targets = [];
  if (half?.to) {
    status = withSquare(choose_arrow, half.to);
    targets = steps[half.from]?.[half.to]?.split(" ") ?? [];
  } else if (half) {
    status = withSquare(choose_landing, half.from);
    targets = Object.keys(steps[half.from] ?? {});
  }
  return {
    ...scene,
    hint: null,
    state: { ...scene.state, cursor: { ...scene.state.cursor, half } },
    view: { ...scene.view, half, targets, status, messages: [] },
    can: { ...scene.can, undo: half !== null || Boolean(scene.choices?.undo) },
  };
}
