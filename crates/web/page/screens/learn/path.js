// Where a learner stands on the path. Its steps are lessons, and after each chapter a game against a character.

import { allLessons, language } from "../../lib/language.js";

/** @import { Progress } from "../../library/progress.js" */
/** @import { ChapterName, LessonName, TopicName } from "../../../types/api.js" */
/** @typedef {{ chapter: ChapterName, topic?: TopicName, lesson?: LessonName }} Step Without a lesson it is the game. */

/** @returns {Step[]} */
function allSteps() {
  return language.words.chapters.flatMap((chapter) => [
    ...chapter.topics.flatMap((topic) => topic.lessons.map((lesson) => ({ chapter, topic, lesson }))),
    { chapter },
  ]);
}

/** @param {LessonName} lesson */
export function stepOf(lesson) {
  return allSteps().find((step) => step.lesson === lesson);
}

/** @param {ChapterName} chapter */
export function opponentOf({ opponent }) {
  const { ladder } = language.words;
  return ladder.find(({ code }) => code === opponent) ?? ladder[0];
}

export class Path {
  /** @param {Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.library = progress.library;
  }

  /**
   * A win over a stronger character counts too.
   * @param {Step} step
   */
  isDone({ chapter, lesson }) {
    if (lesson) return this.progress.isDone(lesson);
    const { ladder } = language.words;
    return this.#hasBeaten(chapter, ladder.slice(ladder.indexOf(opponentOf(chapter))));
  }

  /** @param {ChapterName} chapter */
  stepsOf(chapter) {
    return allSteps().filter((step) => step.chapter === chapter);
  }

  /** The step after the lesson that was done last, or else the first that is left. */
  get next() {
    const steps = allSteps();
    const last = this.library.setting("last-lesson", (id) => typeof id === "string");
    const index = last ? steps.findIndex(({ lesson }) => lesson?.id === last) : -1;
    const open = this.#openChapters;
    const isLeft = (/** @type {Step} */ step) => !this.isDone(step);
    // Whoever has gone back to a chapter that they need not take goes on to its end, unless it only has the rules.
    const taken = steps[index]?.chapter === language.words.chapters[0] ? undefined : steps[index]?.chapter;
    const isWanted = (/** @type {Step} */ { chapter }) => open.includes(chapter) || chapter === taken;
    const ahead = steps.slice(index + 1).filter(isWanted);
    return ahead.find(isLeft) ?? steps.filter(({ chapter }) => open.includes(chapter)).find(isLeft);
  }

  /**
   * The next lesson, or the game of its chapter if that is still to be won.
   * @param {LessonName} lesson
   */
  after(lesson) {
    const steps = allSteps();
    const later = steps.slice(steps.findIndex((step) => step.lesson === lesson) + 1);
    return later.find((step) => step.lesson || !this.isDone(step));
  }

  /**
   * @param {LessonName} lesson
   * @param {1 | -1} step
   */
  beside(lesson, step) {
    const lessons = allLessons();
    return lessons[lessons.indexOf(lesson) + step];
  }

  /** @param {LessonName} lesson */
  markDone(lesson) {
    return Promise.all([this.progress.markDone(lesson), this.library.setSetting("last-lesson", lesson.id)]);
  }

  /** The chapters that the learner's own games have not left behind. */
  get #openChapters() {
    const { chapters, ladder } = language.words;
    const large = chapters[chapters.length - 1];
    if (this.isDone({ chapter: large })) return [];
    if (this.#hasBeaten(large, ladder)) return [large];
    return chapters.slice(this.progress.knowsRules() ? 1 : 0);
  }

  /**
   * @param {ChapterName} chapter
   * @param {{ code: string }[]} characters
   */
  #hasBeaten({ ladder }, characters) {
    return characters.some(({ code }) => ladder && this.progress.winOver(ladder, code));
  }
}
