// Keeps a table in step with a game on the server. A move shows at once, and is sent until the server has answered.

import { Refusal, isPassing } from "../shared/backend.js";
import { report } from "../shared/notices.js";
import { Table } from "../shared/table.js";
import { sourceOf } from "./filing.js";
import { ServerClock } from "./server-clock.js";

/** @import { Room } from "./room.js" */
/** @import { GameView, Scene, State } from "../../types/api.js" */
/** @typedef {{ room: Room, move: string, ply: number, takebacks: number }} Sending */

const CONFLICT = 409;

export const table = new Table("together", "play");
export const clock = new ServerClock();

/**
 * @type {{ room: Room, game: GameView } | undefined} What the table shows, or is about to.
 */
let shown;
/**
 * The move that the server has not confirmed.
 * @type {Sending | undefined}
 */
let pending;

export function isSending() {
  return pending !== undefined;
}

/** @param {Room} room */
export function isMirrored(room) {
  return table.scene?.state.game.seed === room.code;
}

/**
 * Brings the table up to the room's view.
 * @param {Room} room
 */
export function mirror(room) {
  const game = room.view;
  if (game?.room !== "game" || room.passed.aborted) return;
  clock.set(game.clock);
  table.isLocked = game.winner !== null;
  if (
    pending?.room === room &&
    game.moves.length === pending.ply &&
    game.takebacks === pending.takebacks &&
    !game.winner
  )
    return;
  pending = undefined;
  const isSame = shown?.room === room && boardOf(shown.game) === boardOf(game);
  shown = { room, game };
  if (isSame) return;
  table.open(sourceOf(game)).catch((error) => {
    if (error instanceof DOMException) return;
    shown = undefined;
    report(error, { again: () => mirror(room), passed: room.passed });
  });
}

/**
 * All of a view that the table shows.
 * @param {GameView} game
 */
function boardOf({ moves, white, black, winner, reason, you }) {
  return JSON.stringify([moves, white, black, winner, reason, you]);
}

/**
 * @param {Scene} scene
 * @param {State} [before]
 */
table.onscene = ({ state }, before) => {
  const { moves, outcome } = state.game;
  if (!shown || !before || moves.length <= before.game.moves.length) return;
  const { room, game } = shown;
  const ply = moves.length - 1;
  shown = { room, game: { ...game, moves, winner: outcome?.winner ?? null, reason: outcome?.reason ?? null } };
  pending = { room, move: moves[ply], ply, takebacks: game.takebacks };
  send(pending);
};

/**
 * @param {Sending} sending
 * @returns {Promise<void>}
 */
async function send(sending) {
  if (pending !== sending) return;
  const { room, ...body } = sending;
  try {
    await room.act("moves", body);
  } catch (error) {
    if (isPassing(error)) return report(error, { again: () => send(sending), passed: room.passed });
    // If the game has moved on, the board is about to show how.
    if (!(error instanceof Refusal && error.status === CONFLICT)) report(error);
    if (pending === sending) pending = undefined;
    mirror(room);
  }
}
