// A position that the teacher has set, on the pupil's board.

import { finaleHeadline } from "../play/finale.js";
import { secondTry } from "../shared/controls.js";
import { button } from "../shared/dom.js";
import { tool } from "../shared/icons.js";
import { report } from "../shared/notices.js";
import { word } from "../shared/shell.js";
import { Table } from "../shared/table.js";
import { whyTool } from "../shared/why.js";
import { visit } from "./places.js";

/** @import { Room } from "./room.js" */
/** @import { Scene, TaskView } from "../../types/api.js" */
/** @import { Surroundings } from "../../types/page.js" */

export const table = new Table("task", "play");

/** @type {{ room: Room, task: TaskView, index: number } | undefined} */
let current;

/**
 * Puts a position on the table, unless it is there already.
 * @param {Room} room
 * @param {TaskView} task
 * @param {number} index
 */
export function setExercise(room, task, index) {
  if (current?.room === room && current.task.id === task.id && current.index === index) return;
  current = { room, task, index };
  table.clear();
  begin();
}

function begin() {
  if (!current) return;
  const { room, task, index } = current;
  table.open({ task: task.positions[index] }).catch((error) => report(error, { again: begin, passed: room.passed }));
}

/** @param {Scene} scene */
function isSolved({ view, finale }) {
  return Boolean(view.task?.done || finale?.won);
}

/** @param {Scene} scene */
table.onscene = (scene) => {
  if (!current || !isSolved(scene)) return;
  const { room, task, index } = current;
  const tell = () => {
    room.act("solved", { task: task.id, index }).catch((error) => report(error, { again: tell, passed: room.passed }));
  };
  tell();
};

/**
 * @param {Scene} scene
 * @returns {Surroundings}
 */
export function exerciseSurroundings(scene) {
  const { room, task, index } = /** @type {NonNullable<typeof current>} */ (current);
  const next = () =>
    index + 1 < task.positions.length ? visit(room.code, `${task.id}.${index + 1}`) : visit(room.code);
  return {
    action: isSolved(scene) ? button(word("next"), next) : secondTry(table, scene),
    tools: [
      whyTool(scene, "together") || tool("again", word("again"), begin),
      tool("learn", word("to-class"), () => visit(room.code)),
      !isSolved(scene) && tool("redo", word("next"), next),
    ],
    headline: scene.finale && finaleHeadline(scene, scene.finale),
    panel: () => [],
  };
}
