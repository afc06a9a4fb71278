// Whether the rest of the game is a formality. A proof takes time, so it comes after the scene.

import { Query } from "./query.js";
import { call, shell } from "./shell.js";

/** @import { Scene } from "../../types/api.js" */

const DELAY = 400;

/** @type {Query<string | null>} */
const proof = new Query(DELAY);

/**
 * Why the game is decided, if it is known to be.
 * @param {Scene} scene
 */
export function decidedText({ wants_proof, view, state }) {
  if (!wants_proof) {
    proof.drop();
    return view.decided;
  }
  // The search is so short that to call it off would cost more than to let it end.
  return proof.answer(`${shell.language} ${view.position}`, () => call({ call: "decided", state }));
}
