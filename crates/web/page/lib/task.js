// Work in the background that can be called off. Its result is drawn when it comes.

import { report, wasCalledOff } from "./notices.js";
import { redraw } from "./redraw.js";

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @template Value */
export class Task {
  /**
   * What it is about.
   * @type {string | undefined}
   */
  key;
  /** @type {Value | undefined} */
  value;
  /** @type {unknown} */
  error;
  isRunning = false;
  /** A promise that settles when the latest try has ended, in any way. */
  ended = Promise.resolve();

  #stop = new AbortController();

  /**
   * @param {object} settings
   * @param {number} [settings.delay] Waiting so many milliseconds spares the work for what is only passed through.
   * @param {boolean} [settings.isQuiet] Its owner shows an error, so it is neither reported nor tried again.
   */
  constructor({ delay = 0, isQuiet = false } = {}) {
    this.delay = delay;
    this.isQuiet = isQuiet;
  }

  /**
   * Calls off any work on another key, and starts this. With the same key it changes nothing.
   * @param {string} key
   * @param {(signal: AbortSignal) => Promise<Value>} work
   */
  want(key, work) {
    if (key !== this.key) this.start(key, work);
  }

  /**
   * @param {string} key
   * @param {(signal: AbortSignal) => Promise<Value>} work
   */
  start(key, work) {
    this.cancel();
    this.key = key;
    this.#stop = new AbortController();
    this.ended = this.#run(work, this.#stop.signal);
  }

  cancel() {
    this.#stop.abort();
    this.key = undefined;
    this.value = undefined;
    this.error = undefined;
    this.isRunning = false;
  }

  /**
   * @param {(signal: AbortSignal) => Promise<Value>} work
   * @param {AbortSignal} signal
   */
  async #run(work, signal) {
    this.isRunning = true;
    try {
      if (this.delay > 0) await pause(this.delay);
      const value = signal.aborted ? undefined : await work(signal);
      if (signal.aborted) return;
      this.value = value;
      this.error = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.error = wasCalledOff(error) ? undefined : error;
      if (!this.isQuiet) report(error, { again: () => (this.ended = this.#run(work, signal)), passed: signal });
    }
    this.isRunning = false;
    redraw();
  }
}
