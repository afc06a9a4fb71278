// Keeps this browser's own records up to date with the server: its seats, and its list of games.

import { Refusal, isStatic } from "../shared/backend.js";
import { Slot, savedGame } from "../shared/saves.js";
import { call } from "../shared/shell.js";
import { look } from "./client.js";
import { forgetSeat, noteSeat, openSeats, seatAt } from "./seats.js";

/** @import { GameView, Source, Stored } from "../../types/api.js" */
/** @import { Seen } from "../../types/page.js" */

const FORBIDDEN = 403;
const NOT_FOUND = 404;
/** The most games that are asked about at once. */
const CATCH_UP = 20;

/**
 * @param {GameView} game
 * @returns {Source}
 */
export function sourceOf({ code, id, start, moves, white, black, clock, times, winner, reason, you, date }) {
  const outcome = winner && reason && { winner, reason };
  /** @type {[string, string]} */
  const names = [white ?? "", black ?? ""];
  return { hosted: { code: Number(code), id, start, moves, names, clock, times, outcome, you, date } };
}

/**
 * Notes what a view says of the viewer's seat.
 * @param {Seen} view
 * @param {string} [token] The one that it was seen with.
 */
export async function note(view, token) {
  if (!token) return;
  if (view.room === "class") {
    noteSeat(view.code, { token, role: view.teacher ? "teacher" : "pupil", label: view.pupil?.name, gone: false });
    for (const code of view.pupil?.games ?? []) noteSeat(code, { token, role: "paired" });
    return;
  }
  const label = `${view.white ?? "…"} – ${view.black ?? "…"}`;
  noteSeat(view.code, { token, role: view.in_class ? "paired" : "player", label, gone: false });
  if (view.next && !seatAt(view.next)) noteSeat(view.next, { token, role: "player", label });
  if (view.winner && !seatAt(view.code)?.filed) await file(view);
}

/**
 * Puts a finished game into the list of games, unless it was played on paper.
 * @param {GameView} game
 * @returns {Promise<string | undefined>} Its key there.
 */
export async function file(game) {
  const filed = seatAt(game.code)?.filed;
  if (typeof filed === "string" && isUpToDate(savedGame(filed)?.state, game)) return filed;
  const slot = new Slot(false);
  if (game.moves.length > 0) slot.save(await call({ call: "open", source: sourceOf(game) }));
  noteSeat(game.code, { filed: slot.key ?? true });
  return slot.key;
}

/**
 * Whether a filed game has the server's result, which a teacher may have corrected since.
 * @param {Stored | undefined} state
 * @param {GameView} game
 */
function isUpToDate(state, game) {
  return state !== undefined && "game" in state && state.game.outcome?.winner === game.winner;
}

/**
 * Notes what a refusal says of a seat.
 * @param {string} code
 * @param {unknown} error
 * @returns {"gone" | "unseated" | undefined}
 */
export function noteRefusal(code, error) {
  const status = error instanceof Refusal && error.status;
  if (status === NOT_FOUND) noteSeat(code, { gone: true });
  if (status === FORBIDDEN) forgetSeat(code);
  return status === NOT_FOUND ? "gone" : status === FORBIDDEN ? "unseated" : undefined;
}

/** Files the games that have ended while this browser was not looking. What fails is left for the next time. */
export async function catchUp() {
  if (isStatic) return;
  const games = openSeats().filter(({ role }) => role === "player" || role === "paired");
  const ask = (/** @type {(typeof games)[0]} */ { code, token }) =>
    look(code, token)
      .then((view) => note(view, token))
      .catch((error) => noteRefusal(code, error));
  await Promise.all(games.slice(0, CATCH_UP).map(ask));
}
