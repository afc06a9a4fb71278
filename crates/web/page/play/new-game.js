// The form for a new game.

import { isStatic } from "../shared/backend.js";
import { boardFields } from "../shared/board-choice.js";
import { dialog } from "../shared/dialog.js";
import { fill, html } from "../shared/dom.js";
import { applies, field, folded, options, part, row, select, tickField } from "../shared/forms.js";
import { clockFields, nameInput, timeControlOf } from "../shared/game-fields.js";
import { shell, word } from "../shared/shell.js";
import { startGame } from "../shared/tables.js";
import { invite } from "../together/invite.js";
import { lastChoices, remember, termsOf } from "./choices.js";
import { ladderChoice } from "./ladder-choice.js";

/** @import { Scene } from "../../types/api.js" */
/** @import { Choices } from "./choices.js" */

/**
 * @param {Scene} [scene] Its position is offered as the start.
 * @param {Choices["against"]} [against] The kind of opponent to begin with.
 */
export function newGame(scene, against) {
  const last = { ...lastChoices(), ...(against && { against }) };
  const board = boardFields(scene ? "here" : last.board, scene);
  const players = playerFields(scene ? { ...last, colour: scene.turn } : last);
  const clock = clockFields(last);
  const fair = html("input", { type: "checkbox", checked: last.fair });
  const fairness = tickField(fair, word("fair"), word("fair-how"));
  const more = folded(word("more"), board.rare, players.rare);
  more.open = board.isRare() || last.standIn !== "human";

  const draw = () => {
    players.draw(board.size());
    clock.draw(players.read().against !== "link");
    // A game on the server is always fair.
    fairness.hidden = players.read().against === "online";
  };
  const submit = async () => {
    const kind = board.kind() === "here" ? last.board : board.kind();
    const choices = { ...last, ...players.read(), ...clock.read(), board: kind, fair: fair.checked };
    const online = { side: choices.colour, name: choices.name, clock: timeControlOf(choices) };
    await (choices.against === "online" ? invite(board.take(), online) : startGame(termsOf(choices, board.take())));
    remember(choices);
  };
  const fields = [...players.opponent, board.usual, ...players.seating, clock.element, fairness, more];
  draw();
  dialog(word("new"), fields, { label: word("begin"), submit }).addEventListener("change", draw);
}

/** @param {Choices} last */
function playerFields(last) {
  /** @type {Choices["against"][]} */
  const ways = isStatic ? ["computer", "here", "link"] : ["computer", "here", "online", "link"];
  const against = options(
    word("opponent"),
    ways.map((way) => [way, word(`against-${way}`)]),
    last.against,
  );
  const ladder = ladderChoice(last.character);
  const characters = part(...ladder.elements);
  const explanation = html("p", { class: "note" });

  const sides = /** @type {const} */ (["white", "black"]);
  const colour = options(
    word("colour"),
    sides.map((side) => [side, word(side)]),
    last.colour,
  );
  const colours = part(colour.element);

  const name = nameField(last.name);
  const otherName = nameField(last.otherName);

  /** @type {[string, string][]} */
  const standIns = shell.words.ladder.map(({ code, name }) => [code, name]);
  const standIn = select([["human", word("stand-in-nobody")], ...standIns], last.standIn);
  const rare = part(field(word("stand-in"), standIn));

  /** @param {string} size */
  const draw = (size) => {
    const way = against.value();
    ladder.draw(size);
    applies(characters, way === "computer");
    applies(rare, way === "computer");
    applies(colours, way !== "here");
    fill(explanation, [way !== "computer" && word(`against-${way}-how`)]);
    fill(name.label, [word(way === "here" ? "white-name" : "own-name")]);
    fill(otherName.label, [word(way === "here" ? "black-name" : "friend-name")]);
    otherName.element.hidden = way === "computer" || way === "online";
    name.input.required = way === "online";
  };
  const read = () => ({
    against: against.value(),
    character: ladder.value(),
    standIn: standIn.value,
    colour: colour.value(),
    name: name.input.value,
    otherName: otherName.input.value,
  });
  return {
    opponent: [against.element, characters, explanation],
    seating: [colours, row(name.element, otherName.element)],
    rare,
    draw,
    read,
  };
}

/** @param {string} value */
function nameField(value) {
  const input = nameInput(value);
  const label = html("span");
  return { element: html("label", { class: "field" }, label, input), label, input };
}
