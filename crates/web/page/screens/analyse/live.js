// Keeps the engine searching the position on the board, ever deeper, for as long as someone looks at it.

import { call } from "../../lib/calls.js";
import { language } from "../../lib/language.js";
import { redraw } from "../../lib/redraw.js";
import { Task } from "../../lib/task.js";

/** @import { Library } from "../../library/library.js" */
/** @import { Assessment, Scene } from "../../../types/api.js" */

/** In milliseconds. It spares the work for positions that are only passed through. */
const DELAY = 150;
/** So many positions keep their answers, so that going back to one does not start from nothing. */
const REMEMBERED = 100;
const USUAL_SETTINGS = { isOn: true, lines: 3 };

export class LiveAnalysis {
  /** White's, in the last position that had an answer. The bar stays there until the next has one. */
  chance = 0.5;

  /**
   * By the position, and all else that an answer depends on.
   * @type {Map<string, Assessment>}
   */
  #deepest = new Map();
  /** @type {Task<void>} */
  #search = new Task({ delay: DELAY });

  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /** @returns {typeof USUAL_SETTINGS} */
  get settings() {
    return { ...USUAL_SETTINGS, ...this.library.setting("analysis", ({ lines }) => Number.isInteger(lines)) };
  }

  get isDeepening() {
    return this.#search.isRunning;
  }

  /** @param {Partial<typeof USUAL_SETTINGS>} change */
  change(change) {
    return this.library.setSetting("analysis", { ...this.settings, ...change });
  }

  /** @param {Scene} scene */
  isWanted(scene) {
    return scene.can.assess && this.settings.isOn;
  }

  /** @param {Scene} scene */
  assessment(scene) {
    return this.isWanted(scene) ? this.#deepest.get(this.#subjectOf(scene)) : undefined;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} mayDeepen Otherwise one answer will do.
   */
  sync(scene, mayDeepen) {
    const subject = this.#subjectOf(scene);
    const known = this.assessment(scene);
    this.chance = known?.chance ?? this.chance;
    if (!this.isWanted(scene) || (known && (!mayDeepen || known.deeper === null))) return this.stop();
    this.#search.want(subject, (signal) => this.#deepen(scene, subject, signal));
  }

  stop() {
    this.#search.cancel();
  }

  /** @param {Scene} scene */
  #subjectOf({ view }) {
    return `${language.code} ${this.settings.lines} ${view.position}`;
  }

  /**
   * The engine keeps its tree from one depth to the next.
   * @param {Scene} scene
   * @param {string} subject
   * @param {AbortSignal} signal
   */
  async #deepen({ state }, subject, signal) {
    /** @type {number | null} */
    let depth = this.#deepest.get(subject)?.deeper ?? 0;
    while (depth !== null && !signal.aborted) {
      /** @type {Assessment} */
      const assessment = await call({ call: "assess", state, lines: this.settings.lines, depth }, signal);
      this.#deepest.delete(subject);
      this.#deepest.set(subject, assessment);
      if (this.#deepest.size > REMEMBERED) this.#deepest.delete([...this.#deepest.keys()][0]);
      depth = assessment.deeper;
      redraw();
      // Drawing may call the search off, before the next depth is begun.
      await Promise.resolve();
    }
  }
}
