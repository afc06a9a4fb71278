// Pairing: the kind of contest, its rounds, and the forms for both.

import { boardFields } from "../../shared/board-choice.js";
import { dialog } from "../../shared/dialog.js";
import { button, fill, html } from "../../shared/dom.js";
import { field, folded, form, options, row, select } from "../../shared/forms.js";
import { clockFields, timeControlOf, timeControlText } from "../../shared/game-fields.js";
import { word } from "../../shared/shell.js";
import { lastChoices } from "../../play/choices.js";
import { startOf } from "../invite.js";
import { boards, earlierGames } from "./boards.js";
import { instruct, order } from "./instruct.js";

/** @import { Room } from "../room.js" */
/** @import { TeacherView } from "../../../types/api.js" */

const SYSTEMS = /** @type {const} */ (["free", "round-robin", "swiss"]);

/**
 * @param {Room} room
 * @param {TeacherView} teacher
 */
export function contestSection(room, teacher) {
  const { system, board, clock, rounds, is_complete, byes, tables } = teacher;
  const isFree = system === "free";
  const terms = [board, clock && timeControlText(clock), !isFree && `${word("round")} ${rounds}`];
  const hasUnfinished = tables.some(({ winner }) => winner === null);
  const waits = !isFree && hasUnfinished;
  const pair = html(
    "button",
    { class: "primary", disabled: waits, "data-key": "pair" },
    word(isFree ? "pair-all" : "next-round"),
  );
  return html(
    "section",
    { class: "sheet" },
    html("h2", {}, word(`system-${system}`), html("small", {}, terms.filter(Boolean).join(" · "))),
    is_complete && html("p", { class: "praise" }, word("tournament-over")),
    row(
      !is_complete && form(() => order(room, { do: "round" }), pair),
      isFree && button(word("pair-two"), () => choosePair(room, teacher)),
      button(word("new-contest"), () => chooseContest(room, teacher, hasUnfinished)),
    ),
    waits && html("p", { class: "note" }, word("round-waits")),
    byes.length > 0 && html("p", {}, `${word("bye")}: ${byes.join(", ")}`),
    boards(room, tables),
    earlierGames(room, tables),
  );
}

/**
 * @param {Room} room
 * @param {TeacherView} teacher
 */
function choosePair(room, { pupils }) {
  /** @type {[string, string][]} */
  const free = pupils.filter(({ is_playing }) => !is_playing).map(({ id, name }) => [String(id), name]);
  const [first, second] = [0, 1].map((index) => select(free, free[index]?.[0]));
  const submit = () => instruct(room, { do: "pair", pupils: [Number(first.value), Number(second.value)] });
  dialog(word("pair-two"), [row(field(word("name"), first), field(word("name"), second))], {
    label: word("begin"),
    submit,
  });
}

/**
 * @param {Room} room
 * @param {TeacherView} teacher
 * @param {boolean} hasUnfinished
 */
function chooseContest(room, teacher, hasUnfinished) {
  const system = options(
    word("system"),
    SYSTEMS.map((name) => [name, word(`system-${name}`)]),
    teacher.system,
  );
  const explanation = html("p", { class: "note" });
  const board = boardFields("paper");
  const clock = clockFields({ ...lastChoices(), timed: false });
  const draw = () => {
    fill(explanation, [word(`system-${system.value()}-how`)]);
    clock.draw(true);
  };
  const submit = async () => {
    const position = await startOf(board.take());
    await instruct(room, { do: "begin", system: system.value(), position, clock: timeControlOf(clock.read()) });
  };
  const losses = [word("new-table"), hasUnfinished && word("calls-off")].filter(Boolean).join(" ");
  const warning = teacher.rounds > 0 && html("p", { class: "warning" }, losses);
  const fields = [warning, system.element, explanation, board.usual, clock.element, folded(word("more"), board.rare)];
  draw();
  dialog(word("new-contest-title"), fields, { label: word("begin"), submit }).addEventListener("change", draw);
}
