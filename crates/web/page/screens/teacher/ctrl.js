// The screen for a teacher: the six meetings, classes, the projector and printing.

import { ownAddress } from "../../lib/address.js";
import { isStatic, sendOrder } from "../../lib/backend.js";
import { download } from "../../lib/browser.js";
import { call } from "../../lib/calls.js";
import { allLessons, language, word } from "../../lib/language.js";
import { explain } from "../../lib/notices.js";
import { reachOfLink } from "../../lib/reach.js";
import { redraw } from "../../lib/redraw.js";
import { Task } from "../../lib/task.js";
import { createClass, fetchJson, look } from "../../rooms/client.js";
import { tellOfUnprintable } from "../../ui/unprintable.js";
import { BoardChoice } from "../../ui/board-choice.js";
import { SheetChoice } from "../../ui/sheet-choice.js";

/** @import { ClassSummary, Key, Meeting, Order, PrintKind, Puzzles, PuzzleSet, Source } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

/** @type {PrintKind[]} */
export const BLANKS = ["board", "boards", "sheet"];
const WITH_BOARD = ["kit", "rules", ...BLANKS];
const WITH_PUZZLES = ["kit", "puzzles", "key"];
const USUAL_PUZZLES = 12;
/** More would keep a phone busy for too long. */
const MOST_PUZZLES = 120;
/** As many as the course has. */
const USUAL_ROUNDS = "3";
/** The milliseconds for which the form must stand still before its picture is made. */
const PREVIEW_DELAY = 300;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

export class TeacherCtrl {
  /** @type {Task<Meeting[]>} */
  course = new Task();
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
  /** How the last press of a button has gone, and in which part of the screen. */
  #said = { text: "", part: "" };

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const { library } = app;
    const paper = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";
    /** @type {{ kind: PrintKind, source: string, meeting: string, paper: string, names: string, rounds: string }} */
    this.choices = {
      kind: "kit",
      source: "ours",
      meeting: "1",
      names: "",
      rounds: USUAL_ROUNDS,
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

  get meetingNumber() {
    return Number(this.choices.meeting) || 1;
  }

  get meeting() {
    return this.course.value?.[this.meetingNumber - 1];
  }

  /** The classes that she can open as their teacher, each with a few of its children's names where they are known. */
  get ownClasses() {
    const listed = this.classes.value?.map(({ code, pupils, names }) => ({
      code,
      children: `${names.join(", ")}${pupils > names.length ? ` +${pupils - names.length}` : ""}`,
    }));
    const held = this.app.seats.open().filter(({ role }) => role === "teacher");
    return isStatic
      ? []
      : (listed ?? [...new Set(held.map(({ code }) => code))].map((code) => ({ code, children: "" })));
  }

  /** @param {"meeting" | "printing"} part */
  saidOf(part) {
    return this.#said.part === part ? this.#said.text : "";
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
    this.course.want(language.code, (signal) => call({ call: "course" }, signal));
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
    this.#said.text = "";
    this.app.library.setSetting("print", this.choices);
  }

  /**
   * Does one thing at a time, and says how it has gone.
   * @param {() => Promise<unknown>} work
   * @param {"meeting" | "printing"} part
   */
  async attempt(work, part = "printing") {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#said = { text: word("working"), part };
    redraw();
    this.#said = { text: await work().then(() => "", explain), part };
    this.#isBusy = false;
    redraw();
  }

  /** @param {PrintKind} kind */
  async print(kind) {
    if (this.hasBoard) this.board.take();
    await save(this.#order(kind, this.hasPuzzles ? await this.#puzzles() : undefined));
    const players = kind === "game" ? Object.values(this.game?.players ?? {}).map(({ name }) => name) : [];
    const names = kind === "tournament" ? this.choices.names.split("\n") : players;
    if (names.length > 0) await tellOfUnprintable(names);
  }

  /** Its plan, its sheets and their keys. */
  printMeeting() {
    const { options, ...order } = this.#order("course", undefined);
    return save({ ...order, options: options && { ...options, meeting: this.meetingNumber, no_answers: false } });
  }

  /** The puzzles that the form has chosen. */
  async chosenSet() {
    return call({ call: "set", puzzles: await this.#puzzles() });
  }

  /**
   * @param {PuzzleSet} set
   * @param {number[]} examples The keys of the lessons that come first.
   */
  async projectSet(set, examples = []) {
    if (await this.app.sets.showSheet(set, examples)) await this.project("learn");
  }

  /**
   * Sets a sheet, and goes to see who solves it. A teacher who has no class gets one.
   * @param {string | undefined} chosen
   * @param {PuzzleSet} set
   */
  async sendToClass(chosen, set) {
    const code = chosen ?? (await this.#takeSeat(await createClass()));
    await this.assign(code, set, false);
    await this.app.router.go("together", code);
  }

  /**
   * @param {string} code The class's.
   * @param {PuzzleSet} set
   * @param {boolean} is_for_home
   */
  async assign(code, { positions, code: sheet }, is_for_home) {
    const body = { do: "assign", positions, code: sheet, is_for_home };
    await fetchJson(`classes/${code}/instruct`, { body, token: await this.#keyTo(code) });
  }

  /** The path of lessons, whatever was shown last. */
  async projectLessons() {
    const { sets, progress } = this.app;
    const lessons = allLessons();
    sets.leave();
    const { key } = lessons.find((lesson) => !progress.isDone(lesson)) ?? lessons[0];
    if (await sets.open({ lesson: key })) await this.project("learn");
  }

  /** @param {"learn" | "analyse"} screen */
  async project(screen) {
    const { router, projector } = this.app;
    await router.go(screen);
    const { session } = router.controller;
    if (session) await projector.turnOn(session);
  }

  async openClass() {
    await this.app.router.go("together", await this.#takeSeat(await createClass()));
  }

  /** @param {string} code */
  async reopenClass(code) {
    await this.#keyTo(code);
    await this.app.router.go("together", code);
  }

  /**
   * Sits down in a class as its teacher. The owner gets a new key unless this browser has a good one.
   * @param {string} code
   */
  async #keyTo(code) {
    const { seats, folder } = this.app;
    const token = seats.teachers(code)?.token;
    if (token && (!folder.key || (await look(code, token).catch(() => false)))) seats.choose(code, token);
    else await this.#takeSeat(await fetchJson(`owner/classes/${code}`, { body: {}, token: folder.key }));
    return seats.inRoom(code)?.token;
  }

  /** @param {Key} key */
  async #takeSeat({ code, token }) {
    await this.app.seats.take(code, { token, role: "teacher" });
    return code;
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
        names: kind === "tournament" ? choices.names : "",
        rounds: Number(choices.rounds) || undefined,
        puzzles: WITH_PUZZLES.includes(kind) ? puzzles : undefined,
        address: ((this.hasPuzzles || kind === "course") && this.address) || undefined,
      },
    };
  }
}

/** @param {Order} order */
async function save(order) {
  download(fileName(order), await sendOrder(order));
}

/**
 * Such as "Amazons - Puzzles 417305-12-005.pdf".
 * @param {Order} order
 */
function fileName({ kind = "kit", options, board }) {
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
