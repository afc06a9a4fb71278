// Shows the choice of puzzles, with the rating on their board.

import { showBoard } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { language, word } from "../../lib/language.js";
import { button } from "../../ui/parts.js";
import { gradesOf } from "../../ui/sheet-choice.js";
import { standingLines } from "../../ui/standing.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Practice as Choice } from "../../library/kinds.js" */
/** @import { LearnCtrl } from "./ctrl.js" */

/** @param {LearnCtrl} ctrl */
export function puzzlesSection(ctrl) {
  const { board, phase, theme, grade: chosenGrade } = ctrl.practice.choice;
  /** @type {(label: string, change: Partial<Choice>, isChosen: boolean, attributes?: object, look?: Child) => Child} */
  const offer = (label, change, isChosen, attributes, look) => {
    const choose = () => {
      if (!ctrl.isAtHome) showBoard();
      ctrl.choosePuzzles({ chosenBoard: board.code, ...change });
    };
    return button(label, choose, { "aria-current": String(isChosen), ...attributes }, look);
  };
  const anew = { theme: null, chosenGrade: null };
  const boards = language.words.puzzle_boards.map(({ code, name }) =>
    offer(name, { ...anew, chosenBoard: code }, code === board.code),
  );
  const phases = board.phases.map(({ code }) =>
    offer(word(`phase-${code}`), { ...anew, phase: code }, code === phase.code),
  );
  const themes = [{ code: null, name: word("all-themes") }, ...phase.themes].map(({ code, name }) =>
    offer(name, { theme: code, chosenGrade: null }, code === theme),
  );
  const grades = gradesOf(phase, null).map((grade) => {
    const count = ctrl.app.progress.solvedCount(board.code, grade);
    // A grade that the chosen theme lacks can be had all the same, with any theme.
    const change = { chosenGrade: grade, theme: gradesOf(phase, theme).includes(grade) ? theme : null };
    const label = { "aria-label": `${word("grade")} ${grade}, ${word("solved")}: ${count}` };
    const stars = "★".repeat(grade);
    return offer(stars, change, grade === chosenGrade, label, [stars, h("small", {}, `✓ ${count}`)]);
  });
  return h(
    "section",
    { key: "puzzles" },
    h("h2", {}, word("puzzles")),
    group(word("board"), boards),
    phases.length > 1 && group(word("phase"), phases),
    standingLines(ctrl.app, board.code),
    ctrl.isAtHome && button(word("solve-puzzles"), () => ctrl.startNewPuzzle(), { class: "primary" }),
    group(word("puzzle-theme"), themes),
    group(word("grade"), offer(word("by-rating"), { chosenGrade: null }, chosenGrade === null)),
    h("div", { class: "row grades" }, grades),
  );
}

/**
 * @param {string} label
 * @param {Child} choices
 */
function group(label, choices) {
  return h("div", { key: label, class: "row themes", role: "group", "aria-label": label }, choices);
}
