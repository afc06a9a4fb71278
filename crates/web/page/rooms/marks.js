// A class's tasks, and a pupil's marks for one. The server holds those as bits, the first puzzle's lowest.

import { word } from "../lib/language.js";
import { isSolved } from "../library/progress.js";

/** @import { Mark } from "../library/kinds.js" */
/** @import { Marks, TaskView } from "../../types/api.js" */

/** The sheet of the course that is a test. */
const TEST = "6a";

/**
 * @param {Pick<TaskView, "marks">} task
 * @param {number} pupil
 * @returns {Marks}
 */
export function bitsIn({ marks }, pupil) {
  return marks?.find(([each]) => each === pupil)?.[1] ?? { solved: 0, missed: 0 };
}

/**
 * @param {Pick<TaskView, "count" | "marks">} task
 * @param {number} pupil
 * @returns {Mark[]}
 */
export function marksOf(task, pupil) {
  const { solved, missed } = bitsIn(task, pupil);
  return Array.from({ length: task.count }, (_, index) => {
    const [isRight, wasWrong] = [solved, missed].map((bits) => Boolean((bits >> index) & 1));
    if (isRight) return wasWrong ? "later" : "first";
    return wasWrong ? "missed" : null;
  });
}

/**
 * @param {Mark[]} marks
 * @returns {Marks}
 */
export function bitsOf(marks) {
  const where = (/** @type {(mark: Mark) => boolean} */ holds) =>
    marks.reduce((bits, mark, index) => (holds(mark) ? bits | (1 << index) : bits), 0);
  return { solved: where(isSolved), missed: where((mark) => mark === "later" || mark === "missed") };
}

/**
 * The heading of a sheet of the course, whose name is such as "2b".
 * @param {string | null} code
 */
export function courseTitle(code) {
  const [, meeting, part] = /^(\d)([ab])$/.exec(code ?? "") ?? [];
  const kind = code === TEST ? "test" : part === "a" ? "in-class" : "at-home";
  return meeting && `${word("meeting")} ${meeting}. ${word(kind)}`;
}

/**
 * @param {TaskView[]} tasks The latest first.
 * @param {number} index
 */
export function taskTitle(tasks, index) {
  return courseTitle(tasks[index].code) || `${word("task")} ${tasks.length - index}`;
}
