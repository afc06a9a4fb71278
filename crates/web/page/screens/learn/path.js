// The course as a path, chapter by chapter, and the choice of puzzles.

import { showBoard } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { language, word } from "../../lib/language.js";
import { button, row } from "../../ui/parts.js";
import { gradesOf } from "../../ui/sheet-choice.js";
import { boardOf } from "./practice.js";

/** @import { LearnCtrl } from "./ctrl.js" */
/** @import { LessonName } from "../../../types/api.js" */

/** @param {LearnCtrl} ctrl */
export function pathSection(ctrl) {
  const { lessons } = language.words;
  const done = lessons.filter((lesson) => ctrl.app.progress.isDone(lesson)).length;
  const names = [...new Set(lessons.map(({ chapter }) => chapter))];
  return h(
    "section",
    { key: "path" },
    h("div", { class: "scored" }, h("h2", {}, word("path")), h("b", {}, `${done} / ${lessons.length}`)),
    h("progress", { max: lessons.length, value: done, "aria-label": word("path") }),
    h(
      "ol",
      { class: "chapters" },
      names.map((name) => chapter(ctrl, name)),
    ),
  );
}

/**
 * @param {LearnCtrl} ctrl
 * @param {string} name
 */
function chapter(ctrl, name) {
  const lessons = language.words.lessons.filter((lesson) => lesson.chapter === name);
  const isPassed = lessons.every((lesson) => ctrl.app.progress.isDone(lesson));
  const stage = isPassed ? "passed" : (ctrl.lesson ?? ctrl.nextLesson)?.chapter === name && "reached";
  return h("li", { class: stage }, h("span", {}, name), row(lessons.map((lesson) => lessonButton(ctrl, lesson))));
}

/**
 * @param {LearnCtrl} ctrl
 * @param {LessonName} lesson
 */
function lessonButton(ctrl, lesson) {
  const open = () => {
    showBoard();
    ctrl.startLesson(lesson);
  };
  const number = language.words.lessons.indexOf(lesson) + 1;
  const name = `${lesson.chapter}, ${number}`;
  const isDone = ctrl.app.progress.isDone(lesson);
  return button(String(number), open, {
    class: isDone && "done",
    "aria-current": String(lesson === ctrl.lesson),
    "aria-label": isDone ? `${name}, ${word("done")}` : name,
  });
}

/** @param {LearnCtrl} ctrl */
export function puzzlesSection(ctrl) {
  const { practice } = ctrl;
  const { state } = practice;
  const board = boardOf(state);
  const choose = (/** @type {Parameters<LearnCtrl["choosePuzzles"]>[0]} */ change) => {
    showBoard();
    ctrl.choosePuzzles(change);
  };
  const boards = language.words.puzzle_boards.map(({ code, name }) =>
    button(name, () => choose({ board: code, theme: null, grade: practice.gradeReached(code) }), {
      "aria-current": String(code === board.code),
    }),
  );
  const grades = gradesOf(board, null).map((grade) => {
    const count = ctrl.app.progress.solvedCount(board.code, grade);
    // A grade that the chosen theme lacks can be had all the same, with any theme.
    const change = gradesOf(board, state.theme).includes(grade) ? { grade } : { grade, theme: null };
    const attributes = {
      "aria-current": String(grade === state.grade),
      "aria-label": `${word("grade")} ${grade}, ${word("solved")}: ${count}`,
    };
    const stars = "★".repeat(grade);
    return button(stars, () => choose(change), attributes, [stars, h("small", {}, `✓ ${count}`)]);
  });
  const themes = [{ code: null, name: word("all-themes") }, ...board.themes].map(({ code, name }) =>
    button(name, () => choose({ theme: code }), { "aria-current": String(code === state.theme) }),
  );
  return h(
    "section",
    { key: "puzzles" },
    h("h2", {}, word("puzzles")),
    h("div", { class: "row themes", role: "group", "aria-label": word("board") }, boards),
    h("div", { class: "row grades" }, grades),
    h("div", { class: "row themes", role: "group", "aria-label": word("puzzle-theme") }, themes),
  );
}
