// Ties a session to its game in the library. The tab holds only the game's identity and its own place on the board.

import { contentOf, idOf, isSamePlay, stageOf, stateOf } from "../library/games.js";

/** @import { Games, Saved } from "../library/games.js" */
/** @import { Mode, Scene, State } from "../../types/api.js" */
/** @typedef {Pick<State, "mode" | "cursor" | "parked"> & { id: string, stage: string }} Bookmark */

/**
 * @param {State} state
 * @returns {Bookmark}
 */
export function bookmarkOf({ game, mode, cursor, parked }) {
  return { id: idOf(game), stage: stageOf(game), mode, cursor, parked };
}

/**
 * A saved game at a bookmark, or at its end if it has been played on since.
 * @param {Saved} saved
 * @param {Bookmark} bookmark
 * @returns {State}
 */
export function stateAt(saved, { stage, mode, cursor, parked }) {
  const atEnd = stateOf(saved, mode);
  return stage === stageOf(saved.game) ? { ...atEnd, cursor, parked } : atEnd;
}

export class Binding {
  /**
   * The content of the record that the scene on show rests on.
   * @type {string | undefined}
   */
  #basis;

  /**
   * @param {Games} games
   * @param {boolean} isForRecords Whether a game that begins here is only studied.
   */
  constructor(games, isForRecords) {
    this.games = games;
    this.isForRecords = isForRecords;
  }

  /** @param {Saved} saved */
  restOn(saved) {
    this.#basis = contentOf(saved);
  }

  /**
   * If the library's game is no longer the one that a state rests on: that game, and the state to show of it.
   * @param {State} state
   */
  newer(state) {
    const saved = this.games.get(state.game.id);
    if (!saved || contentOf(saved) === this.#basis) return undefined;
    const hasMoved = !isSamePlay(saved.game, state.game);
    const { mode, cursor } = state;
    // Whoever is studying an earlier position stays there.
    const follows = hasMoved && (mode === "play" || String(cursor.moves) === String(state.game.moves));
    const place = follows ? {} : { cursor, parked: hasMoved ? null : state.parked };
    return { saved, hasMoved, state: { ...stateOf(saved, mode), ...place } };
  }

  /**
   * Stores what has changed from one scene to the next. A game that was deleted comes back only if it changes.
   * @param {Scene} scene
   * @param {State} [before] Without it, the game has just begun.
   * @returns {Promise<boolean>} `false` if another tab has changed the game first.
   */
  async save(scene, before) {
    const { state, title, main, comment, by_link } = scene;
    if (before && contentOf(before) === contentOf(state)) return true;
    const saved = this.games.get(state.game.id);
    const isUntouched = main.length === 0 && !comment && !by_link && !state.game.outcome;
    const isRecord = saved?.isRecord ?? this.isForRecords;
    const isBlank = isUntouched && !isRecord && (saved?.isBlank ?? true);
    const isWritten = await this.games.write(this.#basis, { state, title }, { isRecord, isBlank });
    if (isWritten) this.#basis = contentOf(state);
    return isWritten;
  }
}
