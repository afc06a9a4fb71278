// Finds the proven blunders of a class's games, one call at a time, and each move only once.

import { call } from "../../lib/calls.js";
import { language } from "../../lib/language.js";
import { Task } from "../../lib/task.js";

/** @import { Blunder, BoardView, Move, TableView } from "../../../types/api.js" */

export class Blunders {
  /** @type {Map<string, { language: string, moves: Move[], found: Blunder[] }>} */
  #judged = new Map();
  /** @type {Task<void>} */
  #judging = new Task({ isQuiet: true });

  /**
   * Takes the next game that has a new move. What fails is tried again once there is another move.
   * @param {TableView[]} tables
   */
  sync(tables) {
    const isBehind = (/** @type {TableView} */ { game, board }) =>
      board && this.#stillTrue(game, board).ply < board.moves.length;
    const { game, board } = (!this.#judging.isRunning && tables.find(isBehind)) || {};
    if (!game || !board) return;
    const { start, moves } = board;
    const { code } = language;
    const { ply, found } = this.#stillTrue(game, board);
    this.#judging.want(code + tables.map((table) => table.board?.moves.length) + game, async () => {
      const more = await call({ call: "blunders", start, moves, ply });
      this.#judged.set(game, { language: code, moves, found: [...found, ...more] });
    });
  }

  /**
   * The blunders that are known so far.
   * @param {string} game
   * @param {BoardView} board
   */
  in(game, board) {
    return this.#stillTrue(game, board).found;
  }

  /**
   * How many of the board's moves have been judged, and the blunders among them.
   * @param {string} game
   * @param {BoardView} board
   */
  #stillTrue(game, { moves }) {
    const known = this.#judged.get(game);
    let ply = 0;
    while (known?.language === language.code && ply < moves.length && moves[ply] === known.moves[ply]) ply++;
    return { ply, found: (known?.found ?? []).filter((blunder) => blunder.ply < ply) };
  }
}
