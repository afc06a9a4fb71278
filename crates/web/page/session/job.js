// The engine's job in a session: its move, a verdict, or some help. Taps do not wait for it.

import { language } from "../lib/language.js";
import { redraw } from "../lib/redraw.js";
import { Task, pause } from "../lib/task.js";

/** @import { Overlay, Request, Scene } from "../../types/api.js" */

/** In milliseconds. The computer waits before it answers, so that the player's own move can be seen first. */
const PAUSES = { move: 750, punishment: 1300, verdict: 0 };
/** A shorter job is not worth announcing. */
const PATIENCE = 500;

/**
 * All that a job's answer depends on, but for its words and marks.
 * @param {Scene} scene
 */
export function placeOf({ state }) {
  return JSON.stringify([state.game, state.study, state.mode, state.cursor]);
}

export class Job {
  /** @type {Task<void>} */
  #task = new Task();
  /** @type {{ request: Request, seconds?: number, place: string, wording: string, isAnnounced: boolean } | undefined} */
  #current;

  /**
   * @param {(scene: Scene, request: Request, signal: AbortSignal, seconds?: number) => Promise<Scene>} ask
   * @param {(next: Scene, signal: AbortSignal) => Promise<unknown>} conclude Takes the answer, unless it is called off.
   */
  constructor(ask, conclude) {
    this.ask = ask;
    this.conclude = conclude;
  }

  /** What is being worked on. */
  get request() {
    return this.#current?.request.do;
  }

  /** Whether the player should be told that the computer is thinking. */
  get isAnnounced() {
    return this.#task.isRunning && Boolean(this.#current?.isAnnounced);
  }

  /**
   * @param {Scene} scene
   * @param {Overlay} overlay
   * @param {Request} request
   * @param {number} [seconds] The time that it may take, if not the usual.
   */
  start(scene, overlay, request, seconds) {
    const owed = request.do === "reply" ? scene.view.owed : null;
    const job = {
      request,
      seconds,
      place: placeOf(scene),
      wording: language.code + overlay,
      isAnnounced: owed === "move",
    };
    this.#current = job;
    this.#task.start(job.place, async (signal) => {
      const announcing = setTimeout(() => {
        job.isAnnounced = true;
        redraw();
      }, PATIENCE);
      const answer = this.ask(scene, request, signal, seconds).finally(() => clearTimeout(announcing));
      const [next] = await Promise.all([answer, pause(owed ? PAUSES[owed] : 0)]);
      await this.conclude(next, signal);
    });
    redraw();
  }

  /**
   * Drops a job that is about another place, and starts again one whose answer would come in other words.
   * @param {Scene} scene
   * @param {Overlay} overlay
   */
  follow(scene, overlay) {
    const job = this.#current;
    if (job?.place !== placeOf(scene)) this.cancel();
    else if (job.wording !== language.code + overlay) this.start(scene, overlay, job.request, job.seconds);
  }

  cancel() {
    this.#task.cancel();
    this.#current = undefined;
  }
}
