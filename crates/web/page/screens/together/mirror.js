// Keeps a session in step with a game on the server. A move shows at once, and is sent until the server has answered.

import { Refusal, isPassing } from "../../lib/backend.js";
import { report, wasCalledOff } from "../../lib/notices.js";
import { sourceOf } from "../../rooms/filing.js";
import { Session } from "../../session/session.js";
import { ServerClock } from "./server-clock.js";

/** @import { Games } from "../../library/games.js" */
/** @import { Room } from "../../rooms/room.js" */
/** @import { GameView, Scene, State } from "../../../types/api.js" */
/** @typedef {{ room: Room, move: string, ply: number, takebacks: number }} Sending */

const CONFLICT = 409;

export class Mirror {
  clock = new ServerClock();

  /** @type {{ room: Room, game: GameView } | undefined} What the session shows, or is about to. */
  #shown;
  /**
   * The move that the server has not confirmed.
   * @type {Sending | undefined}
   */
  #pending;

  /** @param {Games} games */
  constructor(games) {
    this.session = new Session(games, { mode: "play" });
    this.session.onscene = (scene, before) => this.#noteMove(scene, before);
  }

  get isSending() {
    return this.#pending !== undefined;
  }

  /** @param {Room} room */
  shows({ view }) {
    return view?.room === "game" && this.session.id === view.id;
  }

  /**
   * Brings the session up to the room's view.
   * @param {Room} room
   */
  follow(room) {
    const game = room.view;
    if (game?.room !== "game" || room.passed.aborted) return;
    this.clock.set(game.clock);
    this.session.isLocked = game.winner !== null;
    const pending = this.#pending;
    const isAwaited =
      pending?.room === room && game.moves.length === pending.ply && game.takebacks === pending.takebacks;
    if (isAwaited && !game.winner) return;
    this.#pending = undefined;
    const isSame = this.#shown?.room === room && boardOf(this.#shown.game) === boardOf(game);
    this.#shown = { room, game };
    if (isSame) return;
    this.session.open(sourceOf(game)).catch((error) => {
      if (wasCalledOff(error)) return;
      this.#shown = undefined;
      report(error, { again: () => this.follow(room), passed: room.passed });
    });
  }

  /**
   * @param {Scene} scene
   * @param {State} [before]
   */
  #noteMove({ state }, before) {
    const { moves, outcome } = state.game;
    if (!this.#shown || !before || moves.length <= before.game.moves.length) return;
    const { room, game } = this.#shown;
    const ply = moves.length - 1;
    this.#shown = { room, game: { ...game, moves, winner: outcome?.winner ?? null, reason: outcome?.reason ?? null } };
    this.#pending = { room, move: moves[ply], ply, takebacks: game.takebacks };
    this.#send(this.#pending);
  }

  /**
   * @param {Sending} sending
   * @returns {Promise<void>}
   */
  async #send(sending) {
    if (this.#pending !== sending) return;
    const { room, ...body } = sending;
    try {
      await room.act("moves", body);
    } catch (error) {
      if (isPassing(error)) return report(error, { again: () => this.#send(sending), passed: room.passed });
      // If the game has moved on, the board is about to show how.
      if (!(error instanceof Refusal && error.status === CONFLICT)) report(error);
      if (this.#pending === sending) this.#pending = undefined;
      this.follow(room);
    }
  }
}

/**
 * All of a view that the session shows.
 * @param {GameView} game
 */
function boardOf({ moves, white, black, winner, reason, you }) {
  return JSON.stringify([moves, white, black, winner, reason, you]);
}
