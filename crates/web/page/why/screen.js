// The screen that goes through the explanation of a move, and answers any other defence that is tried on it.

import { button, html, showBoard } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { shell, word } from "../shared/shell.js";
import { explanation as table, explainedFrom } from "../shared/why.js";

/** @import { Move, Scene } from "../../types/api.js" */
/** @import { Screen } from "../../types/page.js" */

/**
 * Whether a line of moves goes through a defence.
 * @param {Move[]} moves
 * @param {Move[]} defence
 */
function follows(moves, defence) {
  return defence.every((move, index) => moves[index] === move);
}

/** @param {Move[]} defence */
async function show(defence) {
  showBoard();
  await table.demonstrate(defence.slice(0, -1), defence.slice(-1));
}

function leave() {
  return shell.go(explainedFrom());
}

/**
 * What the main button does: the next move, then the next defence, and at last the way back.
 * @param {Scene} scene
 */
function mainButton({ explanation, state }) {
  const attributes = { "data-key": "why-next" };
  if (!explanation?.ended) return button(word("next"), () => table.ask("explain"), attributes);
  const { defences } = explanation;
  const next = defences[defences.findIndex((defence) => follows(state.cursor.moves, defence)) + 1];
  if (next) return button(word("another-defence"), () => show(next), attributes);
  return button(word("understood"), leave, attributes);
}

/** @param {Scene} scene */
function defenceButtons({ explanation, state }) {
  const choices = (explanation?.defences ?? []).map((defence, index) =>
    button(`${word("defence")} ${index + 1}`, () => show(defence), {
      "aria-current": String(follows(state.cursor.moves, defence)),
    }),
  );
  return (
    choices.length > 0 &&
    html("section", {}, html("h2", {}, word("defences")), html("div", { class: "row" }, ...choices))
  );
}

/** @type {Screen} */
export const why = {
  table: () => table,

  tab: explainedFrom,

  async enter() {
    if (!table.scene) await table.restore();
    if (!table.scene) await leave();
  },

  surround(scene) {
    const { explanation, can } = scene;
    const playsOn = explanation?.ended && explanation.goes_on;
    return {
      action: mainButton(scene),
      tools: [
        tool("close", word("leave-why"), leave),
        tool("undo", word("undo"), () => table.send({ do: "undo" }), { disabled: !can.undo, "data-repeats": true }),
        playsOn && tool("redo", word("redo"), () => table.ask("explain"), { "data-repeats": true }),
      ],
      isTerse: true,
      panel: () => [defenceButtons(scene)],
    };
  },
};
