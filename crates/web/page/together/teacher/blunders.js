// Finds the proven blunders of a class's games, one call at a time, and each move only once.

import { call, shell } from "../../shared/shell.js";

/** @import { Blunder, BoardView, Move } from "../../../types/api.js" */

/** @type {Map<string, { language: string, moves: Move[], found: Blunder[] }>} */
const judged = new Map();
/** @type {Map<string, BoardView>} */
const waiting = new Map();
let isWorking = false;

/**
 * Those that are known so far. The rest are drawn when they come.
 * @param {string} game
 * @param {BoardView} board
 */
export function blundersIn(game, board) {
  const { ply, found } = stillTrue(game, board);
  if (ply < board.moves.length) {
    waiting.set(game, board);
    work();
  }
  return found;
}

/**
 * How many of the board's moves have been judged, and the blunders among them.
 * @param {string} game
 * @param {BoardView} board
 */
function stillTrue(game, { moves }) {
  const known = judged.get(game);
  let ply = 0;
  while (known?.language === shell.language && ply < moves.length && moves[ply] === known.moves[ply]) ply++;
  return { ply, found: (known?.found ?? []).filter((blunder) => blunder.ply < ply) };
}

async function work() {
  if (isWorking) return;
  isWorking = true;
  for (const [game, board] of waiting) {
    waiting.delete(game);
    const { start, moves } = board;
    const { language } = shell;
    const { ply, found } = stillTrue(game, board);
    if (ply === moves.length) continue;
    // What fails is asked for again when the boards are next drawn.
    const more = await call({ call: "blunders", start, moves, ply }).catch(() => undefined);
    if (more) judged.set(game, { language, moves, found: [...found, ...more] });
    if (more?.length) shell.render();
  }
  isWorking = false;
}
