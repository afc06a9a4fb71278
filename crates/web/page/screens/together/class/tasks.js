// Sets a class puzzles or a position, and shows who has solved which.

import { call } from "../../../lib/calls.js";
import { h } from "../../../lib/dom.js";
import { language, word } from "../../../lib/language.js";
import { notify, report } from "../../../lib/notices.js";
import { redraw } from "../../../lib/redraw.js";
import { isSolved } from "../../../library/progress.js";
import { bitsOf, marksOf, taskTitle } from "../../../rooms/marks.js";
import { askFirst, openDialog } from "../../../ui/dialog.js";
import { showEditor } from "../../../ui/editor.js";
import { iconButton } from "../../../ui/icons.js";
import { button, row } from "../../../ui/parts.js";
import { SheetChoice } from "../../../ui/sheet-choice.js";

/** @import { Mark } from "../../../library/kinds.js" */
/** @import { TogetherCtrl } from "../ctrl.js" */
/** @import { Member, TaskDetail, TaskView, TeacherView } from "../../../../types/api.js" */

const USUAL_PUZZLES = 6;

/**
 * @param {TogetherCtrl} ctrl
 * @param {TeacherView} teacher
 */
export function tasksSection(ctrl, { tasks, pupils }) {
  const part = (/** @type {TaskView} */ task, /** @type {number} */ fromLatest) => {
    const title = taskTitle(tasks, fromLatest);
    const withdraw = () =>
      askFirst(word("withdraw-task"), [title, word("withdraw-task-ask")], word("cancel"), () =>
        ctrl.instruct({ do: "withdraw", task: task.id }),
      );
    const showEarlier = async () => {
      /** @type {TaskDetail} */
      const { marks } = await ctrl.ask("task", { task: task.id });
      openDialog({ title, view: () => progressList(ctrl, { ...task, marks }, pupils) });
    };
    return h(
      "div",
      { key: task.id },
      h(
        "div",
        { class: "scored" },
        h("h3", {}, title),
        iconButton("delete", `${word("withdraw-task")}: ${title}`, withdraw),
      ),
      task.marks ? progressList(ctrl, task, pupils) : button(word("who-solved"), () => showEarlier().catch(report)),
    );
  };
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, word("tasks")),
    row(
      button(word("send-puzzles"), () => choosePuzzles(ctrl)),
      button(word("send-position"), () => choosePosition(ctrl).catch(report)),
    ),
    ...tasks.map(part),
  );
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {TaskView} task
 * @param {Member[]} pupils
 */
function progressList(ctrl, task, pupils) {
  const progress = (/** @type {Member} */ pupil) => {
    const marks = marksOf(task, pupil.id);
    const done = marks.flatMap((mark, index) => (isSolved(mark) ? [index + 1] : []));
    const label = `${word("solved")}: ${done.join(", ") || "0"}`;
    const squares = marks.map((mark, index) => h("i", { class: mark === "first" ? "done" : mark }, String(index + 1)));
    return h(
      "li",
      {},
      h("span", {}, pupil.name),
      h("span", { role: "img", "aria-label": label }, ...squares),
      iconButton("edit", `${word("enter-marks")}: ${pupil.name}`, () => enterMarks(ctrl, task, pupil)),
    );
  };
  return h("ul", { class: "progress" }, ...pupils.map(progress));
}

/**
 * For work that was done on paper.
 * @param {TogetherCtrl} ctrl
 * @param {TaskView} task
 * @param {Member} pupil
 */
function enterMarks(ctrl, task, { id, name }) {
  const marks = marksOf(task, id);
  const choice = (/** @type {Mark} */ mark, /** @type {number} */ index) => {
    const change = () => {
      marks[index] = mark === null ? "first" : mark === "missed" ? null : "missed";
      redraw();
    };
    const label = `${index + 1}: ${word(`mark-${mark ?? "untried"}`)}`;
    return button(String(index + 1), change, { class: isSolved(mark) ? "done" : mark, "aria-label": label });
  };
  const view = () => [h("p", {}, word("enter-marks-how")), h("div", { class: "row steps" }, marks.map(choice))];
  const submit = () => ctrl.instruct({ do: "grade", task: task.id, pupil: id, marks: bitsOf(marks) });
  openDialog({ title: name, view, action: { label: word("to-register"), submit } });
}

/** @param {TogetherCtrl} ctrl */
function choosePuzzles(ctrl) {
  const sheet = new SheetChoice({ count: USUAL_PUZZLES, most: language.words.max_set });
  const submit = async () => {
    const { positions, code, ideas } = await call({ call: "set", puzzles: await sheet.take() });
    await ctrl.instruct({ do: "assign", positions, code, ideas });
  };
  openDialog({ title: word("send-puzzles"), view: () => sheet.view(), action: { label: word("send"), submit } });
}

/**
 * The editor begins with the position that Analyse has.
 * @param {TogetherCtrl} ctrl
 */
async function choosePosition(ctrl) {
  const { app } = ctrl;
  await app.sessions.loadAnalysed();
  const { scene } = app.sessions.analysed;
  if (!scene) return;
  showEditor(app, scene, async (source) => {
    const { view } = await call({ call: "open", source });
    const { position } = view;
    const isSolvable = await call({ call: "solvable", position });
    await ctrl.instruct({ do: "assign", positions: [position] });
    if (!isSolvable) notify(word("no-win"));
  });
}
