// Measures how long the side to move has had the turn. What that costs is for the controller to say.
//
// The clocks stand while nobody can play: on another screen, in a hidden tab, or with no connection.

import { turnOf } from "../library/games.js";

/** @import { Games } from "../library/games.js" */
/** @import { Scene, Side } from "../../types/api.js" */

/** While a clock runs, the time used is stored this often, in milliseconds. */
const SAVING_INTERVAL = 1000;

export class GameClock {
  /** @type {Scene | undefined} */
  #scene;
  /** The reasons for standing still. */
  #holds = new Set(["away"]);
  /** The milliseconds of this turn up to the last stop. */
  #earlier = 0;
  /**
   * When it last started, while it runs.
   * @type {number | undefined}
   */
  #since;
  #alarm = 0;

  /**
   * @param {Games} games
   * @param {() => unknown} onflag Hears that a person's time is gone.
   */
  constructor(games, onflag) {
    this.games = games;
    this.onflag = onflag;
  }

  get exists() {
    return Boolean(this.#scene?.clocks);
  }

  /** The milliseconds to charge a person with. The engine's are measured where it thinks. */
  get used() {
    const scene = this.#scene;
    if (!scene?.clocks?.mover || this.#isEnginesTurn) return undefined;
    // Another tab may have had the game open for longer.
    this.#earlier += Math.max(0, this.games.timeUsed(scene.state.game) - this.#elapsed);
    return Math.ceil(this.#elapsed);
  }

  /** @param {Side} side */
  left(side) {
    const clocks = this.#scene?.clocks;
    if (!clocks) return 0;
    return Math.max(0, clocks.left[side] - (side === clocks.mover ? (this.used ?? this.#elapsed) : 0));
  }

  /** @param {Scene | undefined} scene */
  follow(scene) {
    const turn = (/** @type {Scene | undefined} */ each) => each && `${turnOf(each.state.game)} ${each.clocks?.mover}`;
    this.#stop();
    if (turn(scene) !== turn(this.#scene)) this.#earlier = 0;
    this.#scene = scene;
    this.#runIfFree();
  }

  /**
   * @param {"away" | "hidden" | "offline"} reason
   * @param {boolean} holds
   */
  hold(reason, holds) {
    if (holds === this.#holds.has(reason)) return;
    this.#stop();
    if (holds) this.#holds.add(reason);
    else this.#holds.delete(reason);
    this.#runIfFree();
  }

  get #isEnginesTurn() {
    const mover = this.#scene?.clocks?.mover;
    return Boolean(mover && this.#scene?.state.game.seats[mover].occupant !== "human");
  }

  get #elapsed() {
    return this.#earlier + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  #stop() {
    clearTimeout(this.#alarm);
    if (this.#since === undefined) return;
    this.#earlier = this.#elapsed;
    this.#since = undefined;
    this.#save();
  }

  #save() {
    const { used } = this;
    if (this.#scene && used) this.games.noteTimeUsed(this.#scene.state.game, used);
  }

  #runIfFree() {
    const clocks = this.#scene?.clocks;
    if (!clocks?.running || !clocks.mover || this.#holds.size > 0) return;
    const { mover } = clocks;
    this.#since = performance.now();
    const check = () => {
      this.#save();
      if (this.left(mover) === 0) this.onflag();
      else this.#alarm = setTimeout(check, Math.min(this.left(mover), SAVING_INTERVAL));
    };
    if (!this.#isEnginesTurn) this.#alarm = setTimeout(check);
  }
}
