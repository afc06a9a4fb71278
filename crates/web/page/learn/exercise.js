// Puts lessons and puzzles on the board, and notes how they go.

import { showBoard } from "../shared/dom.js";
import { report } from "../shared/notices.js";
import { newSeed, shell } from "../shared/shell.js";
import { practice } from "../shared/tables.js";
import { changePractice, count, duePuzzle, isDone, markDone, practiceSoFar, rate } from "./progress.js";

/** @import { Scene, Source, State } from "../../types/api.js" */

/** @param {Scene} scene */
export function lessonOf({ state }) {
  const { task } = state.cursor;
  const key = task && task !== "retry" && "lesson" in task ? task.lesson : undefined;
  return shell.words.lessons.find((lesson) => lesson.key === key);
}

/** @param {Scene} scene */
export function puzzleOf({ state }) {
  const { task } = state.cursor;
  return task && task !== "retry" && "puzzle" in task ? task.puzzle : undefined;
}

/**
 * Returns whether it has opened.
 * @param {Source} source
 */
export async function start(source) {
  showBoard();
  return practice.open(source).then(
    () => true,
    (error) => Boolean(void report(error)),
  );
}

/** @param {{ key: number }} lesson */
export function startLesson({ key }) {
  return start({ lesson: key });
}

/** The first lesson that is not done. */
export function nextLesson() {
  return shell.words.lessons.find((lesson) => !isDone(lesson));
}

/** A new puzzle of the learner's grade and theme. */
export function freshPuzzle() {
  const { grade, theme } = practiceSoFar();
  return { puzzle: { seed: newSeed(), grade, theme } };
}

/** A failed puzzle if one is due, and otherwise a new one. */
export async function startPuzzle() {
  const due = duePuzzle();
  if (!(await start(due ? { exercise: due } : freshPuzzle()))) return;
  changePractice({ rated: null, returned: due ?? null });
  shell.render();
}

/**
 * @param {Scene} scene Of a lesson, or of a puzzle that belongs to no set.
 * @param {State | undefined} before
 */
export function noteProgress(scene, before) {
  const { cursor, game } = scene.state;
  const isJustDone = cursor.task_done && before?.cursor.task_done === false;
  const lesson = lessonOf(scene);
  const grade = puzzleOf(scene)?.grade;
  if (lesson && isJustDone) markDone(lesson);
  if (!grade) return;
  if (cursor.mistake || cursor.hints > 0) rate(game.start, false);
  if (!isJustDone) return;
  rate(game.start, true);
  count(game.start, grade);
}
