// The games in the library, each with its study, under its identity. No record holds a place on the board.

import { call, inBatches } from "../lib/calls.js";

/** @import { Library } from "./library.js" */
/** @import { CursorState, Digest, GameState, Merged, Mode, Move, State, Stored } from "../../types/api.js" */

/**
 * @typedef {object} Saved
 * @property {number} version The controller's, for the game and the study.
 * @property {GameState} game
 * @property {string} study
 * @property {string} title
 * @property {number} updated When a move was last made. Looking at it or studying it does not count.
 * @property {boolean} isRecord It was opened to be studied, and not played here.
 * @property {boolean} [isBlank] Nothing has been done in it yet, so no list shows it.
 * @property {Digest} [digest] What its review has found.
 * @property {string} [sent] For a game by link: the stage that has been handed to the other player.
 */
/** @typedef {Omit<Saved, "version" | "game" | "study" | "title">} Facts What the page knows beside the controller. */
/**
 * @typedef {{ state: Stored, facts: Facts, isDated?: boolean, isLatest?: boolean }} Arrival `isDated` says that `updated`
 *   is no guess, and `isLatest` that the game comes straight from its server.
 */
/** @typedef {{ id: string, outcome: "added" | "extended" | "had-already" | "no-room" } | { outcome: "left-out" }} Receipt */

/** @param {GameState} game */
export function idOf({ id }) {
  return /** @type {string} */ (id);
}

/** @param {{ game: GameState, study: string }} each */
export function contentOf({ game, study }) {
  return JSON.stringify([game, study]);
}

/**
 * How far play has got.
 * @param {GameState} game
 */
export function stageOf({ moves, outcome }) {
  return [moves.length, moves[moves.length - 1], outcome?.reason].join(" ");
}

/**
 * @param {GameState} a
 * @param {GameState} b
 */
export function isSamePlay(a, b) {
  return String(a.moves) === String(b.moves) && stageOf(a) === stageOf(b);
}

/**
 * @param {Move[]} moves
 * @returns {CursorState}
 */
export function cursorAt(moves) {
  return { moves, half: null, hints: 0, task: null, task_done: false, opponent: null, attempt: null, mistake: null };
}

/**
 * A session at the end of a saved game.
 * @param {Saved} saved
 * @param {Mode} mode
 * @returns {State}
 */
export function stateOf({ version, game, study }, mode = "play") {
  return { version, game, study, mode, cursor: cursorAt(game.moves), parked: null };
}

export class Games {
  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /**
   * @param {string | undefined} id
   * @returns {Saved | undefined}
   */
  get(id) {
    return this.library.get(`game/${id}`);
  }

  /** @param {string} id */
  refresh(id) {
    return this.library.refresh(`game/${id}`);
  }

  /**
   * The games that lists show, the latest first.
   * @returns {Saved[]}
   */
  all() {
    const games = this.library.list("game/").map(([, saved]) => saved);
    return games.filter(({ isBlank }) => !isBlank).sort((a, b) => b.updated - a.updated);
  }

  /**
   * Stores what a request has made of a game, unless another tab has changed that game meanwhile.
   * @param {string | undefined} basis The content that the request began with.
   * @param {{ state: State, title: string }} next
   * @param {Partial<Facts> & { isRecord: boolean }} facts
   * @returns {Promise<boolean>} Whether the library now has this content.
   */
  async write(basis, { state: { version, game, study }, title }, facts) {
    const now = Date.now();
    const stored = await this.library.change(`game/${game.id}`, (/** @type {Saved | undefined} */ present) => {
      if (present && contentOf(present) !== basis) return present;
      const updated = present && isSamePlay(present.game, game) ? present.updated : now;
      return { ...present, updated, ...facts, version, game, study, title };
    });
    return contentOf(stored) === contentOf({ game, study });
  }

  /**
   * Notes something of a game, if it is still there.
   * @param {string} id
   * @param {Partial<Facts>} facts
   */
  note(id, facts) {
    return this.library.change(`game/${id}`, (present) => present && { ...present, ...facts });
  }

  /**
   * @param {string} id
   * @param {(present: Saved) => unknown} [isUnwanted]
   */
  async delete(id, isUnwanted = () => true) {
    const left = await this.library.change(`game/${id}`, (saved) => (saved && !isUnwanted(saved) ? saved : undefined));
    if (!left) this.library.instant.set(`clock.${id}`, undefined);
  }

  /**
   * Takes in games from a file, a link, a backup or an earlier release. One that is here already is merged with its
   * copy, so taking in the same again changes nothing.
   * @param {Arrival[]} arrivals
   */
  async takeIn(arrivals) {
    const pairs = arrivals.map(({ state }) => ({ state, other: null, is_later: false }));
    const read = await inBatches(pairs, (batch) => call({ call: "merge", pairs: batch }));
    /** @type {Receipt[]} */
    const receipts = [];
    for (const [index, game] of read.entries()) {
      receipts.push(game ? await this.#takeOne(game, arrivals[index]) : { outcome: "left-out" });
    }
    return receipts;
  }

  /**
   * @param {Merged} arrived
   * @param {Arrival} arrival As it came.
   * @returns {Promise<Receipt>}
   */
  async #takeOne(arrived, arrival) {
    const { facts, isDated, isLatest } = arrival;
    const id = idOf(arrived.state.game);
    await this.refresh(id);
    const present = this.get(id);
    let whole = arrived;
    if (present) {
      // The players and the terms are those of the copy that was played here.
      const states = [stateOf(present), arrived.state];
      const [state, other] = present.isRecord && !facts.isRecord ? states.reverse() : states;
      // A record follows the latest news of its game. An old file must not turn a game that is being played.
      const isNewer = Boolean(isLatest || (isDated && facts.updated > present.updated));
      const is_later = other === arrived.state && (present.isRecord || isNewer);
      const [answer] = await call({ call: "merge", pairs: [{ state, other, is_later }] });
      if (!answer) return { outcome: "left-out" };
      if (answer.other_id) {
        const game = { ...arrived.state.game, id: answer.other_id };
        return this.#takeOne({ ...arrived, state: { ...arrived.state, game } }, arrival);
      }
      whole = answer;
    }
    const isWritten = await this.write(present && contentOf(present), whole, mergedFacts(present, facts, whole.state));
    if (!isWritten) return this.#takeOne(arrived, arrival);
    const outcome = !present || present.isBlank ? "added" : whole.has_grown ? "extended" : "had-already";
    return { id, outcome: this.library.isSaved(`game/${id}`) ? outcome : "no-room" };
  }

  /**
   * The milliseconds that are gone of the turn at which a game stands.
   * @param {GameState} game
   * @returns {number}
   */
  timeUsed(game) {
    const isOfTurn = (/** @type {any} */ { turn, used }) => turn === turnOf(game) && used > 0;
    return this.library.instant.get(`clock.${game.id}`, isOfTurn)?.used ?? 0;
  }

  /**
   * So that no reload, other tab or other game gives the time back. A tab that is behind has no say.
   * @param {GameState} game
   * @param {number} used
   */
  noteTimeUsed(game, used) {
    const saved = this.get(game.id);
    const isNews = saved && turnOf(saved.game) === turnOf(game) && used > this.timeUsed(game);
    if (isNews) this.library.instant.set(`clock.${game.id}`, { turn: turnOf(game), used });
  }
}

/** @param {GameState} game */
export function turnOf(game) {
  return `${game.id} ${stageOf(game)} ${game.clock}`;
}

/**
 * @param {Saved | undefined} present
 * @param {Facts} arrived
 * @param {State} whole
 * @returns {Facts}
 */
function mergedFacts(present, arrived, whole) {
  if (!present) return arrived;
  const hasMovedOn = !isSamePlay(present.game, whole.game);
  return {
    updated: hasMovedOn ? Math.max(present.updated, arrived.updated) : present.updated,
    isRecord: present.isRecord && arrived.isRecord,
    isBlank: present.isBlank && arrived.isBlank,
    digest: present.digest ?? arrived.digest,
    sent: present.sent ?? arrived.sent,
  };
}
