// Gets the review of a game from the controller, a few moves to a call, and keeps it for that very game.

import { keepDigest } from "../shared/digests.js";
import { focusOn, showBoard } from "../shared/dom.js";
import { report } from "../shared/notices.js";
import { savedGame } from "../shared/saves.js";
import { call, shell } from "../shared/shell.js";
import { thisTab } from "../shared/storage.js";
import { keepReview, keptReview } from "./kept-reviews.js";

/** @import { ReviewReport, Scene } from "../../types/api.js" */
/** @import { Table } from "../shared/table.js" */

/**
 * @typedef {object} Review
 * @property {string} subject What is reviewed.
 * @property {string} language The language of the report.
 * @property {ReviewReport} [report] As much as is done.
 * @property {AbortController} [running]
 */

/** @type {Review | undefined} */
let latest;

/**
 * All that a review depends on. Side lines, the place on the board, the identity and the times are no part of it.
 * @param {Scene} scene
 */
function subjectOf({ state, main }) {
  return JSON.stringify([{ ...state.game, id: undefined, times: undefined }, main]);
}

/**
 * The review of this scene's game, if one was begun. One of another game stops, and one in another language is reworded.
 * @param {Scene} scene
 */
export function reviewOf(scene) {
  const subject = subjectOf(scene);
  if (latest?.subject !== subject) {
    latest?.running?.abort();
    const finished = keptReview(subject);
    if (!finished) return undefined;
    latest = { ...finished };
  }
  if (!latest.running && latest.report?.done && latest.language !== shell.language) work(latest, scene);
  return latest;
}

/**
 * Reviews a table's game, and then shows the player's worst move, unless they have gone on to something else.
 * @param {Table} table
 */
export async function startReview(table) {
  const { scene } = table;
  if (!scene) return;
  thisTab.set("reviewed", subjectOf(scene));
  const finished = await reviewGame(table, scene);
  if (!finished?.done || table.scene !== scene || table.mode !== "explore") return;
  if (finished.worst !== null) await table.go(scene.main.slice(0, finished.worst + 1));
  showBoard();
  focusOn("verdict", document.body);
}

/**
 * Starts again a review that a reload cut off. The board stays where it is.
 * @param {Table} table
 */
export function restartLostReview(table) {
  const { scene } = table;
  const wasAskedFor = scene?.can.help && thisTab.get("reviewed") === subjectOf(scene);
  if (wasAskedFor && !reviewOf(scene)) reviewGame(table, scene);
}

/**
 * Reviews a table's game, and keeps what that finds for the player's progress.
 * @param {Table} table
 * @param {Scene} scene
 */
async function reviewGame(table, scene) {
  latest = reviewOf(scene) ?? { subject: subjectOf(scene), language: shell.language };
  const review = latest;
  const working = work(review, scene);
  shell.render();
  // The table may go on to another game meanwhile.
  const key = table.listedAs === "game" && scene.state.game.outcome ? table.key : undefined;
  await working;
  if (key && review.report?.digest && savedGame(key)) keepDigest(key, review.report.digest);
  return review.report;
}

/**
 * Takes a review to its end, from wherever it stands.
 * @param {Review} review
 * @param {Scene} scene
 */
async function work(review, { state }) {
  review.running?.abort();
  const running = new AbortController();
  review.running = running;
  try {
    do {
      review.language = shell.language;
      const further = await call({ call: "review", state, judged: review.report?.judged ?? null }, running.signal);
      if (running.signal.aborted) break;
      review.report = further;
      shell.render();
    } while (!review.report.done);
    if (review.report?.done) keepReview({ subject: review.subject, language: review.language, report: review.report });
  } catch (error) {
    report(error);
  }
  if (review.running === running) review.running = undefined;
  shell.render();
}
