// One game, lesson or puzzle on a board. It carries out requests in order, each on the scene that those before it have
// made, and lets the engine think beside them.

import { Refusal } from "../lib/backend.js";
import { call } from "../lib/calls.js";
import { report, reportUnlessPassing } from "../lib/notices.js";
import { redraw } from "../lib/redraw.js";
import { pause } from "../lib/task.js";
import { cursorAt, idOf, stateOf } from "../library/games.js";
import { Binding, bookmarkOf, stateAt } from "./binding.js";
import { GameClock } from "./clock.js";
import { halfAfterTap, withHalf } from "./half-move.js";
import { Job, placeOf } from "./job.js";

/** @import { Games, Saved } from "../library/games.js" */
/** @import { Mode, Move, Overlay, Request, Scene, Source, Square, State } from "../../types/api.js" */

/** Times in milliseconds. */
const DEMONSTRATION_PAUSE = 900;
/** A server that has not answered a tap by then counts as lost. */
const TAP_PATIENCE = 15_000;
const HURRIED_SECONDS = 0.1;
/** @type {Request} */
const LOOK = { do: "look" };

export class Session {
  /** @type {Scene | undefined} */
  scene;
  /**
   * Hears each new scene once it is stored, with the state before it if that was of the same session.
   * @type {(scene: Scene, before: State | undefined) => void}
   */
  onscene = () => {};
  /** @type {Overlay} */
  overlay = "none";
  /** Whether the board is turned away from the side that it would face. */
  flipped = false;
  /** Whether the board is only to be looked at. */
  isLocked = false;

  #binding;
  #job;
  /** The requests that wait their turn, and the way to drop them all. */
  #queue = { tail: Promise.resolve(), stop: new AbortController() };
  /** What is being opened is aborted when something else is to be opened. */
  #opening = new AbortController();
  /** Counts the player's actions; a line that is being demonstrated stops at the next one. */
  #actions = 0;

  /**
   * @param {Games} games
   * @param {object} settings
   * @param {Mode} settings.mode
   * @param {string} [settings.name] Its key in the tab's storage, if it is to outlast a reload.
   * @param {"game" | "record"} [settings.keptAs] How the library holds its game, if at all.
   */
  constructor(games, { mode, name, keptAs }) {
    this.games = games;
    this.mode = mode;
    this.name = name;
    this.clock = new GameClock(games, () => this.look());
    this.#binding = keptAs && new Binding(games, keptAs === "record");
    this.#job = new Job(
      (scene, request, signal, seconds) => this.#ask(scene.state, request, signal, { seconds, patience: undefined }),
      (next, signal) => this.#enqueue(async (_, dropped) => signal.aborted || this.#conclude(next, dropped)),
    );
  }

  /** The identity of its game. */
  get id() {
    return this.scene?.state.game.id;
  }

  /** Whether the player should be told that the computer is thinking. */
  get isThinking() {
    return this.#job.isAnnounced;
  }

  /**
   * Starts something new. A refusal is thrown, and leaves the old scene in place.
   * @param {Source} source
   */
  async open(source) {
    await this.adopt(await call({ call: "open", source }, this.#beginOpening(), { overlay: this.overlay }));
  }

  /**
   * Shows something that has just been opened, and that the library does not have.
   * @param {Scene} scene
   */
  adopt(scene) {
    this.mode = scene.state.mode;
    this.#replace(scene);
    return this.#enqueue(async () => {
      await this.#binding?.save(scene);
      this.onscene(scene, undefined);
    });
  }

  /**
   * Takes up a game of the library.
   * @param {Saved} saved
   * @param {State} state Where in it, if not at its end.
   * @param {Scene["view"]["messages"]} messages What there is to say of its opening.
   */
  async resume(saved, state = stateOf(saved, this.mode), messages = []) {
    const scene = await this.#ask(state, LOOK, this.#beginOpening(), { used: undefined });
    this.#binding?.restOn(saved);
    this.#replace({ ...scene, view: { ...scene.view, messages: [...scene.view.messages, ...messages] } });
  }

  /** Takes up what this tab had open before a reload, if anything. */
  async restore() {
    const open = this.name && this.games.library.tab.get(this.name);
    const saved = this.games.get(open?.bookmark?.id);
    try {
      if (saved) await this.resume(saved, stateAt(saved, open.bookmark));
      else if (open?.state) this.#replace(await this.#ask(open.state, LOOK, this.#beginOpening()));
    } catch (error) {
      reportUnlessPassing(error);
    }
    if (this.scene && open?.flipped) this.flip();
  }

  /** Leaves it with nothing open. */
  clear() {
    this.#replace(undefined);
    if (this.name) this.games.library.tab.set(this.name, undefined);
  }

  flip() {
    this.flipped = !this.flipped;
    this.#remember();
    redraw();
  }

  /**
   * From now on, moves on the board mean this.
   * @param {Mode} mode
   */
  async switchTo(mode) {
    if (mode === this.mode && this.scene?.state.mode === mode) return;
    this.#job.cancel();
    this.#actions++;
    this.mode = mode;
    await this.#enqueue((_, dropped) => this.#carryOut(LOOK, dropped), { throws: true });
  }

  /** @param {Overlay} overlay */
  showOverlay(overlay) {
    this.overlay = overlay;
    return this.look();
  }

  /** Gets the scene anew, as after a change of language. */
  look() {
    return this.#enqueue((_, dropped) => this.#carryOut(LOOK, dropped));
  }

  /** Shows what another tab has done to the game, if anything. */
  follow() {
    const isBehind = this.scene && this.#binding?.newer(this.scene.state);
    return isBehind ? this.#enqueue((_, dropped) => this.#catchUp(dropped)) : Promise.resolve();
  }

  /** The scene once all requests are answered, of the game as the library has it now. For what leaves the page. */
  async current() {
    const step = async (/** @type {Scene} */ { state }, /** @type {AbortSignal} */ dropped) => {
      if (this.#binding) await this.games.refresh(idOf(state.game));
      await this.#catchUp(dropped);
    };
    await this.#enqueue(step, { throws: true });
    return /** @type {Scene} */ (this.scene);
  }

  /** @param {Request} request One that takes only a moment. */
  send(request) {
    this.#actions++;
    return this.#enqueue(async (scene, dropped) => {
      const dropsHalf = scene.choices && scene.view.half && (request.do === "cancel" || request.do === "undo");
      if (dropsHalf) this.#show(withHalf(scene, null));
      else await this.#carryOut(request, dropped);
    });
  }

  /**
   * @param {Square} square
   * @param {Square} [from] For the end of a drag: it counts only if this amazon is the chosen one.
   */
  tap(square, from) {
    this.#actions++;
    return this.#enqueue(async (scene, dropped) => {
      const isAstray = from && (scene.view.half?.from !== from || scene.view.half.to);
      if (this.isLocked || isAstray) return;
      const half = halfAfterTap(scene, square);
      if (half === undefined) await this.#carryOut({ do: "tap", square }, dropped);
      else this.#show(withHalf(scene, half));
    });
  }

  /**
   * Changes the study at a place. Unlike a tap it fails, so that the form with the player's words can stay open.
   * @param {Request} request
   * @param {Move[]} place
   */
  async edit(request, place) {
    this.#actions++;
    await this.#enqueue((_, dropped) => this.#carryOut(request, dropped, place), { throws: true });
    const refusal = this.scene?.view.messages.find(({ tone }) => tone === "refusal");
    if (refusal) throw new Refusal(refusal.text);
  }

  /** @param {Move[]} moves From the start. */
  go(moves) {
    return this.send({ do: "go", moves });
  }

  /**
   * Asks for the computer's help, once the requests before it are answered.
   * @param {"hint" | "answer" | "explain" | "finish"} help
   */
  ask(help) {
    this.#actions++;
    this.#enqueue((scene) => {
      const isPossible = help === "finish" || help === "explain" || scene.can[help];
      if (isPossible && this.#job.request !== help) this.#job.start(scene, this.overlay, { do: help });
    });
  }

  /** Cuts the computer's thinking short. */
  hurry() {
    if (this.scene?.can.hurry) this.#job.start(this.scene, this.overlay, { do: "reply" }, HURRIED_SECONDS);
  }

  /**
   * Goes to a place, and then shows moves from it one by one.
   * @param {Move[]} place
   * @param {Move[]} moves
   */
  async demonstrate(place, moves) {
    for (let count = 0; count <= moves.length; count++) {
      const going = this.go([...place, ...moves.slice(0, count)]);
      const action = this.#actions;
      await going;
      await pause(count ? DEMONSTRATION_PAUSE : DEMONSTRATION_PAUSE / 2);
      if (action !== this.#actions) return;
    }
  }

  #beginOpening() {
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }

  /**
   * Nothing that the old scene has begun goes on, or is waited for.
   * @param {Scene | undefined} scene
   */
  #replace(scene) {
    this.#opening.abort();
    this.#dropQueue();
    this.#job.cancel();
    // A game on the server is opened anew with each of the other side's moves.
    this.flipped &&= Boolean(scene?.state.game.hosted) && scene?.state.game.id === this.id;
    this.#show(scene);
  }

  #dropQueue() {
    this.#actions++;
    this.#queue.stop.abort();
    this.#queue = { tail: Promise.resolve(), stop: new AbortController() };
  }

  /**
   * Runs a step after all those before it, on the scene of that moment. If it fails, those behind it are dropped, since
   * they were meant for the scene that it would have made.
   * @param {(scene: Scene, dropped: AbortSignal) => unknown} step
   * @param {{ throws?: boolean }} settings Whether the caller is to get a failure, and not the player.
   * @returns {Promise<void>}
   */
  #enqueue(step, { throws = false } = {}) {
    const queue = this.#queue;
    const dropped = queue.stop.signal;
    const done = queue.tail.then(async () => {
      if (this.scene && !dropped.aborted) await step(this.scene, dropped);
    });
    queue.tail = done.catch((error) => {
      if (dropped.aborted) return;
      this.#dropQueue();
      // An answer of the engine's may have been among them.
      this.#job.cancel();
      this.#show(this.scene);
      if (!throws) report(error);
    });
    return throws ? done : queue.tail;
  }

  /**
   * @param {State} state
   * @param {Request} request
   * @param {AbortSignal} signal
   * @param {{ used?: number, seconds?: number, patience?: number }} settings
   */
  #ask(state, request, signal, settings = {}) {
    const { used, seconds, patience } = { used: this.clock.used, patience: TAP_PATIENCE, ...settings };
    const { mode, overlay } = this;
    return call({ call: "play", state, mode, request, used, seconds }, signal, { overlay, patience });
  }

  /**
   * Carries out a request on the game as the library has it. One that was meant for a position from which the game has
   * moved on is dropped, unless it names its place.
   * @param {Request} request
   * @param {AbortSignal} dropped
   * @param {Move[]} [place]
   */
  async #carryOut(request, dropped, place) {
    for (let isDone = false; !isDone;) {
      const hasMoved = await this.#catchUp(dropped);
      if (hasMoved && !place) return;
      const scene = /** @type {Scene} */ (this.scene);
      const next = await this.#ask(place ? { ...scene.state, cursor: cursorAt(place) } : scene.state, request, dropped);
      isDone = dropped.aborted || (await this.#commit(request === LOOK ? withHintOf(scene, next) : next, dropped));
    }
  }

  /**
   * @param {Scene} next The engine's answer.
   * @param {AbortSignal} dropped
   */
  async #conclude(next, dropped) {
    this.#job.cancel();
    if (!(await this.#commit(next, dropped))) await this.#catchUp(dropped);
  }

  /**
   * Shows the next scene at once, and stores it. If another tab was first, the scene before comes back.
   * @param {Scene} next
   * @param {AbortSignal} dropped
   */
  async #commit(next, dropped) {
    const before = /** @type {Scene} */ (this.scene);
    this.#show(next);
    const isStored = (await this.#binding?.save(next, before.state)) ?? true;
    if (dropped.aborted) return true;
    if (isStored) this.onscene(next, before.state);
    else this.#show(before);
    return isStored;
  }

  /**
   * Shows the game as the library has it. Returns whether it had been played on.
   * @param {AbortSignal} dropped
   */
  async #catchUp(dropped) {
    const newer = this.scene && this.#binding?.newer(this.scene.state);
    if (!newer) return false;
    const scene = await this.#ask(newer.state, LOOK, dropped, { used: undefined });
    if (dropped.aborted) return true;
    this.#binding?.restOn(newer.saved);
    this.#show(scene);
    return newer.hasMoved;
  }

  /** @param {Scene | undefined} scene */
  #show(scene) {
    this.scene = scene;
    this.clock.follow(scene);
    redraw();
    if (!scene) return;
    this.#remember();
    this.#job.follow(scene, this.overlay);
    const isOwed = scene.view.owed && scene.state.mode === this.mode;
    if (isOwed && !this.#job.request) this.#job.start(scene, this.overlay, { do: "reply" });
  }

  #remember() {
    const state = this.scene?.state;
    if (!state || !this.name) return;
    const open = this.#binding ? { bookmark: bookmarkOf(state) } : { state };
    this.games.library.tab.set(this.name, { ...open, flipped: this.flipped });
  }
}

/**
 * A hint is given once, so it stays on show through another look at the same place, in the same words.
 * @param {Scene} scene
 * @param {Scene} next
 * @returns {Scene}
 */
function withHintOf(scene, next) {
  const isSame = placeOf(scene) === placeOf(next) && scene.view.status === next.view.status;
  if (!isSame || scene.state.cursor.hints === 0 || next.hint) return next;
  return { ...next, hint: scene.hint, view: { ...next.view, messages: scene.view.messages } };
}
