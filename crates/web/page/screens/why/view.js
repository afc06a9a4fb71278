import { showBoard } from "../../lib/browser.js";
import { word } from "../../lib/language.js";
import { travelTool } from "../../ui/controls.js";
import { tool } from "../../ui/icons.js";
import { button, row, section } from "../../ui/parts.js";
import { stage } from "../../ui/stage.js";

/** @import { WhyCtrl } from "./ctrl.js" */
/** @import { Scene } from "../../../types/api.js" */

/** @param {WhyCtrl} ctrl */
export function whyView(ctrl) {
  const { app, session } = ctrl;
  return stage(app, session, (scene) => {
    const playsOn = scene.explanation?.ended && scene.explanation.goes_on;
    return {
      action: mainButton(ctrl, scene),
      tools: [
        tool("close", word("leave-why"), () => ctrl.goBack()),
        travelTool(session, scene, "undo"),
        playsOn && tool("redo", word("redo"), () => session.ask("explain"), { "data-repeats": true }),
      ],
      isTerse: true,
      panel: defences(ctrl, scene),
    };
  });
}

/**
 * The next move, then the next defence, and at last the way back.
 * @param {WhyCtrl} ctrl
 * @param {Scene} scene
 */
function mainButton(ctrl, scene) {
  const { explanation } = scene;
  const attributes = { key: "onward" };
  if (!explanation?.ended) return button(word("next"), () => ctrl.session.ask("explain"), attributes);
  const next = explanation.defences[ctrl.defenceOnShow(scene) + 1];
  if (next) return button(word("another-defence"), () => ctrl.show(next), attributes);
  return button(word("understood"), () => ctrl.goBack(), attributes);
}

/**
 * @param {WhyCtrl} ctrl
 * @param {Scene} scene
 */
function defences(ctrl, scene) {
  const choices = (scene.explanation?.defences ?? []).map((defence, index) => {
    const show = () => {
      showBoard();
      ctrl.show(defence);
    };
    return button(`${word("defence")} ${index + 1}`, show, {
      "aria-current": String(index === ctrl.defenceOnShow(scene)),
    });
  });
  return choices.length > 0 && section(word("defences"), row(choices));
}
