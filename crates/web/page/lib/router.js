// Which screen is on show.

import { redraw } from "./redraw.js";
import { Task } from "./task.js";

/** @import { Controller, ScreenName } from "../../types/page.js" */

/** Places in Learn that other screens lead to: what there is to do next, and a new puzzle. */
export const WHAT_NEXT = "next";
export const NEW_PUZZLE = "new-puzzle";
/** The place in "How to win" that is about the opening on the large board. */
export const OPENING_ADVICE = "opening";

export class Router {
  /** @type {ScreenName} */
  current = "play";
  /** `main.js` fills them in, since they need the router. */
  controllers = /** @type {Record<ScreenName, Controller>} */ ({});
  /** Hears each visit before its screen gets ready. */
  onvisit = () => {};

  /** @type {Task<unknown>} */
  #entering = new Task();

  get controller() {
    return this.controllers[this.current];
  }

  /** A promise that settles once the screen on show is ready, or has failed to be. */
  get entered() {
    return this.#entering.ended;
  }

  /** Whether the screen on show has yet to get ready. */
  get isEntering() {
    return this.#entering.isRunning || this.#entering.error !== undefined;
  }

  /**
   * @param {ScreenName} name
   * @param {string} [place] Where in the screen, if not where it was left.
   */
  go(name, place) {
    if (name !== this.current) this.controller.leave?.();
    this.current = name;
    this.onvisit();
    this.#entering.start(name, async () => this.controllers[name].enter?.(place));
    redraw();
    return this.entered;
  }
}
