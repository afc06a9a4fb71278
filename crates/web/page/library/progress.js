// What a learner has earned: lessons, puzzles, homework and beaten opponents. All of it only grows.

/** @import { Games } from "./games.js" */
/** @import { Homework, Mark, OwnPuzzle, Practice } from "./kinds.js" */
/** @import { Library } from "./library.js" */
/** @import { LessonName, Position, Preset, PuzzleSet } from "../../types/api.js" */

const PRACTICE = "practice/puzzles";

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

  /**
   * The first lesson that is not done.
   * @param {LessonName[]} lessons
   */
  nextLesson(lessons) {
    return lessons.find((lesson) => !this.isDone(lesson));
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
