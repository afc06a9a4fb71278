// The screen where a game or a position is explored. Moves made here go into its study; the game stays as it is.

import { button, html } from "../shared/dom.js";
import { moveList, overlays } from "../shared/history.js";
import { newGame } from "../shared/new-game.js";
import { share } from "../shared/share.js";
import { word } from "../shared/shell.js";
import { commonControls } from "../shared/stage.js";
import { analysed, loadAnalysed, openRecord } from "../shared/tables.js";
import { assessmentPanel } from "./assessment.js";
import { edit } from "./editor.js";
import { importRecord } from "./import.js";
import { badVerdict, reviewPanel } from "./review-panel.js";

/** @import { Screen } from "../../types/page.js" */

/** @type {Screen} */
export const analyse = {
  table: analysed,

  enter: loadAnalysed,

  controls: (scene) => commonControls(analysed(), scene),

  panel(scene) {
    const table = analysed();
    return [
      html("p", { class: "title" }, scene.title),
      scene.comment && html("p", { class: "comment" }, scene.comment),
      reviewPanel(table, scene),
      assessmentPanel(table, scene),
      moveList(table, scene, (index) => badVerdict(scene, index)),
      overlays(table),
      html(
        "div",
        { class: "row" },
        button(word("edit"), () => edit(scene, openRecord)),
        button(word("import"), importRecord),
        button(word("export"), () => share(scene)),
        button(word("play-on"), () => newGame(scene.view.position)),
      ),
    ];
  },
};
