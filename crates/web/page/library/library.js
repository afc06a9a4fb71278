// All that the browser keeps. Reading is from a copy in memory; a write changes the present record in one transaction.
//
// The records are in IndexedDB. `localStorage` has the time gone of a turn, and each write until its transaction ends.
// A tab's place on the board is in `sessionStorage`.

import { Database } from "./database.js";
import { Journal, baseOf } from "./journal.js";
import { isSound, merged } from "./kinds.js";
import { WebStorage } from "./web-storage.js";

/** @typedef {Pick<Window, "indexedDB" | "localStorage" | "sessionStorage">} Browser */
/** @typedef {"storage-damaged" | "storage-full"} Trouble */

const PREFIX = "amazons.v3.";
const EARLIER_PREFIX = "amazons.v1.";
/** Each write names its key here. Other tabs hear of that as a `storage` event, even in a browser with no channels. */
const NEWS = "changed";

export class Library {
  /** Hears that a record has changed, here or in another tab. */
  onchange = () => {};
  /**
   * Hears that this tab has written a record.
   * @type {(key: string) => void}
   */
  onwrite = () => {};
  /** @type {(trouble: Trouble) => void} */
  ontrouble = () => {};

  #database;
  #journal;
  /** @type {Map<string, any>} */
  #records = new Map();
  /**
   * The keys that the browser refused to store, each with the JSON of what it had then. Their records last as long as
   * the page, and never replace what another tab has stored since.
   * @type {Map<string, string | undefined>}
   */
  #unsaved = new Map();

  /** @param {Browser} browser */
  constructor(browser) {
    this.#database = new Database(() => browser.indexedDB);
    /** What this tab has open. */
    this.tab = new WebStorage(() => browser.sessionStorage, PREFIX);
    /** What all tabs share, and that cannot wait for a transaction. */
    this.instant = new WebStorage(() => browser.localStorage, PREFIX);
    /** What earlier releases have stored. */
    this.earlier = new WebStorage(() => browser.localStorage, EARLIER_PREFIX);
    this.#journal = new Journal(this.instant);
  }

  /** Reads all records, and makes the writes that were cut off, unless their records have changed since. */
  async open() {
    await this.refresh();
    for (const [key, { bases, value }] of this.#journal.unfinished()) {
      await this.change(key, (present) => (bases.includes(baseOf(present)) ? value : present));
    }
  }

  /**
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    return this.#records.get(key);
  }

  /**
   * The records whose keys begin so, each with the rest of its key.
   * @param {string} start
   * @returns {[string, any][]}
   */
  list(start) {
    const found = [...this.#records].filter(([key]) => key.startsWith(start));
    return found.map(([key, value]) => [key.slice(start.length), value]);
  }

  /**
   * @param {string} name
   * @param {(value: any) => unknown} isFit
   * @returns {any}
   */
  setting(name, isFit) {
    const value = this.get(`setting/${name}`);
    return value !== undefined && value !== null && isFit(value) ? value : undefined;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  setSetting(name, value) {
    return this.change(`setting/${name}`, () => value);
  }

  /**
   * Whether the latest write of a key has reached the disk.
   * @param {string} key
   */
  isSaved(key) {
    return !this.#unsaved.has(key);
  }

  /**
   * Changes a record as it stands at that moment. Until that is done, `get` shows the change made to the copy here.
   * @template Value
   * @param {string} key
   * @param {(present: any) => Value} update It is called several times, so it must do nothing else. `undefined` deletes.
   * @returns {Promise<Value>} The record as it now stands. If the browser refuses, that is reported.
   */
  change(key, update) {
    return this.#write(key, update, () => this.onwrite(key));
  }

  /**
   * The same for a change that is no news, since it comes from where the library is also kept.
   * @param {string} key
   * @param {(present: any) => unknown} update
   */
  copy(key, update) {
    return this.#write(key, update, () => {});
  }

  /**
   * @template Value
   * @param {string} key
   * @param {(present: any) => Value} update
   * @param {() => void} onwritten
   */
  async #write(key, update, onwritten) {
    const known = this.get(key);
    const expected = update(known);
    this.#take(key, expected);
    this.#journal.begin(key, known, expected);
    this.onchange();
    let value = expected;
    try {
      value = await this.#database.change(key, (stored) => {
        const present = isSound(key, stored) ? stored : undefined;
        if (this.#isAheadOf(key, present)) return expected;
        return update(this.isSaved(key) ? present : merged(key, present, known));
      });
      this.#unsaved.delete(key);
      this.instant.set(NEWS, [key, Math.random()]);
    } catch {
      if (this.isSaved(key)) this.#unsaved.set(key, JSON.stringify(known));
      this.ontrouble("storage-full");
    }
    onwritten();
    this.#journal.end(key);
    if (!this.#journal.isWriting(key)) this.#take(key, value);
    this.onchange();
    return value;
  }

  /**
   * Takes in a record from elsewhere, and loses nothing of the one that is here.
   * @param {string} key
   * @param {unknown} other
   */
  merge(key, other) {
    return this.change(key, (present) => merged(key, present, other));
  }

  /**
   * Reads again what other tabs may have changed: one record, or all.
   * @param {string} [key]
   */
  async refresh(key) {
    try {
      const stored = new Map(key ? [[key, await this.#database.read(key)]] : await this.#database.readAll());
      for (const each of key ? [key] : new Set([...this.#records.keys(), ...stored.keys()])) {
        const value = stored.get(each);
        // What is damaged is reported, and left alone.
        const isDamaged = value !== undefined && !isSound(each, value);
        if (isDamaged) this.ontrouble("storage-damaged");
        if (!this.#journal.isWriting(each) && this.isSaved(each)) this.#take(each, isDamaged ? undefined : value);
      }
      this.onchange();
    } catch {
      // A browser that stores nothing is reported when there is something to store.
    }
  }

  /**
   * Whether a record here is what is stored, with changes that the browser refused.
   * @param {string} key
   * @param {unknown} stored
   */
  #isAheadOf(key, stored) {
    return this.#unsaved.has(key) && this.#unsaved.get(key) === JSON.stringify(stored);
  }

  /** @param {Pick<StorageEvent, "key" | "newValue">} event */
  async hear({ key, newValue }) {
    if (key === PREFIX + NEWS && newValue) await this.refresh(JSON.parse(newValue)[0]);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  #take(key, value) {
    if (value === undefined) this.#records.delete(key);
    else this.#records.set(key, value);
  }
}
