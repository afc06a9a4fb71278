// Keeps the library up to date with the server: its seats, and its finished games.

import { Refusal, isStatic } from "../lib/backend.js";
import { call } from "../lib/calls.js";
import { look } from "./client.js";

/** @import { GameView, Source } from "../../types/api.js" */
/** @import { App, Seen } from "../../types/page.js" */

const FORBIDDEN = 403;
const NOT_FOUND = 404;
/** The most games that are asked about at once. */
const CATCH_UP = 20;

/**
 * @param {GameView} game
 * @returns {Source}
 */
export function sourceOf({ id, start, moves, white, black, clock, times, winner, reason, you, date }) {
  const outcome = winner && reason && { winner, reason };
  /** @type {[string, string]} */
  const names = [white ?? "", black ?? ""];
  return { hosted: { id, start, moves, names, clock, times, outcome, you, date } };
}

/**
 * Notes what a view says of the viewer's seat.
 * @param {App} app
 * @param {Seen} view
 * @param {string} [token] The one that it was seen with.
 */
export async function note(app, view, token) {
  const { seats } = app;
  if (!token) return;
  if (view.room === "class") {
    seats.note(view.code, { token, role: view.teacher ? "teacher" : "pupil", label: view.pupil?.name, gone: false });
    for (const code of view.pupil?.games ?? []) seats.note(code, { token, role: "paired" });
    return;
  }
  const label = `${view.white ?? "…"} – ${view.black ?? "…"}`;
  seats.note(view.code, { token, role: view.in_class ? "paired" : "player", label, gone: false });
  if (view.next && !seats.at(view.next)) seats.note(view.next, { token, role: "player", label });
  if (view.winner && !seats.at(view.code)?.filed) await file(app, view);
}

/**
 * Puts a finished game into the library, unless it was played on paper. One that was only watched is a record.
 * @param {App} app
 * @param {GameView} game
 */
export async function file({ games, seats }, game) {
  if (game.moves.length > 0) {
    const { state } = await call({ call: "open", source: sourceOf(game) });
    await games.takeIn([{ state, facts: { isRecord: !game.you, updated: Date.now() }, isDated: true }]);
  }
  await seats.note(game.code, { filed: true });
}

/**
 * Notes what a refusal says of a seat.
 * @param {App} app
 * @param {string} code
 * @param {unknown} error
 * @returns {"gone" | "unseated" | undefined}
 */
export function noteRefusal({ seats }, code, error) {
  const status = error instanceof Refusal && error.status;
  if (status === NOT_FOUND) seats.note(code, { gone: true });
  if (status === FORBIDDEN) seats.forget(code);
  return status === NOT_FOUND ? "gone" : status === FORBIDDEN ? "unseated" : undefined;
}

/**
 * Files the games that have ended while this browser was not looking. What fails is left for the next time.
 * @param {App} app
 */
export async function catchUp(app) {
  if (isStatic) return;
  const games = app.seats.open().filter(({ role }) => role === "player" || role === "paired");
  const ask = (/** @type {(typeof games)[0]} */ { code, token }) =>
    look(code, token)
      .then((view) => note(app, view, token))
      .catch((error) => noteRefusal(app, code, error));
  await Promise.all(games.slice(0, CATCH_UP).map(ask));
}
