import { showBoard } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { tool } from "../../ui/icons.js";
import { button, row, section } from "../../ui/parts.js";
import { stage } from "../../ui/stage.js";

/** @import { WhyCtrl } from "./ctrl.js" */
/** @import { Explanation, Scene } from "../../../types/api.js" */

/** @param {WhyCtrl} ctrl */
export function whyView(ctrl) {
  const { app, session } = ctrl;
  return stage(app, session, (scene) => {
    const { explanation } = scene;
    if (!explanation) return { tools: [] };
    const { slide, slides, defences } = explanation;
    const back = () => (slide === null ? session.send({ do: "undo" }) : ctrl.showSlide(slide - 1));
    const isLast = slide === slides - 1;
    const playsOn = slide === null && explanation.ended && explanation.goes_on;
    return {
      title: [scene.view.task?.title, slide !== null && slides > 1 && `${slide + 1}/${slides}`]
        .filter(Boolean)
        .join(" · "),
      action: mainButton(ctrl, scene, explanation),
      tools: [
        tool("close", word("leave-why"), () => ctrl.goBack()),
        tool("undo", word("undo"), back, { disabled: slide === 0 || !scene.can.undo }),
        isLast && defences.length > 0 && tool("list", word("show-proof"), () => ctrl.show(defences[0])),
        playsOn && tool("redo", word("redo"), () => session.ask("explain"), { "data-repeats": true }),
      ],
      isTerse: true,
      panel: defenceChoice(ctrl, scene, explanation),
    };
  });
}

/**
 * The next slide. In the proof: the next move, and then the next defence. At the end of either, the way back.
 * @param {WhyCtrl} ctrl
 * @param {Scene} scene
 * @param {Explanation} explanation
 */
function mainButton(ctrl, scene, { slide, slides, ended, defences }) {
  const attributes = { key: "onward" };
  const done = button(word("understood"), () => ctrl.goBack(), attributes);
  if (slide !== null)
    return slide + 1 < slides ? button(word("next"), () => ctrl.showSlide(slide + 1), attributes) : done;
  if (!ended) return button(word("next"), () => ctrl.session.ask("explain"), attributes);
  const next = defences[ctrl.defenceOnShow(scene) + 1];
  return next ? button(word("another-defence"), () => ctrl.show(next), attributes) : done;
}

/**
 * @param {WhyCtrl} ctrl
 * @param {Scene} scene
 * @param {Explanation} explanation
 */
function defenceChoice(ctrl, scene, { defences, slide, slides }) {
  const onShow = slide === null ? ctrl.defenceOnShow(scene) : -1;
  const choices = defences.map((defence, index) => {
    const show = () => {
      showBoard();
      ctrl.show(defence);
    };
    return button(`${word("defence")} ${index + 1}`, show, { "aria-current": String(index === onShow) });
  });
  const toIdea = slide === null && slides > 0 && button(word("to-idea"), () => ctrl.showSlide(0));
  return (
    choices.length > 0 && section(word("defences"), h("p", { class: "note" }, word("proof-how")), row(choices, toIdea))
  );
}
