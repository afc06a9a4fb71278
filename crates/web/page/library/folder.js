// Keeps the library of the server's owner in its data folder too, so that a cleared browser or another port has it all.
//
// Each record that changes is marked until the folder has it. The folder takes changes only from a browser that has seen
// all of its own, so two browsers take turns, and what both have changed is merged as a backup is.

import { Refusal, request } from "../lib/backend.js";
import { language } from "../lib/language.js";
import { arrivalOf } from "./backup.js";
import { isSound, kindOf } from "./kinds.js";

/** @import { Games } from "./games.js" */
/** @import { LibraryChanges, LibraryNews } from "../../types/api.js" */

/** The setting with the owner's key, and the revision of the folder's copy that this browser has seen. */
const STATE = "setting/folder";
/** These are of one browser alone. */
const NOT_KEPT = [STATE, "setting/room", "setting/reviews"];
const MARK = "unkept.";
/** The milliseconds for which changes are gathered, and after which a failed exchange is tried again. */
const DELAY = 500;
const RETRY_DELAY = 5000;
/** The characters of JSON after which a batch is full. */
const BATCH_SIZE = 500_000;
const FORBIDDEN = 403;

export class Folder {
  /** Whether the folder has taken what it was last sent. */
  isKeeping = false;

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #exchanges = Promise.resolve();

  /** @param {Games} games */
  constructor(games) {
    this.games = games;
    this.library = games.library;
    this.library.onwrite = (key) => this.#mark(key);
  }

  /**
   * The owner's key, if this browser has been given it.
   * @returns {string | undefined}
   */
  get key() {
    return this.library.get(STATE)?.key;
  }

  /** @param {string} secret What the owner's link carries. */
  async adopt(secret) {
    const { key } = await ask("key", {}, secret);
    if (key !== this.key) await this.#beginAnew(key);
  }

  /** Takes in what the folder has, and gives it what it lacks. It never fails, but tries again. */
  exchange() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#exchanges = this.#exchanges
      .then(() => this.#exchangeAll())
      .catch((error) => {
        this.isKeeping = false;
        // Another folder is being served at this address.
        const isStranger = error instanceof Refusal && error.status === FORBIDDEN;
        if (!isStranger) this.#exchangeAfter(RETRY_DELAY);
      });
    return this.#exchanges;
  }

  /** @param {string} key */
  #beginAnew(key) {
    for (const [each] of this.library.list("")) this.#mark(each, key);
    return this.library.change(STATE, () => ({ key, revision: 0 }));
  }

  /** @param {string} record */
  #mark(record, key = this.key) {
    if (!key || NOT_KEPT.includes(record)) return;
    this.library.instant.set(MARK + record, Math.random());
    this.#exchangeAfter(DELAY);
  }

  /** @param {number} delay */
  #exchangeAfter(delay) {
    this.#timer ??= setTimeout(() => this.exchange(), delay);
  }

  #marked() {
    const names = this.library.instant.keys().filter((name) => name.startsWith(MARK));
    return names.map((name) => name.slice(MARK.length));
  }

  async #exchangeAll() {
    const { library } = this;
    for (let isDone = !this.key; !isDone;) {
      await library.refresh(STATE);
      const { key, revision: since } = library.get(STATE);
      const { records, marks } = await this.#batch();
      /** @type {LibraryNews} */
      const news = await ask("library", /** @satisfies {LibraryChanges} */ ({ since, records }), key);
      if (news.revision < since) {
        await this.#beginAnew(key);
        continue;
      }
      for (const [record, json] of Object.entries(news.records)) await this.#takeIn(record, json);
      // A record that has changed again since it was sent keeps its mark.
      const sent = marks.filter(([name, mark]) => news.is_stored && library.instant.get(name) === mark);
      for (const [name] of sent) library.instant.set(name, undefined);
      if (news.revision > since) await library.change(STATE, () => ({ key, revision: news.revision }));
      this.isKeeping ||= news.is_stored;
      isDone = news.is_stored && this.#marked().length === 0;
    }
  }

  async #batch() {
    const { library } = this;
    /** @type {LibraryChanges["records"]} */
    const records = {};
    /** @type {[string, unknown][]} */
    const marks = [];
    let size = 0;
    for (const key of this.#marked()) {
      if (size > BATCH_SIZE) break;
      marks.push([MARK + key, library.instant.get(MARK + key)]);
      await library.refresh(key);
      const json = JSON.stringify(library.get(key));
      records[key] = json ?? null;
      size += json?.length ?? 0;
    }
    return { records, marks };
  }

  /**
   * @param {string} key
   * @param {string | null | undefined} json
   */
  async #takeIn(key, json) {
    const { library } = this;
    const theirs = json ? JSON.parse(json) : undefined;
    if (json && !isSound(key, theirs)) return;
    const isChangedHere = () => library.instant.get(MARK + key) !== undefined;
    await library.copy(key, (present) => (isChangedHere() ? present : theirs));
    if (!isChangedHere() || !json || JSON.stringify(library.get(key)) === json) return;
    const areBothGames = kindOf(key) === "game" && library.get(key);
    await (areBothGames ? this.games.takeIn([arrivalOf(theirs)]) : library.merge(key, theirs));
  }
}

/**
 * @param {string} route
 * @param {object} body
 * @param {string} token
 */
async function ask(route, body, token) {
  const answer = await request(`api/owner/${route}`, { body: JSON.stringify(body), token, language: language.code });
  return JSON.parse(new TextDecoder().decode(answer));
}
