// Which puzzle comes next: they get harder as they are solved, and those that were failed come back.

import { newSheetSeed } from "../../lib/calls.js";
import { language } from "../../lib/language.js";
import { gradesOf } from "../../ui/sheet-choice.js";

/** @import { Practice as Stored } from "../../library/kinds.js" */
/** @import { Progress } from "../../library/progress.js" */
/** @import { Position, Preset } from "../../../types/api.js" */

const RUN_TO_RISE = 3;
const RUN_TO_FALL = -2;
/** A failed puzzle comes back after this many others. */
const WAIT = 3;
const MOST_OWED = 20;

/**
 * The board of the next puzzle, with its themes.
 * @param {Stored} practice
 */
export function boardOf({ board }) {
  const boards = language.words.puzzle_boards;
  return boards.find(({ code }) => code === board) ?? boards[0];
}

/**
 * The same with the nearest grade that its theme has.
 * @param {Stored} practice
 */
function withGradeOnOffer(practice) {
  const grades = gradesOf(boardOf(practice), practice.theme);
  return { ...practice, grade: Math.min(Math.max(practice.grade, grades[0]), grades[grades.length - 1]) };
}

export class Practice {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.tab = progress.library.tab;
  }

  /** @returns {Stored} */
  get state() {
    return this.progress.practice() ?? { grade: this.gradeReached("paper"), theme: null, run: 0, owed: [] };
  }

  /** A new puzzle of the learner's grade and theme. */
  get fresh() {
    const { state } = this;
    return { puzzle: { seed: newSheetSeed(), grade: state.grade, theme: state.theme, board: boardOf(state).code } };
  }

  /** The failed puzzle whose turn has come again, if any. */
  get due() {
    return this.state.owed.find(({ wait }) => wait <= 0)?.position;
  }

  /**
   * The hardest grade that was solved on a board, or else the easiest.
   * @param {Preset} board
   */
  gradeReached(board) {
    const { grades } = language.words;
    return grades.filter((grade) => this.progress.solvedCount(board, grade) > 0).pop() ?? grades[0];
  }

  /** @param {Partial<Stored>} change */
  choose(change) {
    return this.#change((practice) => ({ ...practice, ...change, run: 0 }));
  }

  /** @param {Position | undefined} returned The puzzle that is now on the board, if it has come back. */
  begin(returned) {
    this.tab.set("puzzle", { returned });
  }

  /** @param {Position} position */
  hasComeBack(position) {
    return this.tab.get("puzzle")?.returned === position;
  }

  /**
   * Only the first thing that happens in a puzzle counts: a solution, or else a mistake, a hint or a skip.
   * @param {Position} position
   * @param {boolean} succeeded
   */
  async rate(position, succeeded) {
    const puzzle = this.tab.get("puzzle");
    if (puzzle?.rated === position) return;
    this.tab.set("puzzle", { ...puzzle, rated: position });
    await this.#change((practice) => {
      const { grade, run, owed } = practice;
      const nextRun = succeeded ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
      const step = Number(nextRun >= RUN_TO_RISE) - Number(nextRun <= RUN_TO_FALL);
      const others = owed
        .filter((each) => each.position !== position)
        .map((each) => ({ ...each, wait: each.wait - 1 }));
      const stillOwed = succeeded ? others : [...others, { position, wait: WAIT }].slice(-MOST_OWED);
      return { ...practice, grade: grade + step, run: step === 0 ? nextRun : 0, owed: stillOwed };
    });
  }

  /** @param {(practice: Stored) => Stored} update */
  #change(update) {
    const { state } = this;
    return this.progress.changePractice((present) => withGradeOnOffer(update(present ?? state)));
  }
}
