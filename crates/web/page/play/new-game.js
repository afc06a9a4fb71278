// The form for a new game.

import { boardFields } from "../shared/board-choice.js";
import { dialog } from "../shared/dialog.js";
import { fill, html } from "../shared/dom.js";
import { applies, field, folded, numberInput, options, part, row, select, tickField } from "../shared/forms.js";
import { shell, word } from "../shared/shell.js";
import { startGame } from "../shared/tables.js";
import { lastChoices, remember, termsOf } from "./choices.js";
import { ladderChoice } from "./ladder-choice.js";

/** @import { Scene } from "../../types/api.js" */
/** @import { Choices } from "./choices.js" */

const MAX_NAME = 20;
const MAX_MINUTES = 180;
const MAX_INCREMENT = 180;

/** @param {Scene} [scene] Its position is offered as the start. */
export function newGame(scene) {
  const last = lastChoices();
  const board = boardFields(scene ? "here" : last.board, scene);
  const players = playerFields(scene ? { ...last, colour: scene.turn } : last);
  const clock = clockFields(last);
  const fair = html("input", { type: "checkbox", checked: last.fair });
  const more = folded(word("more"), board.rare, players.rare);
  more.open = board.isRare() || last.standIn !== "human";

  const draw = () => {
    players.draw(board.size());
    clock.draw(players.read().against !== "link");
  };
  const submit = async () => {
    const kind = board.kind() === "here" ? last.board : board.kind();
    const choices = { ...last, ...players.read(), ...clock.read(), board: kind, fair: fair.checked };
    await startGame(termsOf(choices, board.take()));
    remember(choices);
  };
  const fields = [
    ...players.opponent,
    board.usual,
    ...players.seating,
    clock.element,
    tickField(fair, word("fair"), word("fair-how")),
    more,
  ];
  draw();
  dialog(word("new"), fields, { label: word("begin"), submit }).addEventListener("change", draw);
}

/** @param {Choices} last */
function playerFields(last) {
  const ways = /** @type {const} */ (["computer", "here", "link"]);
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
    otherName.element.hidden = way === "computer";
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
  const input = html("input", { type: "text", value, maxlength: MAX_NAME, autocomplete: "off" });
  const label = html("span");
  return { element: html("label", { class: "field" }, label, input), label, input };
}

/** @param {Choices} last */
function clockFields(last) {
  const timed = html("input", { type: "checkbox", checked: last.timed });
  const minutes = numberInput(last.minutes, 1, MAX_MINUTES);
  const increment = numberInput(last.increment, 0, MAX_INCREMENT);
  const times = part(row(field(word("minutes"), minutes), field(word("increment"), increment)));
  const element = part(tickField(timed, word("clock")), times);
  /** @param {boolean} isPossible */
  const draw = (isPossible) => {
    applies(element, isPossible);
    applies(times, isPossible && timed.checked);
  };
  const read = () => ({
    timed: timed.checked,
    ...(times.disabled ? {} : { minutes: minutes.valueAsNumber, increment: increment.valueAsNumber }),
  });
  return { element, draw, read };
}
