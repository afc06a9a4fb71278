// A question for the controller that is asked in the background, and whose answer is drawn when it comes.

import { pause } from "./dom.js";
import { report } from "./notices.js";
import { shell } from "./shell.js";

/** @template Answer */
export class Query {
  /** @type {{ key: string, stop: AbortController, answer?: Answer } | undefined} */
  #current;

  /** @param {number} delay Waiting this many milliseconds spares the work for positions that are only passed through. */
  constructor(delay) {
    this.delay = delay;
  }

  /**
   * The answer, if it has come. A new `key` drops the question before it, and asks this one.
   * @param {string} key
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   */
  answer(key, ask) {
    if (this.#current?.key !== key) this.#start(key, ask);
    return this.#current?.answer;
  }

  /** Stops the work on a question that is no longer on show. */
  drop() {
    this.#current?.stop.abort();
    this.#current = undefined;
  }

  /**
   * @param {string} key
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   */
  async #start(key, ask) {
    this.drop();
    /** @type {{ key: string, stop: AbortController, answer?: Answer }} */
    const question = { key, stop: new AbortController() };
    const { signal } = question.stop;
    this.#current = question;
    try {
      await pause(this.delay);
      if (signal.aborted) return;
      question.answer = await ask(signal);
      if (!signal.aborted && question.answer !== null) shell.render();
    } catch (error) {
      if (!signal.aborted) report(error, { again: () => this.#start(key, ask), passed: signal });
    }
  }
}
