// What a learner has earned: lessons, puzzles, homework and beaten opponents. All of it only grows.

import { isDue } from "./recall.js";

/** @import { Games } from "./games.js" */
/** @import { Attempt, Homework, Mark, OwnPuzzle, Practice } from "./kinds.js" */
/** @import { Library } from "./library.js" */
/** @import { Learner, Position, Preset, PuzzleBoard, PuzzleSet } from "../../types/api.js" */

const PRACTICE = "practice/puzzles";
const FIRST_GRADE = 1;
const KNOWS_RULES = "skipped/rules";
/** A rating goes by so many of the latest puzzles, and a weak idea by so many of the latest reviews. */
const RATED_ATTEMPTS = 1000;
const TELLING_REVIEWS = 10;

/** @param {Mark} mark */
export function isSolved(mark) {
  return mark === "first" || mark === "later";
}

/**
 * A puzzle's marks after one more answer. Once it is solved, nothing changes its mark.
 * @param {Mark[]} marks
 * @param {number} index
 * @param {boolean} isRight
 * @returns {Mark[]}
 */
export function withAnswer(marks, index, isRight) {
  return marks.map((mark, each) => {
    if (each !== index || isSolved(mark)) return mark;
    if (!isRight) return "missed";
    return mark ? "later" : "first";
  });
}

export class Progress {
  /**
   * @param {Library} library
   * @param {Games} games
   */
  constructor(library, games) {
    this.library = library;
    this.games = games;
  }

  /** @param {{ id: string }} lesson */
  isDone({ id }) {
    return this.library.get(`lesson/${id}`) === true;
  }

  /** Whoever has beaten a character knows them, whether they have said so or not. */
  knowsRules() {
    return this.library.get(KNOWS_RULES) === true || this.library.list("beaten/").length > 0;
  }

  markRulesKnown() {
    return this.library.merge(KNOWS_RULES, true);
  }

  /** @param {{ id: string }} lesson */
  markDone({ id }) {
    return this.library.merge(`lesson/${id}`, true);
  }

  /**
   * @param {string} ladder Each start has one of its own.
   * @param {string} code A character's.
   * @returns {"fairly" | "aided" | undefined}
   */
  winOver(ladder, code) {
    return this.library.get(`beaten/${ladder}/${code}`);
  }

  /**
   * @param {string} ladder
   * @param {string} code
   * @param {boolean} isFair
   */
  markWin(ladder, code, isFair) {
    return this.library.merge(`beaten/${ladder}/${code}`, isFair ? "fairly" : "aided");
  }

  /** The positions of the player's worst moves in reviewed games, the latest game's first. */
  mistakes() {
    return [...new Set(this.games.all().flatMap(({ digest }) => digest?.mistakes ?? []))];
  }

  /** @param {Position} position Where the player once went wrong. */
  isMended(position) {
    return this.library.get(`mended/${position}`) === true;
  }

  /** @param {Position} position */
  markMended(position) {
    return this.library.merge(`mended/${position}`, true);
  }

  /**
   * The mistakes that it is time to try again.
   * @param {string} today
   */
  dueMistakes(today) {
    return this.mistakes().filter((position) => isDue(this.library.get(`recall/${position}`), today));
  }

  /**
   * @param {Position} position Where the player once went wrong.
   * @param {string} today
   * @param {boolean} isRight
   */
  markRecall(position, today, isRight) {
    return this.library.merge(`recall/${position}`, { solved: isRight ? [today] : [], missed: isRight ? [] : [today] });
  }

  /**
   * How far a model game has been guessed, if it was left before its end.
   * @param {number} index
   * @returns {{ moves: number, found: number }}
   */
  guessing(index) {
    const isPlace = (/** @type {any} */ place) => [place?.moves, place?.found].every(Number.isInteger);
    return this.library.setting(`guessing-${index}`, isPlace) ?? { moves: 0, found: 0 };
  }

  /**
   * @param {number} index
   * @param {{ moves: number, found: number } | undefined} place
   */
  noteGuessing(index, place) {
    return this.library.setSetting(`guessing-${index}`, place);
  }

  /**
   * The most moves that were found in a model game, if it was gone through.
   * @param {number} index
   * @returns {number | undefined}
   */
  guessed(index) {
    return this.library.get(`guessed/${index}`);
  }

  /**
   * @param {number} index
   * @param {number} found
   */
  markGuessed(index, found) {
    return this.library.merge(`guessed/${index}`, found);
  }

  /**
   * Only the first try at a position is kept.
   * @param {Position} position
   * @param {Omit<Attempt, "at">} attempt
   */
  markAttempt(position, attempt) {
    return this.library.merge(`attempt/${position}`, { ...attempt, at: Date.now() });
  }

  /**
   * All that a board's puzzle rating and its weakest idea are worked out from.
   * @param {PuzzleBoard} board
   * @returns {Learner}
   */
  learner({ code, size }) {
    const all = this.library.list("attempt/").filter(([, attempt]) => attempt.board === code);
    const latest = all.sort(([, a], [, b]) => a.at - b.at).slice(-RATED_ATTEMPTS);
    const attempts = latest.map(([position, attempt]) => ({ ...attempt, position }));
    const { board = "paper", grade = FIRST_GRADE } = this.practice() ?? {};
    const reviewed = this.games.all().flatMap(({ digest }) => (digest?.errors?.size === size ? [digest.errors] : []));
    const errors = reviewed.slice(0, TELLING_REVIEWS).flatMap(({ ideas }) => [ideas].flat().map(String));
    return { first_grade: board === code ? grade : FIRST_GRADE, attempts, errors };
  }

  /** @param {Position} position */
  isSolved(position) {
    return this.library.get(`puzzle/${position}`) !== undefined;
  }

  /**
   * How many puzzles were solved. Earlier releases kept only a tally.
   * @param {Preset} board
   * @param {number} grade
   * @returns {number}
   */
  solvedCount(board, grade) {
    const solved = this.library.list("puzzle/").filter(([, each]) => each.board === board && each.grade === grade);
    return solved.length + (this.library.get(`tally/${board}/${grade}`) ?? 0);
  }

  /**
   * @param {Position} position
   * @param {Preset} board
   * @param {number} grade
   */
  markSolved(position, board, grade) {
    return this.library.merge(`puzzle/${position}`, { board, grade });
  }

  /** @returns {Practice | undefined} */
  practice() {
    return this.library.get(PRACTICE);
  }

  /** @param {(present: Practice | undefined) => Practice} update */
  changePractice(update) {
    return this.library.change(PRACTICE, update);
  }

  /**
   * The latest first.
   * @returns {Homework[]}
   */
  homeworks() {
    const all = this.library.list("homework/").map(([, homework]) => homework);
    return all.sort((a, b) => b.opened - a.opened);
  }

  /**
   * @param {string} link
   * @returns {Homework | undefined}
   */
  homework(link) {
    return this.library.get(`homework/${link}`);
  }

  /**
   * Homework that has been begun keeps its marks.
   * @param {PuzzleSet} set
   */
  openHomework({ positions, problems, code, link }) {
    const opened = Date.now();
    const fresh = { positions, ...(problems && { problems }), code, link, marks: positions.map(() => null) };
    return this.library.change(`homework/${link}`, (present) => ({ ...fresh, ...present, opened }));
  }

  /**
   * @param {string} link
   * @param {number} index
   * @param {boolean} isRight
   */
  markHomework(link, index, isRight) {
    const update = (/** @type {Homework | undefined} */ present) =>
      present && { ...present, marks: withAnswer(present.marks, index, isRight) };
    return this.library.change(`homework/${link}`, update);
  }

  /**
   * A teacher's, in the order in which they were set up.
   * @returns {OwnPuzzle[]}
   */
  ownPuzzles() {
    const all = this.library.list("own-puzzle/").map(([, puzzle]) => puzzle);
    return all.sort((a, b) => a.added - b.added);
  }

  /** @param {Omit<OwnPuzzle, "added">} puzzle */
  addOwnPuzzle(puzzle) {
    return this.library.merge(`own-puzzle/${puzzle.position}`, { ...puzzle, added: Date.now() });
  }

  /** @param {Position} position */
  deleteOwnPuzzle(position) {
    return this.library.change(`own-puzzle/${position}`, () => undefined);
  }
}
