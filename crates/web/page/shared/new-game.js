// The form for a new game. It remembers the last choices.

import { boardFields } from "./board-choice.js";
import { dialog } from "./dialog.js";
import { field, html, select } from "./dom.js";
import { newSeed, shell, word } from "./shell.js";
import { kept } from "./storage.js";
import { FIRST_SETUP, startGame } from "./tables.js";

/** @import { Position } from "../../types/api.js" */

/** @param {Position} [position] A position to offer as the start. */
export function newGame(position) {
  /** @type {readonly string[]} */
  const last = kept.get("setup", (setup) => Array.isArray(setup) && setup.length === FIRST_SETUP.length) ?? FIRST_SETUP;
  const [lastBoard, lastWhite, lastBlack] = last;
  const board = boardFields(position ? "here" : lastBoard, position);
  const white = playerList(lastWhite);
  const black = playerList(lastBlack);
  const begin = async () => {
    await startGame({ game: { board: board.read(), players: [white.value, black.value], seed: newSeed() } });
    kept.set("setup", [position ? lastBoard : board.kind.value, white.value, black.value]);
  };
  const sides = html("div", { class: "row" }, field(word("white"), white), field(word("black"), black));
  dialog(word("new"), [...board.fields, sides], [word("begin"), begin]);
}

/** @param {string} chosen */
function playerList(chosen) {
  /** @type {[string, string][]} */
  const levels = shell.words.levels.map((level) => [String(level), `${word("level")} ${level}`]);
  return select([["human", word("human")], ...levels, ["best", word("best")]], chosen);
}
