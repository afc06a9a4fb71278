// How the player likes the page to look and sound, and what they last chose for a new game.

/** @import { Library } from "./library.js" */
/** @import { Side } from "../../types/api.js" */

/**
 * @typedef {object} GameChoices
 * @property {string} board
 * @property {"computer" | "here" | "online" | "link"} against
 * @property {string} character The opponent's code.
 * @property {Side} colour
 * @property {string} name
 * @property {string} otherName
 * @property {boolean} timed
 * @property {number | string} minutes
 * @property {number | string} increment In seconds.
 * @property {boolean} fair
 */

/** The first of each is the default. */
export const CHOICES = {
  look: ["auto", "notebook", "chequered"],
  theme: ["auto", "light", "dark"],
  sound: ["on", "off"],
  talk: ["on", "off"],
};

/** @type {GameChoices} */
const FIRST_GAME_CHOICES = {
  board: "paper",
  against: "computer",
  character: "1",
  colour: "white",
  name: "",
  otherName: "",
  timed: false,
  minutes: 5,
  increment: 3,
  fair: false,
};

export class Preferences {
  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /**
   * @param {keyof typeof CHOICES} name
   * @returns {string}
   */
  get(name) {
    return this.library.setting(name, (choice) => CHOICES[name].includes(choice)) ?? CHOICES[name][0];
  }

  /** @param {boolean} small Whether the board is of a notebook's size. */
  lookOf(small) {
    const usual = small ? "notebook" : "chequered";
    return this.get("look") === "auto" ? usual : this.get("look");
  }

  /** @returns {GameChoices} */
  gameChoices() {
    return { ...FIRST_GAME_CHOICES, ...this.library.setting("new-game", (choices) => typeof choices === "object") };
  }

  /** @param {Partial<GameChoices>} choices */
  rememberGame(choices) {
    return this.library.change("setting/new-game", (present) => ({ ...present, ...choices }));
  }
}
