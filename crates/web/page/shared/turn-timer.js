// Measures how long the side to move has had the turn. What that costs is for the controller to say.

export class TurnTimer {
  /** The milliseconds up to the last stop. */
  #earlier = 0;
  /**
   * When it last started, while it runs.
   * @type {number | undefined}
   */
  #since;
  #alarm = 0;

  /** In whole milliseconds. */
  get used() {
    return Math.ceil(this.#earlier + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /** @param {number} used */
  reset(used) {
    this.stop();
    this.#earlier = used;
  }

  /**
   * @param {number} limit
   * @param {() => unknown} ring Called once `used` has reached the limit.
   */
  run(limit, ring) {
    this.stop();
    this.#since = performance.now();
    const check = () => {
      if (this.used >= limit) ring();
      else this.#alarm = setTimeout(check, limit - this.used);
    };
    if (Number.isFinite(limit)) this.#alarm = setTimeout(check);
  }

  stop() {
    this.#earlier = this.used;
    this.#since = undefined;
    clearTimeout(this.#alarm);
  }
}
