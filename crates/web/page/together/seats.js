// The seats that this browser holds, in games and in classes.

import { askToPersist, kept } from "../shared/storage.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {"player" | "paired" | "pupil" | "teacher"} [role] "paired" is in a game of a class. The server's first
 *   answer tells.
 * @property {string} [label] The players' names, or the pupil's.
 * @property {string | true} [filed] The game is over, and has gone into the list of games: under this key, if any.
 * @property {boolean} [gone] The server did not know the code when it was last asked.
 * @property {number} [taken] When.
 */

const SEAT = "seat.";

/**
 * Those that the browser refused to store last as long as the page.
 * @type {Map<string, Seat>}
 */
const unstored = new Map();

/**
 * @param {string} code
 * @returns {Seat | undefined}
 */
export function seatAt(code) {
  return unstored.get(code) ?? kept.get(SEAT + code, (seat) => typeof seat.token === "string");
}

/**
 * Takes a seat, or notes something about one that is held.
 * @param {string} code
 * @param {Partial<Seat>} news
 */
export function noteSeat(code, news) {
  const before = seatAt(code);
  const token = news.token ?? before?.token;
  if (!token) return;
  const seat = { taken: Date.now(), ...before, ...news, token };
  if (JSON.stringify(seat) === JSON.stringify(before)) return;
  if (kept.set(SEAT + code, seat)) unstored.delete(code);
  else unstored.set(code, seat);
  askToPersist();
}

/** @param {string} code */
export function forgetSeat(code) {
  unstored.delete(code);
  kept.set(SEAT + code, undefined);
}

/** The seats that still lead somewhere, the latest first. */
export function openSeats() {
  const seats = kept.keys(SEAT).flatMap((key) => {
    const code = key.slice(SEAT.length);
    const seat = seatAt(code);
    return seat && !seat.gone && !seat.filed ? [{ code, ...seat }] : [];
  });
  return seats.sort((a, b) => (b.taken ?? 0) - (a.taken ?? 0));
}
