// Shows the clocks of a game that the server judges. It ends no game, and charges nobody.

/** @import { ClockView, Side } from "../../../types/api.js" */

const MILLISECONDS_IN_SECOND = 1000;

export class ServerClock {
  /** @type {ClockView | null} */
  #view = null;
  #received = 0;

  get exists() {
    return this.#view !== null;
  }

  /** @param {ClockView | null} view As the server has just sent it. */
  set(view) {
    if (view !== this.#view) this.#received = performance.now();
    this.#view = view;
  }

  /** @param {Side} side */
  left(side) {
    const passed = this.#view?.running === side ? performance.now() - this.#received : 0;
    return Math.max(0, (this.#view?.[side] ?? 0) * MILLISECONDS_IN_SECOND - passed);
  }
}
