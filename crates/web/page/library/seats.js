// The seats that this browser holds, in games and in classes on the server.

/** @import { Library } from "./library.js" */

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {"player" | "paired" | "pupil" | "teacher"} [role] "paired" is in a game of a class. The server's first
 *   answer tells.
 * @property {string} [label] The players' names, or the pupil's.
 * @property {unknown} [filed] The game is over, and has gone into the library.
 * @property {boolean} [gone] The server did not know the code when it was last asked.
 * @property {number} [taken] When.
 */

export class Seats {
  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /**
   * @param {string} code
   * @returns {Seat | undefined}
   */
  at(code) {
    return this.library.get(`seat/${code}`);
  }

  /**
   * Takes a seat, or notes something about one that is held.
   * @param {string} code
   * @param {Partial<Seat>} news
   */
  async note(code, news) {
    const taken = Date.now();
    const update = (/** @type {Seat | undefined} */ present) =>
      present || news.token ? { taken, ...present, ...news } : undefined;
    const isNews = JSON.stringify(update(this.at(code))) !== JSON.stringify(this.at(code));
    if (isNews) await this.library.change(`seat/${code}`, update);
  }

  /** @param {string} code */
  forget(code) {
    return this.library.change(`seat/${code}`, () => undefined);
  }

  /**
   * The seats that still lead somewhere, the latest first.
   * @returns {(Seat & { code: string })[]}
   */
  open() {
    const seats = this.library.list("seat/").map(([code, seat]) => ({ code, ...seat }));
    return seats.filter(({ gone, filed }) => !gone && !filed).sort((a, b) => (b.taken ?? 0) - (a.taken ?? 0));
  }
}
