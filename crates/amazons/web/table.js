// One game on the page: it sends requests in order, asks for the computer's moves, and saves what changes.

import { pause } from "./dom.js";
import { call, report, shell } from "./shell.js";
import { Slot, isState, savedGame, thisTab } from "./storage.js";

/** @import { Request, Scene, State } from "./types.js" */

/** The computer waits this long, so that the player's own move can be seen first. */
const REPLY_PAUSE = 550;
const SHOWING_PAUSE = 900;
const PATIENCE = 500;
/** Requests that may think for a while. */
const SEARCHES = ["hint", "finish"];

export class Table {
  /** @type {Scene | undefined} */
  scene;
  /**
   * Hears each new scene.
   * @type {(scene: Scene) => void}
   */
  onscene = () => {};
  /** A request is taking long enough to say so. */
  busy = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /**
   * The computer's move that is owed, and the situation that it was asked in.
   * @type {{ key: string, stop: AbortController } | undefined}
   */
  #owed;
  /** Counts the player's actions; a line that is being shown stops at the next one. */
  #actions = 0;
  #slot = new Slot();
  /** The record as it was opened. Until it changes there is nothing to save. */
  #pristine = "";

  /**
   * @param {string} name
   * @param {boolean} listed Whether its games are kept in the list of earlier games.
   */
  constructor(name, listed) {
    this.name = name;
    this.listed = listed;
  }

  get thinking() {
    return this.#owed !== undefined;
  }

  /**
   * Starts something new. A refusal is thrown, and leaves the old game in place.
   * @param {object} source
   */
  async open(source) {
    this.adopt(await call("tap", { call: "open", source }), !("game" in source));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} worthSaving Even before any move is made in it.
   * @param {Slot} slot
   */
  adopt(scene, worthSaving, slot = new Slot()) {
    this.#actions++;
    this.#slot = slot;
    this.#pristine = worthSaving ? "" : scene.state.sgf;
    this.#show(scene);
  }

  /**
   * Takes up a game again.
   * @param {State} state
   * @param {string} [key] Where it is saved.
   */
  async resume(state, key) {
    const slot = new Slot(key);
    this.adopt(await call("tap", { call: "play", state, request: { do: "look" } }), key !== undefined, slot);
  }

  /** Takes up what this tab had open before a reload, if anything. */
  async restore() {
    const { state, key } = thisTab.get(this.name, (open) => isState(open.state)) ?? {};
    if (state) await this.resume(state, key && savedGame(key)?.state.sgf === state.sgf ? key : undefined).catch(report);
  }

  /**
   * @param {Request} request
   * @param {(scene: Scene) => boolean} [wanted] Asked when its turn comes.
   * @returns {Promise<unknown>}
   */
  send(request, wanted) {
    if (request.do !== "look") this.#actions++;
    return this.#send(request, wanted);
  }

  /** @param {string[]} moves From the start. */
  go(moves) {
    return this.send({ do: "go", moves });
  }

  /**
   * Goes to a place, and then plays moves from it one by one.
   * @param {string[]} place
   * @param {string[]} moves
   */
  async demonstrate(place, moves) {
    const action = ++this.#actions;
    for (let count = 0; count <= moves.length && action === this.#actions; count++) {
      await this.#send({ do: "go", moves: [...place, ...moves.slice(0, count)] });
      await pause(count ? SHOWING_PAUSE : SHOWING_PAUSE / 2);
    }
  }

  /** Cuts the computer's thinking short. */
  hurry() {
    this.#owed?.stop.abort();
    if (this.scene) this.#reply(this.scene, 0.1);
  }

  /**
   * @param {Request} request
   * @param {(scene: Scene) => boolean} [wanted]
   * @returns {Promise<unknown>}
   */
  #send(request, wanted = () => true) {
    const run = async () => {
      const before = this.scene;
      if (!before || !wanted(before)) return;
      const lane = SEARCHES.includes(request.do) ? "search" : "tap";
      const showBusy = (/** @type {boolean} */ busy) => {
        if (busy === this.busy) return;
        this.busy = busy;
        shell.render();
      };
      const slow = setTimeout(showBusy, PATIENCE, true);
      const scene = await call(lane, { call: "play", state: before.state, request }).finally(() => {
        clearTimeout(slow);
        showBusy(false);
      });
      if (this.scene === before) this.#show(scene);
    };
    return (this.#queue = this.#queue.then(run).catch((error) => report(error, () => this.send(request))));
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.scene = scene;
    if (this.listed && scene.state.sgf !== this.#pristine) this.#slot.save(scene.state, scene.title);
    thisTab.set(this.name, { state: scene.state, key: this.#slot.key });
    // The computer does not move while the player is looking through earlier moves.
    const owed = scene.view.computer_to_move && scene.state.moves.length === scene.line.length;
    if (this.#owed?.key !== situation(scene) || !owed) {
      this.#owed?.stop.abort();
      this.#owed = undefined;
      if (owed) this.#reply(scene);
    }
    this.onscene(scene);
    shell.render();
  }

  /**
   * @param {Scene} scene
   * @param {number} [seconds]
   */
  async #reply(scene, seconds) {
    const owed = (this.#owed = { key: situation(scene), stop: new AbortController() });
    try {
      const asked = call(
        "search",
        { call: "play", state: scene.state, request: { do: "reply" }, seconds },
        owed.stop.signal,
      );
      const [next] = await Promise.all([asked, pause(REPLY_PAUSE)]);
      await this.#queue;
      if (this.#owed === owed) this.#show(next);
    } catch (error) {
      if (this.#owed !== owed) return;
      this.#owed = undefined;
      shell.render();
      report(error, () => this.send({ do: "look" }));
    }
  }
}

/** @param {Scene} scene */
function situation({ state }) {
  return [shell.language, shell.overlay, state.moves, state.sgf].join(" ");
}
