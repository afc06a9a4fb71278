// The screen with the lessons, the puzzles and homework. It opens on what there is to do next.
//
// A place on its board is "lesson/ID", "set/INDEX", "guess/INDEX", "daily/FEN" or "puzzle".

import { showBoard } from "../../lib/browser.js";
import { call } from "../../lib/calls.js";
import { allLessons, language, today, word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { redraw } from "../../lib/redraw.js";
import { NEW_PUZZLE, WHAT_NEXT } from "../../lib/router.js";
import { Task } from "../../lib/task.js";
import { catchUp } from "../../rooms/filing.js";
import { FIRST_GAME } from "../../session/sessions.js";
import { guessOf, hasErred, isUnfinished, lessonKeyOf, nextPlace, puzzleOf } from "../../session/sets.js";
import { Path, opponentOf } from "./path.js";

/** @import { Practice as Choice } from "../../library/kinds.js" */
/** @import { Work } from "../../session/sets.js" */
/** @import { Step } from "./path.js" */
/** @import { LessonName, Position, Preview, Scene, Source, State } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

export class LearnCtrl {
  /** @type {Task<Preview[]>} */
  daily = new Task();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.sets = app.sets;
    this.practice = app.practice;
    this.path = new Path(app.progress);
    this.board = app.sessions.practice;
    this.board.onscene = (scene, before) => this.#note(scene, before);
  }

  /** Whether it shows what there is to do next, and no board. */
  get isAtHome() {
    return this.app.library.tab.get("learn-home") === true || !this.board.scene;
  }

  set isAtHome(wanted) {
    const { library, router } = this.app;
    const isChange = wanted !== (library.tab.get("learn-home") === true);
    library.tab.set("learn-home", wanted || undefined);
    if (isChange && router.current === "learn") showBoard();
    redraw();
  }

  /**
   * What it lists there.
   * @returns {"lessons" | "puzzles"}
   */
  get shelf() {
    const chosen = this.app.library.tab.get("learn-shelf", (name) => ["lessons", "puzzles"].includes(name));
    return chosen ?? (this.path.next ? "lessons" : "puzzles");
  }

  set shelf(name) {
    this.app.library.tab.set("learn-shelf", name);
  }

  get session() {
    return this.isAtHome ? undefined : this.board;
  }

  /** The lesson on the board. */
  get lesson() {
    const key = this.board.scene && lessonKeyOf(this.board.scene);
    return allLessons().find((lesson) => lesson.key === key);
  }

  /** Where the board stands in a set. */
  get placeInSet() {
    return this.board.scene && this.sets.placeOf(this.board.scene);
  }

  place() {
    return this.isAtHome ? WHAT_NEXT : this.#placeOnBoard;
  }

  /** @param {string} [place] */
  async enter(place) {
    if (place) this.isAtHome = place === WHAT_NEXT;
    if (!this.board.scene) await this.board.restore();
    if (place && (!this.board.scene || place !== this.#placeOnBoard)) await this.#visit(place);
  }

  sync() {
    const { scene } = this.board;
    if (this.isAtHome || (scene && puzzleOf(scene))) this.practice.sync();
    if (this.isAtHome) this.daily.want(language.code + today(), () => call({ call: "daily" }));
  }

  /**
   * What "Continue" leads to: what was left on the board, homework, the path, or else puzzles.
   * @returns {{ act: () => unknown, scene?: Scene, work?: Work, step?: Step }}
   */
  get onward() {
    const { scene } = this.board;
    const [work] = this.sets.homeworks().slice(0, 1).filter(isUnfinished);
    const place = work && nextPlace(work);
    const step = this.path.next;
    // What was only looked at does not come before the path.
    const isBegun = Boolean(scene?.state.cursor.moves.length || this.placeInSet) || (!step && !this.lesson);
    const isLeftOpen = scene && !scene.view.task?.done && isBegun;
    if (isLeftOpen && (!place || this.placeInSet)) return { scene, act: () => (this.isAtHome = false) };
    if (place) return { work, act: () => this.sets.visit(place) };
    return step ? { step, act: () => this.take(step) } : { act: () => this.startPuzzle() };
  }

  /** @param {Step} step */
  async take({ chapter, lesson }) {
    if (lesson) return this.startLesson(lesson);
    const { library, preferences, sessions } = this.app;
    library.tab.set("chapter-game", [chapter.ladder, chapter.opponent].join());
    /** @type {[string, string]} */
    const players = [FIRST_GAME.players[0], chapter.opponent];
    const terms = { ...FIRST_GAME, board: chapter.board, players };
    return sessions.startGame({ ...terms, names: [preferences.gameChoices().name, ""] }).catch(report);
  }

  /** @param {LessonName} lesson */
  startLesson({ key }) {
    return this.open({ lesson: key });
  }

  /** @param {number} game The index of a model game. It goes on from where it was left. */
  guess(game) {
    return this.open({ guess: { game, ...this.app.progress.guessing(game) } });
  }

  /** @param {Position} position */
  startDaily(position) {
    this.practice.beginDaily(position);
    return this.open({ exercise: position });
  }

  /** @param {Source} source Something that belongs to no set. */
  open(source) {
    this.sets.leave();
    return this.sets.open(source);
  }

  /** @param {1 | -1} step */
  turnPage(step) {
    const { placeInSet: place, lesson } = this;
    const neighbour = !place && lesson && this.path.beside(lesson, step);
    if (place && place.index + step in place.work.marks) this.sets.visit({ ...place, index: place.index + step });
    if (neighbour) this.startLesson(neighbour);
    return Boolean(place || lesson);
  }

  /** A failed puzzle if one is due, and otherwise a new one. */
  async startPuzzle() {
    const { due } = this.practice;
    this.practice.begin(due);
    await this.open(due ? { exercise: due } : this.practice.fresh);
  }

  async startNewPuzzle() {
    this.practice.begin(undefined);
    await this.open(this.practice.fresh);
  }

  /** @param {Partial<Choice>} change A puzzle on the board gives way to one of the new kind. */
  async choosePuzzles(change) {
    await this.practice.choose(change);
    if (!this.isAtHome) await this.startNewPuzzle();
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
    const toHome = { label: word("all-tasks"), act: () => this.app.router.go("learn", WHAT_NEXT) };
    if (place) {
      const next = nextPlace(place.work, place.index);
      if (next) return { label, act: () => sets.visit(next) };
      if (place.work.kind === "homework") return { label: word("result"), result: place.work };
      if (place.work.kind === "mistakes") return toHome;
      return { label: word("to-first"), act: () => sets.visit({ ...place, index: 0 }) };
    }
    if (guessOf(scene)) return toHome;
    if (lesson) {
      const { isOn } = this.app.projector;
      const shown = this.path.beside(lesson, 1);
      if ((isOn || !isDone) && shown) return { label, act: () => this.startLesson(shown) };
      const step = this.path.after(lesson);
      if (!step || !isDone) return { label, act: toHome.act };
      return { label: step.lesson ? label : opponentOf(step.chapter).challenge, act: () => this.take(step) };
    }
    const goOn = async () => {
      if (!isDone) await this.#rate(scene, false);
      await this.startPuzzle();
    };
    return { label, act: goOn };
  }

  get #placeOnBoard() {
    const { placeInSet, lesson } = this;
    const guess = this.board.scene && guessOf(this.board.scene);
    if (placeInSet) return `set/${placeInSet.index}`;
    if (guess) return `guess/${guess.game}`;
    const start = this.board.scene?.state.game.start;
    if (start && this.practice.isDaily(start)) return `daily/${start}`;
    return lesson ? `lesson/${lesson.id}` : "puzzle";
  }

  /** @param {string} place */
  async #visit(place) {
    const [kind, name] = place.split("/");
    const lesson = allLessons().find(({ id }) => id === name);
    const work = this.sets.current;
    if (kind === "lesson" && lesson) await this.startLesson(lesson);
    if (kind === "set" && work && Number(name) < work.marks.length)
      await this.sets.visit({ work, index: Number(name) });
    if (kind === "guess") await this.guess(Number(name));
    if (kind === "daily") await this.startDaily(place.slice(`${kind}/`.length));
    if (kind === "puzzle") await this.startPuzzle();
    if (kind === NEW_PUZZLE) await this.startNewPuzzle();
  }

  /**
   * @param {Scene} scene
   * @param {State | undefined} before
   */
  async #note(scene, before) {
    if (!before) this.isAtHome = false;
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
   * @param {Scene} scene Of something that belongs to no set.
   * @param {State | undefined} before
   */
  async #noteProgress(scene, before) {
    const { cursor } = scene.state;
    const isJustDone = cursor.task_done && before?.cursor.task_done === false;
    const guess = guessOf(scene);
    if (this.lesson && isJustDone) await this.path.markDone(this.lesson);
    const isFurther = guess && before && cursor.moves.length !== before.cursor.moves.length;
    const place = guess && !cursor.task_done ? { moves: cursor.moves.length, found: guess.found } : undefined;
    if (isFurther) await this.app.progress.noteGuessing(guess.game, place);
    if (guess && isJustDone) await this.app.progress.markGuessed(guess.game, guess.found);
    if (isJustDone || cursor.mistake || cursor.hints > 0) await this.#rate(scene, isJustDone);
  }

  /**
   * Only a puzzle with a grade counts.
   * @param {Scene} scene
   * @param {boolean} solved
   */
  async #rate(scene, solved) {
    const { grade, theme = null } = puzzleOf(scene) ?? {};
    const size = `${scene.rows[0].length}x${scene.rows.length}`;
    const board = language.words.puzzle_boards.find((each) => each.size === size)?.code;
    if (!grade || !board) return;
    const { start } = scene.state.game;
    await Promise.all([
      this.practice.rate(start, { board, grade, theme, solved }),
      solved && this.app.progress.markSolved(start, board, grade),
    ]);
  }
}
