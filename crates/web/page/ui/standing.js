// Shows the puzzle rating on a board, and the idea that goes worst there, with a way to practise it.

import { h } from "../lib/dom.js";
import { word } from "../lib/language.js";
import { NEW_PUZZLE } from "../lib/router.js";
import { button } from "./parts.js";

/** @import { Preset, Weakness } from "../../types/api.js" */
/** @import { App } from "../../types/page.js" */

/**
 * Nothing, where neither is known.
 * @param {App} app
 * @param {Preset} board
 */
export function standingLines({ practice, router }, board) {
  const { rating, weakest } = practice.standing(board) ?? {};
  const practise = async (/** @type {Weakness} */ { theme, phase }) => {
    await practice.choose({ chosenBoard: board, phase, theme, chosenGrade: null });
    await router.go("learn", NEW_PUZZLE);
  };
  const weakness = weakest && [
    h("p", {}, `${word("weakest")}: `, h("b", {}, weakest.name)),
    button(word("practise"), () => practise(weakest)),
  ];
  const points = typeof rating === "number" && h("p", {}, `${word("puzzle-rating")}: `, h("b", {}, String(rating)));
  return Boolean(points || weakness) && h("div", { key: "standing", class: "standing" }, points, weakness);
}
