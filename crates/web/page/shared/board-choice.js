// The controls for choosing a board.

import { field, html, numberInput, select } from "./dom.js";
import { shell, word } from "./shell.js";

/** @import { Board, Position, Preset } from "../../types/api.js" */

const FIRST_CUSTOM_SIDE = 6;

/**
 * The fields, the list of kinds among them, and a way to read them.
 * @param {string} chosen
 * @param {Position} [position] Offered as one more choice.
 */
export function boardFields(chosen, position) {
  /** @type {("here" | Preset | "custom")[]} */
  const names = [...shell.words.presets, "custom"];
  if (position) names.unshift("here");
  const kind = select(
    names.map((name) => [name, word(name)]),
    chosen,
  );
  const width = numberInput(FIRST_CUSTOM_SIDE, 1, shell.words.max_side);
  const height = numberInput(FIRST_CUSTOM_SIDE, 1, shell.words.max_side);
  const amazons = select(
    ["1", "4"].map((count) => [count, count]),
    "1",
  );
  const custom = html(
    "div",
    { class: "row", hidden: chosen !== "custom" },
    field(word("width"), width),
    field(word("height"), height),
    field(word("amazons"), amazons),
  );
  kind.addEventListener("change", () => (custom.hidden = kind.value !== "custom"));

  /** @returns {Board} */
  const read = () => {
    if (position && kind.value === "here") return { position };
    if (kind.value !== "custom") return /** @type {Preset} */ (kind.value);
    return { custom: { size: `${width.value}x${height.value}`, four: amazons.value === "4" } };
  };
  return { fields: [field(word("board"), kind), custom], kind, read };
}
