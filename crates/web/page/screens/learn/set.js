// Shows a set of puzzles with its marks, and the result of homework.

import { showBoard } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { isSolved } from "../../library/progress.js";
import { courseTitle } from "../../rooms/marks.js";
import { CopyBox } from "../../ui/copy-box.js";
import { openDialog } from "../../ui/dialog.js";
import { field, textInput } from "../../ui/form.js";
import { writeResult } from "../../ui/homework-result.js";
import { button, row } from "../../ui/parts.js";

/** @import { Place, Work } from "../../session/sets.js" */
/** @import { LearnCtrl } from "./ctrl.js" */
/** @import { Scene } from "../../../types/api.js" */
/** @import { App } from "../../../types/page.js" */

const LONGEST_NAME = 40;
const TITLES = /** @type {const} */ ({ homework: "homework", sheet: "puzzles", mistakes: "own-mistakes" });

/**
 * What to call the task on the board, if not by its own title.
 * @param {LearnCtrl} ctrl
 * @param {Scene} scene
 */
export function titleOf({ placeInSet, practice }, scene) {
  if (placeInSet) return headingOf(placeInSet);
  return practice.isDaily(scene.state.game.start) ? word("daily") : undefined;
}

/**
 * A problem of the course has its own. Any other is numbered as on its sheet, after the examples.
 * @param {Place} place
 */
function headingOf({ work, index }) {
  const examples = work.lessons.length;
  if (index < examples) return `${word("example")}: ${index + 1} / ${examples}`;
  const kind = word(work.kind === "sheet" ? "puzzle" : TITLES[work.kind]);
  return work.problems ? undefined : `${kind}: ${index - examples + 1} / ${work.positions.length}`;
}

/**
 * @param {App} app
 * @param {Work} work
 * @param {number} [current] The index of its puzzle that is on the board.
 */
export function setSection(app, work, current) {
  const choices = work.marks.slice(work.lessons.length).map((mark, place) => {
    const index = work.lessons.length + place;
    const name = `${word("puzzle")} ${place + 1}`;
    const visit = () => {
      showBoard();
      app.sets.visit({ work, index });
    };
    return button(String(place + 1), visit, {
      class: isSolved(mark) ? "done" : mark,
      "aria-current": String(index === current),
      "aria-label": mark ? `${name}, ${word(`mark-${mark}`)}` : name,
    });
  });
  return h(
    "section",
    { key: `set ${work.link}` },
    h("h2", {}, courseTitle(work.code) || [word(TITLES[work.kind]), work.code].filter(Boolean).join(" ")),
    h("div", { class: "row steps" }, choices),
    work.kind === "homework" && button(word("send-result"), () => showResult(app, work)),
  );
}

/**
 * @param {App} app
 * @param {Work} work
 */
export function showResult({ library, progress }, work) {
  const box = new CopyBox();
  const view = () => {
    const name = library.setting("pupil", (text) => typeof text === "string") ?? "";
    const result = writeResult({ ...work, ...progress.homework(work.link), name });
    const input = textInput(name, (typed) => library.setSetting("pupil", typed), {
      maxlength: LONGEST_NAME,
      autocomplete: "name",
    });
    return [
      h("p", {}, word("send-result-how")),
      field(word("own-name"), input),
      h("p", { class: "comment" }, result),
      row(button(word("copy"), () => box.copy(result, { isMessage: true }), { class: "primary" })),
      box.view(),
    ];
  };
  openDialog({ title: word("send-result"), view });
}
