// The screen with the lessons and the puzzles.

import { hintTool } from "../shared/controls.js";
import { button, html, showBoard, showPanel } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { report, reportUnlessPassing } from "../shared/notices.js";
import { showRules } from "../shared/rules.js";
import { isState } from "../shared/saves.js";
import { newSeed, shell, word } from "../shared/shell.js";
import { kept } from "../shared/storage.js";
import { practice } from "../shared/tables.js";

/** @import { Scene, Source } from "../../types/api.js" */
/** @import { Screen } from "../../types/page.js" */

/**
 * The index of the lesson on the board, or the grade of the puzzle.
 * @param {Scene} scene
 * @returns {{ lesson?: number, grade?: number }}
 */
function exerciseOf({ state }) {
  const { task } = state.cursor;
  if (!task || task === "retry") return {};
  return "lesson" in task ? { lesson: task.lesson } : { grade: task.puzzle.grade ?? undefined };
}

/** @param {number} index */
function lessonKey(index) {
  return `lesson.${shell.words.lessons[index].id}`;
}

/** @param {number} index */
function isDone(index) {
  return kept.get(lessonKey(index)) === true;
}

/**
 * @param {number} grade
 * @returns {number}
 */
function solved(grade) {
  return kept.get(`solved.${grade}`, Number.isInteger) ?? 0;
}

/** @param {Source} source */
function start(source) {
  showBoard();
  return practice.open(source).catch(report);
}

function puzzleOf(grade = shell.words.grades[0]) {
  return { puzzle: { seed: newSeed(), grade } };
}

/** The start of the puzzle that was counted last. Solving it again counts for nothing. */
let counted = "";

/** @param {Scene} scene */
function isHomework({ state }) {
  const { task } = state.cursor;
  return task !== null && task !== "retry" && "puzzle" in task && task.puzzle.set;
}

/** The way back to the last puzzle that someone has sent. */
function homeworkButton() {
  const state = kept.get("homework", isState);
  const reopen = () => {
    showBoard();
    practice.resume(state).catch(report);
  };
  return state && button(`${word("homework")}${state.cursor?.task_done ? " ✓" : ""}`, reopen);
}

practice.onscene = (scene, before) => {
  if (isHomework(scene)) kept.set("homework", scene.state);
  const justDone = scene.state.cursor.task_done && before?.cursor.task_done === false;
  if (!justDone) return;
  const { lesson, grade } = exerciseOf(scene);
  if (lesson !== undefined) kept.set(lessonKey(lesson), true);
  if (grade !== undefined && counted !== scene.state.game.start) {
    counted = scene.state.game.start;
    kept.set(`solved.${grade}`, solved(grade) + 1);
  }
};

/**
 * @param {number} index
 * @param {boolean} current
 */
function lessonButton(index, current) {
  const name = `${shell.words.lessons[index].chapter}, ${index + 1}`;
  return button(String(index + 1), () => start({ lesson: index }), {
    class: isDone(index) && "done",
    "aria-current": String(current),
    "aria-label": isDone(index) ? `${name}, ${word("done")}` : name,
  });
}

/** @param {number} [current] */
function chapters(current) {
  const { lessons } = shell.words;
  const names = new Set(lessons.map(({ chapter }) => chapter));
  return [...names].map((name) => {
    const indices = [...lessons.keys()].filter((index) => lessons[index].chapter === name);
    const buttons = indices.map((index) => lessonButton(index, index === current));
    return html("li", {}, html("span", {}, name), html("div", { class: "row" }, ...buttons));
  });
}

/**
 * @param {number} grade
 * @param {boolean} current
 */
function gradeButton(grade, current) {
  const choice = button("★".repeat(grade), () => start(puzzleOf(grade)), {
    "aria-current": String(current),
    "aria-label": `${word("grade")} ${grade}, ${word("solved")}: ${solved(grade)}`,
  });
  choice.append(html("small", {}, `✓ ${solved(grade)}`));
  return choice;
}

/** @type {Screen} */
export const learn = {
  table: () => practice,

  async enter() {
    if (!practice.scene) await practice.restore();
    if (practice.scene) return;
    const homework = kept.get("homework", isState);
    if (homework?.cursor?.task_done === false) await practice.resume(homework).catch(reportUnlessPassing);
    if (practice.scene) return;
    const next = shell.words.lessons.findIndex((_, index) => !isDone(index));
    await practice.open(next < 0 ? puzzleOf() : { lesson: next });
  },

  surround(scene) {
    const { lesson, grade } = exerciseOf(scene);
    const hasNextLesson = lesson !== undefined && lesson + 1 < shell.words.lessons.length;
    const next = () => start(hasNextLesson ? { lesson: lesson + 1 } : puzzleOf(grade));
    const done = scene.view.task?.done;
    const grades = shell.words.grades.map((each) => gradeButton(each, each === grade));
    return {
      action: done && button(word("next"), next),
      tools: [
        tool("again", word("again"), () => practice.send({ do: "undo" }), { disabled: !scene.can.undo }),
        !done && hintTool(practice, scene),
        tool("list", word("lessons"), showPanel),
        !done && !isHomework(scene) && tool("redo", word("next"), next),
      ],
      panel: () => [
        !isHomework(scene) && homeworkButton(),
        html("section", {}, html("h2", {}, word("lessons")), html("ul", { class: "chapters" }, ...chapters(lesson))),
        html("section", {}, html("h2", {}, word("puzzles")), html("div", { class: "row grades" }, ...grades)),
        tool("rules", word("rules"), showRules),
      ],
    };
  },
};
