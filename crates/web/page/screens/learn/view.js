import { showBoard, showPanel } from "../../lib/browser.js";
import { h } from "../../lib/dom.js";
import { word } from "../../lib/language.js";
import { report } from "../../lib/notices.js";
import { isUnfinished, puzzleOf } from "../../session/sets.js";
import { hintTool, secondTry, showRules, whyTool } from "../../ui/controls.js";
import { tool } from "../../ui/icons.js";
import { mistakesSection } from "../../ui/mistakes.js";
import { button, sentence } from "../../ui/parts.js";
import { checkButton, choiceButtons } from "../../ui/problem.js";
import { stage } from "../../ui/stage.js";
import { pathSection, puzzlesSection } from "./path.js";
import { headingOf, setSection, showResult } from "./set.js";

/** @import { LearnCtrl } from "./ctrl.js" */
/** @import { Scene } from "../../../types/api.js" */

/** @param {LearnCtrl} ctrl */
export function learnView(ctrl) {
  const { app, session, sets, placeInSet: place } = ctrl;
  return stage(app, session, (scene) => {
    const { done, missed } = scene.view.task ?? {};
    const { label, act, result } = ctrl.sequel(scene);
    const goOn = () => (result ? showResult(app, result) : act?.());
    const isFresh = !done && !missed && scene.view.messages.length === 0;
    const hasComeBack = !place && ctrl.practice.hasComeBack(scene.state.game.start);
    const back = place && (() => sets.visit({ ...place, index: place.index - 1 }));
    return {
      title: place && headingOf(place),
      action: done ? button(label, goOn) : secondTry(session, scene) || checkButton(session, scene),
      answers: choiceButtons(session, scene),
      tools: [
        back && app.projector.isOn && tool("undo", word("undo"), back, { disabled: place.index === 0 }),
        !missed && tool("again", word("again"), () => session.send({ do: "undo" }), { disabled: !scene.can.undo }),
        whyTool(app, scene.explicable),
        ctrl.lesson?.leads_to_strategy &&
          !missed &&
          tool("cup", word("strategy-short"), () => app.router.go("strategy")),
        !done && !missed && hintTool(session, scene),
        !app.projector.isOn && tool("list", word("lessons"), showPanel),
        !done && !missed && tool("redo", label, goOn),
      ],
      remarks: hasComeBack && isFresh && sentence(word("came-back")),
      panel: panel(ctrl, scene),
    };
  });
}

/**
 * @param {LearnCtrl} ctrl
 * @param {Scene} scene
 */
function panel(ctrl, scene) {
  const { app, lesson, placeInSet: place } = ctrl;
  const others = ctrl.sets.homeworks().filter(({ link }) => link !== place?.work.link);
  const isSolving = !lesson && !place;
  const courses = [pathSection(ctrl), puzzlesSection(ctrl)];
  const mayAnalyse = scene.view.task?.done && puzzleOf(scene) && place?.work.kind !== "homework";
  const analyse = () => app.sessions.arrive({ text: scene.state.game.start }).catch(report);
  const solve = () => {
    showBoard();
    ctrl.startPuzzle();
  };
  return [
    scene.view.task?.done && app.backups.offer(),
    mayAnalyse && tool("analyse", word("analyse-puzzle"), analyse),
    place && setSection(app, place.work, place.index),
    others.filter(isUnfinished).map((work) => setSection(app, work)),
    tool("cup", word("strategy"), () => app.router.go("strategy"), { class: "outlined" }),
    !isSolving && tool("solve", word("solve-puzzles"), solve),
    isSolving ? courses.reverse() : courses,
    mistakesSection(app),
    others.filter((work) => !isUnfinished(work)).map((work) => setSection(app, work)),
    h(
      "div",
      { class: "ways" },
      tool("rules", word("rules"), showRules),
      tool("projector", word("projector"), () => app.projector.turnOn(ctrl.session)),
    ),
  ];
}
