// Shows and sounds what has happened between two scenes: a step, a shot, a refusal, a win.

import { celebrate, endCelebration } from "../board/celebration.js";
import { FLIGHT, SLIDE, shoot, slide } from "../board/motion.js";
import { playSound } from "../board/sound.js";

/** @import { Board } from "../board/board.js" */
/** @import { Scene } from "../../types/api.js" */

/**
 * @param {Board} board It shows `after` already.
 * @param {Scene} before
 * @param {Scene} after
 * @param {string} dragged The two squares of a step that the player has carried out by hand.
 */
export function dramatise(board, before, after, dragged) {
  if (!after.finale) endCelebration(board);
  const delay = showMove(board, before, after, dragged);
  const tones = after.view.messages.map(({ tone }) => tone);
  const isSameGame = before.state.game.id === after.state.game.id;
  if (after.finale && isSameGame && !before.state.game.outcome) {
    const face = after.view.winner && after.players[after.view.winner].face;
    celebrate(board, { ...after.finale, face, trapped: after.trap?.amazons[0] }, delay);
    playSound(after.finale.won ? "win" : "loss", delay);
  } else if (tones.includes("praise") && !before.view.task?.done) {
    playSound("praise", delay);
  } else if (after.view.task?.missed && !before.view.task?.missed) {
    playSound("refusal", delay);
  } else if (tones.includes("refusal")) {
    playSound("refusal");
  }
}

/**
 * @param {Board} board
 * @param {Scene} before
 * @param {Scene} after
 * @param {string} dragged
 * @returns {number} The milliseconds that it takes.
 */
function showMove(board, before, after, dragged) {
  const stepped = before.view.half?.to;
  const { half } = after.view;
  const { last } = after;
  const added = after.view.ply - before.view.ply;
  if (half?.to && half.to !== stepped) {
    if (dragged !== half.from + half.to) slide(board, half.from, half.to);
    playSound("step");
    return SLIDE;
  }
  if (!last?.arrow || added <= 0 || before.state.game.start !== after.state.game.start) return 0;
  const slides = !(stepped && added === 1);
  const delay = slides ? SLIDE : 0;
  if (slides) {
    slide(board, last.from, last.to);
    playSound("step");
  }
  shoot(board, last.to, last.arrow, delay);
  playSound("shot", delay);
  return delay + FLIGHT;
}
