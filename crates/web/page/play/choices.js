// What was last chosen for a new game, and the terms that such choices make.

import { timeControlOf } from "../shared/game-fields.js";
import { kept } from "../shared/storage.js";

/** @import { Board, Side, Terms } from "../../types/api.js" */

/**
 * @typedef {object} Choices
 * @property {string} board
 * @property {"computer" | "here" | "online" | "link"} against
 * @property {string} character The opponent's code.
 * @property {string} standIn The code of whoever plays the player's side: "human", or a character's.
 * @property {Side} colour
 * @property {string} name
 * @property {string} otherName
 * @property {boolean} timed
 * @property {number} minutes
 * @property {number} increment In seconds.
 * @property {boolean} fair
 */

/** @type {Choices} */
const FIRST_CHOICES = {
  board: "paper",
  against: "computer",
  character: "1",
  standIn: "human",
  colour: "white",
  name: "",
  otherName: "",
  timed: false,
  minutes: 5,
  increment: 3,
  fair: false,
};

/** @returns {Choices} */
export function lastChoices() {
  return { ...FIRST_CHOICES, ...(kept.get("new-game", (choices) => typeof choices === "object") ?? olderChoices()) };
}

/** The first release kept the board and the two players. */
function olderChoices() {
  const setup = kept.get("setup", Array.isArray);
  if (!setup) return {};
  const [board, white, black] = setup;
  if (black !== "human") return { board, standIn: white, character: black };
  return white === "human" ? { board, against: "here" } : { board, colour: "black", character: white };
}

/** @param {Partial<Choices>} choices */
export function remember(choices) {
  kept.set("new-game", { ...lastChoices(), ...choices });
}

/**
 * @param {Choices} choices
 * @param {Board} board
 * @returns {Terms}
 */
export function termsOf({ against, colour, ...choices }, board) {
  const own = against === "computer" ? choices.standIn : "human";
  const other = { computer: choices.character, here: "human", online: "elsewhere", link: "elsewhere" }[against];
  const ownName = own === "human" ? choices.name : "";
  const otherName = against === "computer" ? "" : choices.otherName;
  const isWhite = colour === "white" || against === "here";
  return {
    board,
    players: isWhite ? [own, other] : [other, own],
    names: isWhite ? [ownName, otherName] : [otherName, ownName],
    clock: against === "link" ? null : timeControlOf(choices),
    fair: choices.fair,
  };
}
