// The seats that this browser holds, in games and in classes on the server. It may hold several in one room, as when a
// teacher opens a child's link; each tab then sits in one of them.

/** @import { Library } from "./library.js" */

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {"player" | "waiting" | "pupil" | "teacher" | "paired"} [role] The server's first answer tells. Only
 *   earlier versions stored "paired", for each game of a class.
 * @property {string} [label] The players' names, or the pupil's.
 * @property {unknown} [filed] The game is over, and has gone into the library.
 * @property {number} [lastTable] A pupil's games have gone into the library up to the one at this table.
 * @property {number} [corrections] How many of their results had been corrected by then.
 * @property {boolean} [gone] The server did not know the code when it was last asked.
 * @property {number} [taken] When.
 */
/** @typedef {Seat & { code: string, key: string }} HeldSeat */

/** So many characters of its token tell a seat from the others in its room. */
const NAME_LENGTH = 8;

export class Seats {
  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /**
   * All those in a room, or without a code in any. The latest comes first.
   * @returns {HeldSeat[]}
   */
  all(code = "") {
    const seats = this.library
      .list("seat/")
      .map(([name, seat]) => ({ ...seat, code: name.split(".")[0], key: `seat/${name}` }));
    return seats.filter((seat) => !code || seat.code === code).sort((a, b) => (b.taken ?? 0) - (a.taken ?? 0));
  }

  /** The seats that still lead somewhere. */
  open() {
    return this.all().filter(({ gone, filed, role }) => !gone && !filed && role !== "paired");
  }

  /**
   * The one that this tab sits in: the one that it chose, or else a teacher's, or else the latest.
   * @param {string} code
   * @returns {HeldSeat | undefined}
   */
  inRoom(code) {
    const chosen = this.library.tab.get(`seat.${code}`);
    if (chosen !== undefined) return this.find(code, chosen);
    return this.teachers(code) ?? this.all(code)[0];
  }

  /**
   * @param {string} code
   * @param {string} token
   */
  find(code, token) {
    return this.all(code).find((seat) => seat.token === token);
  }

  /** @param {string} code */
  teachers(code) {
    return this.all(code).find(({ role }) => role === "teacher");
  }

  /**
   * @param {string} code
   * @param {string | undefined} token With `""` this tab has no seat there, and without any it has the usual one.
   */
  choose(code, token) {
    this.library.tab.set(`seat.${code}`, token);
  }

  /**
   * Keeps a seat beside any others, and sits in it.
   * @param {string} code
   * @param {Seat} seat
   */
  async take(code, seat) {
    await this.keep(code, seat);
    this.choose(code, seat.token);
  }

  /**
   * @param {string} code
   * @param {Seat} seat
   */
  keep(code, seat) {
    const key = this.find(code, seat.token)?.key ?? `seat/${code}.${seat.token.slice(-NAME_LENGTH)}`;
    const taken = Date.now();
    return this.library.change(key, (present) => ({ taken, ...present, ...seat }));
  }

  /**
   * Notes something about a seat, if it is held.
   * @param {string} code
   * @param {string} token
   * @param {Partial<Seat>} news
   */
  async note(code, token, news) {
    const seat = this.find(code, token);
    const isNews = seat && JSON.stringify({ ...seat, ...news }) !== JSON.stringify(seat);
    if (isNews) await this.library.change(seat.key, (present) => present && { ...present, ...news });
  }

  /**
   * @param {string} code
   * @param {string} [token] Without it, every seat in the room goes.
   */
  async forget(code, token) {
    const seats = this.all(code).filter((seat) => token === undefined || seat.token === token);
    await Promise.all(seats.map(({ key }) => this.library.change(key, () => undefined)));
  }
}
