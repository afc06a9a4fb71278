import { miniature } from "../../board/miniature.js";
import { isStatic } from "../../lib/backend.js";
import { h } from "../../lib/dom.js";
import { language, word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { spacedCode } from "../../rooms/links.js";
import { startOf } from "../../ui/board-choice.js";
import { showEditor } from "../../ui/editor.js";
import { field, folded, form, numberInput, options, select, textArea, textInput, tick } from "../../ui/form.js";
import { icon, iconButton, tool } from "../../ui/icons.js";
import { button } from "../../ui/parts.js";
import { boardless } from "../../ui/stage.js";
import { courseView } from "./course.js";
import { BLANKS } from "./ctrl.js";
import { showHomeworkLink } from "./homework.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { TeacherCtrl } from "./ctrl.js" */
/** @import { PrintKind } from "../../../types/api.js" */

/**
 * The three kinds of blank board share the tile of the first.
 * @type {[PrintKind, IconName][]}
 */
const TILES = [
  ["kit", "learn"],
  ["course", "list"],
  ["puzzles", "solve"],
  ["rules", "rules"],
  ["strategy", "cup"],
  ["board", "boards"],
  ["tournament", "together"],
  ["game", "look"],
];
const MOST_ROUNDS = 15;
const PAPERS = [
  { value: "a4", look: "A4" },
  { value: "letter", look: "Letter" },
];

/** @param {TeacherCtrl} ctrl */
export function teacherView(ctrl) {
  const outlined = { class: "outlined" };
  const openClass = h("button", { class: "tool outlined" }, icon("together"), h("span", {}, word("open-class")));
  return boardless(
    courseView(ctrl),
    h(
      "div",
      { class: "ways" },
      tool("projector", word("project-lessons"), () => ctrl.projectLessons(), outlined),
      tool("play", word("project-board"), () => ctrl.project("analyse"), outlined),
      !isStatic && form(() => ctrl.openClass().catch(report), {}, openClass),
    ),
    classesView(ctrl),
    printForm(ctrl),
    isStatic && h("p", { class: "note" }, word("no-classes")),
  );
}

/** @param {TeacherCtrl} ctrl */
function classesView(ctrl) {
  const buttons = ctrl.ownClasses.map(({ code, children }) => {
    const label = [word("my-class"), spacedCode(code), children].filter(Boolean).join(" · ");
    return tool("learn", label, () => ctrl.reopenClass(code).catch(report));
  });
  return buttons.length > 0 && h("div", { class: "menu" }, buttons);
}

/** @param {TeacherCtrl} ctrl */
function printForm(ctrl) {
  const { choices, board, hasBoard, hasPuzzles, picture, previewing } = ctrl;
  const save = (/** @type {PrintKind} */ kind) => ctrl.attempt(() => ctrl.print(kind));
  const isBlank = BLANKS.includes(choices.kind);
  const tiles = TILES.map(([value, drawing]) => ({
    value,
    look: [icon(drawing), word(value === "board" ? "print-blank" : `print-${value}`)],
  }));
  const blanks = BLANKS.map((value) => ({ value, look: word(`print-${value}`) }));
  const saveKey = (/** @type {any} */ { currentTarget }) => currentTarget.form.reportValidity() && save("key");
  const particulars = h(
    "div",
    { class: "particulars" },
    isBlank && options(word("blank-kind"), blanks, choices.kind, (kind) => ctrl.choose({ kind })),
    hasBoard && board.usualView(),
    hasPuzzles && puzzleFields(ctrl),
    choices.kind === "course" &&
      tick(word("for-children"), ctrl.extras.isForChildren, (wanted) => (ctrl.extras.isForChildren = wanted)),
    choices.kind === "tournament" && tournamentFields(ctrl),
    choices.kind === "game" && [
      h("p", { class: "note" }, ctrl.game?.title),
      tick(word("notes"), ctrl.extras.hasNotes, (wanted) => (ctrl.extras.hasNotes = wanted)),
    ],
    folded(word("more"), rareFields(ctrl)),
    h("button", { class: "primary" }, word("download")),
    h("p", { role: "status" }, ctrl.saidOf("printing")),
    hasPuzzles && h("button", { type: "button", onclick: saveKey }, word("download-key")),
    hasPuzzles && [
      tool("send", word("homework-link"), () => ctrl.attempt(async () => showHomeworkLink(await ctrl.chosenSet()))),
      tool("projector", word("projector"), () => ctrl.attempt(async () => ctrl.projectSet(await ctrl.chosenSet()))),
    ],
  );
  return form(
    () => save(choices.kind),
    { class: "printing" },
    options(word("print-what"), tiles, isBlank ? "board" : choices.kind, (kind) => ctrl.choose({ kind }), "tiles"),
    particulars,
    h(
      "div",
      { class: "preview", "aria-busy": String(previewing.isRunning) },
      picture && h("img", { src: picture, alt: word("preview") }),
    ),
  );
}

/** @param {TeacherCtrl} ctrl */
function rareFields(ctrl) {
  const onchange = (/** @type {any} */ { target }) =>
    target.validity.valid && ctrl.app.library.setSetting("address", ctrl.address);
  const address = textInput(ctrl.address, (typed) => (ctrl.address = typed), { type: "url", onchange });
  return [
    ctrl.hasBoard && ctrl.board.rareView(),
    ctrl.hasAddress && field(word("address"), address),
    field(
      word("paper-size"),
      select(PAPERS, ctrl.choices.paper, (paper) => ctrl.choose({ paper })),
    ),
  ];
}

/** @param {TeacherCtrl} ctrl */
function tournamentFields(ctrl) {
  const { names, rounds } = ctrl.choices;
  return [
    field(
      word("names"),
      textArea(names, (typed) => ctrl.choose({ names: typed }), { rows: 8, required: true }),
    ),
    field(
      word("rounds"),
      numberInput(rounds, (typed) => ctrl.choose({ rounds: typed }), 1, MOST_ROUNDS),
    ),
  ];
}

/** @param {TeacherCtrl} ctrl */
function puzzleFields(ctrl) {
  const sources = /** @type {const} */ (["ours", "own"]).map((value) => ({ value, look: word(`puzzles-${value}`) }));
  const { source } = ctrl.choices;
  return [
    options(word("puzzles-from"), sources, source, (chosen) => ctrl.choose({ source: chosen })),
    source === "own" ? [ownPuzzles(ctrl)] : ctrl.sheet?.view(),
  ];
}

/** @param {TeacherCtrl} ctrl */
function ownPuzzles(ctrl) {
  const { app } = ctrl;
  const puzzles = app.progress.ownPuzzles();
  const tiles = puzzles.map(({ position, rows, turn }, index) => {
    const remove = iconButton("delete", `${word("delete")}: ${word("puzzle")} ${index + 1}`, () =>
      app.progress.deleteOwnPuzzle(position),
    );
    return h(
      "li",
      { key: position },
      miniature(rows, "notebook"),
      h("span", {}, `${index + 1}. ${word("turn")}: ${word(turn)}`),
      remove,
    );
  });
  const add = () =>
    startOf("paper").then((scene) => showEditor(app, scene, (source) => ctrl.addPuzzle(source)), report);
  return h(
    "div",
    { class: "own-puzzles" },
    puzzles.length > 0 ? h("ul", {}, tiles) : h("p", { class: "note" }, word("no-own")),
    button(word("add-puzzle"), add, { disabled: puzzles.length >= language.words.max_set }),
  );
}
