// The review of the game on the board. The last few are kept, so that a game that is opened again has its own.

import { language } from "../../lib/language.js";
import { redraw } from "../../lib/redraw.js";
import { Task } from "../../lib/task.js";
import { reviewToEnd } from "../../session/review.js";

/** @import { Games } from "../../library/games.js" */
/** @import { ReviewReport, Scene } from "../../../types/api.js" */
/** @typedef {{ subject: string, language: string, report: ReviewReport }} Review */

const MOST_KEPT = 5;

/**
 * All that a review depends on. Side lines, the place on the board, the identity and the times are no part of it.
 * @param {Scene} scene
 */
function subjectOf({ state, main }) {
  return JSON.stringify([{ ...state.game, id: undefined, times: undefined }, main]);
}

/** @param {any} list */
function areReviews(list) {
  return Array.isArray(list) && list.every((review) => review?.report?.digest);
}

export class Reviewer {
  /** @type {Task<void>} */
  #task = new Task();
  /**
   * As much as is done of the one that was last worked on.
   * @type {Review | undefined}
   */
  #latest;

  /** @param {Games} games */
  constructor(games) {
    this.games = games;
    this.library = games.library;
  }

  get isRunning() {
    return this.#task.isRunning;
  }

  /** @param {Scene} scene */
  reportOf(scene) {
    return scene.can.help ? this.#reviewOf(subjectOf(scene))?.report : undefined;
  }

  /**
   * Reviews a game. A reload does not call that off.
   * @param {Scene} scene
   * @returns {Promise<unknown>} It settles when the review has ended, in any way.
   */
  start(scene) {
    this.library.tab.set("reviewed", subjectOf(scene));
    this.#task.cancel();
    this.#work(scene);
    return this.#task.ended;
  }

  /**
   * A review of another game stops, and one in another language or by an earlier release is brought up to date.
   * @param {Scene} scene
   */
  sync(scene) {
    const subject = subjectOf(scene);
    const review = this.#reviewOf(subject);
    const isWanted = review?.report.done
      ? review.language !== language.code || !review.report.sides
      : this.library.tab.get("reviewed") === subject;
    if (isWanted && scene.can.help) this.#work(scene);
    else if (this.#task.key !== language.code + subject) this.#task.cancel();
  }

  /** @param {string} subject */
  #reviewOf(subject) {
    /** @type {Review[]} */
    const kept = this.library.setting("reviews", areReviews) ?? [];
    return [this.#latest, ...kept].find((review) => review?.subject === subject);
  }

  /** @param {Scene} scene */
  #work(scene) {
    const subject = subjectOf(scene);
    const { code } = language;
    const onprogress = (/** @type {ReviewReport} */ report) => {
      this.#latest = { subject, language: code, report };
      redraw();
    };
    this.#task.want(code + subject, async (signal) => {
      const from = this.#reviewOf(subject)?.report;
      const report = await reviewToEnd(this.games, scene.state, signal, { from, onprogress });
      await this.library.change("setting/reviews", (present) => {
        const others = areReviews(present)
          ? present.filter((/** @type {Review} */ each) => each.subject !== subject)
          : [];
        return [{ subject, language: code, report }, ...others].slice(0, MOST_KEPT);
      });
    });
  }
}
