// Which puzzle comes next: one that suits the learner's rating, or a failed one that comes back.

import { call, newSheetSeed } from "../lib/calls.js";
import { language } from "../lib/language.js";
import { Task } from "../lib/task.js";

/** @import { Attempt, Practice as Stored } from "../library/kinds.js" */
/** @import { Progress } from "../library/progress.js" */
/** @import { Learner, Position, Preset, Source, Standing } from "../../types/api.js" */

/** A failed puzzle comes back after this many others. */
const WAIT = 3;
const MOST_OWED = 20;

export class Practice {
  /** @type {Task<void>} */
  #asking = new Task();
  /** @type {Standing[]} */
  #standings = [];

  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.tab = progress.library.tab;
  }

  /** The largest board with puzzles on which a character was beaten, or else the notebook's. */
  get usualBoard() {
    const { puzzle_boards: boards, ladder } = language.words;
    const played = boards.filter(({ size }) => ladder.some(({ code }) => this.progress.winOver(size, code)));
    return played.pop() ?? boards[0];
  }

  /** What the next new puzzle is to be. Whatever was chosen and is not on offer is left open. */
  get choice() {
    const stored = this.progress.practice();
    const chosen = stored?.chosenBoard ?? stored?.board;
    const board = language.words.puzzle_boards.find(({ code }) => code === chosen) ?? this.usualBoard;
    const phase = board.phases.find(({ code }) => code === stored?.phase) ?? board.phases[0];
    const theme = phase.themes.find(({ code }) => code === stored?.theme)?.code ?? null;
    return { board, phase, theme, grade: stored?.chosenGrade ?? null };
  }

  /** @returns {Source} */
  get fresh() {
    const { board, phase, theme, grade } = this.choice;
    const learner = this.progress.learner(board);
    return { puzzle: { seed: newSheetSeed(), grade, theme, board: board.code, phase: phase.code, learner } };
  }

  /** The failed puzzle whose turn has come again, if any. */
  get due() {
    return this.progress.practice()?.owed.find(({ wait }) => wait <= 0)?.position;
  }

  /** Keeps the ratings up to date. */
  sync() {
    const { puzzle_boards: boards } = language.words;
    /** @type {[Preset, Learner][]} */
    const learners = boards.map((board) => [board.code, this.progress.learner(board)]);
    const sizes = learners.map(([, { attempts, errors }]) => [attempts.length, attempts[0]?.position, errors]);
    this.#asking.want(JSON.stringify([language.code, sizes]), async (signal) => {
      const standings = await call({ call: "standings", learners }, signal);
      if (!signal.aborted) this.#standings = standings;
    });
  }

  /** @param {Preset} board */
  standing(board) {
    return this.#standings.find((each) => each.board === board);
  }

  /** @param {Partial<Stored>} change */
  choose(change) {
    return this.progress.changePractice((present) => ({ owed: [], ...present, ...change }));
  }

  /** @param {Position | undefined} returned The puzzle that is now on the board, if it has come back. */
  begin(returned) {
    this.tab.set("puzzle", { returned });
  }

  /** @param {Position} daily It is the same for everyone, and so no measure of anyone: it is not rated. */
  beginDaily(daily) {
    this.tab.set("puzzle", { daily, rated: daily });
  }

  /** @param {Position} position */
  isDaily(position) {
    return this.tab.get("puzzle")?.daily === position;
  }

  /** @param {Position} position */
  hasComeBack(position) {
    return this.tab.get("puzzle")?.returned === position;
  }

  /**
   * Only the first thing that happens in a puzzle counts: a solution, or else a mistake, a hint or a skip.
   * @param {Position} position
   * @param {Omit<Attempt, "at">} attempt
   */
  async rate(position, attempt) {
    const puzzle = this.tab.get("puzzle");
    if (puzzle?.rated === position) return;
    this.tab.set("puzzle", { ...puzzle, rated: position });
    const update = (/** @type {Stored | undefined} */ present) => {
      const others = (present?.owed ?? [])
        .filter((each) => each.position !== position)
        .map((each) => ({ ...each, wait: each.wait - 1 }));
      return { ...present, owed: attempt.solved ? others : [...others, { position, wait: WAIT }].slice(-MOST_OWED) };
    };
    await Promise.all([this.progress.markAttempt(position, attempt), this.progress.changePractice(update)]);
  }
}
