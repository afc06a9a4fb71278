// The list of earlier games, and how an open game is saved in it.

import { askToPersist, kept, warnIfNearlyFull } from "./storage.js";

/** @import { Scene, State, Stored } from "../../types/api.js" */

/**
 * @typedef {object} Saved
 * @property {Stored} state
 * @property {string} title
 * @property {number} [used] The milliseconds of the turn that were gone when its clock was stopped.
 * @property {number} updated When the game last changed. Looking at it or studying it does not count.
 * @property {boolean} [record] It was opened to be studied, not played here. Version 1 says so in its state.
 */

const GAME = "game.";

/** @param {any} state */
export function isState(state) {
  return typeof state.sgf === "string" || typeof state.version === "number";
}

/**
 * @param {string} key
 * @returns {Saved | undefined}
 */
export function savedGame(key) {
  return kept.get(key, (saved) => isState(saved.state) && typeof saved.title === "string" && saved.updated > 0);
}

export function newGameKey() {
  return `${GAME}${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/** The games with their keys, the latest first. */
export function savedGames() {
  const games = kept.keys(GAME).flatMap((key) => {
    const saved = savedGame(key);
    return saved ? [{ key, ...saved }] : [];
  });
  return games.sort((a, b) => b.updated - a.updated);
}

/** @param {Saved} saved */
export function isRecord({ record, state }) {
  return record ?? ("exploring" in state && state.exploring);
}

/**
 * @param {State} a
 * @param {State} b
 */
export function isSameGame(a, b) {
  return JSON.stringify(a.game) === JSON.stringify(b.game);
}

/**
 * The game and its study, without the place that is being looked at.
 * @param {Stored} state
 */
export function contentOf(state) {
  return "sgf" in state ? state.sgf : JSON.stringify([state.game, state.study]);
}

/**
 * Whether a saved game is this one as it stands. It may have been stored before games had an identity.
 * @param {Stored} saved
 * @param {State} state
 */
function isTwin(saved, state) {
  const asBefore = {
    ...state,
    game: { ...state.game, id: undefined, times: undefined },
    study: state.study.replace(`XI[${state.game.id}]`, ""),
  };
  return [state, asBefore].some((each) => contentOf(each) === contentOf(saved));
}

/**
 * The saved game that a link has come back to. One that was sent by link before goes first.
 * @param {State} arrived
 * @returns {{ key: string, state: State } | undefined}
 */
export function savedGameOf({ game }) {
  const people = ["human", "elsewhere"];
  // Before games had an identity, a link named its game by the seed.
  const isNamed = (/** @type {State} */ state) => state.game.id === game.id || state.game.seed === game.id;
  const occupants = (/** @type {State} */ state) => Object.values(state.game.seats).map((seat) => seat.occupant);
  const candidates = savedGames().flatMap(({ key, state, record }) => {
    const isSame = "game" in state && !record && isNamed(state) && state.game.start === game.start;
    return isSame && occupants(state).every((occupant) => people.includes(occupant)) ? [{ key, state }] : [];
  });
  return candidates.find(({ state }) => occupants(state).includes("elsewhere")) ?? candidates[0];
}

/** Where one open game is saved. */
export class Slot {
  /**
   * What this tab last knew to be under the key.
   * @type {string | undefined}
   */
  #seen;

  /**
   * @param {boolean} record Whether it is for a record that is only studied.
   * @param {string} [key] A saved game's, to go on saving there.
   */
  constructor(record, key) {
    const saved = key ? savedGame(key) : undefined;
    this.record = record;
    this.key = key;
    this.#seen = saved && contentOf(saved.state);
  }

  /**
   * Saves what has changed.
   * @param {Scene} scene
   * @param {State} [before] What the table showed last. Without it, the game counts as new.
   * @param {boolean} [isWritten] The player has written something, which must not be lost.
   */
  save({ state, title }, before, isWritten = false) {
    const played = !before || !isSameGame(before, state);
    const isFirstStudy = !this.key && state.game.moves.length === 0 && before?.study !== state.study;
    // Another game never takes the place of a finished one.
    if (played && before?.game.outcome) this.key = undefined;

    let saved = this.#ownEntry();
    // Studying makes no copy of a game that was deleted, or that another tab has changed.
    if (!saved && !played && !isFirstStudy && !isWritten) return;
    if (!saved) {
      // It is new, or another tab has played on in it, and then both continuations are kept.
      const twin = savedGames().find((each) => isRecord(each) === this.record && isTwin(each.state, state));
      this.key = twin?.key ?? newGameKey();
      saved = twin;
      askToPersist();
      warnIfNearlyFull();
    }
    const key = /** @type {string} */ (this.key);
    const updated = saved && !(played && before) ? saved.updated : Date.now();
    const used = played ? undefined : saved?.used;
    kept.set(key, { state, title, updated, used, record: this.record });
    // Storage may be full, so what is there is read back.
    const written = savedGame(key);
    this.#seen = written && contentOf(written.state);
  }

  /** @param {number} used So that neither a reload nor another game gives the time back. */
  saveTimeUsed(used) {
    const saved = this.#ownEntry();
    if (saved && this.key) kept.set(this.key, { ...saved, used: Math.max(used, saved.used ?? 0) });
  }

  /** The entry under the key, unless it was deleted or another tab has changed it. */
  #ownEntry() {
    const saved = this.key ? savedGame(this.key) : undefined;
    return saved && contentOf(saved.state) === this.#seen ? saved : undefined;
  }
}
