// The screen for games between devices, and for classes. The rooms stay open behind the other screens, so that a pupil
// is called to a game from anywhere.
//
// A place is "" for the list, CODE for a game or a class, CLASS/GAME for a game of a class, and CLASS/TASK.INDEX for a
// position that a pupil was set.

import { Refusal, connection, isStatic } from "../../lib/backend.js";
import { word } from "../../lib/language.js";
import { explain, notify, report, withdrawNotice } from "../../lib/notices.js";
import { redraw } from "../../lib/redraw.js";
import { pause } from "../../lib/task.js";
import { fetchJson, look, newToken } from "../../rooms/client.js";
import { catchUp, file } from "../../rooms/filing.js";
import { followRoomLink, hasRoomLink } from "../../rooms/links.js";
import { Room } from "../../rooms/room.js";
import { closeDialog } from "../../ui/dialog.js";
import { Blunders } from "./blunders.js";
import { Exercise } from "./exercise.js";
import { Invitation } from "./invitation.js";
import { Mirror } from "./mirror.js";

/** @import { ClassView, GameView, Instruction, OfferKind, PupilView } from "../../../types/api.js" */
/** @import { App, Seen } from "../../../types/page.js" */

/** A tab that is opened within so many milliseconds of the last visit to a room goes back to it. */
const RETURN_TIME = 3 * 60 * 60 * 1000;
const CODE_DIGITS = 8;
/** The milliseconds for which a child sees how the first of two games has ended. */
const BETWEEN_GAMES = 4000;

export class TogetherCtrl {
  /**
   * The game or class that the place begins with.
   * @type {Room | undefined}
   */
  outer;
  /**
   * The game of that class that is being played or watched.
   * @type {Room | undefined}
   */
  inner;
  /** @type {Invitation | undefined} */
  invitation;
  blunders = new Blunders();
  /** The form at the door, or the one for a code. */
  entry = { code: "", name: "", error: "", token: "" };
  /** The game and its revision at which the player's offer was turned down. */
  declined = "";
  /**
   * The pupils that came with the latest change that brought any.
   * @type {number[]}
   */
  newcomers = [];

  /** @type {string} */
  #place;
  /** The game that the pupil was last called to. They are called only once. */
  #calledTo = "";
  #isWithdrawing = false;
  /**
   * A pupil's class that has been left for the list. It still calls them to a game.
   * @type {Room | undefined}
   */
  #behind;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.mirror = new Mirror(app.games);
    this.exercise = new Exercise(app.games);
    this.ownSessions = [this.mirror.session, this.exercise.session];
    const last = app.library.setting(
      "room",
      ({ place, visited }) => typeof place === "string" && Date.now() - visited < RETURN_TIME,
    );
    this.#place = app.library.tab.get("place", (text) => typeof text === "string") ?? last?.place ?? "";
  }

  /** The room whose game is to be on the board, once both its players are there. */
  get gameRoom() {
    const { outer, inner } = this;
    const view = outer?.view;
    if (view?.room === "class") return (view.pupil || view.teacher) && inner?.view ? inner : undefined;
    return view?.white && view.black ? outer : undefined;
  }

  get session() {
    const { gameRoom, mirror } = this;
    if (this.#assignment) return this.exercise.session;
    return gameRoom && mirror.shows(gameRoom) ? mirror.session : undefined;
  }

  place() {
    return this.#place;
  }

  tab() {
    return this.outer?.view?.room === "class" && this.outer.view.teacher ? "teacher" : "play";
  }

  isLive() {
    const view = this.outer?.view;
    return view?.room === "class" ? Boolean(view.pupil || view.teacher) : Boolean(view?.you && !view.winner);
  }

  isAwaited() {
    const [view, game] = [this.outer?.view, this.gameRoom?.view];
    if (view?.room === "class" && view.teacher) return view.teacher.knocks.length > 0;
    return game?.room === "game" && game.you !== null && game.you === game.to_move;
  }

  isOnTheClock() {
    const game = this.gameRoom?.view;
    return game?.room === "game" && Boolean(game.you && game.clock && !game.winner);
  }

  /** Whether the teacher's class has yet to begin, so that its code is on show unasked. */
  get isGathering() {
    const view = this.outer?.view;
    if (view?.room !== "class" || !view.teacher) return false;
    const { rounds, earlier, tasks } = view.teacher;
    return view.is_open && rounds + earlier + tasks.length === 0;
  }

  enter(wanted = this.#place) {
    const { library, preferences } = this.app;
    const place = isStatic ? "" : wanted;
    const [code, part = ""] = place.split("/");
    if (place !== this.#place) withdrawNotice(word("new-task"));
    this.#place = place;
    library.tab.set("place", place);
    library.setSetting("room", place ? { place, visited: Date.now() } : undefined);
    if (code !== this.outer?.code)
      this.entry = { code: "", name: preferences.gameChoices().name, error: "", token: newToken() };
    const isPupil = this.outer?.view?.room === "class" && this.outer.view.pupil;
    const known = this.outer ?? this.#behind;
    this.#behind = !code && (isPupil || !this.outer) ? known : undefined;
    this.outer = this.#behind ? undefined : this.#reopen(known, code);
    this.inner = this.#reopen(this.inner, part.includes(".") ? "" : part, code);
    this.#calledTo = this.inner?.code ?? this.#calledTo;
    this.#settle();
    if (!code) catchUp(this.app);
  }

  /** After a reload on another screen, a pupil's class must still call them to a game. */
  listen() {
    const code = this.app.library.tab.get("class", (text) => typeof text === "string");
    if (code && !this.outer && !this.#behind) this.#behind = this.#reopen(undefined, code);
  }

  leave() {
    this.app.library.setSetting("room", undefined);
  }

  sync() {
    const view = this.outer?.view;
    const invites = view && (view.room === "class" ? this.isGathering : view.you) && !this.gameRoom;
    if (invites && this.invitation?.code !== view.code) this.invitation = new Invitation(view.code);
    if (invites) this.invitation?.sync();
    if (view?.room === "class" && view.teacher && !this.gameRoom) this.blunders.sync(view.teacher.tables);
  }

  /** @param {string[]} parts */
  visit(...parts) {
    return this.app.router.go("together", parts.join("/"));
  }

  /** Goes to the room whose code or link was typed. */
  enterCode() {
    return this.#attempt(async () => {
      const typed = this.entry.code;
      if (hasRoomLink(typed)) return followRoomLink(this.app, typed);
      const code = typed.replace(/\D/g, "");
      if (code.length !== CODE_DIGITS) throw new Refusal(word("code-length"));
      await look(code);
      if (!this.app.seats.inRoom(code)) this.app.seats.choose(code, undefined);
      await this.visit(code);
    });
  }

  /**
   * @param {Room} room
   * @param {string} name
   */
  join(room, name) {
    const { token } = this.entry;
    return this.#attempt(async () => {
      const { seats, preferences } = this.app;
      const isGame = room.view?.room === "game";
      await fetchJson(`${isGame ? "games" : "classes"}/${room.code}/join`, { body: { name, token } });
      await Promise.all([
        seats.take(room.code, { token, role: isGame ? "player" : "waiting" }),
        preferences.rememberGame({ name }),
      ]);
      room.loss = undefined;
      this.entry.token = newToken();
      room.reconnect();
    });
  }

  /**
   * Goes back to the door, for another child on the same device. The seat stays in the list.
   * @param {Room} room
   */
  joinAsAnother(room) {
    this.app.seats.choose(room.code, "");
    this.entry.name = "";
    room.reconnect();
  }

  /**
   * @param {Room} room
   * @param {GameView} game
   * @param {OfferKind} kind
   */
  offer(room, game, kind) {
    return room.act("offer", { kind, ply: game.moves.length }).catch(report);
  }

  /**
   * Answers the offer that stands, or withdraws the player's own.
   * @param {Room} room
   * @param {GameView} game
   * @param {boolean} accept
   */
  answer(room, { offer, you }, accept) {
    this.#isWithdrawing = offer?.by === you;
    return room.act("answer", { kind: offer?.kind, accept }).catch(report);
  }

  /** @param {Room} room An invitation that nobody has taken up. */
  async withdraw({ code, token }) {
    try {
      await fetchJson(`games/${code}/withdraw`, { body: {}, token });
      await this.app.seats.forget(code);
      await this.visit();
    } catch (error) {
      report(error);
    }
  }

  /** @param {GameView} game */
  async review(game) {
    try {
      await file(this.app, game);
      await this.app.sessions.review(game.id);
    } catch (error) {
      report(error);
    }
  }

  /**
   * Asks for something of the class that is open.
   * @param {string} action
   * @param {object} [body]
   */
  async ask(action, body) {
    return this.outer?.ask(action, body);
  }

  /**
   * Sends a teacher's instruction from a form, which shows a refusal itself.
   * @param {Instruction} instruction
   */
  async instruct(instruction) {
    await this.outer?.act("instruct", instruction);
  }

  /**
   * The same from a button.
   * @param {Instruction} instruction
   */
  order(instruction) {
    return this.instruct(instruction).catch(report);
  }

  /**
   * Replaces all the teacher's keys. The new one is kept first, so that a lost answer does not lock her out.
   * @param {Room} room
   */
  async rekey(room) {
    const { seats } = this.app;
    const token = newToken();
    const old = seats.all(room.code).filter(({ role }) => role === "teacher");
    await seats.keep(room.code, { token, role: "teacher", taken: 0 });
    await room.ask("rekey", { token });
    await seats.take(room.code, { token, taken: Date.now() });
    await Promise.all(old.map((seat) => seats.forget(room.code, seat.token)));
    room.loss = undefined;
    room.reconnect();
  }

  /** @param {Room} room */
  async deleteClass({ code, token }) {
    await fetchJson(`classes/${code}/delete`, { body: {}, token });
    await this.app.seats.forget(code);
    await this.visit();
    await this.app.router.go("teacher");
  }

  /** The position that the place names, if the pupil has still been set it. */
  get #assignment() {
    const [id, index] = (this.#place.split("/")[1] ?? "").split(".").map(Number);
    const view = this.outer?.view;
    const task = view?.room === "class" ? view.pupil?.tasks.find((each) => each.id === id) : undefined;
    return task && index < task.count ? { task, index } : undefined;
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    const { entry } = this;
    entry.error = "";
    await work().catch((error) => (entry.error = explain(error)));
    redraw();
  }

  /**
   * @param {Room | undefined} room
   * @param {string} code
   * @param {string} [seatCode]
   */
  #reopen(room, code, seatCode) {
    if (room?.code === code && !room.isGone) {
      // A private link may have brought a seat with it.
      if (room.token !== room.followedWith) room.reconnect();
      return room;
    }
    room?.close();
    return code ? new Room(this.app, code, (changed, before) => this.#onchange(changed, before), seatCode) : undefined;
  }

  /** Puts on the boards what the place needs. */
  #settle() {
    const { outer, gameRoom } = this;
    const assignment = this.#assignment;
    connection.token = outer?.token;
    if (gameRoom) this.mirror.follow(gameRoom);
    if (outer && assignment) this.exercise.set(outer, assignment.task, assignment.index);
  }

  /**
   * @param {Room} room
   * @param {Seen | undefined} before
   */
  #onchange(room, before) {
    const { view } = room;
    this.#settle();
    if (view?.room === "game" && before?.room === "game") this.#noticeAgreement(view, before);
    if (view?.room === "class" && before?.room === "class") this.#noticeNewcomers(view, before);
    redraw();
    const pupil = view?.room === "class" && view.pupil;
    if (room !== this.inner) this.app.library.tab.set("class", pupil ? room.code : undefined);
    if (!pupil) return;
    const latest = (/** @type {PupilView | null} */ seen) => seen?.tasks[0]?.id ?? 0;
    const hasNewTask = before?.room === "class" && before.pupil && latest(pupil) > latest(before.pupil);
    const seesClass = this.app.router.current === "together" && this.#place === room.code && !pupil.playing;
    if (hasNewTask && !seesClass) notify(word("new-task"));
    if (!pupil.playing) this.#calledTo = "";
    else if (pupil.playing !== this.#calledTo) this.#call(room, pupil.playing, pupil.is_return_game && this.inner);
  }

  /**
   * @param {Room} room
   * @param {string} game
   * @param {unknown} waits
   */
  async #call(room, game, waits) {
    this.#calledTo = game;
    if (waits) await pause(BETWEEN_GAMES);
    const isStillDue = !room.passed.aborted && room.view?.room === "class" && room.view.pupil?.playing === game;
    if (!isStillDue) return;
    closeDialog();
    this.visit(room.code, game);
  }

  /**
   * @param {ClassView} view
   * @param {ClassView} before
   */
  #noticeNewcomers(view, before) {
    const [now, earlier] = [view, before].map(({ teacher }) => teacher?.pupils.map(({ id }) => id) ?? []);
    const newcomers = now.filter((id) => !earlier.includes(id));
    if (before.teacher && newcomers.length > 0) this.newcomers = newcomers;
  }

  /**
   * Notices an offer that has gone with nothing done, and follows a rematch that has just been agreed.
   * @param {GameView} game
   * @param {GameView} before
   */
  #noticeAgreement(game, before) {
    if (game.next && !before.next) this.visit(game.next);
    const isUnchanged = game.moves.length === before.moves.length && game.winner === before.winner && !game.next;
    const hasLapsed = before.offer?.by === game.you && !game.offer && isUnchanged;
    if (hasLapsed && !this.#isWithdrawing) this.declined = `${game.code} ${game.revision}`;
    if (!game.offer) this.#isWithdrawing = false;
  }
}
