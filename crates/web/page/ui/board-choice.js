// The choice of a board. The rarer boards stand apart, to be folded away.

import { call } from "../lib/calls.js";
import { language, word } from "../lib/language.js";
import { FIRST_GAME } from "../session/sessions.js";
import { field, numberInput, options, select, worded } from "./form.js";
import { row } from "./parts.js";

/** @import { Library } from "../library/library.js" */
/** @import { Board, Position } from "../../types/api.js" */
/** @typedef {"here" | "paper" | "standard" | "botzone" | "custom"} Kind */

const FIRST_CUSTOM_SIZE = { width: 6, height: 6, amazons: "1" };
const RARE = /** @type {const} */ (["botzone", "custom"]);

/**
 * The scene with which a board starts.
 * @param {Board} board
 * @param {AbortSignal} [signal]
 */
export function startOf(board, signal) {
  return call({ call: "open", source: { game: { ...FIRST_GAME, board, seed: 0 } } }, signal);
}

export class BoardChoice {
  /**
   * @param {Library} library
   * @param {string} kind
   * @param {Position} [here] It is offered as one more choice.
   */
  constructor(library, kind, here) {
    this.library = library;
    this.kind = /** @type {Kind} */ (kind);
    this.here = here;
    const isSize = (/** @type {any} */ size) => Number.isInteger(size.width) && Number.isInteger(size.height);
    /** @type {{ width: number | string, height: number | string, amazons: string }} */
    this.size = { ...(library.setting("size", isSize) ?? FIRST_CUSTOM_SIZE) };
  }

  get isRare() {
    return RARE.some((kind) => kind === this.kind);
  }

  /** @returns {Board} */
  get board() {
    const { kind, here, size } = this;
    if (kind === "here") return here ? { position: here } : "paper";
    if (kind !== "custom") return kind;
    return { custom: { size: `${Number(size.width)}x${Number(size.height)}`, four: size.amazons === "4" } };
  }

  /** The board, whose size is remembered for next time. */
  take() {
    const { width, height, amazons } = this.size;
    if (this.kind === "custom")
      this.library.setSetting("size", { width: Number(width), height: Number(height), amazons });
    return this.board;
  }

  usualView() {
    /** @type {Kind[]} */
    const kinds = this.here ? ["here", "paper", "standard"] : ["paper", "standard"];
    return options(word("board"), worded(kinds), this.kind, (kind) => (this.kind = kind));
  }

  rareView() {
    const { size } = this;
    const side = (/** @type {"width" | "height"} */ name) =>
      field(
        word(name),
        numberInput(size[name], (typed) => (size[name] = typed), 1, language.words.max_side),
      );
    const counts = ["1", "4"].map((value) => ({ value, look: value }));
    const amazons = field(
      word("amazons"),
      select(counts, size.amazons, (count) => (size.amazons = count)),
    );
    return [
      options(word("other-boards"), worded(RARE), this.kind, (kind) => (this.kind = kind)),
      this.kind === "custom" && row(side("width"), side("height"), amazons),
    ];
  }
}
