// The screen with the lessons, the puzzles and homework.
//
// A place is "lesson/ID", "set/INDEX" or "puzzle".

import { language, word } from "../../lib/language.js";
import { catchUp } from "../../rooms/filing.js";
import { hasErred, isUnfinished, lessonKeyOf, nextPlace, puzzleOf } from "../../session/sets.js";
import { Practice } from "./practice.js";

/** @import { Practice as Choice } from "../../library/kinds.js" */
/** @import { Work } from "../../session/sets.js" */
/** @import { LessonName, Scene, State } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

export class LearnCtrl {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.sets = app.sets;
    this.session = app.sessions.practice;
    this.practice = new Practice(app.progress);
    this.session.onscene = (scene, before) => this.#note(scene, before);
  }

  /** The lesson on the board. */
  get lesson() {
    const key = this.session.scene && lessonKeyOf(this.session.scene);
    return language.words.lessons.find((lesson) => lesson.key === key);
  }

  get nextLesson() {
    return this.app.progress.nextLesson(language.words.lessons);
  }

  /** Where the board stands in a set. */
  get placeInSet() {
    return this.session.scene && this.sets.placeOf(this.session.scene);
  }

  place() {
    const { placeInSet, lesson } = this;
    if (placeInSet) return `set/${placeInSet.index}`;
    return lesson ? `lesson/${lesson.id}` : "puzzle";
  }

  /** @param {string} [place] */
  async enter(place) {
    if (!this.session.scene) await this.session.restore();
    if (place && (!this.session.scene || place !== this.place())) await this.#visit(place);
    if (this.session.scene) return;
    const homework = this.sets.homeworks().slice(0, 1).find(isUnfinished);
    const next = homework && nextPlace(homework);
    if (next && (await this.sets.visit(next))) return;
    const lesson = this.nextLesson;
    await this.session.open(lesson ? { lesson: lesson.key } : this.practice.fresh);
  }

  /** @param {LessonName} lesson */
  startLesson({ key }) {
    this.sets.leave();
    return this.sets.open({ lesson: key });
  }

  /** @param {1 | -1} step */
  turnPage(step) {
    const { placeInSet: place, lesson } = this;
    const { lessons } = language.words;
    const neighbour = !place && lesson && lessons[lessons.indexOf(lesson) + step];
    if (place && place.index + step in place.work.marks) this.sets.visit({ ...place, index: place.index + step });
    if (neighbour) this.startLesson(neighbour);
    return Boolean(place || lesson);
  }

  /** A failed puzzle if one is due, and otherwise a new one. */
  async startPuzzle() {
    const { due, fresh } = this.practice;
    this.practice.begin(due);
    await this.sets.open(due ? { exercise: due } : fresh);
  }

  /** @param {Partial<Choice>} change */
  async choosePuzzles(change) {
    await this.practice.choose(change);
    this.practice.begin(undefined);
    await this.sets.open(this.practice.fresh);
  }

  /**
   * What comes after the task on the board.
   * @param {Scene} scene
   * @returns {{ label: string, act?: () => unknown, result?: Work }} At the end of homework, its result.
   */
  sequel(scene) {
    const { placeInSet: place, lesson, sets } = this;
    const isDone = scene.view.task?.done;
    const label = word(isDone || (place && place.work.kind !== "homework") ? "next" : "skip");
    if (place) {
      const next = nextPlace(place.work, place.index);
      if (next) return { label, act: () => sets.visit(next) };
      if (place.work.kind === "homework") return { label: word("result"), result: place.work };
      if (place.work.kind === "mistakes") return { label: word("solve-puzzles"), act: () => this.startPuzzle() };
      return { label: word("to-first"), act: () => sets.visit({ ...place, index: 0 }) };
    }
    const { lessons } = language.words;
    const following = lesson && lessons[lessons.indexOf(lesson) + 1];
    if (following) return { label, act: () => this.startLesson(following) };
    const goOn = async () => {
      if (!isDone && puzzleOf(scene)?.grade) await this.practice.rate(scene.state.game.start, false);
      await this.startPuzzle();
    };
    return { label, act: goOn };
  }

  /** @param {string} place */
  async #visit(place) {
    const [kind, name] = place.split("/");
    const lesson = language.words.lessons.find(({ id }) => id === name);
    const work = this.sets.current;
    if (kind === "lesson" && lesson) await this.startLesson(lesson);
    if (kind === "set" && work && Number(name) < work.marks.length)
      await this.sets.visit({ work, index: Number(name) });
    if (kind === "puzzle") await this.startPuzzle();
  }

  /**
   * @param {Scene} scene
   * @param {State | undefined} before
   */
  async #note(scene, before) {
    if (scene.set && !before) {
      // A link that is opened again goes on where its homework was left.
      const next = nextPlace(await this.sets.takeHomework(scene.set));
      if (next && next.index > 0) await this.sets.visit(next);
      return;
    }
    const place = this.sets.placeOf(scene);
    await (place ? this.sets.mark(place, scene) : this.#noteProgress(scene, before));
    const isAnswered = scene.view.task?.done || hasErred(scene.state);
    if (place?.work.kind === "homework" && isAnswered) await catchUp(this.app);
  }

  /**
   * @param {Scene} scene Of a lesson, or of a puzzle that belongs to no set.
   * @param {State | undefined} before
   */
  async #noteProgress(scene, before) {
    const { progress } = this.app;
    const { cursor, game } = scene.state;
    const isJustDone = cursor.task_done && before?.cursor.task_done === false;
    if (this.lesson && isJustDone) await progress.markDone(this.lesson);
    const grade = puzzleOf(scene)?.grade;
    if (!grade) return;
    if (cursor.mistake || cursor.hints > 0) await this.practice.rate(game.start, false);
    if (!isJustDone) return;
    const size = `${scene.rows[0].length}x${scene.rows.length}`;
    const board = language.words.puzzle_boards.find((each) => each.size === size);
    await Promise.all([
      this.practice.rate(game.start, true),
      board && progress.markSolved(game.start, board.code, grade),
    ]);
  }
}
