// The section with the lessons and the puzzles.

import { button, html, showBoard } from "./dom.js";
import { showRules } from "./play.js";
import { newSeed, report, shell, word } from "./shell.js";
import { commonControls } from "./stage.js";
import { kept } from "./storage.js";
import { Table } from "./table.js";

/** @import { Scene, Section } from "./types.js" */

export const practice = new Table("learn", false);

/** @param {Scene} scene */
function taskOf({ state }) {
  return typeof state.task === "object" && state.task ? state.task : {};
}

/** @param {number} index */
function isDone(index) {
  return kept.get(`lesson.${shell.words.lessons[index].id}`) === true;
}

/**
 * @param {number} grade
 * @returns {number}
 */
function solved(grade) {
  return kept.get(`solved.${grade}`, Number.isInteger) ?? 0;
}

/** @param {object} source */
function start(source) {
  showBoard();
  return practice.open(source).catch(report);
}

/** @param {number} grade */
function startPuzzle(grade) {
  return start({ puzzle: { seed: newSeed(), grade } });
}

let counted = "";
practice.onscene = (/** @type {Scene} */ scene) => {
  const { lesson, puzzle } = taskOf(scene);
  const justDone = scene.view.task?.done && scene.view.messages.length > 0;
  if (justDone && lesson !== undefined) kept.set(`lesson.${shell.words.lessons[lesson].id}`, true);
  if (justDone && puzzle?.grade && counted !== String(scene.start)) {
    counted = String(scene.start);
    kept.set(`solved.${puzzle.grade}`, solved(puzzle.grade) + 1);
  }
};

/** @type {Section} */
export const learn = {
  table: practice,

  async enter() {
    if (!practice.scene) await practice.restore();
    const next = shell.words.lessons.findIndex((_, index) => !isDone(index));
    if (!practice.scene) await (next < 0 ? startPuzzle(1) : start({ lesson: next }));
  },

  controls(scene) {
    const { lesson, puzzle } = taskOf(scene);
    const next = () =>
      lesson !== undefined && lesson + 1 < shell.words.lessons.length
        ? start({ lesson: lesson + 1 })
        : startPuzzle(puzzle?.grade ?? 1);
    return [
      ...commonControls(practice, scene),
      scene.state.moves.length > 0 && !scene.view.half && button(word("again"), () => practice.send({ do: "undo" })),
      button(word("next"), next, { class: scene.view.task?.done && "primary" }),
    ];
  },

  panel(scene) {
    const { lesson, puzzle } = taskOf(scene);
    const { lessons } = shell.words;
    const chapters = [...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => {
      const steps = lessons.flatMap((each, index) => {
        const label = `${chapter}, ${index + 1}${isDone(index) ? `, ${word("done")}` : ""}`;
        const attributes = {
          class: isDone(index) && "done",
          "aria-current": String(index === lesson),
          "aria-label": label,
        };
        return each.chapter === chapter ? [button(String(index + 1), () => start({ lesson: index }), attributes)] : [];
      });
      return html("li", {}, html("span", {}, chapter), html("div", { class: "row" }, ...steps));
    });
    const grades = [1, 2, 3, 4, 5].map((grade) => {
      const tally = `${word("solved")}: ${solved(grade)}`;
      const attributes = {
        "aria-current": String(grade === puzzle?.grade),
        "aria-label": `${word("grade")} ${grade}, ${tally}`,
      };
      const choice = button("★".repeat(grade), () => startPuzzle(grade), attributes);
      choice.append(html("small", {}, `✓ ${solved(grade)}`));
      return choice;
    });
    return [
      html("section", {}, html("h2", {}, word("lessons")), html("ul", { class: "chapters" }, ...chapters)),
      html("section", {}, html("h2", {}, word("puzzles")), html("div", { class: "row grades" }, ...grades)),
      html("div", { class: "row" }, button(word("rules"), showRules)),
    ];
  },
};
