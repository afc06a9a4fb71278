// Opens a game on the server.

import { call } from "../shared/shell.js";
import { createGame } from "./client.js";
import { visit } from "./places.js";
import { noteSeat } from "./seats.js";

/** @import { Board, Side, ClockTerms } from "../../types/api.js" */

/**
 * The position with which a board starts.
 * @param {Board} board
 */
export async function startOf(board) {
  const terms = { board, clock: null, fair: true, seed: 0 };
  const scene = await call({
    call: "open",
    source: { game: { ...terms, players: ["human", "human"], names: ["", ""] } },
  });
  return scene.view.position;
}

/**
 * @param {Board} board
 * @param {{ side: Side, name: string, clock: ClockTerms | null }} terms
 */
export async function invite(board, terms) {
  const { code, token } = await createGame({ position: await startOf(board), ...terms });
  noteSeat(code, { token, role: "player" });
  await visit(code);
}
