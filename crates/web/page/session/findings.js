// What takes a search to know of the scene on show, and so comes after it.

import { call } from "../lib/calls.js";
import { language, word } from "../lib/language.js";
import { Task } from "../lib/task.js";

/** @import { Explicable, Marking, Scene, Truth } from "../../types/api.js" */

/** In milliseconds. */
const PROOF_DELAY = 400;

export class Findings {
  /** @type {Task<Truth>} */
  #truth = new Task();
  /** @type {Task<string | null>} */
  #decided = new Task({ delay: PROOF_DELAY });

  /** @param {Scene | undefined} scene */
  sync(scene) {
    const key = `${language.code} ${scene?.view.position}`;
    if (!scene?.wants_truth) this.#truth.cancel();
    else this.#truth.want(key, (signal) => call({ call: "truth", state: scene.state }, signal));
    // The search is so short that to call it off would cost more than to let it end.
    if (!scene?.wants_proof) this.#decided.cancel();
    else this.#decided.want(key, () => call({ call: "decided", state: scene.state }));
  }

  /**
   * Why the rest of the game is a formality, if it is known to be.
   * @param {Scene} scene
   */
  decided({ wants_proof, view }) {
    return wants_proof ? this.#decided.value : view.decided;
  }

  /**
   * The overlay's marks.
   * @param {Scene} scene
   * @returns {Marking | null}
   */
  marking({ marking, wants_truth, view }) {
    if (!wants_truth) return marking;
    const proven = this.#truth.value;
    if (!proven) return { marks: [], counts: [], legend: word("proving") };
    return proven.begun[[view.half?.from, view.half?.to].filter(Boolean).join("-")] ?? proven.anywhere;
  }
}
