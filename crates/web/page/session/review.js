// Gets the review of a game from the controller, a few moves to a call.

import { call } from "../lib/calls.js";

/** @import { Games } from "../library/games.js" */
/** @import { ReviewReport, State } from "../../types/api.js" */

/**
 * Takes a review to its end. What it finds in a finished game of the player's own is kept with that game.
 * @param {Games} games
 * @param {State} state
 * @param {AbortSignal} signal
 * @param {{ from?: ReviewReport, onprogress?: (report: ReviewReport) => unknown }} settings
 */
export async function reviewToEnd(games, state, signal, { from, onprogress } = {}) {
  let report = from;
  do {
    report = await call({ call: "review", state, judged: report?.judged ?? null }, signal);
    if (!signal.aborted) onprogress?.(report);
  } while (!report.done);
  const { id, outcome } = state.game;
  if (id && outcome && report.digest && games.get(id)?.isRecord === false)
    await games.note(id, { digest: report.digest });
  return report;
}
