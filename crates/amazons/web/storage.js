// What the browser keeps. Each game has a key of its own, so that damage, or another tab, touches no other.
//
// localStorage, under "amazons.v1.": "game.ID" is a Saved; "lesson.ID" is true once done; "solved.GRADE" is a
// count; "language", "theme", "address" and "setup" are settings. Values are JSON. sessionStorage holds what
// one tab has open.

/** @import { State } from "./types.js" */
/** @typedef {{ state: State, title: string, updated: number }} Saved */

const PREFIX = "amazons.v1.";

/** Hears "storage-damaged" or "storage-full". @type {{ report: (problem: string) => void }} */
export const trouble = { report: () => {} };

class Store {
  /** @param {() => Storage} area A browser that forbids storage throws as soon as it is named. */
  constructor(area) {
    this.area = area;
  }

  /**
   * @param {string} key
   * @param {(value: any) => boolean} [isSound]
   * @returns {any} `undefined` if nothing sound is there. What is damaged is reported and left alone.
   */
  get(key, isSound = () => true) {
    const text = this.#text(key);
    if (text === null) return undefined;
    try {
      const value = JSON.parse(text);
      if (isSound(value)) return value;
    } catch {
      // Reported below, like any other damage.
    }
    trouble.report("storage-damaged");
    return undefined;
  }

  /** @param {string} key */
  #text(key) {
    try {
      return this.area().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `undefined` removes the key.
   */
  set(key, value) {
    try {
      if (value === undefined) this.area().removeItem(PREFIX + key);
      else this.area().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      trouble.report("storage-full");
    }
  }

  /** @param {string} start */
  keys(start) {
    try {
      return Object.keys(this.area()).flatMap((key) =>
        key.startsWith(PREFIX + start) ? [key.slice(PREFIX.length)] : [],
      );
    } catch {
      return [];
    }
  }
}

export const kept = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);

/** @param {any} state */
export function isState(state) {
  return typeof state.sgf === "string" && Array.isArray(state.moves);
}

/**
 * @param {string} key
 * @returns {Saved | undefined}
 */
export function savedGame(key) {
  return kept.get(key, (saved) => isState(saved.state) && typeof saved.title === "string" && saved.updated > 0);
}

/** The games with their keys, the latest first. */
export function savedGames() {
  const games = kept.keys("game.").flatMap((key) => {
    const saved = savedGame(key);
    return saved ? [{ key, ...saved }] : [];
  });
  return games.sort((a, b) => b.updated - a.updated);
}

/** Where one open game is saved. */
export class Slot {
  /** @param {string} [key] A saved game's, to go on saving there. */
  constructor(key) {
    this.key = key;
    /** What this tab last knew to be there. */
    this.seen = key ? savedGame(key)?.state : undefined;
  }

  /**
   * @param {State} state
   * @param {string} title
   */
  save(state, title) {
    if (this.seen?.sgf === state.sgf && String(this.seen.moves) === String(state.moves)) return;
    // If another tab has played on in this game, both continuations are kept.
    if (!this.key || savedGame(this.key)?.state.sgf !== this.seen?.sgf) {
      const twin = savedGames().find(
        (game) => game.state.sgf === state.sgf && game.state.exploring === state.exploring,
      );
      this.key = twin?.key ?? `game.${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
    }
    kept.set(this.key, { state, title, updated: Date.now() });
    this.seen = savedGame(this.key)?.state;
  }
}
