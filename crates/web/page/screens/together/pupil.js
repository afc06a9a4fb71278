// A class as a pupil sees it between games, and the tasks that it sets.

import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { isSolved as isRight } from "../../library/progress.js";
import { marksOf, taskTitle } from "../../rooms/marks.js";
import { finaleHeadline, secondTry, whyTool } from "../../ui/controls.js";
import { tool } from "../../ui/icons.js";
import { button, picture, row } from "../../ui/parts.js";
import { checkButton, choiceButtons } from "../../ui/problem.js";
import { isSolved } from "./exercise.js";
import { standingsTable } from "./standings.js";

/** @import { Room } from "../../rooms/room.js" */
/** @import { TogetherCtrl } from "./ctrl.js" */
/** @import { PupilView, Scene, TaskView } from "../../../types/api.js" */
/** @import { Surroundings } from "../../../types/page.js" */

/**
 * @param {TogetherCtrl} ctrl
 * @param {Room} room
 * @param {PupilView} pupil
 */
export function pupilPanel(ctrl, room, pupil) {
  const { id, name, playing, system, standings, tasks } = pupil;
  const { code } = room;
  const state = playing
    ? button(word("to-game"), () => ctrl.visit(code, playing), { class: "primary" })
    : h("p", { role: "status" }, whyWaiting(pupil));
  const hasResults = standings.some(({ games }) => games > 0);
  const taskRows = tasks.map((task, fromLatest) =>
    h("li", { key: task.id }, h("span", {}, taskTitle(tasks, fromLatest)), row(puzzleButtons(ctrl, code, task, id))),
  );
  return h(
    "div",
    { class: "choices", key: "pupil" },
    h(
      "section",
      { class: "sheet choice" },
      picture("owl"),
      h("h2", {}, name),
      state,
      !playing && tool("door", word("join-as-another"), () => ctrl.joinAsAnother(room)),
    ),
    // A clock may be running in the game, so nothing leads away from it.
    !playing &&
      tasks.length > 0 &&
      h("section", { class: "sheet" }, h("h2", {}, word("tasks")), h("ul", { class: "chapters" }, taskRows)),
    hasResults &&
      h("section", { class: "sheet" }, h("h2", {}, word("standings")), standingsTable(standings, system, id)),
  );
}

/** @param {PupilView} pupil */
function whyWaiting({ id, away, has_bye, is_complete, standings }) {
  const place = standings.find(({ pupil }) => pupil === id)?.place;
  if (is_complete && place) return `${word("tournament-over")} ${word("your-place")}: ${place}.`;
  return word(away ? "you-are-away" : has_bye ? "your-bye" : "wait-teacher");
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {string} code
 * @param {TaskView} task
 * @param {number} pupil
 */
function puzzleButtons(ctrl, code, task, pupil) {
  return marksOf(task, pupil).map((mark, index) => {
    const isDone = isRight(mark);
    return button(String(index + 1), () => ctrl.visit(code, `${task.id}.${index}`), {
      class: isDone && "done",
      "aria-label": `${word("puzzle")} ${index + 1}${isDone ? `, ${word("solved")}` : ""}`,
    });
  });
}

/**
 * @param {TogetherCtrl} ctrl
 * @param {Scene} scene
 * @returns {Surroundings}
 */
export function exerciseSurroundings(ctrl, scene) {
  const { exercise } = ctrl;
  const { room, task, index } = /** @type {NonNullable<typeof exercise.current>} */ (exercise.current);
  const next = () =>
    index + 1 < task.count ? ctrl.visit(room.code, `${task.id}.${index + 1}`) : ctrl.visit(room.code);
  return {
    action: isSolved(scene)
      ? button(word("next"), next)
      : secondTry(exercise.session, scene) || checkButton(exercise.session, scene),
    answers: choiceButtons(exercise.session, scene),
    tools: [
      whyTool(ctrl.app, scene.view.task && scene.explicable) || tool("again", word("again"), () => exercise.begin()),
      tool("learn", word("to-class"), () => ctrl.visit(room.code)),
      !isSolved(scene) && tool("redo", word("next"), next),
    ],
    headline: scene.finale && finaleHeadline(scene, scene.finale),
  };
}
