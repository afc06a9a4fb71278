// A game's two clocks on one device. They stand while nobody can play: on another screen, in a hidden tab, or with no
// connection.

import { TurnTimer } from "./turn-timer.js";

/** @import { Scene, Side } from "../../types/api.js" */

export class GameClock {
  /**
   * Hears that a person's time is gone.
   * @type {() => void}
   */
  onflag = () => {};
  /**
   * Hears the time used so far, whenever the clock stops in the middle of a turn.
   * @type {(used: number) => void}
   */
  onpause = () => {};

  #timer = new TurnTimer();
  /** @type {Scene | undefined} */
  #scene;
  /** The reasons for standing still. */
  #holds = new Set(["away"]);

  constructor() {
    const watch = () => this.hold("hidden", document.hidden);
    document.addEventListener("visibilitychange", watch);
    addEventListener("pagehide", () => this.hold("hidden", true));
    addEventListener("pageshow", watch);
    watch();
  }

  get exists() {
    return Boolean(this.#scene?.clocks);
  }

  /** The milliseconds to charge a person with. The engine's are measured where it thinks. */
  get used() {
    return this.#scene?.clocks && this.#scene.view.owed !== "move" ? this.#timer.used : undefined;
  }

  /** @param {Side} side */
  left(side) {
    const clocks = this.#scene?.clocks;
    if (!clocks) return 0;
    return Math.max(0, clocks.left[side] - (side === clocks.mover ? this.#timer.used : 0));
  }

  /**
   * @param {Scene} scene
   * @param {number} [used] At the start of a turn or of a session: how much of the turn is gone.
   */
  follow(scene, used) {
    const isAnothersTurn = scene.clocks?.mover !== this.#scene?.clocks?.mover;
    this.#scene = scene;
    if (used !== undefined || isAnothersTurn) this.#timer.reset(used ?? 0);
    this.hold("offline", false);
  }

  /**
   * @param {"away" | "hidden" | "offline" | "following"} reason
   * @param {boolean} holds
   */
  hold(reason, holds) {
    if (holds) this.#holds.add(reason);
    else this.#holds.delete(reason);
    const clocks = this.#scene?.clocks;
    if (clocks?.running && clocks.mover && this.#holds.size === 0) {
      this.#timer.run(this.used === undefined ? Infinity : clocks.left[clocks.mover], this.onflag);
      return;
    }
    this.#timer.stop();
    this.#reportUsed();
  }

  /** Leaves a game, and keeps nothing of its turn. */
  leave() {
    this.#reportUsed();
    this.#scene = undefined;
    this.#timer.reset(0);
  }

  /** Tells `onpause` how much of the turn is gone. */
  #reportUsed() {
    if (this.used) this.onpause(this.used);
  }
}
