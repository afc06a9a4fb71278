import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { finishButton, flipItem, hintTool, panelItem, secondTry, travelTool, whyTool } from "../../ui/controls.js";
import { askFirst, moreButton, openDialog } from "../../ui/dialog.js";
import { showEditor } from "../../ui/editor.js";
import { field, options, textArea } from "../../ui/form.js";
import { iconButton, tool } from "../../ui/icons.js";
import { showImport } from "../../ui/import.js";
import { moveList, overlays } from "../../ui/moves.js";
import { showNewGame } from "../../ui/new-game.js";
import { notebookTool, showNotebook } from "../../ui/notebook.js";
import { button, sentence } from "../../ui/parts.js";
import { share } from "../../ui/share.js";
import { stage } from "../../ui/stage.js";
import { engineParts } from "./engine.js";
import { reviewParts } from "./review.js";

/** @import { Assumption } from "../../session/assumption.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { AnalyseCtrl } from "./ctrl.js" */
/** @import { Scene, Side } from "../../../types/api.js" */

/** @param {AnalyseCtrl} ctrl */
export function analyseView(ctrl) {
  const { app, session } = ctrl;
  return stage(app, session, (scene) => {
    const review = reviewParts(ctrl, scene);
    const engine = engineParts(ctrl, scene);
    const wayBack = ctrl.wayBack(scene);
    const isUntouched = scene.main.length === 0 && scene.can.help;
    const why = whyTool(app, scene.view.task ? scene.explicable : ctrl.explicable(scene));
    return {
      action:
        secondTry(session, scene) ||
        (!scene.can.help && button(word("to-game"), () => app.router.go("play"))) ||
        (wayBack && button(word("to-game"), () => ctrl.goBack(wayBack))) ||
        review.action ||
        finishButton(app, session, scene) ||
        (isUntouched && button(word("check-notebook"), () => showNotebook(app))),
      tools: [
        travelTool(session, scene, "undo"),
        travelTool(session, scene, "redo"),
        // It keeps its place while there is no proof, so that no other button comes under the finger.
        why || (scene.view.task ? hintTool(session, scene) : h("span", { class: "tool" })),
        !app.projector.isOn && tool("share", word("share"), () => share(session), { class: "spare roomy" }),
        moreButton(menu(ctrl, scene)),
      ],
      headline: review.verdict,
      answers: assumed(app.sessions.assumption),
      remarks: [
        !scene.can.help && sentence(word("locked")),
        review.progress,
        engine.bar,
        !review.isCritical && engine.verdict,
      ],
      suggestions: review.suggestions ?? engine.suggestions,
      marking: engine.marking,
      counts: engine.counts,
      pointedAt: review.pointedAt,
      panel: [
        review.remedies,
        scene.comment && h("p", { class: "comment" }, scene.comment),
        engine.section,
        review.graph,
        moveList(session, scene, { markOf: review.markOf, fold: review.fold, tools: studyTools(session, scene) }),
        review.summary,
        overlays(session, scene),
        h(
          "div",
          { class: "ways" },
          !isUntouched && notebookTool(app),
          tool("boards", word("edit"), () => edit(ctrl, scene), { class: "outlined" }),
        ),
        h("p", { class: "note title" }, scene.title),
      ],
    };
  });
}

/**
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 */
function edit({ app }, scene) {
  showEditor(app, scene, (source) => app.sessions.arrive(source));
}

/**
 * @param {AnalyseCtrl} ctrl
 * @param {Scene} scene
 * @returns {Parameters<typeof moreButton>[0]}
 */
function menu(ctrl, scene) {
  const { app, session } = ctrl;
  return [
    scene.can.comment && { icon: "comment", label: word("comment"), act: () => writeComment(session, scene) },
    { icon: "edit", label: word("check-notebook"), act: () => showNotebook(app) },
    { icon: "boards", label: word("edit"), act: () => edit(ctrl, scene) },
    { icon: "open", label: word("import"), act: () => showImport(app) },
    { icon: "share", label: word("share"), act: () => share(session) },
    scene.trap === null && { icon: "play", label: word("play-here"), act: () => showNewGame(app, { from: scene }) },
    scene.can.hint && { icon: "hint", label: word("hint"), act: () => session.ask("hint") },
    { icon: "projector", label: word("projector"), act: () => app.projector.turnOn(session) },
    panelItem(),
    flipItem(session),
  ];
}

/**
 * A comment on the position on the board, and promoting or deleting its side line.
 * @param {Session} session
 * @param {Scene} scene
 */
function studyTools(session, scene) {
  const { comment, promote, delete: canDelete } = scene.can;
  const remove = () => session.edit({ do: "delete" }, scene.state.cursor.moves);
  const askToDelete = () => askFirst(word("delete-line"), [word("delete-line-ask")], word("cancel"), remove);
  const tools = [
    promote && iconButton("promote", word("promote"), () => session.send({ do: "promote" })),
    canDelete && iconButton("delete", word("delete-line"), askToDelete),
    iconButton("comment", word("comment"), () => writeComment(session, scene)),
  ];
  return comment && h("div", { class: "study" }, tools);
}

/**
 * @param {Session} session
 * @param {Scene} scene
 */
function writeComment(session, { comment, line, state: { cursor } }) {
  const entry = { text: comment ?? "" };
  const count = cursor.moves.length;
  const place = count > 0 ? `${count}. ${line[count - 1].text}` : word("start");
  const submit = () => session.edit({ do: "comment", text: entry.text, replaces: comment ?? "" }, cursor.moves);
  openDialog({
    title: word("comment"),
    view: () =>
      field(
        place,
        textArea(entry.text, (typed) => (entry.text = typed), { "data-first": true }),
      ),
    action: { label: word("comment-save"), submit },
  });
}

/**
 * The turn and the board of a record that does not state them, to be changed with a tap.
 * @param {Assumption} assumption
 */
function assumed(assumption) {
  const { chosen, alternatives } = assumption;
  const choice = (/** @type {string} */ label, /** @type {"turn" | "size_name"} */ key) => {
    const values = [...new Set(alternatives.map((alternative) => alternative[key]))];
    const choices = values.map((value) => ({
      value,
      look: key === "turn" ? word(/** @type {Side} */ (value)) : value,
    }));
    const change = (/** @type {string} */ value) => assumption.change({ [key]: value }).catch(report);
    return chosen && values.length > 1 && options(label, choices, chosen[key], change);
  };
  return [choice(word("turn"), "turn"), choice(word("board"), "size_name")];
}
