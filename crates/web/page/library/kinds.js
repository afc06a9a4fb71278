// The kinds of record in the library. A key is the kind, a slash and a name. docs/browser.md lists them.

/** @import { Position, Preset, Side } from "../../types/api.js" */

/** @typedef {"first" | "later" | "missed" | null} Mark Solved at the first try or later, failed so far, or untried. */
/** @typedef {{ positions: Position[], problems?: number[], code: string | null, link: string, marks: Mark[], opened: number }} Homework */
/** @typedef {{ position: Position, rows: string[], turn: Side, added: number }} OwnPuzzle */

/**
 * @typedef {object} Practice
 * @property {Preset} [board] The one that was chosen, if not the notebook's.
 * @property {number} grade The grade of the next puzzle.
 * @property {string | null} theme The one that was chosen.
 * @property {number} run Puzzles in a row that were solved unaided, or if negative, that were not.
 * @property {{ position: Position, wait: number }[]} owed Failed puzzles, and how many others come before each.
 */

/**
 * @typedef {object} Kind
 * @property {(value: any) => unknown} isSound It may throw.
 * @property {(present: any, other: any) => unknown} [merge] How two records of what was earned become one. Merging
 *   the same again changes nothing. Games are merged by the controller.
 */

const MARKS = [null, "missed", "first", "later"];

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @type {Kind} */
const ACHIEVED = { isSound: (value) => value === true, merge: () => true };

/** @type {Record<string, Kind>} */
const KINDS = {
  game: {
    isSound: ({ version, game, study, title, updated }) =>
      version > 0 && [game.id, study, title].every(isText) && Array.isArray(game.moves) && updated > 0,
  },
  lesson: ACHIEVED,
  mended: ACHIEVED,
  beaten: {
    isSound: (way) => way === "fairly" || way === "aided",
    merge: (present, other) => (present === "fairly" ? present : other),
  },
  puzzle: { isSound: (solved) => typeof solved === "object" && solved, merge: (present) => present },
  tally: { isSound: Number.isInteger, merge: Math.max },
  practice: {
    isSound: ({ grade, run, owed }) =>
      [grade, run].every(Number.isInteger) &&
      owed.every((/** @type {any} */ { position, wait }) => isText(position) && Number.isInteger(wait)),
    merge: mergePractice,
  },
  homework: {
    isSound: ({ positions, problems, link, marks }) =>
      isText(link) &&
      (problems === undefined || (problems.length === positions.length && problems.every(Number.isInteger))) &&
      positions.every(isText) &&
      marks.length === positions.length &&
      marks.every((/** @type {any} */ mark) => MARKS.includes(mark)),
    merge: mergeHomework,
  },
  "own-puzzle": {
    isSound: ({ position, rows, turn }) => [position, ...rows].every(isText) && ["white", "black"].includes(turn),
    merge: (present) => present,
  },
  seat: { isSound: ({ token }) => isText(token) },
  setting: { isSound: () => true },
};

/** @param {string} key */
export function kindOf(key) {
  return key.split("/", 1)[0];
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function isSound(key, value) {
  try {
    return Boolean(KINDS[kindOf(key)].isSound(value));
  } catch {
    return false;
  }
}

/**
 * Whether a record is a part of what a person has earned, which a backup carries beside the games.
 * @param {string} key
 */
export function isEarned(key) {
  return KINDS[kindOf(key)]?.merge !== undefined;
}

/**
 * What has not been earned, such as a setting, stays as it is here.
 * @param {string} key
 * @param {unknown} present
 * @param {unknown} other
 */
export function merged(key, present, other) {
  if (present === undefined) return other;
  return KINDS[kindOf(key)].merge?.(present, other) ?? present;
}

/**
 * @param {Practice} present
 * @param {Practice} other
 */
function mergePractice(present, other) {
  const more = other.owed.filter(({ position }) => !present.owed.some((each) => each.position === position));
  return { ...present, owed: [...present.owed, ...more] };
}

/**
 * A puzzle that was missed in one place and solved in another was solved after a mistake.
 * @param {Homework} present
 * @param {Homework} other
 */
function mergeHomework(present, other) {
  const marks = present.marks.map((mark, index) => {
    const second = other.marks[index] ?? null;
    return mark && second && mark !== second ? "later" : (mark ?? second);
  });
  return { ...present, marks };
}
