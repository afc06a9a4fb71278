// Puzzles that come as a set: homework from a link, a sheet on the projector, or own mistakes. It marks each.

import { today } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { isSolved, withAnswer } from "../library/progress.js";

/** @import { Mark } from "../library/kinds.js" */
/** @import { Progress } from "../library/progress.js" */
/** @import { Session } from "./session.js" */
/** @import { Position, PuzzleSet, Scene, Source, State } from "../../types/api.js" */

/**
 * @typedef {PuzzleSet & { kind: "homework" | "sheet" | "mistakes", lessons: number[], marks: Mark[] }} Work
 *   `lessons` are the keys of those that are shown before the puzzles. There is a mark for each of both.
 */
/** @typedef {{ work: Work, index: number }} Place */

/** More own mistakes at one sitting would tire. */
const MISTAKES_AT_ONCE = 10;

/** @param {Scene} scene */
export function puzzleOf({ state }) {
  const { task } = state.cursor;
  return task && task !== "retry" && "puzzle" in task ? task.puzzle : undefined;
}

/** @param {Scene} scene */
export function guessOf({ state }) {
  const { task } = state.cursor;
  return task && task !== "retry" && "guess" in task ? task.guess : undefined;
}

/** @param {Scene} scene */
export function lessonKeyOf({ state }) {
  const { task } = state.cursor;
  return task && task !== "retry" && "lesson" in task ? task.lesson : undefined;
}

/**
 * Whether a wrong answer is on the board, or has been given to a problem, or the right one was asked for.
 * @param {State} state
 */
export function hasErred({ cursor }) {
  return Boolean(cursor.mistake || cursor.jottings?.has_erred || cursor.jottings?.is_given_away);
}

/** @param {State} state */
export function isOwnWork({ cursor }) {
  return !cursor.jottings?.is_given_away;
}

/** @param {Work} work */
export function isUnfinished({ marks }) {
  return marks.includes(null);
}

/**
 * The first puzzle after this one that is not solved, or else the first that is untried.
 * @param {Work} work
 * @returns {Place | undefined}
 */
export function nextPlace(work, after = -1) {
  const isHomework = work.kind === "homework";
  const ahead = work.marks.findIndex((mark, index) => index > after && !(isHomework && isSolved(mark)));
  const index = ahead >= 0 ? ahead : work.marks.findIndex((mark, each) => each !== after && mark === null);
  return index >= 0 && (isHomework || index > after) ? { work, index } : undefined;
}

export class Sets {
  /**
   * @param {Progress} progress
   * @param {Session} session
   */
  constructor(progress, session) {
    this.progress = progress;
    this.session = session;
    this.tab = progress.library.tab;
  }

  /**
   * The set that this tab is in. The marks of homework are the library's.
   * @returns {Work | undefined}
   */
  get current() {
    const work = this.tab.get(
      "set",
      ({ lessons, positions, marks }) => marks.length === lessons.length + positions.length,
    );
    return work?.kind === "homework" ? this.homeworks().find(({ link }) => link === work.link) : work;
  }

  /**
   * The latest first.
   * @returns {Work[]}
   */
  homeworks() {
    return this.progress.homeworks().map((homework) => ({ ...homework, kind: "homework", lessons: [] }));
  }

  /**
   * Makes homework the current set, with any marks that it has.
   * @param {PuzzleSet} set
   */
  async takeHomework(set) {
    const marks = set.positions.map(() => null);
    const opening = this.progress.openHomework(set);
    this.tab.set("set", { ...set, kind: "homework", lessons: [], marks });
    await opening;
    return /** @type {Work} */ (this.current);
  }

  /**
   * Opens the first of a sheet's lessons and puzzles. Returns whether it has opened.
   * @param {PuzzleSet} set
   * @param {number[]} lessons
   */
  showSheet(set, lessons) {
    const marks = [...lessons, ...set.positions].map(() => null);
    return this.visit({ work: { ...set, kind: "sheet", lessons, marks }, index: 0 });
  }

  /** @param {Position[]} all Those that are due go first. */
  practiseMistakes(all) {
    const due = this.progress.dueMistakes(today());
    const open = all.filter((position) => due.includes(position) || !this.progress.isMended(position));
    const positions = (open.length > 0 ? open : all).slice(0, MISTAKES_AT_ONCE);
    const marks = positions.map(() => null);
    return this.visit({ work: { positions, code: null, link: "", kind: "mistakes", lessons: [], marks }, index: 0 });
  }

  /** @param {Place} place */
  visit({ work, index }) {
    this.tab.set("set", work);
    const lesson = [...work.lessons, ...(work.problems ?? [])][index];
    if (lesson !== undefined) return this.open({ lesson });
    const position = work.positions[index - work.lessons.length];
    return this.open(
      { homework: { task: position }, sheet: { exercise: position }, mistakes: { mistake: position } }[work.kind],
    );
  }

  /**
   * Puts a lesson or a puzzle on the board. Returns whether it has opened.
   * @param {Source} source
   */
  open(source) {
    return this.session.open(source).then(
      () => true,
      (error) => Boolean(report(error)),
    );
  }

  /** From now on a lesson is a step of the path, even if a set has it too. */
  leave() {
    this.tab.set("set", undefined);
  }

  /**
   * Where in the current set the puzzle on the board stands, if it is of that set.
   * @param {Scene} scene
   * @returns {Place | undefined}
   */
  placeOf(scene) {
    const work = this.current;
    if (!work) return undefined;
    const step = puzzleOf(scene)?.set === (work.kind === "homework") ? scene.state.game.start : lessonKeyOf(scene);
    const index = [...work.lessons, ...(work.problems ?? work.positions)].findIndex((each) => each === step);
    return index >= 0 ? { work, index } : undefined;
  }

  /**
   * @param {Place} place
   * @param {Scene} scene
   */
  async mark({ work, index }, { state }) {
    const { cursor, game } = state;
    const isRight = cursor.task_done && isOwnWork(state);
    const hasFailed = hasErred(state) || cursor.hints > 0;
    if (work.kind === "mistakes" && (isRight || hasFailed)) this.progress.markRecall(game.start, today(), isRight);
    if (!isRight && !hasErred(state)) return;
    if (work.kind === "homework") return void (await this.progress.markHomework(work.link, index, isRight));
    this.tab.set("set", { ...work, marks: withAnswer(work.marks, index, isRight) });
    if (work.kind === "mistakes" && isRight) await this.progress.markMended(game.start);
  }
}
