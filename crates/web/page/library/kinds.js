// The kinds of record in the library. A key is the kind, a slash and a name. A damaged record costs no other.

/** @import { Position, Preset, PuzzlePhase, Side } from "../../types/api.js" */

/** @typedef {"first" | "later" | "missed" | null} Mark Solved at the first try or later, failed so far, or untried. */
/** @typedef {{ positions: Position[], problems?: number[], code: string | null, link: string, marks: Mark[], opened: number }} Homework */
/** @typedef {{ position: Position, rows: string[], turn: Side, added: number }} OwnPuzzle */

/** @typedef {PuzzlePhase["code"]} Phase */
/** @typedef {{ board: Preset, grade: number, theme: string | null, solved: boolean, at: number }} Attempt */
/** @typedef {{ solved: string[], missed: string[] }} Recall The days on which an own mistake was tried again. */

/**
 * @typedef {object} Practice What was chosen for the next puzzles. What is left out is picked to suit the learner.
 * @property {Preset} [board] With `grade`, where a learner stood before there were ratings.
 * @property {number} [grade]
 * @property {Preset} [chosenBoard]
 * @property {Phase} [phase]
 * @property {number | null} [chosenGrade]
 * @property {string | null} [theme]
 * @property {{ position: Position, wait: number }[]} owed Failed puzzles, and how many others come before each.
 */

/**
 * @typedef {object} Kind
 * @property {(value: any) => unknown} isSound It may throw.
 * @property {(present: any, other: any) => unknown} [merge] How two records of what was earned become one. Merging
 *   the same again changes nothing. Games are merged by the controller.
 */

const MARKS = [null, "missed", "first", "later"];
const LARGEST_BYTE = 255;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {number} value It must fit a byte. */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= LARGEST_BYTE;
/** @type {(present: string[], other: string[]) => string[]} */
const union = (present, other) => [...new Set([...present, ...other])].sort();
/** @type {Kind} */
const ACHIEVED = { isSound: (value) => value === true, merge: () => true };

/** @type {Record<string, Kind>} */
const KINDS = {
  game: {
    isSound: ({ version, game, study, title, updated }) =>
      version > 0 && [game.id, study, title].every(isText) && Array.isArray(game.moves) && updated > 0,
  },
  lesson: ACHIEVED,
  skipped: ACHIEVED,
  mended: ACHIEVED,
  recall: {
    isSound: ({ solved, missed }) => [solved, missed].every((days) => days.every(isText)),
    merge: (present, other) => ({
      solved: union(present.solved, other.solved),
      missed: union(present.missed, other.missed),
    }),
  },
  attempt: {
    isSound: ({ board, grade, theme, solved, at }) =>
      isText(board) && isCount(grade) && (theme === null || isText(theme)) && typeof solved === "boolean" && at > 0,
    merge: (present, other) => (other.at < present.at ? other : present),
  },
  guessed: { isSound: Number.isInteger, merge: Math.max },
  beaten: {
    isSound: (way) => way === "fairly" || way === "aided",
    merge: (present, other) => (present === "fairly" ? present : other),
  },
  puzzle: { isSound: (solved) => typeof solved === "object" && solved, merge: (present) => present },
  tally: { isSound: Number.isInteger, merge: Math.max },
  practice: {
    isSound: ({ grade, chosenGrade, owed }) =>
      [grade ?? 0, chosenGrade ?? 0].every(isCount) &&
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
