// Sets a class puzzles or a position, and shows who has solved which.

import { edit } from "../../analyse/editor.js";
import { askFirst, dialog } from "../../shared/dialog.js";
import { button, html } from "../../shared/dom.js";
import { row } from "../../shared/forms.js";
import { iconButton } from "../../shared/icons.js";
import { notify, report } from "../../shared/notices.js";
import { sheetFields } from "../../shared/sheet-fields.js";
import { call, shell, word } from "../../shared/shell.js";
import { analysed, loadAnalysed } from "../../shared/tables.js";
import { instruct } from "./instruct.js";

/** @import { Room } from "../room.js" */
/** @import { Member, TaskView, TeacherView } from "../../../types/api.js" */

const USUAL_PUZZLES = 6;

/**
 * @param {Room} room
 * @param {TeacherView} teacher
 */
export function tasksSection(room, { tasks, pupils }) {
  const part = (/** @type {TaskView} */ task, /** @type {number} */ fromLatest) => {
    const title = `${word("task")} ${tasks.length - fromLatest}`;
    const withdraw = () =>
      askFirst(word("withdraw-task"), [title, word("withdraw-task-ask")], word("cancel"), () =>
        instruct(room, { do: "withdraw", task: task.id }),
      );
    return html(
      "div",
      {},
      html(
        "div",
        { class: "scored" },
        html("h3", {}, title),
        iconButton("delete", `${word("withdraw-task")}: ${title}`, withdraw),
      ),
      html("ul", { class: "progress" }, ...pupils.map((pupil) => progress(task, pupil))),
    );
  };
  return html(
    "section",
    { class: "sheet" },
    html("h2", {}, word("tasks")),
    row(
      button(word("send-puzzles"), () => choosePuzzles(room)),
      button(word("send-position"), () => choosePosition(room).catch(report)),
    ),
    ...tasks.map(part),
  );
}

/**
 * @param {TaskView} task
 * @param {Member} pupil
 */
function progress({ positions, solved }, { id, name }) {
  const done = solved.filter(([pupil]) => pupil === id).map(([, index]) => index + 1);
  const marks = positions.map((_, index) =>
    html("i", { class: done.includes(index + 1) && "done" }, String(index + 1)),
  );
  const label = `${word("solved")}: ${done.sort((a, b) => a - b).join(", ") || "0"}`;
  return html("li", {}, html("span", {}, name), html("span", { role: "img", "aria-label": label }, ...marks));
}

/** @param {Room} room */
function choosePuzzles(room) {
  const fields = sheetFields({ count: USUAL_PUZZLES, most: shell.words.max_set });
  const submit = async () => {
    const { positions } = await call({ call: "set", puzzles: await fields.take() });
    await instruct(room, { do: "assign", positions });
  };
  dialog(word("send-puzzles"), [fields.element], { label: word("send"), submit });
}

/**
 * The editor begins with the position that Analyse has.
 * @param {Room} room
 */
async function choosePosition(room) {
  await loadAnalysed();
  const { scene } = analysed();
  if (!scene) return;
  edit(scene, async (source) => {
    const { view } = await call({ call: "open", source });
    const { position } = view;
    const isSolvable = await call({ call: "solvable", position });
    await instruct(room, { do: "assign", positions: [position] });
    if (!isSolvable) notify(word("no-win"));
  });
}
