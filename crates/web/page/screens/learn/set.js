// Shows a set of puzzles with its marks, and the result of homework.

import { showBoard } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { isSolved } from "../../library/progress.js";
import { CopyBox } from "../../ui/copy-box.js";
import { openDialog } from "../../ui/dialog.js";
import { field, textInput } from "../../ui/form.js";
import { button, row } from "../../ui/parts.js";

/** @import { Place, Work } from "../../session/sets.js" */
/** @import { App } from "../../../types/page.js" */

const SIGNS = { first: "✓", later: "±", missed: "✗" };
const LONGEST_NAME = 40;
const TITLES = /** @type {const} */ ({ homework: "homework", sheet: "puzzles", mistakes: "own-mistakes" });

/** @param {Place} place */
export function headingOf({ work, index }) {
  return `${word(work.kind === "sheet" ? "puzzle" : TITLES[work.kind])}: ${index + 1} / ${work.marks.length}`;
}

/**
 * @param {App} app
 * @param {Work} work
 * @param {number} [current] The index of its puzzle that is on the board.
 */
export function setSection(app, work, current) {
  const choices = work.marks.map((mark, index) => {
    const name = `${word("puzzle")} ${index + 1}`;
    const visit = () => {
      showBoard();
      app.sets.visit({ work, index });
    };
    return button(String(index + 1), visit, {
      class: isSolved(mark) ? "done" : mark,
      "aria-current": String(index === current),
      "aria-label": mark ? `${name}, ${word(`mark-${mark}`)}` : name,
    });
  });
  return h(
    "section",
    { key: `set ${work.link}` },
    h("h2", {}, [word(TITLES[work.kind]), work.code].filter(Boolean).join(" ")),
    h("div", { class: "row steps" }, choices),
    work.kind === "homework" && button(word("send-result"), () => showResult(app, work)),
  );
}

/**
 * A few plain lines, which any messenger carries and any teacher can read.
 * @param {Work} work
 * @param {string} name
 */
function resultOf({ marks, code }, name) {
  const legend = /** @type {const} */ (["first", "later", "missed"]).flatMap((kind) => {
    const numbers = marks.flatMap((mark, index) => ((mark ?? "missed") === kind ? [index + 1] : []));
    return numbers.length > 0
      ? [`${SIGNS[kind]} ${word(`mark-${kind}`)}: ${word("number-sign")} ${numbers.join(", ")}`]
      : [];
  });
  const heading = [word("title"), code, name.trim()].filter(Boolean).join(" · ");
  return [heading, `${word("solved")}: ${marks.filter(isSolved).length} / ${marks.length}`, ...legend].join("\n");
}

/**
 * @param {App} app
 * @param {Work} work
 */
export function showResult({ library, progress }, work) {
  const box = new CopyBox();
  const view = () => {
    const name = library.setting("pupil", (text) => typeof text === "string") ?? "";
    const result = resultOf({ ...work, ...progress.homework(work.link) }, name);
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
