// One game or class on the server, kept up to date for as long as it is open.
//
// It asks for the view, listens on a WebSocket until that fails, and begins again. So a reload, a sleep and a restart
// of the server are all the same to it, and where WebSockets are blocked it polls.

import { Refusal } from "../lib/backend.js";
import { report } from "../lib/notices.js";
import { fetchJson, look } from "./client.js";
import { note, noteRefusal } from "./filing.js";

/** @import { App, Seen } from "../../types/page.js" */

/** Times in milliseconds. The server gives a sign of life every eight seconds. */
const SILENCE = 20_000;
const REST = 1500;
const REST_AFTER_REFUSAL = 5000;

export class Room {
  /** @type {Seen | undefined} */
  view;
  /** Why there is no view, or no fresh one. */
  problem = "";
  /** The server does not know the code. */
  isGone = false;
  /**
   * How the seat that this tab held, or waited for, was lost.
   * @type {"unseated" | "turned-away" | undefined}
   */
  loss;
  /** @type {string | undefined} The token that it is being followed with. */
  followedWith;

  #closed = new AbortController();
  /** Ends the wait that is under way, if any. */
  #wake = () => {};
  /** Whether the next wait is to be skipped. */
  #isWoken = false;

  /**
   * @param {App} app
   * @param {string} code
   * @param {(room: Room, before: Seen | undefined) => void} onchange
   * @param {string} seatCode The room in which the seat is held. For a game of a class, that is the class.
   */
  constructor(app, code, onchange, seatCode = code) {
    this.seatCode = seatCode;
    this.app = app;
    this.code = code;
    this.onchange = onchange;
    const { signal } = this.#closed;
    // After a sleep, a socket may look open and be dead.
    addEventListener("online", () => this.reconnect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    this.#follow();
  }

  get token() {
    return this.app.seats.inRoom(this.seatCode)?.token;
  }

  /** A signal that is aborted when the room is closed. */
  get passed() {
    return this.#closed.signal;
  }

  close() {
    this.#closed.abort();
    this.#wake();
  }

  reconnect() {
    this.#isWoken = true;
    this.#wake();
  }

  /**
   * Asks for something of a class, with the seat's token.
   * @param {string} action
   * @param {object} body
   */
  ask(action, body = {}) {
    return fetchJson(`classes/${this.code}/${action}`, { body, token: this.token });
  }

  /**
   * Does something with the seat's token, and takes the view that comes back.
   * @param {string} action
   * @param {object} body
   */
  async act(action, body) {
    const kind = this.view?.room === "class" ? "classes" : "games";
    const { token } = this;
    this.#take(await fetchJson(`${kind}/${this.code}/${action}`, { body, token }), token);
  }

  async #follow() {
    while (!this.passed.aborted && !this.isGone) {
      const { token } = this;
      this.followedWith = token;
      // Another tab may take another seat here, which must not become this one's.
      if (token) this.app.seats.choose(this.seatCode, token);
      this.#isWoken = false;
      try {
        this.#take(await look(this.code, token), token, true);
        await this.#listen(token);
        await this.#rest(REST);
      } catch (error) {
        await this.#recover(error, token);
      }
    }
  }

  /**
   * @param {unknown} error
   * @param {string} [token]
   */
  async #recover(error, token) {
    if (this.passed.aborted || token !== this.token) return;
    if (!(error instanceof Refusal)) {
      report(error, { again: () => {}, passed: this.passed });
      return this.#rest(REST);
    }
    const loss = noteRefusal(this.app, { code: this.code, token }, error);
    if (loss && loss !== "gone") {
      this.loss = loss;
      return;
    }
    const before = this.view;
    this.problem = error.message;
    this.isGone = loss === "gone";
    if (this.isGone) this.view = undefined;
    this.onchange(this, before);
    return this.#rest(REST_AFTER_REFUSAL);
  }

  /**
   * @param {Seen} view
   * @param {string | undefined} token
   * @param {boolean} isFirst Later ones come by two ways, and may overtake each other.
   */
  #take(view, token, isFirst = false) {
    const before = this.view;
    if (this.passed.aborted || token !== this.token || (!isFirst && before && view.revision < before.revision)) return;
    this.view = view;
    this.problem = "";
    // A game that cannot be filed now is filed when the list is next opened.
    note(this.app, view, token).catch(() => {});
    this.onchange(this, before);
  }

  /** @param {string} [token] */
  async #listen(token) {
    if (this.#isWoken || this.passed.aborted) return;
    const address = new URL("api/live", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    let watchdog = 0;
    await new Promise((resolve) => {
      const end = () => resolve(undefined);
      this.#wake = end;
      watchdog = setTimeout(end, SILENCE);
      socket.onclose = end;
      socket.onopen = () => socket.send(JSON.stringify({ code: this.code, token }));
      socket.onmessage = ({ data }) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(end, SILENCE);
        const message = JSON.parse(data);
        if (message.room) this.#take(message, token);
      };
    });
    clearTimeout(watchdog);
    socket.onmessage = null;
    socket.close();
  }

  /** @param {number} milliseconds */
  async #rest(milliseconds) {
    if (this.#isWoken || this.passed.aborted) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }
}
