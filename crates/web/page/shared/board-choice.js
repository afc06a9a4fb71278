// The controls for choosing a board. The rarer boards stand apart, to be folded away.

import { applies, field, numberInput, options, part, row, select } from "./forms.js";
import { sizeOf } from "./ladder.js";
import { shell, word } from "./shell.js";
import { kept } from "./storage.js";

/** @import { Board, Scene } from "../../types/api.js" */
/** @typedef {"here" | "paper" | "standard" | "botzone" | "custom"} Kind */

const FIRST_CUSTOM_SIZE = { width: 6, height: 6, amazons: "1" };
const PRESET_SIZES = { paper: "5x5", standard: "10x10", botzone: "8x8" };

/**
 * @param {string} chosen
 * @param {Scene} [scene] Its position is offered as one more choice.
 */
export function boardFields(chosen, scene) {
  const isSize = (/** @type {any} */ size) => Number.isInteger(size.width) && Number.isInteger(size.height);
  const last = kept.get("size", isSize) ?? FIRST_CUSTOM_SIZE;
  const width = numberInput(last.width, 1, shell.words.max_side);
  const height = numberInput(last.height, 1, shell.words.max_side);
  const counts = ["1", "4"];
  const amazons = select(
    counts.map((count) => [count, count]),
    last.amazons,
  );
  const custom = part(row(field(word("width"), width), field(word("height"), height), field(word("amazons"), amazons)));

  const choice = (/** @type {string} */ label, /** @type {Kind[]} */ kinds) =>
    options(
      label,
      kinds.map((kind) => [kind, word(kind)]),
      chosen,
      () => applies(custom, kind() === "custom"),
    );
  const usual = choice(word("board"), scene ? ["here", "paper", "standard"] : ["paper", "standard"]);
  const rare = choice(word("other-boards"), ["botzone", "custom"]);
  for (const input of rare.inputs) input.name = usual.inputs[0].name;
  const isRare = () => rare.inputs.some(({ checked }) => checked);
  /** @returns {Kind} */
  const kind = () => (isRare() ? rare : usual).value();
  applies(custom, kind() === "custom");

  const size = () => {
    const name = kind();
    if (name === "custom") return `${width.valueAsNumber}x${height.valueAsNumber}`;
    return name === "here" ? sizeOf(/** @type {Scene} */ (scene)) : PRESET_SIZES[name];
  };

  /**
   * The board, whose size is remembered for next time.
   * @returns {Board}
   */
  const take = () => {
    const name = kind();
    if (name === "here") return { position: /** @type {Scene} */ (scene).view.position };
    if (name !== "custom") return name;
    kept.set("size", { width: width.valueAsNumber, height: height.valueAsNumber, amazons: amazons.value });
    return { custom: { size: size(), four: amazons.value === "4" } };
  };
  return { usual: usual.element, rare: part(rare.element, custom), isRare, kind, size, take };
}
