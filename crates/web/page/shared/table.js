// One session on the page. It sends requests in order, lets the computer think beside them, and saves what changes.
//
// A request runs on the scene that those before it have made. A thought is about one place in one game, and is dropped
// when the player leaves that place.

import { isPassing } from "./backend.js";
import { pause } from "./dom.js";
import { GameClock } from "./game-clock.js";
import { report, reportUnlessPassing } from "./notices.js";
import { Slot, contentOf, isSameGame, isState, savedGame } from "./saves.js";
import { call, shell } from "./shell.js";
import { thisTab } from "./storage.js";

/** @import { Mode, Move, Request, Scene, Source, State, Stored } from "../../types/api.js" */

/**
 * A request that sets the computer thinking. Taps do not wait for it.
 * @typedef {object} Thought
 * @property {Request} request
 * @property {number} [seconds] The time that it may take, if not the usual.
 * @property {string} place The game and the cursor that it is about.
 * @property {string} dress The language and the overlay that its answer will come in.
 * @property {boolean} announced Whether the player is told of it.
 * @property {AbortController} stop
 */

/** Times in milliseconds. The computer waits before its move, so that the player's own can be seen first. */
const REPLY_PAUSE = 750;
const PUNISHMENT_PAUSE = 1300;
const DEMONSTRATION_PAUSE = 900;
/** A shorter thought is not worth announcing. */
const PATIENCE = 500;
/** A server that has not answered a tap by then counts as lost. */
const TAP_PATIENCE = 15_000;
/** A finger that stays down for longer is charged on the clock like any other wait. */
const TAP_LENGTH = 500;
const HURRIED_SECONDS = 0.1;

export class Table {
  /** @type {Scene | undefined} */
  scene;
  /**
   * Hears each new scene, with the state before it if that was of the same session.
   * @type {(scene: Scene, before: State | undefined) => void}
   */
  onscene = () => {};
  clock = new GameClock();
  /** Whether the board is turned away from the side that it would face. */
  flipped = false;
  /** Whether the board is only to be looked at. */
  isLocked = false;

  /** @type {Slot | undefined} */
  #slot;
  /** The requests that wait their turn, and the way to drop them all. */
  #queue = { tail: Promise.resolve(), stop: new AbortController() };
  /** @type {Thought | undefined} */
  #thought;
  /** It is aborted when what has failed is no longer to be tried again. */
  #retry = new AbortController();
  /** It is aborted when something else is to be opened. */
  #opening = new AbortController();
  /** Another tab is playing this game, so the computer and the clock wait until the player comes here. */
  #isFollowing = false;
  /**
   * The call that was made ahead of its request.
   * @type {{ key: string, scene: Scene, at: number, answer: Promise<Scene> } | undefined}
   */
  #anticipated;
  /**
   * The first request that has failed on this scene. Only it is tried again: those after it were meant for scenes that
   * never came.
   * @type {Request | undefined}
   */
  #firstFailed;
  /** Counts the player's actions; a line that is being demonstrated stops at the next one. */
  #actions = 0;

  /**
   * @param {string} name Its key in the tab's storage.
   * @param {Mode} mode
   * @param {"game" | "record"} [listedAs] How it is kept among the earlier games, if at all.
   */
  constructor(name, mode, listedAs) {
    this.name = name;
    this.mode = mode;
    this.listedAs = listedAs;
    this.clock.onflag = () => this.send({ do: "look" });
    this.clock.onpause = (used) => this.#slot?.saveTimeUsed(used);
  }

  /** Whether the player should be told that the computer is thinking. */
  get thinking() {
    return this.#thought?.announced ?? false;
  }

  /** Where it is kept among the earlier games, once there is something to keep. */
  get key() {
    return this.#slot?.key;
  }

  /**
   * Starts something new. A refusal is thrown, and leaves the old session in place.
   * @param {Source} source
   */
  async open(source) {
    this.adopt(await call({ call: "open", source }, this.#beginOpening()));
  }

  /**
   * Takes up a stored session again.
   * @param {Stored} state
   * @param {string} [key] Where it is saved.
   * @param {boolean} follows Whether it is only to keep up with another tab.
   */
  async resume(state, key, follows = false) {
    const slot = this.#newSlot(key);
    const scene = await call({ call: "play", state, mode: this.mode, request: { do: "look" } }, this.#beginOpening());
    this.#replaceSession(slot);
    this.#setFollowing(follows);
    // This stores an older version in today's form, and counts as no change.
    this.#slot?.save(scene, scene.state);
    this.#show(scene, undefined, key ? savedGame(key)?.used : 0);
  }

  /** Takes up what this tab had open before a reload, if anything. */
  async restore() {
    const { state, key, flipped } = thisTab.get(this.name, (open) => isState(open.state)) ?? {};
    if (!state) return;
    const saved = key && savedGame(key);
    const isStillOurs = saved && contentOf(saved.state) === contentOf(state);
    await this.resume(state, isStillOurs ? key : undefined).catch(reportUnlessPassing);
    if (flipped) this.flip();
  }

  /**
   * Shows a session that has just been opened. A game is saved with its first move, and all else at once.
   * @param {Scene} scene
   * @param {{ key: string, state: State }} [saved] The saved game that it goes on from.
   */
  adopt(scene, saved) {
    this.#opening.abort();
    // A game on the server is opened anew with each of the other side's moves.
    const staysFlipped = this.flipped && scene.state.game.hosted && scene.state.game.id === this.scene?.state.game.id;
    this.#replaceSession(this.#newSlot(saved?.key));
    this.flipped = staysFlipped;
    this.mode = scene.state.mode;
    if (this.listedAs === "record" || scene.by_link || saved) this.#slot?.save(scene, saved?.state);
    this.#show(scene, undefined);
  }

  /** Leaves the table with no session. */
  clear() {
    this.#replaceSession(undefined);
    this.scene = undefined;
    thisTab.set(this.name, undefined);
  }

  flip() {
    this.flipped = !this.flipped;
    this.#remember();
    shell.render();
  }

  /**
   * From now on, moves on the board mean this.
   * @param {Mode} mode
   */
  switchTo(mode) {
    if (mode === this.mode && this.scene?.state.mode === mode) return Promise.resolve();
    this.#dropThought();
    this.#actions++;
    this.mode = mode;
    return this.#send({ do: "look" });
  }

  /**
   * @param {Request} request One that takes only a moment.
   * @param {(scene: Scene) => boolean} [wanted] Asked when its turn comes.
   */
  send(request, wanted) {
    if (request.do === "tap" && this.isLocked) return Promise.resolve();
    this.#setFollowing(false);
    if (request.do !== "look") this.#actions++;
    return this.#send(request, wanted);
  }

  /**
   * Changes the study. Unlike a tap it fails, so that the form with the player's words can stay open.
   * @param {Request} request
   */
  async edit(request) {
    this.#actions++;
    await this.#queue.tail;
    const { scene } = this;
    if (!scene) return;
    const next = await this.#ask(scene, this.mode, request, this.#queue.stop.signal);
    // The computer may have moved meanwhile, in a scene that the answer knows nothing of.
    if (this.scene !== scene) throw new Error("the scene has changed");
    this.#advance(next, true);
  }

  /**
   * Asks for the answer to a request that is likely to follow, such as a tap when the finger comes down. A call changes
   * nothing by itself, so no harm is done if it does not.
   * @param {Request} request
   */
  anticipate(request) {
    const { scene, mode } = this;
    if (!scene) return;
    const answer = this.#ask(scene, mode, request, this.#queue.stop.signal);
    answer.catch(() => {});
    this.#anticipated = { key: JSON.stringify([request, mode, dress()]), scene, at: performance.now(), answer };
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
      const isUnderWay = this.#thought?.request.do === help;
      if (!isUnderWay && (help === "finish" || help === "explain" || scene.can.hint)) this.#think(scene, { do: help });
    });
  }

  /** Cuts the computer's thinking short. */
  hurry() {
    if (this.scene?.can.hurry) this.#think(this.scene, { do: "reply" }, HURRIED_SECONDS);
  }

  /**
   * Goes to a place, and then shows moves from it one by one.
   * @param {Move[]} place
   * @param {Move[]} moves
   */
  async demonstrate(place, moves) {
    const action = ++this.#actions;
    for (let count = 0; count <= moves.length && action === this.#actions; count++) {
      await this.#send({ do: "go", moves: [...place, ...moves.slice(0, count)] });
      await pause(count ? DEMONSTRATION_PAUSE : DEMONSTRATION_PAUSE / 2);
    }
  }

  /** Takes over a game that it has only been following. */
  lead() {
    if (this.#isFollowing) this.send({ do: "look" });
  }

  /** @param {boolean} follows */
  #setFollowing(follows) {
    if (follows !== this.#isFollowing) this.clock.hold("following", follows);
    this.#isFollowing = follows;
  }

  #beginOpening() {
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }

  /** @param {string} [key] */
  #newSlot(key) {
    return this.listedAs && new Slot(this.listedAs === "record", key);
  }

  /**
   * Nothing that the old session has begun goes on, or is waited for.
   * @param {Slot | undefined} slot
   */
  #replaceSession(slot) {
    this.#dropQueue();
    this.#dropThought();
    this.#retry.abort();
    this.clock.leave();
    this.#slot = slot;
    this.#setFollowing(false);
    this.flipped = false;
  }

  #dropQueue() {
    this.#actions++;
    this.#queue.stop.abort();
    this.#queue = { tail: Promise.resolve(), stop: new AbortController() };
  }

  #dropThought() {
    this.#thought?.stop.abort();
    this.#thought = undefined;
  }

  /**
   * Runs a step after all those before it, on the scene of that moment.
   * @param {(scene: Scene, dropped: AbortSignal) => Promise<void> | void} step It must not fail.
   */
  #enqueue(step) {
    const queue = this.#queue;
    const dropped = queue.stop.signal;
    queue.tail = queue.tail.then(() => (this.scene && !dropped.aborted ? step(this.scene, dropped) : undefined));
    return queue.tail;
  }

  /**
   * @param {Request} request
   * @param {(scene: Scene) => boolean} [wanted]
   * @returns {Promise<void>}
   */
  #send(request, wanted = () => true) {
    const mode = this.mode;
    return this.#enqueue(async (scene, dropped) => {
      if (!wanted(scene)) return;
      try {
        const next = await this.#ask(scene, mode, request, dropped);
        if (!dropped.aborted) this.#advance(request.do === "look" ? withHintOf(scene, next) : next);
      } catch (error) {
        if (dropped.aborted) return;
        // The taps behind this one were meant for the scene that it would have made.
        this.#dropQueue();
        const first = isPassing(error) ? (this.#firstFailed ??= request) : request;
        this.#offerAgain(error, () => this.send(mode === this.mode ? first : { do: "look" }));
      }
    });
  }

  /**
   * @param {Scene} scene
   * @param {Mode} mode
   * @param {Request} request One that takes only a moment.
   * @param {AbortSignal} dropped
   */
  #ask(scene, mode, request, dropped) {
    const early = this.#anticipated;
    this.#anticipated = undefined;
    const isSame = early?.scene === scene && early.key === JSON.stringify([request, mode, dress()]);
    if (isSame && performance.now() - early.at < TAP_LENGTH) return early.answer;
    const { used } = this.clock;
    return call({ call: "play", state: scene.state, mode, request, used }, dropped, { patience: TAP_PATIENCE });
  }

  /**
   * @param {Scene} scene
   * @param {Request} request
   * @param {number} [seconds]
   */
  async #think(scene, request, seconds) {
    this.#dropThought();
    const isMove = request.do === "reply" && scene.view.owed === "move";
    /** @type {Thought} */
    const thought = {
      request,
      seconds,
      place: placeOf(scene),
      dress: dress(),
      announced: isMove,
      stop: new AbortController(),
    };
    this.#thought = thought;
    const announcing = setTimeout(() => {
      thought.announced = true;
      shell.render();
    }, PATIENCE);
    try {
      const { used } = this.clock;
      const answer = call({ call: "play", state: scene.state, request, seconds, used }, thought.stop.signal);
      const wait = request.do === "reply" && scene.view.owed === "punishment" ? PUNISHMENT_PAUSE : 0;
      const [next] = await Promise.all([answer, pause(isMove ? REPLY_PAUSE : wait)]);
      this.#conclude(thought, next);
    } catch (error) {
      if (this.#thought !== thought) return;
      this.#thought = undefined;
      this.#offerAgain(error, () => this.#think(scene, request, seconds).finally(shell.render));
      shell.render();
    } finally {
      clearTimeout(announcing);
    }
  }

  /**
   * Shows a thought's answer, unless a request before it in the queue makes it out of date.
   * @param {Thought} thought
   * @param {Scene} next
   */
  async #conclude(thought, next) {
    // If that request fails, the queue is dropped, and the answer joins the next one.
    while (this.#thought === thought) {
      await this.#enqueue(() => {
        if (this.#thought !== thought) return;
        this.#thought = undefined;
        this.#advance(next);
      });
    }
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} again It holds only until the scene changes or something else fails.
   */
  #offerAgain(error, again) {
    this.#retry.abort();
    this.#retry = new AbortController();
    this.clock.hold("offline", true);
    report(error, { again, passed: this.#retry.signal });
  }

  /**
   * Goes on to the next scene of the same session.
   * @param {Scene} scene
   */
  #advance(scene, isWritten = false) {
    const before = this.scene?.state;
    this.#slot?.save(scene, before, isWritten);
    this.#show(scene, before);
  }

  /**
   * @param {Scene} scene
   * @param {State | undefined} before
   * @param {number} [used] For a session that is taken up again: the milliseconds of its turn that are gone.
   */
  #show(scene, before, used = 0) {
    this.scene = scene;
    this.#firstFailed = undefined;
    this.#retry.abort();
    this.clock.follow(scene, before && isSameGame(before, scene.state) ? undefined : used);
    this.#remember();

    if (this.#thought?.place !== placeOf(scene)) this.#dropThought();
    if (this.#thought && this.#thought.dress !== dress())
      this.#think(scene, this.#thought.request, this.#thought.seconds);
    const isAwake = scene.state.mode === this.mode && !this.#isFollowing;
    if (!this.#thought && scene.view.owed && isAwake) this.#think(scene, { do: "reply" });
    this.onscene(scene, before);
    shell.render();
  }

  #remember() {
    if (this.scene) thisTab.set(this.name, { state: this.scene.state, key: this.key, flipped: this.flipped });
  }
}

/** @param {Scene} scene */
function placeOf({ state }) {
  return JSON.stringify([state.game, state.mode, state.cursor]);
}

/**
 * A hint is given once, so it stays on show through another look at the same place, in the same words.
 * @param {Scene} scene
 * @param {Scene} next
 * @returns {Scene}
 */
function withHintOf(scene, next) {
  const isSame = placeOf(scene) === placeOf(next) && scene.view.status === next.view.status;
  if (!isSame || !scene.hint || next.hint) return next;
  return { ...next, hint: scene.hint, view: { ...next.view, messages: scene.view.messages } };
}

function dress() {
  return `${shell.language} ${shell.overlay}`;
}
