// A class as a pupil sees it between games.

import { button, html, picture } from "../shared/dom.js";
import { row } from "../shared/forms.js";
import { word } from "../shared/shell.js";
import { visit } from "./places.js";
import { standingsTable } from "./standings.js";

/** @import { PupilView, TaskView } from "../../types/api.js" */

/**
 * @param {string} code
 * @param {PupilView} pupil
 */
export function pupilPanel(code, { id, name, playing, has_bye, system, standings, tasks }) {
  const state = playing
    ? button(word("to-game"), () => visit(code, playing), { class: "primary" })
    : html("p", { role: "status" }, word(has_bye ? "your-bye" : "wait-teacher"));
  const hasResults = standings.some(({ games }) => games > 0);
  const taskRow = (/** @type {TaskView} */ task, /** @type {number} */ fromLatest) =>
    html("li", {}, html("span", {}, `${word("task")} ${tasks.length - fromLatest}`), row(...puzzleButtons(code, task)));
  return html(
    "div",
    { class: "choices" },
    html("section", { class: "sheet choice" }, picture("owl"), html("h2", {}, name), state),
    // A clock may be running in the game, so nothing leads away from it.
    !playing &&
      tasks.length > 0 &&
      html(
        "section",
        { class: "sheet" },
        html("h2", {}, word("tasks")),
        html("ul", { class: "chapters" }, ...tasks.map(taskRow)),
      ),
    hasResults &&
      html("section", { class: "sheet" }, html("h2", {}, word("standings")), standingsTable(standings, system, id)),
  );
}

/**
 * @param {string} code
 * @param {TaskView} task
 */
function puzzleButtons(code, { id, positions, solved }) {
  return positions.map((_, index) => {
    const isSolved = solved.some(([, each]) => each === index);
    return button(String(index + 1), () => visit(code, `${id}.${index}`), {
      class: isSolved && "done",
      "data-key": `task ${id}.${index}`,
      "aria-label": `${word("puzzle")} ${index + 1}${isSolved ? `, ${word("solved")}` : ""}`,
    });
  });
}
