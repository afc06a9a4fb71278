// The writes that are under way. A change is on show before its transaction ends, and a tab that is reloaded or closed
// in that moment must not take it away.

/** @import { WebStorage } from "./web-storage.js" */

/**
 * @typedef {object} Entry
 * @property {string[]} bases The JSON of each record that the value may replace: several writes may be under way.
 * @property {unknown} [value] Without it, the record is being deleted.
 */

const START = "writing.";

export class Journal {
  /**
   * This tab's own entries, each with the number of its writes that have not ended.
   * @type {Map<string, { bases: string[], count: number }>}
   */
  #open = new Map();

  /** @param {WebStorage} storage One that is written at once, and outlasts the tab. */
  constructor(storage) {
    this.storage = storage;
  }

  /** @param {string} key */
  isWriting(key) {
    return this.#open.has(key);
  }

  /**
   * @param {string} key
   * @param {unknown} known
   * @param {unknown} value
   */
  begin(key, known, value) {
    const earlier = this.#open.get(key) ?? { bases: [], count: 0 };
    const bases = [...earlier.bases, baseOf(known)].slice(-earlier.count - 1);
    this.#open.set(key, { bases, count: earlier.count + 1 });
    this.storage.set(START + key, { bases, value });
  }

  /** @param {string} key */
  end(key) {
    const open = this.#open.get(key);
    if (open && --open.count > 0) return;
    this.#open.delete(key);
    this.storage.set(START + key, undefined);
  }

  /**
   * What other tabs have begun and not ended.
   * @returns {[string, Entry][]}
   */
  unfinished() {
    const names = this.storage.keys().filter((name) => name.startsWith(START));
    return names.flatMap((name) => {
      const entry = this.storage.get(name, ({ bases }) => Array.isArray(bases));
      return entry ? [[name.slice(START.length), entry]] : [];
    });
  }
}

/** @param {unknown} record */
export function baseOf(record) {
  return JSON.stringify(record ?? null);
}
