// What a learner has done, and so which lesson or puzzle comes next.

import { shell } from "../shared/shell.js";
import { kept } from "../shared/storage.js";

/** @import { Position } from "../../types/api.js" */

/**
 * @typedef {object} Practice
 * @property {number} grade That of the next puzzle.
 * @property {string | null} theme The one that was chosen.
 * @property {number} run Puzzles in a row that were solved unaided, or if negative, that were not.
 * @property {{ position: Position, wait: number }[]} owed Failed puzzles, and how many others come before each.
 * @property {Position[]} counted The latest that were solved.
 * @property {Position | null} rated The one on the board, once it has told on the grade.
 * @property {Position | null} returned The one on the board, if it has come back.
 */

const RUN_TO_RISE = 3;
const RUN_TO_FALL = -2;
/** A failed puzzle comes back after this many others. */
const WAIT = 3;
const MOST_OWED = 20;
const MOST_COUNTED = 500;

/** @param {{ id: string }} lesson */
export function isDone({ id }) {
  return kept.get(`lesson.${id}`) === true;
}

/** @param {{ id: string }} lesson */
export function markDone({ id }) {
  kept.set(`lesson.${id}`, true);
}

/**
 * @param {number} grade
 * @returns {number}
 */
export function solved(grade) {
  return kept.get(`solved.${grade}`, Number.isInteger) ?? 0;
}

/**
 * It is held here too, since a browser may refuse to store it.
 * @type {Practice | undefined}
 */
let latest;

/** @param {any} value */
function isPractice({ grade, run, owed, counted }) {
  const isOwed = (/** @type {any} */ each) => typeof each.position === "string" && Number.isInteger(each.wait);
  return shell.words.grades.includes(grade) && Number.isInteger(run) && owed.every(isOwed) && Array.isArray(counted);
}

/** @returns {Practice} */
export function practiceSoFar() {
  const { grades } = shell.words;
  const grade = grades.filter((each) => solved(each) > 0).pop() ?? grades[0];
  const first = { grade, theme: null, run: 0, owed: [], counted: [], rated: null, returned: null };
  return kept.get("practice", isPractice) ?? latest ?? first;
}

/** @param {Partial<Practice>} change */
export function changePractice(change) {
  latest = { ...practiceSoFar(), ...change };
  kept.set("practice", latest);
}

/** The grades that the chosen theme has. */
export function gradesOnOffer() {
  const { theme } = practiceSoFar();
  return shell.words.themes.find(({ code }) => code === theme)?.grades ?? shell.words.grades;
}

/** @param {number} grade */
export function nearestGrade(grade) {
  const grades = gradesOnOffer();
  return Math.min(Math.max(grade, grades[0]), grades[grades.length - 1]);
}

/**
 * Only the first thing that happens in a puzzle counts: a solution, or else a mistake, a hint or a skip.
 * @param {Position} position
 * @param {boolean} succeeded
 */
export function rate(position, succeeded) {
  const { grade, run, owed, rated } = practiceSoFar();
  if (rated === position) return;
  const nextRun = succeeded ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
  const step = Number(nextRun >= RUN_TO_RISE) - Number(nextRun <= RUN_TO_FALL);
  const others = owed.filter((each) => each.position !== position).map((each) => ({ ...each, wait: each.wait - 1 }));
  changePractice({
    grade: nearestGrade(grade + step),
    run: step === 0 ? nextRun : 0,
    owed: succeeded ? others : [...others, { position, wait: WAIT }].slice(-MOST_OWED),
    rated: position,
  });
}

/**
 * Counts a solved puzzle, unless it has been counted before.
 * @param {Position} position
 * @param {number} grade
 */
export function count(position, grade) {
  const { counted } = practiceSoFar();
  if (counted.includes(position)) return;
  changePractice({ counted: [...counted, position].slice(-MOST_COUNTED) });
  kept.set(`solved.${grade}`, solved(grade) + 1);
}

/** The failed puzzle whose turn has come again, if any. */
export function duePuzzle() {
  return practiceSoFar().owed.find(({ wait }) => wait <= 0)?.position;
}
