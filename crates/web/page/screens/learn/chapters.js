// Shows the chapters of the path, each with its picture, its topics and its opponent.

import { miniature } from "../../board/miniature.js";
import { showBoard } from "../../lib/browser.js";
import { classes, h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { button, picture } from "../../ui/parts.js";
import { opponentOf } from "./path.js";

/** @import { LearnCtrl } from "./ctrl.js" */
/** @import { Step } from "./path.js" */
/** @import { ChapterName, TopicName } from "../../../types/api.js" */

/**
 * @param {LearnCtrl} ctrl
 * @param {ChapterName} chapter
 * @param {Step} [current]
 */
export function chapterSection(ctrl, chapter, current) {
  const { path, app } = ctrl;
  const steps = path.stepsOf(chapter);
  const done = steps.filter((step) => path.isDone(step)).length;
  const { picture: rows, small } = chapter.preview;
  const heading = h(
    "div",
    {},
    h("h2", {}, chapter.name),
    h("progress", { max: steps.length, value: done, "aria-label": chapter.name }),
  );
  const topics = chapter.topics.map((topic) => topicButton(ctrl, chapter, topic, topic === current?.topic));
  return h(
    "section",
    { key: chapter.id, class: classes("chapter", done === steps.length && "passed") },
    h("div", { class: "head" }, miniature(rows, app.preferences.lookOf(small)), heading),
    topics,
    gameButton(ctrl, chapter, current?.chapter === chapter && !current.lesson),
  );
}

/**
 * A button that leads to the topic's first lesson that is not done.
 * @param {LearnCtrl} ctrl
 * @param {ChapterName} chapter
 * @param {TopicName} topic
 * @param {boolean} isCurrent
 */
function topicButton(ctrl, chapter, { name, lessons }, isCurrent) {
  const marks = lessons.map((lesson) => ctrl.path.isDone({ chapter, lesson }));
  const open = () => {
    showBoard();
    ctrl.startLesson(lessons[Math.max(marks.indexOf(false), 0)]);
  };
  const dots = marks.map((isDone) => h("i", { class: isDone && "done" }));
  const attributes = {
    "aria-current": String(isCurrent),
    "aria-label": `${name}, ${word("done-count")}: ${marks.filter(Boolean).length} / ${marks.length}`,
  };
  return button(name, open, attributes, [h("span", {}, name), h("span", { class: "dots" }, dots)]);
}

/**
 * @param {LearnCtrl} ctrl
 * @param {ChapterName} chapter
 * @param {boolean} isCurrent
 */
function gameButton(ctrl, chapter, isCurrent) {
  const { face, challenge } = opponentOf(chapter);
  const isWon = ctrl.path.isDone({ chapter });
  const attributes = {
    class: "challenge",
    "aria-current": String(isCurrent),
    "aria-label": isWon ? `${challenge}, ${word("beaten")}` : challenge,
  };
  const content = [picture(face), h("span", {}, challenge), isWon && h("b", { class: "praise" }, "✓")];
  return button(challenge, () => ctrl.take({ chapter }), attributes, content);
}

/**
 * The lessons of one topic, to go back and forth in.
 * @param {LearnCtrl} ctrl
 * @param {TopicName} topic
 */
export function topicSection(ctrl, { name, lessons }) {
  const choices = lessons.map((lesson, index) => {
    const open = () => {
      showBoard();
      ctrl.startLesson(lesson);
    };
    const label = `${name}, ${index + 1}`;
    const isDone = ctrl.app.progress.isDone(lesson);
    return button(String(index + 1), open, {
      class: isDone && "done",
      "aria-current": String(lesson === ctrl.lesson),
      "aria-label": isDone ? `${label}, ${word("done")}` : label,
    });
  });
  return h("section", { key: "topic" }, h("h2", {}, name), h("div", { class: "row steps" }, choices));
}
