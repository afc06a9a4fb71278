// The screen for a teacher: printing, the projector and classes.

import { ownAddress } from "../../lib/address.js";
import { isStatic, sendOrder } from "../../lib/backend.js";
import { call } from "../../lib/calls.js";
import { language, word } from "../../lib/language.js";
import { explain, report } from "../../lib/notices.js";
import { reachOfLink } from "../../lib/reach.js";
import { redraw } from "../../lib/redraw.js";
import { Task } from "../../lib/task.js";
import { createClass, fetchJson, look } from "../../rooms/client.js";
import { BoardChoice } from "../../ui/board-choice.js";
import { SheetChoice } from "../../ui/sheet-choice.js";

/** @import { ClassSummary, Key, Order, PrintKind, Puzzles, Source } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

/** @type {PrintKind[]} */
export const BLANKS = ["board", "boards", "sheet"];
const WITH_BOARD = ["kit", "rules", ...BLANKS];
const WITH_PUZZLES = ["kit", "puzzles", "key"];
const USUAL_PUZZLES = 12;
/** More would keep a phone busy for too long. */
const MOST_PUZZLES = 120;
/** The milliseconds for which the form must stand still before its picture is made. */
const PREVIEW_DELAY = 300;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

export class TeacherCtrl {
  /** How the last press of a button has gone. */
  said = "";
  /** The address of the picture of the first pages. */
  picture = "";
  /** @type {Task<void>} */
  previewing = new Task({ delay: PREVIEW_DELAY, isQuiet: true });
  /**
   * All the classes on the server, if the player is its owner.
   * @type {Task<ClassSummary[]>}
   */
  classes = new Task({ isQuiet: true });
  /** @type {SheetChoice | undefined} */
  sheet;

  #isBusy = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const { library } = app;
    const paper = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";
    /** @type {{ kind: PrintKind, source: string, meeting: string, paper: string }} */
    this.choices = {
      kind: "kit",
      source: "ours",
      meeting: "0",
      paper,
      ...library.setting("print", ({ kind }) => isText(kind)),
    };
    this.extras = { isForChildren: false, hasNotes: false };
    const hasOwnSite = isStatic && reachOfLink(ownAddress()) !== "nowhere";
    /** Where the page is hosted, for QR codes. */
    this.address = library.setting("address", isText) ?? (hasOwnSite ? ownAddress() : "");
    this.board = new BoardChoice(library, "paper");
  }

  get hasBoard() {
    return WITH_BOARD.includes(this.choices.kind);
  }

  get hasPuzzles() {
    return WITH_PUZZLES.includes(this.choices.kind);
  }

  get hasAddress() {
    return this.hasPuzzles || this.choices.kind === "course";
  }

  /** The meeting of the course, if just one is chosen. */
  get meeting() {
    return this.choices.kind === "course" ? language.words.meetings[Number(this.choices.meeting) - 1] : undefined;
  }

  /** The game that "This game" means. */
  get game() {
    return this.app.sessions.analysed.scene;
  }

  async enter() {
    const { library, sessions, folder } = this.app;
    if (folder.key) this.classes.start("", () => fetchJson("owner/classes", { token: folder.key }));
    const onsheet = (/** @type {string} */ code) => library.setSetting("sheet", code);
    this.sheet ??= new SheetChoice({
      code: library.setting("sheet", isText),
      count: USUAL_PUZZLES,
      most: MOST_PUZZLES,
      onsheet,
    });
    if (!this.game) await sessions.loadAnalysed();
  }

  leave() {
    this.previewing.cancel();
  }

  sync() {
    const order = this.#order(this.choices.kind, this.#puzzlesAsKnown);
    this.previewing.want(JSON.stringify(order), async (signal) => {
      // The form says what is wrong when it is sent.
      const png = await sendOrder({ ...order, preview: true }).catch(() => undefined);
      if (signal.aborted) return;
      URL.revokeObjectURL(this.picture);
      this.picture = png ? URL.createObjectURL(new Blob([png], { type: "image/png" })) : "";
    });
  }

  /** @param {Partial<TeacherCtrl["choices"]>} change */
  choose(change) {
    this.choices = { ...this.choices, ...change };
    this.said = "";
    this.app.library.setSetting("print", this.choices);
  }

  /**
   * Does one thing at a time, and says how it has gone.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.said = word("working");
    redraw();
    this.said = await work().then(() => "", explain);
    this.#isBusy = false;
    redraw();
  }

  /** @param {PrintKind} kind */
  async pdf(kind) {
    if (this.hasBoard) this.board.take();
    const order = this.#order(kind, this.hasPuzzles ? await this.#puzzles() : undefined);
    return { name: fileName(kind, order), bytes: await sendOrder(order) };
  }

  async homeworkLink() {
    const { link } = await call({
      call: "set",
      puzzles: this.meeting ? { code: this.meeting.homework } : await this.#puzzles(),
    });
    return `${ownAddress()}#${link}`;
  }

  /** Shows the chosen puzzles to a class. */
  async projectPuzzles() {
    const { meeting } = this;
    const set = await call({ call: "set", puzzles: meeting ? { code: meeting.classwork } : await this.#puzzles() });
    if (await this.app.sets.showSheet(set, meeting?.shown ?? [])) await this.project("learn");
  }

  /** The path of lessons, whatever was shown last. */
  async projectLessons() {
    const { sets, progress } = this.app;
    const { lessons } = language.words;
    sets.leave();
    const { key } = progress.nextLesson(lessons) ?? lessons[0];
    if (await sets.open({ lesson: key })) await this.project("learn");
  }

  /** @param {"learn" | "analyse"} screen */
  async project(screen) {
    const { router, projector } = this.app;
    await router.go(screen);
    const { session } = router.controller;
    if (session) await projector.turnOn(session);
  }

  openClass() {
    return this.#enterClass(createClass());
  }

  /**
   * Gets the owner into a class, with a new key unless this browser has a good one.
   * @param {string} code
   */
  async reopenClass(code) {
    const { seats, folder, router } = this.app;
    const token = seats.teachers(code)?.token;
    const isGood = token && (await look(code, token).catch(() => false));
    if (!isGood) return this.#enterClass(fetchJson(`owner/classes/${code}`, { body: {}, token: folder.key }));
    seats.choose(code, token);
    await router.go("together", code);
  }

  /** @param {Promise<Key>} asking */
  async #enterClass(asking) {
    const key = await asking.catch(report);
    if (!key) return;
    await this.app.seats.take(key.code, { token: key.token, role: "teacher" });
    await this.app.router.go("together", key.code);
  }

  /**
   * Adds a puzzle of the teacher's own, if the side to move is proven to win it.
   * @param {Source} source
   */
  async addPuzzle(source) {
    const { view, start, turn } = await call({ call: "open", source });
    const { position } = view;
    await call({ call: "set", puzzles: { own: [...this.#ownPositions, position] } });
    await this.app.progress.addOwnPuzzle({ position, rows: start, turn });
  }

  get #ownPositions() {
    return this.app.progress.ownPuzzles().map(({ position }) => position);
  }

  /** @returns {Puzzles} */
  get #puzzlesAsKnown() {
    return this.choices.source === "own" ? { own: this.#ownPositions } : { code: this.sheet?.sound ?? "" };
  }

  async #puzzles() {
    if (this.choices.source !== "own") await this.sheet?.take();
    return this.#puzzlesAsKnown;
  }

  /**
   * @param {PrintKind} kind
   * @param {Puzzles | undefined} puzzles
   * @returns {Order}
   */
  #order(kind, puzzles) {
    const { choices, extras } = this;
    return {
      lang: language.code,
      kind,
      board: WITH_BOARD.includes(kind) ? this.board.board : undefined,
      state: kind === "game" ? this.game?.state : undefined,
      options: {
        letter: choices.paper === "letter",
        notes: extras.hasNotes,
        no_answers: kind !== "course" || extras.isForChildren,
        meeting: Number(choices.meeting) || undefined,
        puzzles: WITH_PUZZLES.includes(kind) ? puzzles : undefined,
        address: (this.hasAddress && this.address) || undefined,
      },
    };
  }
}

/**
 * Such as "Amazons - Puzzles 417305-12-005.pdf".
 * @param {PrintKind} kind
 * @param {Order} order
 */
function fileName(kind, { options, board }) {
  const { puzzles, meeting, no_answers } = options ?? {};
  const isCourse = kind === "course";
  const parts = [
    isCourse && meeting ? `${word("meeting")} ${meeting}` : word(`print-${kind}`),
    typeof board === "string" && board !== "paper" && word(board),
    puzzles && ("code" in puzzles ? puzzles.code : `(${word("puzzles-own")})`),
    isCourse && no_answers && `(${word("for-children")})`,
  ];
  return `${word("title")} - ${parts.filter(Boolean).join(" ")}.pdf`;
}
