// A record whose turn or board had to be assumed. Until it is worked on, it can be exchanged for another reading.

import { redraw } from "../lib/redraw.js";
import { contentOf, idOf } from "../library/games.js";

/** @import { Sessions } from "./sessions.js" */
/** @import { Alternative } from "../../types/api.js" */

export class Assumption {
  /** @type {Alternative[]} */
  alternatives = [];
  /**
   * The reading that is open, as it was stored, and whether the library had it before.
   * @type {{ alternative: Alternative, content: unknown, isNew: boolean } | undefined}
   */
  #open;

  /** @param {Sessions} sessions */
  constructor(sessions) {
    this.sessions = sessions;
  }

  /** The reading on the board, unless something else has been opened or it has been changed. */
  get chosen() {
    const { analysed, games } = this.sessions;
    const saved = this.#open && games.get(idOf(this.#open.alternative.state.game));
    const isAsOpened = saved && saved.game.id === analysed.id && contentOf(saved) === this.#open?.content;
    return isAsOpened ? this.#open?.alternative : undefined;
  }

  /**
   * @param {Alternative[]} alternatives
   * @param {string} id That of the one which is to be opened.
   * @param {() => Promise<unknown>} open
   */
  async offer(alternatives, id, open) {
    const { games } = this.sessions;
    const isNew = !games.get(id);
    await open();
    const saved = games.get(id);
    const alternative = alternatives.find(({ state }) => state.game.id === id);
    this.alternatives = alternatives;
    this.#open = saved && alternative && { alternative, content: contentOf(saved), isNew };
    redraw();
  }

  /** @param {Partial<Alternative>} change */
  async change(change) {
    const { chosen, alternatives, sessions } = this;
    const wanted = { ...chosen, ...change };
    const other = alternatives.find(({ turn, size_name }) => turn === wanted.turn && size_name === wanted.size_name);
    if (!chosen || !other || other === chosen) return;
    const wasNew = this.#open?.isNew;
    const arrival = { state: other.state, facts: { isRecord: true, updated: Date.now() } };
    await this.offer(alternatives, idOf(other.state.game), () => sessions.study(arrival));
    if (wasNew) await sessions.delete(idOf(chosen.state.game));
  }
}
